import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, queryAll, state } from "lit/decorators.js";
import type { Catalogue, Options } from "../api/index.js";
import { emit, type EventOf } from "../components/common/events.js";
import { pickerStyles } from "../components/common/picker.js";
import { base } from "../components/common/theme.js";
import type { OutcomeElement } from "../components/outcome.js";
import { stepDistance } from "../components/stepper/keys.js";
import type { Engine } from "../engine/engine.js";
import { type Input, type Outcome, Runner } from "../engine/runner.js";
import { type Bookmark, FIRST_STEP, PLAIN_VIEW, type View } from "../model/view.js";
import { describeRun, renderComparisonChoice, rulesInForce } from "./comparison.js";
import { NARROW } from "./layout.js";
import "../components/outcome.js";

/** The run and, in Compare, a second one of the same input. The two step together. */
@customElement("mirstep-results")
export class ResultsElement extends LitElement {
  static override styles = [
    base,
    pickerStyles,
    css`
      :host {
        display: grid;
        grid-auto-flow: column;
        grid-auto-columns: minmax(0, 1fr);
        grid-template-rows: minmax(0, 1fr);
        gap: 0.6rem;
      }
      [compact] {
        --narrow-timeline-display: none;
      }
      .second {
        --remedy-display: none;
      }
      .second.by-rules {
        --rules-display: none;
      }
      [slot="heading"] {
        font-size: var(--text-size);
      }
      .chosen,
      .picker {
        display: flex;
        align-items: center;
        gap: 0.7em;
        min-height: 2em;
      }
      .caption {
        white-space: nowrap;
      }
      .picker select {
        min-height: 2em;
      }
      .note {
        padding-top: 0.3em;
        color: var(--warning);
      }
      .halves {
        display: none;
      }

      /* One half at a time, in the same place. */
      @media (width < ${NARROW}) {
        :host {
          grid-auto-flow: row;
          grid-template-rows: none;
        }
        .halves {
          display: flex;
          gap: 0.3em;
          scroll-margin-top: 0.5em;
        }
        .halves button {
          flex: 1;
        }
        [compact] {
          min-height: 85dvh;
        }
        .behind {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) engine?: Engine;
  @property({ attribute: false }) catalogue?: Catalogue;
  /** What the first run was given, and what came of it. */
  @property({ attribute: false }) input?: Input;
  @property({ attribute: false }) outcome: Outcome = { kind: "loading" };
  @property({ type: Boolean }) busy = false;
  /** The options in which the second run differs, if there is one. */
  @property({ attribute: false }) comparison: Partial<Options> | null = null;
  @property({ attribute: false }) bookmark: Bookmark = FIRST_STEP;
  @property({ attribute: false }) view: View = PLAIN_VIEW;

  /** The half that a narrow window shows. */
  @state() private front: "first" | "second" = "second";

  @queryAll("mirstep-outcome") private readonly halves!: NodeListOf<OutcomeElement>;
  @query(".halves") private readonly switcher!: HTMLElement | null;

  #second?: Runner;

  constructor() {
    super();
    // Before the half that has the focus takes the key for itself.
    this.addEventListener("keydown", this.#onKey, true);
  }

  /** For when the control that had the focus goes away. */
  override focus(): void {
    this.#shown[0]?.focus();
  }

  /** The page is all one stepper, so the arrow keys work wherever the focus is. */
  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("keydown", this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.#onKey);
  }

  override willUpdate(changes: PropertyValues<this>): void {
    if (!this.engine || !this.input) return;
    if (!changes.has("input") && !changes.has("comparison")) return;
    const { text, options } = this.input;
    this.#second ??= new Runner(this, this.engine);
    // An empty text lets go of the last run.
    this.#second.request({
      text: this.comparison ? text : "",
      options: { ...options, ...this.comparison },
    });
    if (changes.get("comparison") === null) this.front = "second";
  }

  override render(): TemplateResult {
    const { comparison, input, catalogue } = this;
    const heading = html`<div slot="heading">
      <p class="chosen">
        <span class="caption">As chosen</span>
        ${describeRun(this.outcome, input?.options ?? {}, catalogue)}
      </p>
    </div>`;
    return html`
      ${comparison && this.#renderSwitcher()}
      <mirstep-outcome
        class=${comparison && this.front === "second" ? "behind" : ""}
        aria-busy=${this.busy}
        ?compact=${comparison !== null}
        .outcome=${this.outcome}
        .bookmark=${this.bookmark}
        .view=${this.view}
      >
        ${comparison && heading}
      </mirstep-outcome>
      ${comparison && this.#second ? this.#renderSecond(comparison, this.#second) : nothing}
    `;
  }

  override updated(changes: PropertyValues<this>): void {
    if (changes.get("comparison") === null) this.switcher?.scrollIntoView({ block: "start" });
    const before = changes.get("input");
    if (before && !changes.has("comparison")) this.#keepApart(before.options);
  }

  get #shown(): OutcomeElement[] {
    return [...this.halves].filter((half) => half.checkVisibility());
  }

  /** When the first run takes on the second's rules or processor, the two change places. */
  #keepApart(before: Partial<Options>): void {
    const { comparison, catalogue } = this;
    const options = this.input?.options ?? {};
    const [rules, formerRules] = [options, before].map((it) => rulesInForce(it, catalogue));
    if (comparison?.rules && comparison.rules === rules && formerRules !== rules) {
      emit(this, "mirstep-comparison", { rules: formerRules });
    } else if (
      comparison?.cpu &&
      comparison.cpu === options.cpu &&
      before.cpu &&
      before.cpu !== options.cpu
    ) {
      emit(this, "mirstep-comparison", { cpu: before.cpu });
    }
  }

  #renderSwitcher(): TemplateResult {
    const button = (half: typeof this.front, label: string): TemplateResult =>
      html`<button
        class="quiet"
        aria-pressed=${this.front === half}
        @click=${() => (this.front = half)}
      >
        ${label}
      </button>`;
    return html`<div class="halves" role="group" aria-label="The run on show">
      ${button("first", "As chosen")} ${button("second", "The other run")}
    </div>`;
  }

  #renderSecond(comparison: Partial<Options>, runner: Runner): TemplateResult {
    const { busy, outcome } = runner;
    const isStarting = busy && outcome.kind === "empty";
    return html`
      <mirstep-outcome
        class="second ${this.front === "first" ? "behind" : ""} ${comparison.rules ? "by-rules" : ""}"
        compact
        aria-busy=${busy}
        .outcome=${isStarting ? { kind: "loading" } : outcome}
        .bookmark=${this.bookmark}
        .view=${this.view}
        @mirstep-fault=${(event: EventOf<"mirstep-fault">) => {
          event.stopPropagation();
          runner.fail(event.detail);
        }}
      >
        <div slot="heading">
          ${renderComparisonChoice(
            comparison,
            busy ? undefined : outcome,
            this.catalogue,
            (chosen) => {
              emit(this, "mirstep-comparison", chosen);
            },
          )}
        </div>
      </mirstep-outcome>
    `;
  }

  /** The half with more steps leads, and the other stops at its last. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const distance = stepDistance(event);
    if (distance === undefined) return;
    const steppers = this.#shown.flatMap(({ stepper }) => (stepper?.hidden ? [] : (stepper ?? [])));
    steppers.toSorted((a, b) => b.reach(distance) - a.reach(distance))[0]?.handleKey(event);
  };
}
