import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Range } from "../../api/index.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import { RowWindow, rowWindowStyles } from "../common/row-window.js";
import { base } from "../common/theme.js";
import { counted } from "../common/words.js";
import { isLaneFinding } from "../../model/lanes.js";
import type { Scene } from "../../model/scene.js";
import { type PickedInstruction, PLAIN_VIEW, type View } from "../../model/view.js";
import { chooseFit, MOST_ROWS_IN_VIEW, type Room, ROOMY } from "./fit.js";
import { Inspector } from "./inspector.js";
import { type Marks, renderLine } from "./lines.js";
import { type Fold, Plan } from "./plan.js";
import { type NumberedLine, type Row, rowsOf } from "./rows.js";
import { listingStyles } from "./styles.js";

const KEY_DISTANCES: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A function's body at one step, with that step's removed and added lines in their context. */
@customElement("mirstep-listing")
export class ListingElement extends LitElement {
  static override styles = [base, rowWindowStyles, listingStyles];

  @property({ attribute: false }) scene?: Scene;
  @property({ attribute: false }) view: View = PLAIN_VIEW;
  @property({ attribute: false }) picks: readonly PickedInstruction[] = [];
  /** The instructions that each miss is about, in the order of their ranks. */
  @property({ attribute: false }) missed?: readonly (readonly number[])[];

  @state() private opened: ReadonlySet<number> = new Set();
  /** The line at which the Tab key stops. */
  @state() private cursor?: number;
  @state() private room?: Room;

  readonly #window = new RowWindow<Row>(this, 24);
  readonly #inspector = new Inspector(this, () => this.scene);
  #plan?: Plan;
  #fit = ROOMY;
  #missOf = new Map<number | null, number>();
  /** The lines in the DOM, by index. */
  readonly #drawn = new Map<number, NumberedLine>();

