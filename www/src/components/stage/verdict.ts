/** What the checker says of a step: a badge for any, and the evidence against one that is wrong. */

import { css, html, nothing, type TemplateResult } from "lit";
import type { Difference, Input, Verdict, VerdictKind, Warning } from "../../api/index.js";
import { prose } from "../../syntax/highlight.js";
import { type Icon, icon } from "../common/icons.js";
import { remedyButton, remedyStyles } from "../common/remedy.js";
import type { Scene } from "../../model/scene.js";
import "../panels/values.js";

const BADGES: Record<VerdictKind, [Icon, string]> = {
  proved: ["tick", "Proved correct"],
  wrong: ["close", "Wrong"],
  unchecked: ["question", "Unchecked"],
};

const SAFE_RULES = {
  advice: "Use the safe rules, which leave out LLVM's faults.",
  edits: [],
  options: { rules: "safe" },
} as const;

export const verdictStyles = css`
  ${remedyStyles}

  .badge {
    gap: 0.3em;
    min-height: 1.85em;
    padding: 0 0.75em 0 0.55em;
    border-color: transparent;
    border-radius: 1em;
    background: var(--paper);
    color: var(--muted);
    font-size: 0.92em;
    font-weight: 600;
  }
  .badge.proved {
    background: var(--added-wash);
    color: var(--added);
  }
  .badge.wrong {
    background: var(--removed);
    color: var(--surface);
  }

  .fault {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: start;
    gap: 0.8em 2em;
    padding: 0.8em var(--gutter);
    border-top: 1px solid var(--rule);
    box-shadow: inset 3px 0 var(--removed);
    overflow-wrap: anywhere;
  }
  .fault > div {
    display: grid;
    justify-items: start;
    gap: 0.4em;
  }
  .fault > :only-child {
    grid-column: 1 / -1;
  }
  .fault strong {
    color: var(--removed);
    font-weight: 600;
  }
  .fault button.remedy {
    margin: 0;
  }
  @container (width < 52em) {
    .fault {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;

export function renderBadge({ kind, summary }: Verdict, open: () => void): TemplateResult {
  const [symbol, label] = BADGES[kind];
  return html`<button class="badge ${kind}" title=${summary} @click=${open}>
    ${icon(symbol)} ${label}
  </button>`;
}

/** The checker finds faults by itself, and the passes know LLVM's by name. Either is enough. */
export function renderFault(
  scene: Scene,
  values: readonly Input[],
  verdict?: Verdict,
): TemplateResult | typeof nothing {
  const warnings = scene.step?.warnings ?? [];
  const wrong = verdict?.kind === "wrong" ? verdict : undefined;
  if (!wrong && warnings.length === 0) return nothing;
  return html`
    <div class="fault" role="group" aria-label="What goes wrong">
      <div>
        ${warnings.map(renderWarning)} ${wrong ? html`<p>${prose(wrong.summary)}</p>` : nothing}
        ${warnings.length > 0 ? remedyButton(SAFE_RULES, "Use the safe rules") : nothing}
      </div>
      ${wrong?.counterexample ? html`<mirstep-values .scene=${scene} .typed=${values}></mirstep-values>` : nothing}
      ${wrong?.differences.length ? html`<div>${wrong.differences.map(renderDifference)}</div>` : nothing}
    </div>
  `;
}

function renderWarning({ message }: Warning): TemplateResult {
  return html`<p><strong>${icon("warning")} A fault of LLVM 22.</strong> ${prose(message)}</p>`;
}

function renderDifference({ what, before, after }: Difference): TemplateResult {
  return html`<p>
    It changes ${prose(what)} from <code>${before}</code> to <strong><code>${after}</code></strong
    >.
  </p>`;
}
