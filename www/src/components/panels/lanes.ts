import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { LaneInput, LaneOptions, Launch } from "../../api/index.js";
import type { Run } from "../../engine/engine.js";
import type { Wave } from "../../engine/waves.js";
import { parseWorkgroup, withLanes } from "../../model/lanes.js";
import type { Subject } from "../../model/question.js";
import type { Scene } from "../../model/scene.js";
import { emit } from "../common/events.js";
import { Query, reportFault } from "../common/query.js";
import { base } from "../common/theme.js";
import { panelStyles } from "./parts.js";
import "./wave.js";

/** What an access costs a wave, with the inputs that this rests on. They are options of the run. */
@customElement("mirstep-lanes")
export class LanesElement extends LitElement {
  static override styles = [
    base,
    panelStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.6em;
      }
      .inputs {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(12em, 1fr));
        gap: 0.5em 1em;
      }
      label {
        display: grid;
        align-content: end;
        font-size: 0.9em;
      }
      input {
        min-width: 0;
        padding: 0.25em 0.5em;
        border: 1px solid var(--control-rule);
        border-radius: 0.35em;
        background: var(--surface);
        color: var(--ink);
        font: 1em var(--mono);
      }
      [role="alert"] {
        color: var(--removed);
      }
    `,
  ];

  /** The latest run. Until its scene arrives, that of the scene on show is closed. */
  @property({ attribute: false }) run?: Run;
  @property({ attribute: false }) scene?: Scene;
  @property({ attribute: false }) picks: readonly Subject[] = [];

  /** Why what was last typed cannot be used. */
  @state() private problem?: string;

  readonly #waves = new Query(this, () => this.scene && [this.scene, this.picks], fetchWaves);

  override render(): TemplateResult | typeof nothing {
    const waves = this.#waves.value;
    if (!waves) return nothing;
    const [first] = waves;
    const reset = (): void => {
      this.renderRoot.querySelector("input")?.focus();
      void this.#set(null);
    };
    const hint =
      "Choose a load or a store in the code to see where its lanes go. Scalar and private accesses have no picture.";
    return html`
      ${first ? renderTotal(waves) : html`<p class="hint">${hint}</p>`}
      ${waves.map(
        ({ side, picture }, index) => html`
          ${side && side !== waves[index - 1]?.side ? html`<h2 class="caption">${side} the step</h2>` : nothing}
          <mirstep-wave .picture=${picture}></mirstep-wave>
        `,
      )}
      ${first ? this.#renderInputs(first.picture.launch, waves) : nothing}
      ${this.problem ? html`<p role="alert">${this.problem}</p>` : nothing}
      ${this.scene?.run.options.lanes ? html`<button class="link" @click=${reset}>Back to the defaults</button>` : nothing}
    `;
  }

  #renderInputs({ workgroup, origin }: Launch, waves: readonly Wave[]): TemplateResult {
    const all = waves.flatMap(({ picture }) => picture.launch.inputs);
    const inputs = new Map(all.map((input) => [input.name, input]));
    const setWorkgroup = ({ target }: Event): void => {
      const text = (target as HTMLInputElement).value.trim();
      const size = text ? parseWorkgroup(text) : null;
      if (size !== undefined) void this.#set({ workgroup: size });
      else this.problem = "A workgroup is one to three numbers, such as 256 or 16x16.";
    };
    return html`
      <h2 class="caption">Inputs</h2>
      <div class="inputs">
        <label>
          <span>Workgroup <span class="hint">${origin}</span></span>
          <input .value=${workgroup.join("x")} spellcheck="false" @change=${setWorkgroup} />
        </label>
        ${repeat(
          inputs.values(),
          ({ name }) => name,
          (input) => this.#renderInput(input),
        )}
      </div>
      <p class="hint">
        A value is a number, or an expression in <code>lane</code>, <code>x</code>,
        <code>y</code> and <code>z</code>.
      </p>
    `;
  }

  #renderInput({ name, meaning, value }: LaneInput): TemplateResult {
    const set = ({ target }: Event): void => {
      void this.#set({ set: { [name]: (target as HTMLInputElement).value.trim() } });
    };
    return html`<label>
      <span><code>${name}</code> <span class="hint">${meaning}</span></span>
      <input .value=${value} spellcheck="false" @change=${set} />
    </label>`;
  }

  /** Options that the passes would refuse are not sent, since the panel would go with the run. */
  async #set(change: LaneOptions | null): Promise<void> {
    const { run, scene } = this;
    if (!run || !scene) return;
    const lanes = withLanes(run.options.lanes, change) ?? {};
    try {
      this.problem = (await run.ask("accesses", scene.moment, lanes))?.launch.problems[0];
      if (!this.problem) emit(this, "mirstep-lanes", change);
    } catch (fault) {
      reportFault(this, fault);
    }
  }
}

function fetchWaves({ run, moment, miss }: Scene, picks: readonly Subject[]): Promise<Wave[]> {
  if (picks.length > 0 && !picks.some(({ hasLanes }) => hasLanes)) return Promise.resolve([]);
  const wanted = (picks.length > 0 ? picks : (miss?.subjects ?? [])).map(({ id }) => id);
  return run.ask("waves", picks[0]?.moment ?? moment, wanted, run.options.lanes ?? {});
}

/** For a step: what its accesses cost before and after. */
function renderTotal(waves: readonly Wave[]): TemplateResult | typeof nothing {
  const total = (wanted: Wave["side"]): number =>
    waves
      .filter(({ side }) => side === wanted)
      .map(({ picture }) => picture.access.lanes)
      .map((cost) =>
        cost.kind === "banks" ? cost.cycles : cost.kind === "cache" ? cost.lines : NaN,
      )
      .reduce((sum, cost) => sum + cost, 0);
  const [before, after] = [total("before"), total("after")];
  if (!before || !after) return nothing;
  const unit =
    waves[0]?.picture.access.lanes.kind === "banks" ? "LDS cycles" : "Requests for lines";
  return html`<p class="lead">${unit}: ${before} before the step, ${after} after.</p>`;
}
