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
import { fieldStyles, panelStyles } from "./parts.js";
import "./wave.js";

/** Names the workgroup's field, as an input's name does the others. */
const WORKGROUP = "the workgroup";

/** What was typed in a field, and why it cannot be used. */
interface Refusal {
  readonly text: string;
  readonly problem: string;
}

/** What an access costs a wave, with the inputs that this rests on. They are options of the run. */
@customElement("mirstep-lanes")
export class LanesElement extends LitElement {
  static override styles = [
    base,
    fieldStyles,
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

  /** By the name of the field. */
  @state() private refusals: ReadonlyMap<string, Refusal> = new Map();

  #checking?: Promise<void>;

  readonly #waves = new Query(this, () => this.scene && [this.scene, this.picks], fetchWaves);

  override render(): TemplateResult | typeof nothing {
    const waves = this.#waves.value;
    if (!waves) return nothing;
    const [first] = waves;
    const reset = (): void => {
      this.renderRoot.querySelector("input")?.focus();
      void this.#reset();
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
      ${this.run?.options.lanes || this.refusals.size > 0 ? html`<button class="link" @click=${reset}>Back to the defaults</button>` : nothing}
    `;
  }

  #renderInputs({ workgroup, origin }: Launch, waves: readonly Wave[]): TemplateResult {
    const all = waves.flatMap(({ picture }) => picture.launch.inputs);
    const inputs = new Map(all.map((input) => [input.name, input]));
    const setWorkgroup = (text: string): void => {
      const size = text ? parseWorkgroup(text) : null;
      const problem = "A workgroup is one to three numbers, such as 256 or 16x16.";
      if (size !== undefined) this.#checking = this.#set(WORKGROUP, text, { workgroup: size });
      else this.#setProblem(WORKGROUP, text, problem);
    };
    return html`
      <h2 class="caption">Inputs</h2>
      <div class="inputs">
        <label>
          <span>Workgroup <span class="hint">${origin}</span></span>
          ${this.#renderField(WORKGROUP, workgroup.join("x"), setWorkgroup)}
        </label>
        ${repeat(
          inputs.values(),
          ({ name }) => name,
          (input) => this.#renderInput(input),
        )}
      </div>
      ${[WORKGROUP, ...inputs.keys()]
        .flatMap((name) => this.refusals.get(name) ?? [])
        .map(({ problem }) => html`<p role="alert">${problem}</p>`)}
      <p class="hint">
        A value is a number, or an expression in <code>lane</code>, <code>x</code>,
        <code>y</code> and <code>z</code>.
      </p>
    `;
  }

  #renderInput({ name, meaning, value }: LaneInput): TemplateResult {
    const set = (text: string): void => {
      this.#checking = this.#set(name, text, { set: { [name]: text } });
    };
    return html`<label>
      <span><code>${name}</code> <span class="hint">${meaning}</span></span>
      ${this.#renderField(name, value, set)}
    </label>`;
  }

  #renderField(name: string, value: string, set: (text: string) => void): TemplateResult {
    return html`<input
      .value=${this.refusals.get(name)?.text ?? value}
      aria-invalid=${this.refusals.has(name)}
      spellcheck="false"
      @change=${({ target }: Event) => {
        set((target as HTMLInputElement).value.trim());
      }}
    />`;
  }

  /** Options that the passes would refuse are not sent, since the panel would go with the run. */
  async #set(name: string, text: string, change: LaneOptions): Promise<void> {
    const { run, scene } = this;
    if (!run || !scene) return;
    const lanes = withLanes(run.options.lanes, change) ?? {};
    try {
      const problem = (await run.ask("accesses", scene.moment, lanes))?.launch.problems[0];
      this.#setProblem(name, text, problem);
      if (!problem) emit(this, "mirstep-lanes", change);
    } catch (fault) {
      reportFault(this, fault);
    }
  }

  #setProblem(name: string, text: string, problem?: string): void {
    const refusals = new Map(this.refusals);
    if (problem) refusals.set(name, { text, problem });
    else refusals.delete(name);
    this.refusals = refusals;
  }

  /** Pressing the button leaves a field, whose change may still be on its way. */
  async #reset(): Promise<void> {
    await this.#checking;
    this.refusals = new Map();
    emit(this, "mirstep-lanes", null);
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