  readonly #resizes = new ResizeObserver(() => {
    const em = parseFloat(getComputedStyle(this).fontSize);
    const room = { width: this.clientWidth / em, height: this.clientHeight / em };
    // Drawing at once would resize rows within this callback, which browsers report as a loop.
    if (room.width > 0) requestAnimationFrame(() => (this.room = room));
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>(".scroller")?.focus(options);
  }

  override willUpdate(changes: PropertyValues): void {
    if (changes.has("missed")) this.#missOf = firstMisses(this.missed ?? []);
    if (!this.scene) return;
    const before = changes.get("view") as View | undefined;
    const rearranged = (["split", "folded", "debug"] as const).some(
      (key) => before && before[key] !== this.view[key],
    );
    const moved = changes.has("scene") || rearranged;
    const refits =
      moved || changes.has("room") || (before && before.readable !== this.view.readable);
    const fit = refits ? chooseFit(this.scene, this.view, this.room) : this.#fit;
    const refitted = fit !== this.#fit;
    this.#fit = fit;
    if (!moved && !refitted && !changes.has("opened")) return;
    if (moved) {
      this.opened = new Set();
      this.cursor = this.scene.focus[0];
      this.#inspector.dismiss();
    }
    this.#plan = new Plan(this.scene, this.view, this.opened, fit.tight);
    this.#window.show(rowsOf(this.scene, this.#plan));
    if (moved || refitted) this.#window.reveal(revealed(this.#plan.focus));
  }

  override render(): TemplateResult {
    const { start, end } = this.#window.visible;
    const focus = this.#window.settled ? (this.#plan?.focus ?? []) : [];
    const above = focus.filter((row) => row < start);
    const below = focus.filter((row) => row >= end);
    const inspector = this.#inspector;
    this.#drawn.clear();
    return html`
      <div
        class="scroller"
        role="group"
        aria-label="Function body"
        tabindex="0"
        .style=${`font-size: ${this.#fit.scale}em`}
        @pointermove=${this.#onPointer}
        @pointerdown=${this.#onPointer}
        @pointerleave=${inspector.onPointerLeave}
        @focusin=${inspector.onFocus}
        @focusout=${inspector.dismiss}
        @scroll=${inspector.dismiss}
        @click=${this.#onClick}
        @keydown=${this.#onKey}
      >
        ${this.#window.render(
          (row, index) => html`<div class="row" data-index=${index}>${this.#renderRow(row)}</div>`,
        )}
      </div>
      ${this.#renderJump("above", above.length, above.at(-1))}
      ${this.#renderJump("below", below.length, below[0])} ${inspector.renderCard()}
    `;
  }

  #renderRow(row?: Row): unknown {
    if (!row) return nothing;
    if ("fold" in row) return this.#renderFold(row.fold);
    if ("pair" in row) {
      return [row.pair.before, row.pair.after].map((line) =>
        line ? this.#renderLine(line) : html`<div class="absent"></div>`,
      );
    }
    const line = this.#renderLine(row.line, row.above);
    return this.view.split && this.scene?.step ? [line, line] : line;
  }

  #renderLine(line: NumberedLine, above?: Marks["above"]): TemplateResult {
    const { id, index, change } = line;
    const { subjects = [], blocker } = this.scene?.miss ?? {};
    const isSubject = subjects.some((subject) => subject.id === id);
    const subjectRole = isLaneFinding(this.scene?.miss) ? "costly" : "subject";
    this.#drawn.set(index, line);
    return renderLine(line, {
      ...(this.#window.settled ? this.#inspector.marks(index) : {}),
      above,
      readable: this.view.readable,
      brief: this.#fit.brief,
      picked: this.picks.some((pick) => pick.id === id),
      tabStop: index === this.cursor,
      role: blocker?.id === id ? "blocker" : isSubject ? subjectRole : undefined,
      miss: change === "removed" ? undefined : this.#missOf.get(id),
    });
  }

  #renderFold({ start, count }: Fold): TemplateResult {
    const open = (): void => {
      this.opened = new Set([...this.opened, start]);
      this.focus();
    };
    return html`<button class="fold" @click=${open}>
      ${icon("unfold")} ${counted(count, "untouched line")}
    </button>`;
  }

  /** A step may change lines that lie far apart; this leads to those out of view. */
  #renderJump(
    side: "above" | "below",
    count: number,
    nearest?: number,
  ): TemplateResult | typeof nothing {
    if (nearest === undefined) return nothing;
    const jump = (): void => {
      this.#window.reveal({ start: nearest, end: nearest + 1 });
      this.focus();
    };
    return html`<button class="jump ${side}" @click=${jump}>
      ${counted(count, this.scene?.miss ? "marked line" : "changed line")} ${side}
    </button>`;
  }

  get #isPicking(): boolean {
    return this.view.panel === "ask" || this.view.panel === "lanes";
  }

  /** A finger cannot point, so its tap shows a card, except while a question is being asked. */
  #onPointer(event: PointerEvent): void {
    if (event.pointerType !== "touch" || !this.#isPicking) this.#inspector.onPointer(event);
  }

  /** A click anywhere on a line picks it, unless it ends a selection or is a tap for a card. */
  #onClick({ target, pointerType }: PointerEvent): void {
    const element = target as Element;
    const line = this.#drawn.get(lineAround(element));
    const selecting = getSelection()?.type === "Range";
    const pointing = pointerType === "touch" && !this.#isPicking;
    if (!element.matches(".pick") && (pointing || selecting)) return;
    if (!this.scene || typeof line?.id !== "number") return;
    const { id, text, index } = line;
    this.cursor = index;
    emit(this, "mirstep-pick", { id, text: text.trim(), position: this.scene.moment.position });
  }

  /** Up and down go from line to line, starting with the first in view. */
  #onKey(event: KeyboardEvent): void {
    const distance = KEY_DISTANCES[event.key];
    if (distance === undefined) return;
    const target = event.target as HTMLElement;
    const stops = [...this.renderRoot.querySelectorAll<HTMLElement>(".pick, .fold")];
    const from = stops.findIndex((stop) => (stop.closest(".line") ?? stop).contains(target));
    const { top } = this.getBoundingClientRect();
    const next =
      from < 0
        ? stops.find((stop) => stop.getBoundingClientRect().top >= top)
        : stops[from + distance];
    if (!next) return;
    event.preventDefault();
    this.cursor = lineAround(next);
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  }
}

/** The first rows of the focus, as many as a view could hold. */
function revealed(focus: readonly number[]): Range {
  const start = focus[0] ?? 0;
  return { start, end: (focus.findLast((row) => row < start + MOST_ROWS_IN_VIEW) ?? start) + 1 };
}

/** Not a number outside the lines of instructions. */
function lineAround(element: Element): number {
  return Number(element.closest<HTMLElement>("[data-line]")?.dataset.line);
}

function firstMisses(missed: readonly (readonly number[])[]): Map<number, number> {
  const ranks = missed.flatMap((ids, rank) => ids.map((id) => [id, rank] as const));
  return new Map(ranks.reverse());
}
