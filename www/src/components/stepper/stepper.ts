import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Verdict } from "../../api/index.js";
import type { Run } from "../../engine/engine.js";
import type { Destination } from "../../model/proposal.js";
import { fetchSubjects, type Subject, toggled } from "../../model/question.js";
import { ReadAhead } from "../../model/read-ahead.js";
import { fetchVerdict, type Scene } from "../../model/scene.js";
import {
  type Bookmark,
  FIRST_STEP,
  functionAt,
  type Panel,
  PLAIN_VIEW,
  type View,
} from "../../model/view.js";
import { type Details, emit, type EventOf } from "../common/events.js";
import { pickerStyles } from "../common/picker.js";
import { Query, reportFault } from "../common/query.js";
import { base } from "../common/theme.js";
import type { ListingElement } from "../listing/listing.js";
import { hasEvidence } from "../panels/evidence.js";
import { renderFunctionPicker } from "./function-picker.js";
import { stepDistance } from "./keys.js";
import { stepperStyles } from "./styles.js";
import { renderTotals, totalsStyles } from "./totals.js";
import type { TransportElement } from "./transport.js";
import "../common/splitter.js";
import "../listing/listing.js";
import "../panels/panel.js";
import "../stage/stage.js";
import "./fault-banner.js";
import "./timeline.js";
import "./transport.js";
import "./view-bar.js";

const NO_SUBJECTS: readonly Subject[] = [];

/**
 * Walks through a run: the controls, the current step in words, as a picture and in code, and the
 * panels. Like an input's value, `bookmark` and `view` may be set, and change as the user acts; it
 * then sends `mirstep-bookmark` or `mirstep-view`.
 */
@customElement("mirstep-stepper")
export class StepperElement extends LitElement {
  static override styles = [base, pickerStyles, totalsStyles, stepperStyles];

  @property({ attribute: false }) run?: Run;
  @property({ attribute: false }) bookmark: Bookmark = FIRST_STEP;
  @property({ attribute: false }) view: View = PLAIN_VIEW;
  /** Smaller type and fewer controls. */
  @property({ type: Boolean, reflect: true }) compact = false;

  @query("mirstep-transport") private readonly transport!: TransportElement | null;
  @query("mirstep-stage") private readonly stage!: HTMLElement | null;
  @query("mirstep-listing") private readonly listing!: ListingElement | null;

  /** The open function. */
  #index = 0;
  /** Where to go when the run that a remedy asked for arrives. */
  #destination?: Destination;

