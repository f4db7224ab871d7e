import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Run } from "../../engine/engine.js";
import { emit, type EventOf } from "../common/events.js";
import { picker, pickerStyles } from "../common/picker.js";
import { Query } from "../common/query.js";
import { base } from "../common/theme.js";
import { counted } from "../common/words.js";
import { fetchSubjects, type Subject, toggled } from "../../model/question.js";
import { ReadAhead } from "../../model/read-ahead.js";
import type { Scene } from "../../model/scene.js";
import { stepperStyles } from "./styles.js";
import type { TransportElement } from "./transport.js";
import {
  type Bookmark,
  FIRST_STEP,
  functionAt,
  type Panel,
  PLAIN_VIEW,
  type View,
} from "../../model/view.js";
import "../listing/listing.js";
import "../panels/panel.js";
import "../stage/stage.js";
import "./timeline.js";
import "./transport.js";
import "./view-bar.js";

const NO_SUBJECTS: readonly Subject[] = [];
const KEY_DISTANCES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Walks through a run: the controls, the current step in words, as a picture and in code, and the
 * panels. Like an input's value, `bookmark` and `view` may be set, and change as the user acts; it
 * then sends `mirstep-bookmark` or `mirstep-view`.
 */
@customElement("mirstep-stepper")
export class StepperElement extends LitElement {
  static override styles = [base, pickerStyles, stepperStyles];

  @property({ attribute: false }) run?: Run;
  @property({ attribute: false }) bookmark: Bookmark = FIRST_STEP;
  @property({ attribute: false }) view: View = PLAIN_VIEW;
  /** Smaller type and fewer controls. */
  @property({ type: Boolean, reflect: true }) compact = false;

  @query("mirstep-transport") private readonly transport!: TransportElement | null;

  /** The open function. */
  #index = 0;

