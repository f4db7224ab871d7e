/** Marks exercises from the report of a run. The page and the tests share it. */

import { diffArrays } from "diff";
import type { LaneCost, Miss, Report, Step } from "../src/api/types.js";
import { counted } from "../src/components/common/words.js";
import type { Edit, Goal, Prediction } from "./schema.js";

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

/** The lines of some MIR, each as its words. Spacing, commas and comments do not count. */
function linesOf(text: string): string[][] {
  return text
    .split("\n")
    .map((line) => line.replace(/[;#].*/, "").match(/[^\s,]+/g) ?? [])
    .filter((words) => words.length > 0);
}

/** Only whole words match, or `offset1:1` would be found in `offset1:10`. */
function mentions(text: string, words: string): boolean {
  const spell = (code: string): string => ` ${linesOf(code).flat().join(" ")} `;
  return spell(text).includes(spell(words));
}

/** Whether some step adds an instruction that has these words, as MIR or as assembly. */
export function makes(report: Report, words: string): boolean {
  return stepsOf(report)
    .flatMap(({ changes }) => changes.added)
    .some(({ text, readable }) => mentions(text, words) || mentions(readable, words));
}

function meets(report: Report, goal: Goal): boolean {
  const steps = stepsOf(report);
  if ("step" in goal) return steps.filter(({ kind }) => kind === goal.step).length >= goal.times;
  if ("makes" in goal) return makes(report, goal.makes);
  if ("cheapest" in goal) return lanesOf(report).length > 0 && lanesOf(report).every(isCheapest);
  if ("noMiss" in goal) return missesOf(report).every(({ reason }) => reason !== goal.noMiss);
  return steps.some(({ verdict }) => verdict?.kind === goal.verdict);
}

function wordsChanged(given: string[], edited: string[]): number {
  const changes = diffArrays(given, edited);
  const total = (side: "added" | "removed"): number =>
    changes.reduce((sum, change) => sum + (change[side] ? change.count : 0), 0);
  return Math.max(total("added"), total("removed"));
}

/** How an edit goes beyond what the exercise allows. Else an empty text would have no misses. */
function breach({ change, keep }: Edit, givenText: string, editedText: string): string | null {
  const [given, edited] = [linesOf(givenText), linesOf(editedText)];
  if (edited.length !== given.length) return "Keep every line, and add none.";

  const lost = keep.find((part) => !mentions(editedText, part));
  if (lost) return `Keep “${lost}” as it is.`;

  if (change === "order") {
    const sorted = (lines: string[][]): string => lines.toSorted().join("\n");
    return sorted(given) === sorted(edited)
      ? null
      : "Move whole lines, and change nothing in them.";
  }
  const changed = given.reduce((sum, words, i) => sum + wordsChanged(words, edited[i] ?? []), 0);
  return changed > change
    ? `That changes ${changed} words or numbers. It can be done with ${counted(change, "change")}.`
    : null;
}

export interface Mark {
  /** For each goal, whether it is met. */
  readonly met: readonly boolean[];
  /** Why the attempt does not count, whatever it meets. */
  readonly breach: string | null;
  readonly solved: boolean;
}

/** Marks an attempt at an edit. It has no report if its text was refused. */
export function mark(
  edit: Edit,
  given: string,
  { text, report }: { text: string; report: Report | null },
): Mark {
  const met = edit.goals.map((goal) => report !== null && meets(report, goal));
  const found = breach(edit, given, text);
  return { met, breach: found, solved: found === null && met.every(Boolean) };
}

/** What really happened, as a key of the prediction's choices. */
export function answer(prediction: Prediction, report: Report): string {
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
      return String(costsOf(report).at(-1));
    case "new-opcode":
      return last?.opcode.name ?? "none";
    case "old-operand":
    case "new-operand": {
      const instruction = prediction.ask === "old-operand" ? first : last;
      return instruction?.operands.find(({ name }) => name === prediction.operand)?.value ?? "none";
    }
  }
}