  readonly #scene = new Query(
    this,
    () => this.run && [this.run, this.#index, this.#position, this.bookmark.miss],
    new ReadAhead().fetch,
  );
  /** A check may take longer than a frame, so the scene does not wait for it. */
  readonly #stepVerdict = new Query(
    this,
    () => this.#scene.value?.step && [this.#scene.value],
    fetchVerdict,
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
    this.#on("mirstep-seek", (position) => {
      this.#go({ position, miss: null });
    });
    this.#on("mirstep-miss", (miss) => {
      this.#go({ miss });
    });
    this.#on("mirstep-visit", (place) => {
      this.stage?.focus();
      this.#go({ ...FIRST_STEP, ...place });
    });
    this.#on("mirstep-values", (values) => {
      this.#change({ values });
    });
    this.#on("mirstep-panel", (panel) => {
      this.#openPanel(panel);
    });
    this.#on("mirstep-pick", (pick) => {
      if (this.view.panel === "lanes") {
        this.#change({ question: [pick] });
        return;
      }
      const question = toggled(this.#subjects.current ?? this.bookmark.question, pick);
      this.#change({ question });
      if (question.length > 0) this.#openPanel("ask");
    });
    this.#on("mirstep-remedy", ({ destination }) => {
      this.#destination = destination;
      this.stage?.focus();
    });
  }

  /** How many steps or misses there are to walk through, or none if there is no going that far. */
  reach(distance: number): number {
    return this.transport?.canMove(distance) ? this.transport.last : 0;
  }

  /** Steps on a left or right arrow. The element does this by itself while it has the focus. */
  handleKey(event: KeyboardEvent): void {
    const distance = stepDistance(event);
    if (distance === undefined) return;
    event.preventDefault();
    this.transport?.move(distance);
  }

  override willUpdate(changes: PropertyValues<this>): void {
    this.#index = functionAt(this.bookmark, this.run?.functions ?? []);
    if (changes.has("run")) void this.#arrive();
  }

  override render(): TemplateResult | typeof nothing {
    const scene = this.#scene.value;
    if (!this.run || !scene) return nothing;
    const verdict = this.#verdict;
    const panel = this.view.panel ?? (hasEvidence(scene, verdict) ? "evidence" : null);
    return html`
      ${this.#renderControls(this.run)}
      <mirstep-fault-banner
        .run=${scene.miss?.verdict ? undefined : scene.run}
        .index=${scene.moment.function}
      ></mirstep-fault-banner>
      <div
        class="body ${panel === "evidence" ? "with-evidence" : panel ? "with-panel" : ""} ${panel === "lanes" ? "with-lanes" : ""}"
      >
        <mirstep-stage
          role="group"
          aria-label="The step"
          tabindex="0"
          .scene=${scene}
          .verdict=${verdict}
          .missCount=${this.#missCount}
        ></mirstep-stage>
        <mirstep-splitter
          pane="top"
          sets="--stage-height"
          aria-label="Height of the step"
        ></mirstep-splitter>
        <mirstep-view-bar
          .view=${this.view}
          .stepCount=${this.#stepCount}
          .missCount=${this.#missCount}
          .hasDebug=${scene.debugLines.length > 0}
          .isAssembly=${scene.outline.isAssembly}
          .compact=${this.compact}
          @mirstep-view=${this.#onView}
        ></mirstep-view-bar>
        <mirstep-listing
          .scene=${scene}
          .view=${this.view}
          .picks=${this.#picks}
          .missed=${this.#missed.current}
        ></mirstep-listing>
        ${panel && this.#renderPanel(panel, scene)}
      </div>
    `;
  }

  get #picks(): readonly Subject[] {
    return this.#subjects.value ?? NO_SUBJECTS;
  }

  get #verdict(): Verdict | undefined {
    return this.#scene.value?.miss?.verdict ?? this.#stepVerdict.current ?? undefined;
  }

  get #stepCount(): number {
    return this.run?.functions[this.#index]?.stepCount ?? 0;
  }

  get #position(): number {
    return Math.min(this.bookmark.position, this.#stepCount);
  }

  get #missCount(): number {
    return this.#missed.value?.length ?? 0;
  }

  /** The miss that the user has gone to, if the function has it. The scene may show it later. */
  get #rank(): number | null {
    const rank = this.bookmark.miss;
    if (rank === null) return null;
    return this.#missed.current?.[rank] || this.#scene.value?.miss ? rank : null;
  }

  /** While a miss is on show, the same buttons walk through the misses. */
  #renderControls(run: Run): TemplateResult {
    const rank = this.#rank;
    const ofMisses = rank !== null;
    const position = ofMisses ? this.#stepCount : this.#position;
    const milestones = this.#milestones.value ?? [];
    const hasPicker = !this.compact || run.functions.length > 1;
    const isShort = this.compact && this.#stepCount <= 1;
    const timeline = html`<mirstep-timeline
      .milestones=${milestones}
      .count=${this.#stepCount}
      .position=${position}
    ></mirstep-timeline>`;
    return html`
      <div class="controls">
        <div class="function">
          ${hasPicker ? guard([run, this.#index], () => this.#renderFunctions(run)) : nothing}
          ${this.#stepCount > 0 ? renderTotals(milestones[position - 1]) : nothing}
        </div>
        ${this.#stepCount > 0 && !isShort ? timeline : nothing}
        <mirstep-transport
          .playable=${!isShort}
          .noun=${ofMisses ? "miss" : "step"}
          .position=${ofMisses ? rank + 1 : position}
          .last=${ofMisses ? this.#missCount : this.#stepCount}
          @mirstep-seek=${(event: EventOf<"mirstep-seek">) => {
            if (!ofMisses) return;
            event.stopPropagation();
            this.#go({ miss: event.detail - 1 });
          }}
        ></mirstep-transport>
      </div>
    `;
  }

  #renderFunctions({ functions }: Run): TemplateResult {
    return renderFunctionPicker(functions, this.#index, (chosen) => {
      this.#go({ ...FIRST_STEP, function: chosen });
    });
  }

  #renderPanel(panel: Panel | "evidence", scene: Scene): TemplateResult {
    return html`
      <mirstep-splitter
        pane="right"
        sets="--panel-width"
        aria-label="Width of the panel"
      ></mirstep-splitter>
      <mirstep-panel
        .panel=${panel}
        .run=${this.run}
        .index=${this.#index}
        .position=${this.#position}
        .rank=${this.#rank}
        .scene=${scene}
        .verdict=${this.#verdict}
        .missCount=${this.#missCount}
        .picks=${this.#picks}
        .values=${this.bookmark.values}
      ></mirstep-panel>
    `;
  }

  /** A new scene replaces what is in the stage, the code and the evidence, so the focus leaves first. */
  override update(changes: PropertyValues<this>): void {
    const scene = this.#scene.value;
    if (this.listing && this.listing.scene !== scene) this.#keepFocus();
    super.update(changes);
  }

  #keepFocus(): void {
    const focused = this.shadowRoot?.activeElement;
    if (!focused) return;
    const inEvidence = this.view.panel === null && focused.matches("mirstep-panel");
    const isFleeting = inEvidence || focused.matches("mirstep-fault-banner");
    if (focused === this.listing) this.listing.focus({ preventScroll: true });
    else if (isFleeting || focused === this.stage) this.stage?.focus({ preventScroll: true });
  }

  #on<Name extends keyof Details>(name: Name, listener: (detail: Details[Name]) => void): void {
    this.addEventListener(name, (event) => {
      listener((event as EventOf<Name>).detail);
    });
  }

  #onView({ detail }: EventOf<"mirstep-view">): void {
    if (detail.panel !== this.view.panel) void this.#revealPanel();
    this.view = detail;
  }

  #openPanel(panel: Panel): void {
    if (panel !== this.view.panel) void this.#revealPanel();
    this.view = { ...this.view, panel };
    emit(this, "mirstep-view", this.view);
  }

  /** On a phone or in an embed, the panel may lie beyond the window. */
  async #revealPanel(): Promise<void> {
    await new Promise(requestAnimationFrame);
    this.renderRoot.querySelector("mirstep-panel")?.scrollIntoView({ block: "nearest" });
  }

  async #arrive(): Promise<void> {
    const [run, bookmark, destination] = [this.run, this.bookmark, this.#destination];
    this.#destination = undefined;
    if (!run || !destination) return;
    try {
      const place = await run.ask("arrive", this.#index, destination);
      if (run === this.run && bookmark === this.bookmark) this.#go(place);
    } catch (fault) {
      reportFault(this, fault);
    }
  }

  /** Typed values belong to one step, and the Lanes panel follows the step. */
  #go(change: Partial<Bookmark>): void {
    this.#destination = undefined;
    const { question } = this.view.panel === "lanes" ? FIRST_STEP : this.bookmark;
    this.#change({ question, ...change, values: FIRST_STEP.values });
  }

  #change(change: Partial<Bookmark>): void {
    const name = this.run?.functions[this.#index]?.name ?? "";
    this.bookmark = { ...this.bookmark, function: { name, index: this.#index }, ...change };
    emit(this, "mirstep-bookmark", this.bookmark);
  }
}
