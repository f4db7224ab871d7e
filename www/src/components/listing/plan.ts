/**
 * Which lines of a body are hidden or folded, and which stand side by side. The cost follows the
 * number of changed lines, and not the length of the body.
 */

import type { Range } from "../../api/index.js";
import type { Scene } from "../../model/scene.js";
import type { View } from "../../model/view.js";

/** The lines that stay in view on each side of one that matters. */
const CONTEXT = 4;
/** Hiding fewer lines than this would save too little to be worth a click. */
const SHORTEST_FOLD = 4;
const SHORTEST_TIGHT_FOLD = 2;
/** A function of no more lines than this is taken in at a glance, and never folded. */
const LONGEST_UNFOLDED = 20;

/** Consecutive lines that are folded, and how many of them would otherwise show. */
export interface Fold extends Range {
  readonly count: number;
}

export interface Pair<Side> {
  before?: Side;
  after?: Side;
}

/** A line that is on both sides, a pair that a step changed, or a fold. */
export type PlannedRow = number | Pair<number> | Fold;

/** Rows of one line each. `first` counts only the lines that are not hidden. */
interface Stretch {
  readonly first: number;
  readonly length: number;
}

export class Plan {
  /** The number of rows. */
  count = 0;
  /** The rows of the scene's focus, in order. */
  readonly focus: number[] = [];
  readonly #parts: (Stretch | Pair<number> | Fold)[] = [];
  /** In order. */
  readonly #hidden: readonly number[];
  readonly #opened: ReadonlySet<number>;

  /**
   * `opened` holds the first line of each fold that the user has opened. A `tight` plan leaves no
   * context between the lines in focus.
   */
  constructor(scene: Scene, view: View, opened: ReadonlySet<number>, tight = false) {
    const hidden = hiddenLines(scene, view);
    this.#hidden = [...hidden].sort((a, b) => a - b);
    this.#opened = opened;
    const shownCount = scene.listing.lineCount - hidden.size;
    const focus = new Set(scene.focus.filter((line) => !hidden.has(line)));
    const folds = view.folded && focus.size > 0 && shownCount > LONGEST_UNFOLDED;
    const context = folds ? CONTEXT : Infinity;
    const removed = new Set(scene.listing.removed);
    const unkilled = new Set(scene.diff.unkilled.values());
    // In each stretch of changes, the nth line added stands beside the nth line removed.
    let unmatched: Pair<number>[] = [];
    let done = 0;
    for (const line of focus) {
      const place = line - countWhile(this.#hidden, (other) => other < line);
      if (place > done) unmatched = [];
      if (tight && done > 0) this.#addUntouched(done, place, 0, 0, SHORTEST_TIGHT_FOLD);
      else this.#addUntouched(done, place, done > 0 ? context : 0, context);
      done = place + 1;
      if (!view.split || !scene.step || unkilled.has(line)) {
        this.#addFocus({ first: place, length: 1 });
      } else if (removed.has(line)) {
        const pair = { before: line };
        unmatched.push(pair);
        this.#addFocus(pair);
      } else {
        const pair = unmatched.shift();
        if (pair) pair.after = line;
        else this.#addFocus({ after: line });
      }
    }
    this.#addUntouched(done, shownCount, context, 0);
  }

  rows({ start, end }: Range): PlannedRow[] {
    const rows: PlannedRow[] = [];
    let top = 0;
    for (const part of this.#parts) {
      const bottom = top + heightOf(part);
      for (let row = Math.max(top, start); row < Math.min(bottom, end); row++) {
        rows.push("first" in part ? this.#lineAt(part.first + row - top) : part);
      }
      top = bottom;
    }
    return rows;
  }

  /** Folds all but `above` lines at the top and `below` at the bottom. */
  #addUntouched(
    from: number,
    to: number,
    above: number,
    below: number,
    shortest = SHORTEST_FOLD,
  ): void {
    const [first, end] = [from + above, to - below];
    if (end - first < shortest || this.#opened.has(this.#lineAt(first))) {
      this.#add({ first: from, length: to - from });
      return;
    }
    this.#add({ first: from, length: above });
    this.#add({ start: this.#lineAt(first), end: this.#lineAt(end - 1) + 1, count: end - first });
    this.#add({ first: end, length: below });
  }

  #addFocus(part: Stretch | Pair<number>): void {
    this.focus.push(this.count);
    this.#add(part);
  }

  #add(part: Stretch | Pair<number> | Fold): void {
    this.#parts.push(part);
    this.count += heightOf(part);
  }

  /** The index of the line that has `place` shown lines above it. */
  #lineAt(place: number): number {
    return place + countWhile(this.#hidden, (line, above) => line - above <= place);
  }
}

/** A miss is about the finished function, so the last step's changes are not shown as such. */
function hiddenLines({ debugLines, miss, listing, diff }: Scene, { debug }: View): Set<number> {
  return new Set([
    ...(debug ? [] : debugLines),
    ...(miss ? listing.removed : diff.unkilled.keys()),
  ]);
}

function heightOf(part: Stretch | Pair<number> | Fold): number {
  return "first" in part ? part.length : 1;
}

/** How many of the first items pass a test that all the later ones fail. */
function countWhile(
  items: readonly number[],
  test: (item: number, index: number) => boolean,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle] ?? 0, middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
