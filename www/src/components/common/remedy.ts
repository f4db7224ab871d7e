import { css, html, nothing, type TemplateResult } from "lit";
import type { Options, TextEdit } from "../../api/index.js";
import { prose } from "../../syntax/highlight.js";
import { emit } from "./events.js";

/** A remedy that need name only the options that it changes. */
export interface Proposal {
  readonly advice: string;
  readonly edits: readonly TextEdit[];
  readonly options: Partial<Options> | null;
}

/** A host that cannot change the input or the options sets `--remedy-display: none`. */
export const remedyStyles = css`
  button.remedy {
    display: var(--remedy-display, inline-flex);
    min-height: 1.8em;
    margin-left: 0.2em;
    border-color: var(--accent);
    color: var(--accent);
    font: 550 var(--text-size) var(--sans);
    vertical-align: baseline;
  }
`;

/** A button that asks the host to carry a remedy out, if it is more than advice. */
export function remedyButton(remedy: Proposal, label = "Try it"): TemplateResult | typeof nothing {
  if (remedy.edits.length === 0 && !remedy.options) return nothing;
  const ask = ({ target }: Event): void => {
    if (target) emit(target, "mirstep-remedy", remedy);
  };
  return html`<button class="remedy" title=${remedy.advice} @click=${ask}>${label}</button>`;
}

export function renderRemedy(remedy: Proposal | null | undefined): TemplateResult | typeof nothing {
  return remedy ? html`<p>${prose(remedy.advice)} ${remedyButton(remedy)}</p>` : nothing;
}
