/** What a run's report says about goals and predictions. */

import type { LaneCost, Miss, Report, Step } from "../../api/types.js";
import type { Goal, Prediction } from "../types.js";
import { mentions, type Renames } from "./program.js";

export function stepsOf(report: Report): Step[] {
  return report.functions.flatMap(({ steps }) => steps);
}

export function missesOf(report: Report): Miss[] {
  return report.functions.flatMap(({ misses }) => misses);
}

function lanesOf(report: Report): LaneCost[] {
  return report.functions.flatMap(({ accesses = [] }) => accesses.map(({ lanes }) => lanes));
}

/** For each access, the ways of its bank conflict or its cache lines. 0 if that is not known. */
export function costsOf(report: Report): number[] {
  return lanesOf(report).map((cost) =>
    cost.kind === "banks" ? cost.ways : cost.kind === "cache" ? cost.lines : 0,
  );
}

function isCheapest(cost: LaneCost): boolean {
  return cost.kind === "banks"
    ? cost.ways === 1
    : cost.kind === "cache" && cost.lines === cost.least;
}

/** Whether some step adds an instruction that has these words. */
export function makes(report: Report, words: string, renames?: Renames): boolean {
  return stepsOf(report)
    .flatMap(({ changes }) => changes.added)
    .some((instruction) => mentions(instruction, words, renames));
}

export function meets(report: Report, goal: Goal, renames?: Renames): boolean {
  const steps = stepsOf(report);
  if ("step" in goal) {
    return steps.filter(({ kind }) => kind === goal.step).length >= (goal.times ?? 1);
  }
  if ("makes" in goal) return makes(report, goal.makes, renames);
  if ("cheapest" in goal) return lanesOf(report).length > 0 && lanesOf(report).every(isCheapest);
  if ("noMiss" in goal) return missesOf(report).every(({ reason }) => reason !== goal.noMiss);
  return steps.some(({ verdict }) => verdict?.kind === goal.verdict);
}

/** What really happened, as a key of the prediction's choices. */
export function rightChoice(prediction: Prediction, report: Report): string {
  const steps = stepsOf(report);
  const first = steps[0]?.changes.removed[0];
  const last = steps.at(-1)?.changes.added[0];
  switch (prediction.ask) {
    case "steps":
      return String(steps.length);
    case "miss":
      return missesOf(report)[0]?.reason ?? "none";
    case "verdict":
      return steps.at(-1)?.verdict?.kind ?? "none";
    case "cost":
      return String(costsOf(report).at(-1) ?? "none");
    case "new-opcode":
      return last?.opcode.name ?? "none";
    case "old-operand":
    case "new-operand": {
      const instruction = prediction.ask === "old-operand" ? first : last;
      return instruction?.operands.find(({ name }) => name === prediction.operand)?.value ?? "none";
    }
  }
}
