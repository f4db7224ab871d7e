// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test -p mirstep-web`. Do not edit.

/**
 * Which alias analyses look at the embedded IR.
 */
export type Alias = "basic" | "pipeline";

/**
 * The two instruction sets of LLVM's AMD GPU back end.
 */
export type Architecture = "amdgcn" | "r600";

/**
 * The processors and passes that options may name.
 */
export type Catalogue = { processors: Array<Processor>, pipelines: Array<Pipeline>, };

/**
 * What a step did to a line. One that it altered is shown as removed and then added.
 */
export type Change = "kept" | "removed" | "added";

/**
 * A function, for choosing among them.
 */
export type FunctionOutline = { 
/**
 * Its name.
 */
name: string, 
/**
 * The processor that it was compiled for.
 */
cpu: string, 
/**
 * How many rewrites it went through.
 */
stepCount: number, };

/**
 * What happened to one function.
 */
export type FunctionReport = { 
/**
 * Its name.
 */
name: string, 
/**
 * The processor that it was compiled for.
 */
cpu: string, 
/**
 * The rewrites, in order.
 */
steps: Array<Step>, 
/**
 * The rewrites that did not happen.
 */
misses: Array<Miss>, };

/**
 * One line of a [`Listing`].
 */
export type Line = { 
/**
 * The line, indented from the block labels.
 */
text: string, 
/**
 * What the step did to it.
 */
change: Change, };

/**
 * The extent of a function's body at one step.
 */
export type Listing = { 
/**
 * How many lines there are, the removed ones included.
 */
lineCount: number, 
/**
 * The removed and added lines, counting from 0.
 */
changed: Array<number>, };

/**
 * A rewrite that did not happen.
 */
export type Miss = { 
/**
 * The pass that refused it.
 */
pass: Pass, 
/**
 * A stable code in kebab case.
 */
reason: string, 
/**
 * Why, in a sentence or two.
 */
summary: string, };

/**
 * A remark on the input or on the run; with [`Severity::Error`], why the input was refused.
 */
export type Note = { 
/**
 * How much it matters.
 */
severity: Severity, 
/**
 * A stable code in kebab case.
 */
code: string, 
/**
 * The remark.
 */
message: string, 
/**
 * What it is about.
 */
place: Place | null, };

/**
 * The settings of a run. Start from [`Options::default`] and set what you need.
 */
export type Options = { 
/**
 * As llc's `-mcpu`. A function's `"target-cpu"` attribute beats it.
 */
cpu: string | null, 
/**
 * As llc's `-mtriple` or `-march`.
 */
triple: string | null, 
/**
 * As llc's `-mattr`, such as `+wavefrontsize64,-xnack`.
 */
features: string, 
/**
 * The passes in order, or `None` for the target's optimisations in pipeline order.
 */
passes: Array<Pass> | null, 
/**
 * What to do about LLVM's faults.
 */
rules: Rules, 
/**
 * Which alias analyses merging may ask.
 */
alias: Alias, };

/**
 * A pass. In JSON it has its [name](Self::name).
 */
export type Pass = "si-load-store-opt" | "si-peephole-sdwa" | "r600-unfold" | "r600-fold-operands" | "r600-expand-pseudos";

/**
 * Passes that are worth running in this order.
 */
export type Pipeline = { passes: Array<Pass>, architecture: Architecture, };

/**
 * Part of one line of the input. Lines and columns count from 1, columns in UTF-16 units.
 */
export type Place = { 
/**
 * The line.
 */
line: number, 
/**
 * The first column.
 */
column: number, 
/**
 * The column after the last.
 */
endColumn: number, };

export type Processor = { name: string, architecture: Architecture, };

/**
 * Every step and every miss of a run.
 */
export type Report = { 
/**
 * The version of this format: 1.
 */
version: number, 
/**
 * Remarks on the input and on the run.
 */
notes: Array<Note>, 
/**
 * In the order of the input.
 */
functions: Array<FunctionReport>, };

/**
 * What to do about LLVM's faults.
 */
export type Rules = "llvm-22" | "safe";

/**
 * How much a [`Note`] matters.
 */
export type Severity = "error" | "warning";

/**
 * One rewrite.
 */
export type Step = { 
/**
 * The pass that made it.
 */
pass: Pass, 
/**
 * A stable code in kebab case.
 */
kind: string, 
/**
 * What it did, in a sentence or two.
 */
summary: string, 
/**
 * One for each fault of LLVM's that it reproduces.
 */
warnings: Array<Warning>, };

/**
 * A fault of LLVM's that a step reproduces.
 */
export type Warning = { 
/**
 * A stable code in kebab case.
 */
quirk: string, 
/**
 * What goes wrong.
 */
message: string, };
