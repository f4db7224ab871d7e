import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Answer, Step, Verdict } from "../../api/index.js";
import { prose } from "../../syntax/highlight.js";
import { Query } from "../common/query.js";
import { base } from "../common/theme.js";
import { fetchVerdict, type Scene } from "../../model/scene.js";
import { renderAssumptionList, renderFindings, panelBody, panelStyles } from "./parts.js";

/** Every condition of the step or the miss on show, and whether it holds. */
@customElement("mirstep-conditions")
export class ConditionsElement extends LitElement {
  static override styles = [base, panelStyles];

  @property({ attribute: false }) scene?: Scene;

  readonly #answers = new Query(this, () => this.scene?.miss && [this.scene], fetchRefusal);
  readonly #verdict = new Query(this, () => this.scene?.step && [this.scene], fetchVerdict);

  override render(): TemplateResult {
    const [step, verdict] = [this.scene?.step, this.#verdict.current];
    const content = step
      ? [verdict && renderVerdict(verdict), renderStep(step)]
      : this.#renderMiss();
    return panelBody("Conditions", content);
  }

  #renderMiss(): unknown {
    if (!this.scene?.miss) return html`<p class="hint">Go to a step to see why it was allowed.</p>`;
    if (this.scene.miss.verdict) return renderVerdict(this.scene.miss.verdict);
    const answers = this.#answers.current;
    if (answers?.length === 0) return html`<p>${prose(this.scene.miss.summary)}</p>`;
    return answers?.map(
      ({ conditions, overlap }) => html`
        <h2 class="caption">What it would take</h2>
        ${renderFindings(conditions)} ${overlap && html`<p class="hint">${prose(overlap)}</p>`}
      `,
    );
  }
}

/** A merge is asked about by its pair, and a fold by its first instruction. */
async function fetchRefusal({ run, moment, miss }: Scene): Promise<Answer[]> {
  const ids = miss?.subjects.map(({ id }) => id) ?? [];
  for (const asked of [ids, ids.slice(0, 1)]) {
    const answers = await run.ask("why", moment.function, asked);
    const refusal = answers.find(({ conditions }) =>
      conditions.some(({ reason }) => reason === miss?.reason),
    );
    if (refusal) return [refusal];
  }
  return [];
}

function renderVerdict(verdict: Verdict): TemplateResult {
  const { kind, summary } = verdict;
  return html`
    <h2 class="caption">Verdict: ${kind}</h2>
    <p>${prose(summary)}</p>
    ${renderAssumptionList(verdict)}
  `;
}

function renderStep({ conditions, effect }: Step): TemplateResult {
  return html`
    ${conditions.length > 0 ? html`<h2 class="caption">Why it was allowed</h2>` : ""}
    ${renderFindings(conditions)}
    <h2 class="caption">What it gained</h2>
    <p>${effect.summary}</p>
  `;
}
