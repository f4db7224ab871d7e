import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Catalogue, Options } from "../api/index.js";
import { emit, type EventOf } from "../components/common/events.js";
import { type Choice, picker, pickerStyles } from "../components/common/picker.js";
import { base } from "../components/common/theme.js";
import { type Bookmark, FIRST_STEP, PLAIN_VIEW, type View } from "../model/view.js";
import type { Engine } from "../engine/engine.js";
import { type Input, type Outcome, Runner } from "../engine/runner.js";
import "../components/outcome.js";

/** The options of a run under the other rule set. */
export function otherRules({ rules }: Partial<Options>): Partial<Options> {
  return { rules: rules === "safe" ? "llvm-22" : "safe" };
}

/** Heads the first run while there is a second. */
export function renderChosen({ rules }: Partial<Options>, outcome: Outcome): TemplateResult {
  const functions = outcome.kind === "ran" ? outcome.run.functions : [];
  const processors = new Set(functions.map(({ cpu }) => cpu));
  const names = [...processors, rules === "safe" ? "safe rules" : "LLVM 22's rules"];
  return html`<p class="chosen" slot="heading">
    <span class="caption">As chosen</span>${names.join(", ")}
  </p>`;
}

/** A second run of the same input, for another processor or under the other rules. */
@customElement("mirstep-comparison")
export class ComparisonElement extends LitElement {
  static override styles = [
    base,
    pickerStyles,
    css`
      :host {
        --remedy-display: none;
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      .picker {
        display: flex;
        align-items: center;
        gap: 0.7em;
        white-space: nowrap;
      }
      .note {
        padding-top: 0.3em;
        color: var(--warning);
      }
    `,
  ];

  @property({ attribute: false }) engine?: Engine;
  @property({ attribute: false }) catalogue?: Catalogue;
  /** That of the first run. */
  @property({ attribute: false }) input?: Input;
  @property({ attribute: false }) difference: Partial<Options> = {};
  @property({ attribute: false }) bookmark: Bookmark = FIRST_STEP;
  @property({ attribute: false }) view: View = PLAIN_VIEW;

  #runner?: Runner;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#runner?.request({ text: "", options: {} });
  }

  override willUpdate(changes: PropertyValues<this>): void {
    if (!this.engine || !this.input) return;
    this.#runner ??= new Runner(this, this.engine);
    if (!changes.has("input") && !changes.has("difference")) return;
    const { text, options } = this.input;
    this.#runner.request({ text, options: { ...options, ...this.difference } });
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.#runner) return nothing;
    return html`
      <mirstep-outcome
        compact
        aria-busy=${this.#runner.busy}
        .outcome=${this.#runner.outcome}
        .bookmark=${this.bookmark}
        .view=${this.view}
        @mirstep-fault=${(event: EventOf<"mirstep-fault">) => {
          event.stopPropagation();
          this.#runner?.fail(event.detail);
        }}
      >
        <div slot="heading">${this.#renderPicker()} ${this.#renderOverruled()}</div>
      </mirstep-outcome>
    `;
  }

  #renderPicker(): TemplateResult {
    const choices: Choice<Partial<Options>>[] = [
      { value: { rules: "safe" }, label: "Safe rules", group: "Rules" },
      { value: { rules: "llvm-22" }, label: "LLVM 22's rules", group: "Rules" },
      ...(this.catalogue?.processors ?? []).map(({ name, architecture }) => ({
        value: { cpu: name },
        label: name,
        group: architecture,
      })),
    ];
    return picker({
      name: "Compare with",
      choices,
      isChosen: ({ cpu, rules }) => cpu === this.difference.cpu && rules === this.difference.rules,
      choose: (difference) => {
        emit(this, "mirstep-comparison", difference);
      },
    });
  }

  #renderOverruled(): TemplateResult | typeof nothing {
    const outcome = this.#runner?.busy ? undefined : this.#runner?.outcome;
    const { cpu } = this.difference;
    if (!cpu || outcome?.kind !== "ran") return nothing;
    if (outcome.run.functions.every((outline) => outline.cpu === cpu)) return nothing;
    return html`<p class="note">
      As in llc, a function's own "target-cpu" attribute beats this. Remove it to compare.
    </p>`;
  }
}
