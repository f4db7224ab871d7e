import { css, html, nothing, type TemplateResult } from "lit";
import type { Proposal } from "../../model/proposal.js";
import { prose } from "../../syntax/highlight.js";
import { emit } from "./events.js";

/**
 * A host that cannot change the input sets `--remedy-display: none`, and one that cannot change
 * the rules `--rules-display: none`. An exercise keeps its answer back with `--advice-display: none`.
 */
export const remedyStyles = css`
  .advice {
    display: var(--advice-display, block);
  }
  button.remedy,
  button.rules {
    display: var(--remedy-display, inline-flex);
    min-height: 1.85em;
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 550;
    vertical-align: baseline;
  }
  button.rules {
    display: var(--rules-display, inline-flex);
    font-size: 0.92em;
  }
`;

/** A button that asks the host to carry a remedy out, if it is more than advice. */
export function remedyButton(remedy: Proposal): TemplateResult | typeof nothing {
  if (remedy.edits.length === 0 && !remedy.options) return nothing;
  return proposalButton(remedy, "remedy", "Try it");
}

/** A button that asks the host for the other rule set. */
export function rulesButton(proposal: Proposal, label: string): TemplateResult {
  return proposalButton(proposal, "rules", label);
}

/** `instructions` are those that it is to get rewritten, as MIR. */
export function renderRemedy(
  remedy: Proposal | null | undefined,
  instructions: readonly string[],
): TemplateResult | typeof nothing {
  if (!remedy) return nothing;
  const button = remedyButton({ ...remedy, destination: { kind: "rewrite", instructions } });
  return html`<p class="advice">${prose(remedy.advice)} ${button}</p>`;
}

function proposalButton(proposal: Proposal, style: string, label: string): TemplateResult {
  const ask = ({ target }: Event): void => {
    if (target) emit(target, "mirstep-remedy", proposal);
  };
  return html`<button class=${style} title=${proposal.advice} @click=${ask}>${label}</button>`;
}
