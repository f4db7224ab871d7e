/** Finds, in a new run, the step or the miss that a remedy was meant to bring about. */

import type { Step, Stepper } from "../api/index.js";
import type { Destination } from "../model/proposal.js";
import type { Bookmark } from "../model/view.js";

export type Arrival = Partial<Pick<Bookmark, "function" | "position" | "miss">>;

/** Steps are read this many at a time, so that a large function is never all in memory. */
const BATCH = 200;
/** A remedy changes a word or two of an instruction, and leaves more than this part of it. */
const LEAST_LIKENESS = 0.5;

export function arrive(stepper: Stepper, index: number, destination: Destination): Arrival {
  const functions = stepper.outline();
  const { stepCount = 0, faultCount = 0 } = functions[index] ?? {};
  switch (destination.kind) {
    case "step": {
      const { position, function: open = index } = destination;
      return { function: { name: functions[open]?.name ?? "", index: open }, position, miss: null };
    }
    case "fault": {
      const faults = stepper.misses(index, { start: 0, end: faultCount });
      const rank = faults.findIndex(({ llvmStep }) => llvmStep === destination.llvmStep);
      return { miss: rank < 0 ? null : rank };
    }
    case "rewrite": {
      const wanted = destination.instructions.map(wordsOf);
      let best: Arrival = { miss: null };
      let highest = 0;
      for (let start = 0; start < stepCount; start += BATCH) {
        stepper.steps(index, { start, end: start + BATCH }).forEach((step, offset) => {
          const score = resemblance(step, wanted);
          if (score > highest)
            [highest, best] = [score, { position: start + offset + 1, miss: null }];
        });
      }
      return best;
    }
  }
}

/** How well the instructions that a step takes out match those wanted. */
function resemblance({ changes }: Step, wanted: readonly Set<string>[]): number {
  const removed = changes.removed.map(({ text }) => wordsOf(text));
  return wanted
    .map((words) => removed.reduce((most, other) => Math.max(most, likeness(words, other)), 0))
    .filter((score) => score > LEAST_LIKENESS)
    .reduce((sum, score) => sum + score, 0);
}

/** The opcode, registers and numbers. The rest is much the same on every line. */
function wordsOf(instruction: string): Set<string> {
  const [operation = ""] = instruction.split(/ implicit| :: | debug-location /);
  return new Set(operation.match(/%[\w.]+|\b[A-Z]\w+|-?\b\d+/g));
}

/** The part of all their words that two instructions share. */
function likeness(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / Math.max(a.size + b.size - shared, 1);
}
