/** What a button asks its host to try, and what the stepper is to show afterwards. */

import type { Miss, Options, TextEdit } from "../api/index.js";

/** A place in a run that does not exist yet. */
export type Destination =
  /** In the open function, unless it gives the index of another. */
  | { readonly kind: "step"; readonly position: number; readonly function?: number }
  /** The step that rewrites these instructions. They are given as MIR, as an edit changes ids. */
  | { readonly kind: "rewrite"; readonly instructions: readonly string[] }
  /** The miss that stands for a step of LLVM 22's, counting from 0. */
  | { readonly kind: "fault"; readonly llvmStep: number };

/** A remedy that need name only the options that it changes. */
export interface Proposal {
  readonly advice: string;
  readonly edits: readonly TextEdit[];
  readonly options: Partial<Options> | null;
  readonly destination?: Destination;
}

/** Leads from a rewrite that only LLVM 22 makes to the step in which it does. */
export function watchInLlvm({ llvmStep }: Miss, functionIndex?: number): Proposal {
  return {
    advice: "Follow LLVM 22's rules, faults and all.",
    edits: [],
    options: { rules: "llvm-22" },
    destination:
      llvmStep === null
        ? undefined
        : { kind: "step", position: llvmStep + 1, function: functionIndex },
  };
}

/** Leads back, from the step at a position to the miss that takes its place. */
export function useSafeRules(position: number): Proposal {
  return {
    advice: "Use the safe rules, which make only proved steps.",
    edits: [],
    options: { rules: "safe" },
    destination: { kind: "fault", llvmStep: position - 1 },
  };
}
