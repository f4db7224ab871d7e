import { VirtualizerController } from "@tanstack/lit-virtual";
import { css, html, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Range } from "../../api/index.js";
import { reportFault } from "./query.js";

/** A list that lives elsewhere, and hands out its rows on request. */
export interface RowSource<Row> {
  readonly count: number;
  fetch(range: Range): Promise<readonly Row[]>;
  /** The same rows at once, if all are at hand. */
  peek?(range: Range): readonly Row[] | undefined;
}

interface Fetched<Row> {
  readonly source: RowSource<Row>;
  readonly range: Range;
  readonly rows: readonly Row[];
}

/** Rows drawn, and rows fetched, beyond each edge of the view. */
const DRAWN_MARGIN = 8;
const FETCHED_MARGIN = 60;

export const rowWindowStyles = css`
  .scroller {
    position: absolute;
    inset: 0;
    contain: strict;
    overflow: hidden auto;
    outline-offset: -2px;
  }
  .extent {
    box-sizing: border-box;
  }
`;

/**
 * Shows a list of any length inside the host's `.scroller` element. Only rows near the view are
 * fetched, and only those in it are in the DOM. Rows may differ in height.
 */
export class RowWindow<Row> implements ReactiveController {
  readonly #host: LitElement;
  readonly #virtual: VirtualizerController<Element, Element>;
  #source?: RowSource<Row>;
  #fetched?: Fetched<Row>;
  #fetching = false;
  #awaitingFrame = false;
  #toReveal?: Range;
  /** The rows last revealed, and the sizes then. They are kept in view until the user takes over. */
  #kept?: { readonly rows: Range; readonly sizes: string };

