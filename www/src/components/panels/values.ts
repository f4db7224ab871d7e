import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Evaluation, Input, MemoryRun } from "../../api/index.js";
import { fetchVerdict, type Scene } from "../../model/scene.js";
import { highlight } from "../../syntax/highlight.js";
import { emit } from "../common/events.js";
import { Query } from "../common/query.js";
import { base } from "../common/theme.js";
import { hex, parseBits } from "./bits.js";
import { evaluationStyles, renderEvaluation } from "./evaluation.js";
import { memoryStyles, renderMemory } from "./memory.js";
import { fieldStyles } from "./parts.js";

interface Evaluated {
  readonly evaluation: Evaluation | null;
  readonly hasCounterexample: boolean;
  readonly memory?: MemoryRun | null;
}

/**
 * Runs the code before and after a step on values that the user can change. For a rewrite that
 * only LLVM 22 makes there is no step to run, so it shows the counterexample as it is.
 */
@customElement("mirstep-values")
export class ValuesElement extends LitElement {
  static override styles = [
    base,
    fieldStyles,
    evaluationStyles,
    memoryStyles,
    css`
      :host {
        display: grid;
        gap: 0.5em;
      }
      .inputs {
        display: flex;
        flex-wrap: wrap;
        gap: 0.3em 1em;
        font: 0.88em var(--mono);
      }
      input {
        width: 12.5ch;
        font: inherit;
      }
      .complaint {
        color: var(--removed);
      }
      button {
        justify-self: start;
        min-height: 1.85em;
      }
    `,
  ];

  @property({ attribute: false }) scene?: Scene;
  @property({ attribute: false }) typed: readonly Input[] = [];

  /** The fields that the user has changed, as they are spelt, by name. */
  @state() private spellings: ReadonlyMap<string, string> = new Map();

  readonly #evaluated = new Query(this, () => this.scene && [this.scene, this.typed], evaluate);

  override willUpdate(changes: PropertyValues<this>): void {
    const cleared = changes.has("typed") && this.typed.length === 0;
    if (changes.has("scene") || cleared) this.spellings = new Map();
  }

  override render(): unknown {
    if (!this.#evaluated.value) return nothing;
    const { evaluation, hasCounterexample, memory } = this.#evaluated.value;
    if (memory) return renderMemory(memory);
    if (!evaluation?.results.length) {
      const hint = this.scene?.step
        ? "This step computes no value differently, so there is nothing to run. Try a step that folds."
        : "Go to a step to run it on values.";
      return html`<p class="hint">${hint}</p>`;
    }
    const invalid = [...this.spellings].find(([, text]) => parseBits(text) === undefined);
    const isChanged = this.typed.length > 0 || invalid !== undefined;
    const restore = html`<button @click=${this.#restore}>Back to the counterexample</button>`;
    return html`
      <div class="inputs">${evaluation.inputs.map((input) => this.#renderInput(input))}</div>
      ${invalid ? renderComplaint(invalid[0]) : renderEvaluation(evaluation)}
      ${hasCounterexample && isChanged ? restore : nothing}
    `;
  }

  #renderInput({ name, value }: Input): TemplateResult {
    if (!this.scene?.step) return html`<span>${highlight(`${name} = ${hex(value)}`)}</span>`;
    const read = ({ target }: Event): void => {
      const spelling = (target as HTMLInputElement).value;
      this.spellings = new Map([...this.spellings, [name, spelling]]);
      const bits = parseBits(spelling);
      if (bits === undefined) return;
      const others = this.typed.filter((input) => input.name !== name);
      emit(this, "mirstep-values", [...others, { name, value: bits }]);
    };
    const text = this.spellings.get(name) ?? hex(value);
    return html`<label>
      ${highlight(name)} =
      <input
        .value=${live(text)}
        aria-invalid=${parseBits(text) === undefined}
        spellcheck="false"
        @input=${read}
      />
    </label>`;
  }

  #restore(): void {
    this.renderRoot.querySelector("input")?.focus();
    this.spellings = new Map();
    emit(this, "mirstep-values", []);
  }
}

async function evaluate(scene: Scene, typed: readonly Input[]): Promise<Evaluated> {
  const { run, moment, step, miss } = scene;
  if (!step) return { evaluation: miss?.verdict?.counterexample ?? null, hasCounterexample: false };
  const [evaluation, verdict] = await Promise.all([
    run.ask("evaluate", moment.function, moment.position - 1, typed),
    fetchVerdict(scene),
  ]);
  const memory = evaluation
    ? null
    : await run.ask("memoryRun", moment.function, moment.position - 1);
  return { evaluation, memory, hasCounterexample: Boolean(verdict?.counterexample) };
}

function renderComplaint(name: string): TemplateResult {
  return html`<p class="complaint" role="alert">
    <code>${name}</code> has no value, so there is no result. Type 32 bits, such as 255, -1, 0xff00
    or 1.5.
  </p>`;
}
