/** Fills a plan's rows with the text of their lines. */

import type { Line } from "../../api/index.js";
import type { Emphasis } from "../../engine/diff.js";
import type { RowSource } from "../common/row-window.js";
import type { Scene } from "../../model/scene.js";
import type { Fold, Pair, Plan, PlannedRow } from "./plan.js";

export interface NumberedLine extends Line {
  readonly index: number;
  readonly emphasis?: Emphasis;
  /** Whether the step took a `killed` from it, and did no more. */
  readonly unkilled: boolean;
}

export type Row =
  | { readonly fold: Fold }
  | { readonly line: NumberedLine; readonly above?: Line }
  | { readonly pair: Pair<NumberedLine> };

export function rowsOf(scene: Scene, plan: Plan): RowSource<Row> {
  const { run, moment, excerpt } = scene;
  return {
    count: plan.count,
    async fetch(range) {
      const planned = plan.rows(range);
      return fill(planned, scene, await run.ask("linesAt", moment, planned.flatMap(linesIn)));
    },
    peek(range) {
      const planned = plan.rows(range);
      const atHand = planned.flatMap(linesIn).every((line) => excerpt.has(line));
      return atHand ? fill(planned, scene, excerpt) : undefined;
    },
  };
}

function fill(
  planned: PlannedRow[],
  { miss, diff }: Scene,
  lines: ReadonlyMap<number, Line>,
): Row[] {
  const successors = new Set(diff.unkilled.values());
  const lineAt = (index = -1): NumberedLine | undefined => {
    const line = lines.get(index);
    if (!line) return undefined;
    const unkilled = successors.has(index);
    const change = miss || unkilled ? "kept" : line.change;
    return { ...line, index, change, unkilled, emphasis: diff.emphasis.get(index) };
  };
  let above: Line | undefined;
  return planned.map((plan) => {
    if (typeof plan !== "number" && "count" in plan) return { fold: plan };
    if (typeof plan !== "number") {
      return { pair: { before: lineAt(plan.before), after: lineAt(plan.after) } };
    }
    const line = lineAt(plan);
    const row = line ? { line, above } : { pair: {} };
    above = line?.source ? line : above;
    return row;
  });
}

function linesIn(plan: PlannedRow): number[] {
  if (typeof plan === "number") return [plan];
  return "count" in plan ? [] : [plan.before, plan.after].filter((line) => line !== undefined);
}
