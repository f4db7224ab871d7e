import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Comparison, Computation, Input, Value } from "../../api/index.js";
import { highlight, prose } from "../../syntax/highlight.js";
import { emit } from "../common/events.js";
import { Query } from "../common/query.js";
import { base } from "../common/theme.js";
import type { Scene } from "../../model/scene.js";

/** Runs the code before and after a step on values that the user can change. */
@customElement("mirstep-values")
export class ValuesElement extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        container-type: inline-size;
        display: grid;
        gap: 0.5em;
      }
      .inputs {
        display: flex;
        flex-wrap: wrap;
        gap: 0.3em 1em;
        font: 0.92em var(--mono);
      }
      input {
        width: 12.5ch;
        padding: 0.25em 0.5em;
        border: 1px solid var(--control-rule);
        border-radius: 0.35em;
        background: var(--surface);
        color: var(--ink);
        font: inherit;
      }
      input:invalid {
        border: 1px dashed var(--removed);
      }
      .inputs:not(:has(:invalid)) + .advice {
        display: none;
      }
      .hint,
      .advice {
        color: var(--muted);
      }
      .sides {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
        gap: 0.5em 1.4em;
      }
      ol {
        margin: 0;
        padding: 0;
        list-style: none;
        font: 0.86em/1.6 var(--mono);
      }
      li {
        display: flex;
        flex-wrap: wrap;
        column-gap: 1em;
        border-top: 1px solid var(--rule);
      }
      .value {
        margin-left: auto;
      }
      mark {
        background: var(--removed);
        color: var(--surface);
        font-weight: 700;
      }
      .differs {
        color: var(--removed);
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) scene?: Scene;

  @property({ attribute: false }) typed: readonly Input[] = [];

  readonly #evaluation = new Query(
    this,
    () => this.scene?.step && [this.scene, this.typed],
    async (scene, typed) => {
      const { function: index, position } = scene.moment;
      return { scene, evaluation: await scene.run.ask("evaluate", index, position - 1, typed) };
    },
  );

  override render(): unknown {
    const { scene, evaluation } = this.#evaluation.value ?? {};
    if (!this.scene?.step) return html`<p class="hint">Go to a step to run it on values.</p>`;
    if (!scene) return nothing;
    if (!evaluation?.results.length) {
      return html`<p class="hint">
        This step computes no value differently, so there is nothing to run. Try a step that folds.
      </p>`;
    }
    const { inputs, before, after, results } = evaluation;
    // The fields are made afresh for each step, and then left to the user.
    return html`
      <div class="inputs">
        ${keyed(
          scene,
          inputs.map((input) => this.#renderInput(input)),
        )}
      </div>
      <p class="advice">Type 32 bits, such as 255, -1, 0xff00 or 1.5.</p>
      <div class="sides">
        ${renderSide("Before", before, results)} ${renderSide("After", after, results)}
      </div>
      <p role="status">${renderResults(results)}</p>
    `;
  }

  #renderInput({ name, value }: Input): TemplateResult {
    const read = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      const bits = parseBits(field.value);
      field.setCustomValidity(bits === undefined ? "Not a 32-bit value" : "");
      if (bits === undefined) return;
      const others = this.typed.filter((input) => input.name !== name);
      emit(this, "mirstep-values", [...others, { name, value: bits }]);
    };
    return html`<label>
      ${highlight(name)} = <input value=${hex(value)} spellcheck="false" @input=${read} />
    </label>`;
  }
}

/** An integer in decimal, hexadecimal or binary, or the bits of a number that has a point. */
function parseBits(typed: string): number | undefined {
  const text = typed.trim().replace("−", "-");
  const number = text.startsWith("-0x") ? -Number(text.slice(1)) : Number(text);
  if (text === "" || Number.isNaN(number)) return undefined;
  if (text.includes(".")) return new Uint32Array(Float32Array.of(number).buffer)[0];
  const fits = Number.isInteger(number) && number >= -(2 ** 31) && number < 2 ** 32;
  return fits ? number >>> 0 : undefined;
}

function hex(bits: number): string {
  return `0x${bits.toString(16).padStart(8, "0")}`;
}

function renderSide(title: string, flow: Computation[], results: Comparison[]): TemplateResult {
  const items = flow.map(({ text, register, value }) => {
    const differing = results.find((result) => result.register === register)?.differing ?? 0;
    const opcode = /\b[A-Z]\w+/.exec(text)?.[0] ?? "";
    return html`<li title=${text}>
      <span>${highlight(`${register} = ${opcode}`)}</span>
      <span class="value">${renderValue(value, differing)}</span>
    </li>`;
  });
  return html`<div>
    <p class="caption">${title}</p>
    <ol>
      ${items}
    </ol>
  </div>`;
}

/** Marks each hexadecimal digit that holds a differing bit. */
function renderValue({ text }: Value, differing: number): unknown {
  const mask = hex(differing);
  return Array.from(text, (letter, at) =>
    text.startsWith("0x") && at > 1 && (mask[at] ?? "0") !== "0"
      ? html`<mark>${letter}</mark>`
      : letter,
  );
}

function renderResults(results: Comparison[]): TemplateResult {
  const names = (some: Comparison[]): string => some.map(({ register }) => register).join(", ");
  const differing = results.filter((result) => result.differing !== 0);
  if (differing.length > 0) {
    return html`<span class="differs">The step changes ${prose(names(differing))}.</span>`;
  }
  const whole = results.every(({ before, after }) => (before.known & after.known) === -1);
  return html`For these values, ${whole ? "every bit" : "every known bit"} of
  ${prose(names(results))} stays the same.`;
}
