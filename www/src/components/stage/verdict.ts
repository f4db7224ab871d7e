/** What the checker says of a step, or of one that only LLVM 22 makes, in brief. */

import { css, html, nothing, type TemplateResult } from "lit";
import type { Verdict, VerdictKind } from "../../api/index.js";
import { type Icon, icon } from "../common/icons.js";
import { counted } from "../common/words.js";

const BADGES: Record<VerdictKind, { symbol: Icon; ofStep: string; ofMiss: string }> = {
  proved: { symbol: "tick", ofStep: "Proved correct", ofMiss: "Proved in LLVM 22" },
  wrong: { symbol: "close", ofStep: "Wrong", ofMiss: "Wrong in LLVM 22" },
  unchecked: { symbol: "question", ofStep: "Unchecked", ofMiss: "Unproved in LLVM 22" },
};

export const verdictStyles = css`
  .badge {
    gap: 0.3em;
    min-height: 2em;
    padding: 0 0.75em 0 0.55em;
    border-color: transparent;
    border-radius: 1em;
    background: var(--warning-wash);
    color: var(--warning);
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
  button.assumptions {
    min-height: 2em;
    padding: 0;
    font-size: 0.92em;
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }
`;

export function renderBadge(
  { kind, summary }: Verdict,
  subject: "ofStep" | "ofMiss",
  open: () => void,
): TemplateResult {
  return html`<button class="badge ${kind}" title=${summary} @click=${open}>
    ${icon(BADGES[kind].symbol)} ${BADGES[kind][subject]}
  </button>`;
}

/** Leads to the list of them. */
export function renderAssumptions(
  { assumptions }: Verdict,
  open: () => void,
): TemplateResult | typeof nothing {
  if (assumptions.length === 0) return nothing;
  return html`<button class="quiet assumptions" title=${assumptions.join("\n")} @click=${open}>
    on ${counted(assumptions.length, "assumption")}
  </button>`;
}
