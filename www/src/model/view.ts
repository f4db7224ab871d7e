/** What a stepper is showing, as plain data that can be saved and restored. */

import type { FunctionOutline, Input } from "../api/index.js";

/** An instruction that the user asks about. */
export interface PickedInstruction {
  readonly id: number;
  /** The position at which it was picked. */
  readonly position: number;
  /** Its MIR there. A pick is passed over in a run where its id stands for something else. */
  readonly text: string;
}

/** A place in a run. It outlives the run, so an edit or a change of options keeps it. */
export interface Bookmark {
  /** Null is the first function that has steps. The index tells namesakes apart. */
  readonly function: { readonly name: string; readonly index: number } | null;
  /** 0 is the input. A position beyond the last step stands for the last. */
  readonly position: number;
  /** The rank of a miss, from 0, to show in place of the step. */
  readonly miss: number | null;
  /** The one or two instructions picked for Ask why. */
  readonly question: readonly PickedInstruction[];
  /** The values that the user typed for the step on show. */
  readonly values: readonly Input[];
}

export const FIRST_STEP: Bookmark = {
  function: null,
  position: 1,
  miss: null,
  question: [],
  values: [],
};

export const PANELS = ["steps", "misses", "conditions", "values", "lanes", "ask"] as const;
export type Panel = (typeof PANELS)[number];

export interface View {
  /** Instructions in the style of assembly, rather than as MIR. */
  readonly readable: boolean;
  /** Before and after side by side, rather than interleaved. */
  readonly split: boolean;
  /** Whether long stretches that the step left alone are folded. */
  readonly folded: boolean;
  /** Whether debug instructions are shown. */
  readonly debug: boolean;
  /** What is open beside the code. */
  readonly panel: Panel | null;
}

export const PLAIN_VIEW: View = {
  readable: false,
  split: false,
  folded: true,
  debug: false,
  panel: null,
};

/** The index of the function that a bookmark stands for in a run. */
export function functionAt(bookmark: Bookmark, functions: readonly FunctionOutline[]): number {
  const { name, index = -1 } = bookmark.function ?? {};
  if (name !== undefined && functions[index]?.name === name) return index;
  const named = functions.findIndex((outline) => outline.name === name);
  const firstBusy = functions.findIndex(({ stepCount }) => stepCount > 0);
  return named >= 0 ? named : Math.max(firstBusy, 0);
}
