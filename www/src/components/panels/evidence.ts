/** The evidence against a rewrite: its counterexample, or what else it changes. */

import { html, type TemplateResult } from "lit";
import type { Difference, Input, Verdict } from "../../api/index.js";
import type { Scene } from "../../model/scene.js";
import { prose } from "../../syntax/highlight.js";
import { panelBody, renderAssumptionList } from "./parts.js";
import "./values.js";

/** Whether there is something to hold against the step or the miss on show. */
export function hasEvidence({ miss }: Scene, verdict?: Verdict): verdict is Verdict {
  return miss ? verdict !== undefined : verdict?.kind === "wrong";
}

export function renderEvidence(
  scene: Scene,
  verdict: Verdict,
  typed: readonly Input[],
): TemplateResult {
  const { kind, summary, counterexample, differences } = verdict;
  // The verdict's sentence names the counterexample's own values, and would contradict typed ones.
  const grounds = counterexample?.results.length
    ? html`<h2 class="caption">${typed.length > 0 ? "Your values" : "Counterexample"}</h2>
        <mirstep-values .scene=${scene} .typed=${typed}></mirstep-values>`
    : html`<p>${prose(summary)}</p>`;
  return panelBody(kind === "wrong" ? "What goes wrong" : "What could not be proved", [
    grounds,
    differences.map(renderDifference),
    renderAssumptionList(verdict),
  ]);
}

function renderDifference({ what, before, after }: Difference): TemplateResult {
  return html`<p>
    It changes ${prose(what)} from <code>${before}</code> to <strong><code>${after}</code></strong
    >.
  </p>`;
}