  readonly #scene = new Query(
    this,
    () => this.run && [this.run, this.#index, this.#position, this.bookmark.miss],
    new ReadAhead().fetch,
  );
  readonly #milestones = new Query(
    this,
    () => this.run && [this.run, this.#index],
    (run, index) => run.ask("milestones", index),
  );
  /** Finding the misses of a large function takes a while, so the scene goes first. */
  readonly #missed = new Query(
    this,
    () => this.#scene.value && [this.#scene.value.run, this.#scene.value.moment.function],
    (run, index) => run.ask("missSubjects", index),
  );

  readonly #subjects = new Query(
    this,
    () => this.run && [this.run, this.#index, this.bookmark.question],
    fetchSubjects,
  );

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      this.handleKey(event);
    });
    this.addEventListener("mirstep-values", (event) => {
      this.#change({ values: (event as EventOf<"mirstep-values">).detail });
    });
  }

  /** Steps on a left or right arrow. The element does this by itself while it has the focus. */
  handleKey(event: KeyboardEvent): void {
    const distance = KEY_DISTANCES[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (distance === undefined || modified || event.defaultPrevented || usesArrows(event)) return;
    event.preventDefault();
    this.transport?.move(distance);
  }

  override willUpdate(): void {
    this.#index = functionAt(this.bookmark, this.run?.functions ?? []);
  }

  override render(): TemplateResult | typeof nothing {
    const scene = this.#scene.value;
    if (!this.run || !scene) return nothing;
    const missed = this.#missed.value ?? [];
    return html`
      <div class="controls">
        ${guard([this.run, this.#index, this.compact], () => this.run && this.#renderFunctions(this.run))}
        ${this.#renderTransport(scene, missed.length)}
        ${this.#stepCount > 0 ? this.#renderTimeline(scene) : nothing}
      </div>
      <mirstep-stage
        .scene=${scene}
        .missCount=${missed.length}
        .values=${this.bookmark.values}
        @mirstep-miss=${this.#onMiss}
        @mirstep-panel=${({ detail }: EventOf<"mirstep-panel">) => {
          this.#openPanel(detail);
        }}
      ></mirstep-stage>
      <mirstep-view-bar
        .view=${this.view}
        .stepCount=${this.#stepCount}
        .missCount=${missed.length}
        .hasDebug=${scene.debugLines.length > 0}
        .compact=${this.compact}
        @mirstep-view=${({ detail }: EventOf<"mirstep-view">) => (this.view = detail)}
      ></mirstep-view-bar>
      <div
        class="code"
        @mirstep-seek=${this.#onSeek}
        @mirstep-miss=${this.#onMiss}
        @mirstep-pick=${this.#onPick}
      >
        <mirstep-listing
          .scene=${scene}
          .view=${this.view}
          .picks=${this.#picks}
          .missed=${this.#missed.current}
        ></mirstep-listing>
        ${this.#renderPanel(scene, missed.length)}
      </div>
    `;
  }

  get #picks(): readonly Subject[] {
    return this.#subjects.value ?? NO_SUBJECTS;
  }

  get #stepCount(): number {
    return this.run?.functions[this.#index]?.stepCount ?? 0;
  }

  get #position(): number {
    return Math.min(this.bookmark.position, this.#stepCount);
  }

  #renderFunctions({ functions }: Run): TemplateResult | typeof nothing {
    if (this.compact && functions.length === 1) return nothing;
    return picker({
      name: "Function",
      choices: functions.map(({ name, cpu, stepCount }, index) => ({
        value: { name, index },
        label: `${name} · ${cpu} · ${counted(stepCount, "step")}`,
      })),
      isChosen: ({ index }) => index === this.#index,
      choose: (chosen) => {
        this.#go({ ...FIRST_STEP, function: chosen });
      },
    });
  }

  /** While a miss is on show, the same buttons walk through the misses. */
  #renderTransport({ miss }: Scene, missCount: number): TemplateResult {
    const rank = miss && this.bookmark.miss;
    const ofMisses = typeof rank === "number";
    return html`<mirstep-transport
      .noun=${ofMisses ? "miss" : "step"}
      .position=${ofMisses ? rank + 1 : this.#position}
      .last=${ofMisses ? missCount : this.#stepCount}
      @mirstep-seek=${({ detail }: EventOf<"mirstep-seek">) => {
        this.#go(ofMisses ? { miss: detail - 1 } : { position: detail, miss: null });
      }}
    ></mirstep-transport>`;
  }

  #renderTimeline({ miss }: Scene): TemplateResult {
    return html`<mirstep-timeline
      .milestones=${this.#milestones.value ?? []}
      .position=${miss && this.bookmark.miss !== null ? this.#stepCount : this.#position}
      @mirstep-seek=${this.#onSeek}
    ></mirstep-timeline>`;
  }

  #renderPanel(scene: Scene, missCount: number): TemplateResult | typeof nothing {
    if (!this.view.panel) return nothing;
    return html`<mirstep-panel
      .panel=${this.view.panel}
      .scene=${scene}
      .missCount=${missCount}
      .picks=${this.#picks}
      .values=${this.bookmark.values}
    ></mirstep-panel>`;
  }

  #onSeek({ detail }: EventOf<"mirstep-seek">): void {
    this.#go({ position: detail, miss: null });
  }

  #onMiss({ detail }: EventOf<"mirstep-miss">): void {
    this.#go({ miss: detail });
  }

  #onPick({ detail: pick }: EventOf<"mirstep-pick">): void {
    const question = toggled(this.#subjects.current ?? this.bookmark.question, pick);
    this.#change({ question });
    if (question.length > 0) this.#openPanel("ask");
  }

  #openPanel(panel: Panel): void {
    this.view = { ...this.view, panel };
    emit(this, "mirstep-view", this.view);
  }

  /** Typed values belong to one step. */
  #go(change: Partial<Bookmark>): void {
    this.#change({ ...change, values: FIRST_STEP.values });
  }

  #change(change: Partial<Bookmark>): void {
    const name = this.run?.functions[this.#index]?.name ?? "";
    this.bookmark = { ...this.bookmark, function: { name, index: this.#index }, ...change };
    emit(this, "mirstep-bookmark", this.bookmark);
  }
}

/** Whether the key was pressed in a control that has its own use for arrows. */
function usesArrows(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("input, select, textarea"))
  );
}