  /** `estimatedHeight` is that of a typical row, in pixels. */
  constructor(host: LitElement, estimatedHeight: number) {
    this.#host = host;
    this.#virtual = new VirtualizerController(host, {
      count: 0,
      getScrollElement: () => host.shadowRoot?.querySelector(".scroller") ?? null,
      estimateSize: () => estimatedHeight,
      measureElement: heightOf,
      overscan: DRAWN_MARGIN,
    });
    host.addController(this);
    for (const name of ["wheel", "pointerdown", "keydown"]) {
      host.addEventListener(name, () => (this.#kept = undefined), { passive: true });
    }
  }

  /** The rows that are at least partly in view. */
  get visible(): Range {
    const range = this.#virtual.getVirtualizer().calculateRange();
    return range ? { start: range.startIndex, end: range.endIndex + 1 } : { start: 0, end: 0 };
  }

  /** Whether the rows on show are those of the latest source, and in their final place. */
  get settled(): boolean {
    return this.#fetched?.source === this.#source && !this.#toReveal;
  }

  /** Changes the list. The old rows stay until the new ones arrive, so that nothing flickers. */
  show(source: RowSource<Row>): void {
    this.#source = source;
    this.#host.requestUpdate();
  }

  /** Scrolls to some rows unless all are in view. If they do not fit, the first ones are shown. */
  reveal(rows: Range): void {
    this.#toReveal = rows;
    this.#host.requestUpdate();
  }

  /** `row` is given nothing for a row still on its way, and must set `data-index` on its element. */
  render(row: (content: Row | undefined, index: number) => TemplateResult): TemplateResult {
    const virtualizer = this.#virtual.getVirtualizer();
    const items = virtualizer.getVirtualItems();
    const { rows = [], range } = this.#fetched ?? {};
    const style = `height: ${virtualizer.getTotalSize()}px; padding-top: ${items[0]?.start ?? 0}px`;
    return html`
      <div class="extent" role="none" .style=${style}>
        ${repeat(
          items,
          ({ index }) => index,
          ({ index }) => row(rows[index - (range?.start ?? 0)], index),
        )}
      </div>
    `;
  }

  hostUpdate(): void {
    const source = this.#source;
    const range = widen(this.visible, DRAWN_MARGIN);
    if (!source || this.#fetching || this.#hasRows(range)) return;
    const rows = source.peek?.(range);
    if (rows) this.#take({ source, range, rows });
    else void this.#fetch(source);
  }

  /** Measuring forces a layout, so it waits for the frame, when all else has been updated too. */
  hostUpdated(): void {
    if (this.#awaitingFrame) return;
    this.#awaitingFrame = true;
    requestAnimationFrame(() => {
      this.#awaitingFrame = false;
      if (this.#fetched?.source === this.#source) this.#measure();
    });
  }

  #measure(): void {
    const virtualizer = this.#virtual.getVirtualizer();
    virtualizer.measureElement(null);
    for (const row of this.#host.renderRoot.querySelectorAll<HTMLElement>("[data-index]")) {
      const [index, height] = [Number(row.dataset.index), heightOf(row)];
      if (virtualizer.elementsCache.get(index) !== row) virtualizer.measureElement(row);
      // It would not notice that a row has new content until after this frame's layout.
      if (height > 0) virtualizer.resizeItem(index, height);
    }
    if (virtualizer.range) this.#keepInView();
  }

  #keepInView(): void {
    const rows = this.#toReveal ?? this.#kept?.rows;
    if (!rows) return;
    const virtualizer = this.#virtual.getVirtualizer();
    // Asking for the total brings the measurements up to date.
    virtualizer.getTotalSize();
    const { scrollElement, measurementsCache: all } = virtualizer;
    const height = (all[rows.end - 1]?.end ?? 0) - (all[rows.start]?.start ?? 0);
    const sizes = [scrollElement?.clientHeight, scrollElement?.clientWidth, height].join();
    if (!this.#toReveal && sizes === this.#kept?.sizes) return;
    this.#scrollTo(rows);
    this.#kept = { rows, sizes };
    this.#toReveal = undefined;
    this.#host.requestUpdate();
  }

  #scrollTo({ start, end }: Range): void {
    const virtualizer = this.#virtual.getVirtualizer();
    const first = virtualizer.measurementsCache[start];
    const last = virtualizer.measurementsCache[end - 1];
    const { scrollTop = 0, clientHeight = 0 } = virtualizer.scrollElement ?? {};
    if (!first || !last || (first.start >= scrollTop && last.end <= scrollTop + clientHeight)) {
      // The last scroll follows its row for some frames, even into a new list. This ends it.
      virtualizer.scrollToOffset(scrollTop);
      return;
    }
    // Share the spare height above and below, so that the rows are seen in their context.
    const spare = Math.max(clientHeight - (last.end - first.start), 0);
    this.#virtual.setOptions({ scrollPaddingStart: spare / 2 });
    virtualizer.scrollToIndex(start, { align: "start" });
  }

  #hasRows(wanted: Range): boolean {
    if (!this.#fetched || this.#fetched.source !== this.#source) return false;
    return this.#fetched.range.start <= wanted.start && wanted.end <= this.#fetched.range.end;
  }

  #take(fetched: Fetched<Row>): void {
    this.#fetched = fetched;
    this.#virtual.setOptions({ count: fetched.source.count });
  }

  async #fetch(source: RowSource<Row>): Promise<void> {
    const range = widen(this.visible, FETCHED_MARGIN);
    this.#fetching = true;
    try {
      this.#take({ source, range, rows: await source.fetch(range) });
      this.#host.requestUpdate();
    } catch (fault) {
      reportFault(this.#host, fault);
      if (source !== this.#source) this.#host.requestUpdate();
    } finally {
      this.#fetching = false;
    }
  }
}

/** Not rounded, or the errors would add up and hide part of a row that was to be revealed. */
function heightOf(row: Element): number {
  return row.getBoundingClientRect().height;
}

function widen({ start, end }: Range, margin: number): Range {
  return { start: Math.max(start - margin, 0), end: end + margin };
}
