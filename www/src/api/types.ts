// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test -p mirstep-web`. Do not edit.

/**
 * Which alias analyses look at the embedded IR.
 */
export type Alias = "basic" | "pipeline";

/**
 * Why one rewrite happened, or did not.
 */
export type Answer = { 
/**
 * The pass that decides.
 */
pass: Pass, 
/**
 * The outcome, in a sentence or two.
 */
summary: string, 
/**
 * The instructions that the rewrite is about.
 */
subjects: Array<Mention>, 
/**
 * Every condition that could be tested.
 */
conditions: Array<Finding>, 
/**
 * For two memory accesses, the rule that tells them apart or why none does.
 */
overlap: string | null, 
/**
 * The step that rewrites any of them, counting from 0.
 */
step: number | null, 
/**
 * What would make the first failing condition hold.
 */
remedy: Remedy | null, };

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
 * What a step changes once later passes have removed its leftovers. A saving is negative.
 */
export type Effect = { 
/**
 * Instructions, memory accesses included.
 */
instructions: number, 
/**
 * Memory accesses.
 */
accesses: number, 
/**
 * 32-bit registers that instructions define.
 */
registers: number, 
/**
 * The copies and dead instructions that it leaves behind.
 */
leftovers: number, 
/**
 * The same as a sentence.
 */
summary: string, };

/**
 * One condition of a rewrite.
 */
export type Finding = { 
/**
 * Whether it holds.
 */
holds: boolean, 
/**
 * If it does not, the code that a [`Miss`] would have.
 */
reason: string | null, 
/**
 * How things stand, with the values.
 */
text: string, };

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
 * The rewrites that did not happen. The ones that matter most come first.
 */
misses: Array<Miss>, 
/**
 * If there are no steps: why, and what to try.
 */
advice: Remedy | null, };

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
 * An instruction that is being talked about.
 */
export type Mention = { 
/**
 * Tells it from the function's other instructions, at every step of this run.
 */
id: number, 
/**
 * What sentences call it.
 */
name: string, 
/**
 * Where it is in the input, or else the first instruction that it was made of.
 */
place: Place | null, };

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
summary: string, 
/**
 * What would have been rewritten. Empty if it concerns the whole function.
 */
subjects: Array<Mention>, 
/**
 * The instruction in the way.
 */
blocker: Mention | null, 
/**
 * What would make it happen.
 */
remedy: Remedy | null, };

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
place: Place | null, 
/**
 * What can be done about it.
 */
remedy: Remedy | null, };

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
 * Advice. If it has edits or options, it can be carried out.
 */
export type Remedy = { 
/**
 * What to do, as a sentence.
 */
advice: string, 
/**
 * Changes to the input. They do not overlap.
 */
edits: Array<TextEdit>, 
/**
 * The options to run with instead.
 */
options: Options | null, };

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
export type Severity = "error" | "warning" | "info";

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
 * The conditions that held.
 */
conditions: Array<Finding>, 
/**
 * What it gained or cost.
 */
effect: Effect, 
/**
 * One for each fault of LLVM's that it reproduces.
 */
warnings: Array<Warning>, };

/**
 * Puts text in the place of part of a line.
 */
export type TextEdit = { 
/**
 * What goes; nothing, for an insertion.
 */
place: Place, 
/**
 * What comes. It may be several lines.
 */
text: string, };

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
