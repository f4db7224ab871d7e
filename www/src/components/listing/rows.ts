/** Lays a body's lines out as rows: which are hidden or folded, and which stand side by side. */

import type { Line, Range } from "../../api/index.js";
import type { RowSource } from "../row-window.js";
import type { Scene } from "../scene.js";
import type { View } from "../view.js";

/** The lines that stay in view on each side of one that matters. */
const CONTEXT = 4;
/** Hiding fewer lines than this would save too little to be worth a click. */
const SHORTEST_FOLD = 4;
/** A function of no more lines than this is taken in at a glance, and never folded. */
const LONGEST_UNFOLDED = 20;

/** Consecutive lines that are folded, and how many of them would otherwise show. */
export interface Fold extends Range {
  readonly count: number;
}

/** A line that is on both sides, a pair that a step changed, or a fold. */
type Plan = number | Pair<number> | Fold;

interface Pair<Side> {
  before?: Side;
  after?: Side;
}

export interface NumberedLine extends Line {
  readonly index: number;
}

export type Row =
  | { readonly fold: Fold }
  | { readonly line: NumberedLine; readonly above?: Line }
  | { readonly pair: Pair<NumberedLine> };

export interface Rows extends RowSource<Row> {
  /** The rows of the scene's focus, in order. */
  readonly focus: readonly number[];
}

/** `opened` holds the first line of each fold that the user has opened. */
export function layOut(scene: Scene, view: View, opened: ReadonlySet<number>): Rows {
  // A miss is about the finished function, so the last step's changes are not shown as such.
  const hidden = new Set([
    ...(view.debug ? [] : scene.debugLines),
    ...(scene.miss ? scene.listing.removed : []),
  ]);
  const shown: number[] = [];
  for (let line = 0; line < scene.listing.lineCount; line++) {
    if (!hidden.has(line)) shown.push(line);
  }
  const focus = new Set(scene.focus.filter((line) => !hidden.has(line)));
  const folds = view.folded && focus.size > 0 && shown.length > LONGEST_UNFOLDED;
  const folded = folds ? fold(shown, focus, opened) : shown;
  const plans = view.split && scene.step ? pairUp(folded, scene) : folded;
  const focused: number[] = [];
  plans.forEach((plan, row) => {
    if (typeof plan === "number" ? focus.has(plan) : !("count" in plan)) focused.push(row);
  });
  return {
    count: plans.length,
    focus: focused,
    fetch: ({ start, end }) => fetchRows(scene, plans.slice(start, end)),
  };
}

function fold(lines: number[], focus: ReadonlySet<number>, opened: ReadonlySet<number>): Plan[] {
  const plans: Plan[][] = [];
  let done = 0;
  const foldUpTo = (start: number, end: number): void => {
    const [first, last] = [lines[start], lines[end - 1]];
    if (first === undefined || last === undefined) return;
    if (end - start < SHORTEST_FOLD || opened.has(first)) return;
    plans.push(lines.slice(done, start), [{ start: first, end: last + 1, count: end - start }]);
    done = end;
  };
  let from = 0;
  lines.forEach((line, at) => {
    if (!focus.has(line)) return;
    foldUpTo(from, at - CONTEXT);
    from = at + CONTEXT + 1;
  });
  foldUpTo(from, lines.length);
  return [...plans, lines.slice(done)].flat();
}

/** In each stretch of changes, the nth line added stands beside the nth line removed. */
function pairUp(plans: Plan[], { listing }: Scene): Plan[] {
  const [changed, removed] = [new Set(listing.changed), new Set(listing.removed)];
  const paired: Plan[] = [];
  let unmatched: Pair<number>[] = [];
  for (const plan of plans) {
    if (typeof plan !== "number" || !changed.has(plan)) {
      unmatched = [];
      paired.push(plan);
    } else if (removed.has(plan)) {
      const pair = { before: plan };
      unmatched.push(pair);
      paired.push(pair);
    } else {
      const pair = unmatched.shift();
      if (pair) pair.after = plan;
      else paired.push({ after: plan });
    }
  }
  return paired;
}

async function fetchRows(scene: Scene, plans: Plan[]): Promise<Row[]> {
  const lines = await fetchLines(scene, plans.flatMap(linesIn));
  let above: Line | undefined;
  return plans.map((plan) => {
    if (typeof plan !== "number" && "count" in plan) return { fold: plan };
    if (typeof plan !== "number") {
      return { pair: { before: lines.get(plan.before), after: lines.get(plan.after) } };
    }
    const line = lines.get(plan);
    const row = line ? { line, above } : { pair: {} };
    above = line?.source ? line : above;
    return row;
  });
}

function linesIn(plan: Plan): number[] {
  if (typeof plan === "number") return [plan];
  return "count" in plan ? [] : [plan.before, plan.after].filter((line) => line !== undefined);
}

/** Asks once for each stretch of consecutive lines. */
async function fetchLines(
  { run, moment, miss }: Scene,
  wanted: number[],
): Promise<Map<number | undefined, NumberedLine>> {
  const stretches: { start: number; end: number }[] = [];
  for (const line of wanted.sort((a, b) => a - b)) {
    const last = stretches.at(-1);
    if (last?.end === line) last.end++;
    else stretches.push({ start: line, end: line + 1 });
  }
  const lines = new Map<number | undefined, NumberedLine>();
  await Promise.all(
    stretches.map(async (stretch) => {
      (await run.ask("lines", moment, stretch)).forEach((line, offset) => {
        const index = stretch.start + offset;
        lines.set(index, { ...line, index, change: miss ? "kept" : line.change });
      });
    }),
  );
  return lines;
}
