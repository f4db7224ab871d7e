/** Exercises, their tasks and their marks, as plain data. docs/exercises.md says what each key means. */

import type { Options, VerdictKind } from "../api/types.js";

export type Goal = { readonly say: string } & (
  | { readonly step: string; readonly times?: number }
  | { readonly makes: string }
  | { readonly noMiss: string }
  | { readonly verdict: VerdictKind }
  | { readonly cheapest: true }
);

/** The student changes the code until its run meets the goals. */
export interface Edit {
  /** How many opcodes and operands may differ, or `order` to allow only moving lines. */
  readonly change: number | "order";
  readonly goals: readonly Goal[];
  /** What may change: operands by name, `opcode`, or a register for the line that writes it. */
  readonly only?: readonly string[];
  /** Each change must be to such a number. */
  readonly numbers?: {
    readonly least?: number;
    readonly most?: number;
    readonly multipleOf?: number;
  };
  /** Words that some instruction must still have. */
  readonly keep?: readonly string[];
  /** Registers that are known to point to different arrays. */
  readonly apart?: readonly string[];
  /** The whole code, solved. */
  readonly solution?: string;
}

/** The student says what the passes will do. The run has the answer. */
export type Prediction = { readonly choices: Readonly<Record<string, string>> } & (
  | { readonly ask: "steps" | "miss" | "verdict" | "new-opcode" | "cost" }
  | { readonly ask: "old-operand" | "new-operand"; readonly operand: string }
);

export type Task = Edit | Prediction;

export type OptionName = "cpu" | "features" | "passes" | "rules" | "alias" | "workgroup" | "set";

/** An exercise as a teacher writes it. */
export interface Exercise {
  /** The code that the student is given. */
  readonly text: string;
  /** As the attributes of `<mir-step>`. `cpu` is required. */
  readonly options: Readonly<Partial<Record<OptionName, string>>>;
  /** As YAML, or as what that stands for. */
  readonly task: Task | string;
}

/** The same, once its shape has been checked. */
export interface ParsedExercise {
  readonly text: string;
  readonly options: Partial<Options>;
  readonly task: Task;
}

/** What a link holds. All its words are plain text, with code between backticks. */
export interface LinkedExercise extends Exercise {
  /** What students' work is saved under. If it is empty, the title and the code are. */
  readonly name: string;
  readonly title: string;
  readonly question: string;
  readonly hints: readonly string[];
}

export interface Mark {
  readonly solved: boolean;
  /** For each goal, whether it is met. None is while there is a problem. */
  readonly met: readonly boolean[];
  /** Why the answer does not count: it is not valid, or it goes beyond what the task allows. */
  readonly problem: string | null;
}

export interface MarkDetail extends Mark {
  /** The exercise's `name`. */
  readonly name: string;
  /** The student's code, or the key of their choice. */
  readonly answer: string;
}

declare global {
  interface GlobalEventHandlersEventMap {
    "mirstep-mark": CustomEvent<MarkDetail>;
  }
}
