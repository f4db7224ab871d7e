import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { FunctionOutline, Moment, Step } from "../api/index.js";
import type { Run } from "../engine/engine.js";
import { emit, type EventOf } from "./events.js";
import type { Body } from "./listing.js";
import { picker, pickerStyles } from "./picker.js";
import type { RowSource } from "./row-window.js";
import { base } from "./theme.js";
import "./listing.js";
import "./step-list.js";
import "./step-summary.js";

/** What is on show for one moment. It changes as a whole, so words and code always agree. */
interface Scene {
  readonly outline?: FunctionOutline;
  readonly step?: Step;
  readonly body: Body;
}

const KEY_DISTANCES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Walks through a run: the controls, the current step in words and in code, and all the steps. */
@customElement("mirstep-stepper")
export class StepperElement extends LitElement {
  static override styles = [
    base,
    pickerStyles,
    css`
      :host {
        container-type: inline-size;
        display: grid;
        grid-template: auto auto minmax(var(--least-listing-height, 12rem), 1fr) auto / minmax(
            0,
            1fr
          );
      }

      .bar {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: space-between;
        gap: 0.7rem 1.5rem;
        padding: 0.9rem 1.25rem;
      }
      .picker {
        display: flex;
        align-items: center;
        gap: 0.6rem;
        max-width: 22rem;
      }
      .transport {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.5rem;
        white-space: nowrap;
      }
      .counter {
        min-width: 6.2rem;
        font-weight: 600;
        font-variant-numeric: tabular-nums;
        text-align: center;
      }
      button {
        padding-inline: 0.85rem;
        font-weight: 500;
      }
      button.next {
        border-color: var(--accent);
        background: var(--accent);
        color: var(--surface);
      }
      button[aria-disabled="true"] {
        border-color: var(--rule);
        background: none;
        color: var(--muted);
        cursor: default;
      }

      mirstep-step-summary {
        min-height: 6.2rem;
        padding: 0.2rem 1.25rem 1rem;
      }
      mirstep-listing {
        border-block: 1px solid var(--rule);
      }
      /* As tall as its entries, up to five and a half: the half shows that the list scrolls. */
      mirstep-step-list {
        height: calc(min(var(--entries), 5.5) * 2.2rem + 1px);
        margin-block: 0.4rem;
      }

      @container (width < 34rem) {
        .bar {
          padding-inline: 0.8rem;
        }
        .picker,
        .transport {
          flex: 1 0 100%;
          max-width: 100%;
        }
        .transport {
          gap: 0;
        }
        .counter {
          min-width: 0;
        }
        button {
          min-height: 2.6rem;
          padding-inline: 0.6rem;
        }
        mirstep-step-summary {
          min-height: 8rem;
          padding-inline: 0.8rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) run?: Run;

  @state() private moment: Moment = { function: 0, position: 0 };
  @state() private scene?: Scene;
  #steps?: RowSource<Step>;
  #keepsPlace = false;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      this.handleKey(event);
    });
  }

  /** Makes the next run open at its first step, since it is of another input and not an edit. */
  forgetPlace(): void {
    this.#keepsPlace = false;
  }

  /** Steps on a left or right arrow. The element does this by itself while it has the focus. */
  handleKey(event: KeyboardEvent): void {
    const distance = KEY_DISTANCES[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (distance === undefined || modified || event.defaultPrevented || usesArrows(event)) return;
    event.preventDefault();
    this.#seek(this.moment.position + distance);
  }

  override willUpdate(changes: PropertyValues): void {
    if (!this.run) return;
    if (changes.has("run")) {
      const before = (changes.get("run") as Run | undefined)?.functions[this.moment.function];
      this.#reopen(this.run, this.#keepsPlace ? before : undefined);
      this.#keepsPlace = true;
    }
    if (changes.has("moment")) void this.#load(this.run, this.moment);
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.run) return nothing;
    return html`
      <div class="bar">${this.#renderFunctions(this.run)} ${this.#renderTransport()}</div>
      <mirstep-step-summary
        role="status"
        aria-label="Current step"
        .outline=${this.scene?.outline}
        .step=${this.scene?.step}
      ></mirstep-step-summary>
      <mirstep-listing .body=${this.scene?.body}></mirstep-listing>
      <mirstep-step-list
        .style=${`--entries: ${this.#stepCount + 1}`}
        .steps=${this.#steps}
        .position=${this.moment.position}
        @mirstep-seek=${({ detail }: EventOf<"mirstep-seek">) => {
          this.#seek(detail);
        }}
      ></mirstep-step-list>
    `;
  }

  get #stepCount(): number {
    return this.#steps?.count ?? 0;
  }

  #renderFunctions(run: Run): TemplateResult {
    return picker({
      name: "Function",
      choices: run.functions.map(({ name, cpu, stepCount }, value) => ({
        value,
        label: `${name} · ${cpu} · ${stepCount} ${stepCount === 1 ? "step" : "steps"}`,
      })),
      isChosen: (index) => index === this.moment.function,
      choose: (index) => {
        this.#open(run, index, 1);
      },
    });
  }

  /** The buttons are never truly disabled, as that would take the focus from them at either end. */
  #renderTransport(): TemplateResult {
    const { position } = this.moment;
    return html`
      <div class="transport">
        <button
          aria-keyshortcuts="ArrowLeft"
          title="Left arrow key"
          aria-disabled=${position === 0}
          @click=${() => {
            this.#seek(position - 1);
          }}
        >
          Previous step
        </button>
        <span class="counter"
          >${position === 0 ? "Input" : `Step ${position} of ${this.#stepCount}`}</span
        >
        <button
          class="next"
          aria-keyshortcuts="ArrowRight"
          title="Right arrow key"
          aria-disabled=${position === this.#stepCount}
          @click=${() => {
            this.#seek(position + 1);
          }}
        >
          Next step
        </button>
      </div>
    `;
  }

  /** Stays in the function that was open before if it has steps, else opens the first that has. */
  #reopen(run: Run, before?: FunctionOutline): void {
    const same = run.functions.findIndex(
      ({ name, stepCount }) => name === before?.name && stepCount > 0,
    );
    const first = run.functions.findIndex(({ stepCount }) => stepCount > 0);
    if (same >= 0 && before?.stepCount) this.#open(run, same, this.moment.position);
    else this.#open(run, Math.max(same >= 0 ? same : first, 0), 1);
  }

  #open(run: Run, index: number, position: number): void {
    const count = run.functions[index]?.stepCount ?? 0;
    this.#steps = { count, fetch: (range) => run.steps(index, range) };
    this.moment = { function: index, position: Math.min(position, count) };
  }

  #seek(position: number): void {
    if (position < 0 || position > this.#stepCount || position === this.moment.position) return;
    this.moment = { ...this.moment, position };
  }

  async #load(run: Run, moment: Moment): Promise<void> {
    try {
      const scene = await fetchScene(run, moment);
      if (moment === this.moment) this.scene = scene;
    } catch (fault) {
      emit(this, "mirstep-fault", fault);
    }
  }
}

async function fetchScene(run: Run, moment: Moment): Promise<Scene> {
  const leadingHere = { start: Math.max(moment.position - 1, 0), end: moment.position };
  const [listing, [step]] = await Promise.all([
    run.listing(moment),
    run.steps(moment.function, leadingHere),
  ]);
  const { lineCount = 0, changed = [] } = listing ?? {};
  const body: Body = { count: lineCount, changed, fetch: (range) => run.lines(moment, range) };
  return { outline: run.functions[moment.function], step, body };
}

/** Whether the key was pressed in a control that has its own use for arrows. */
function usesArrows(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("input, select, textarea"))
  );
}
