/** The evidence against a rewrite: its counterexample, or what else it changes. */

import { html, nothing, type TemplateResult } from "lit";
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
  // Its sentence names the counterexample's own values, so it would contradict typed ones.
  const isStale = counterexample !== null && typed.length > 0;
  return panelBody(
    kind === "wrong" ? "What goes wrong" : "What could not be proved",
    html`
      ${
        counterexample &&
        html`<h2 class="caption">${isStale ? "Your values" : "Counterexample"}</h2>
          <mirstep-values .scene=${scene} .typed=${typed}></mirstep-values>`
      }
      ${isStale ? nothing : html`<p>${prose(summary)}</p>`} ${differences.map(renderDifference)}
      ${renderAssumptionList(verdict)}
    `,
  );
}

function renderDifference({ what, before, after }: Difference): TemplateResult {
  return html`<p>
    It changes ${prose(what)} from <code>${before}</code> to <strong><code>${after}</code></strong
    >.
  </p>`;
}
