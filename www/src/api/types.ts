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
 * The instructions that a step took out and put in, each in the order of the text. One that it altered is in both.
 */
export type Changes = { 
/**
 * As they were before the step.
 */
removed: Array<DecodedInstruction>, 
/**
 * As they are after it.
 */
added: Array<DecodedInstruction>, };

/**
 * An instruction, taken apart.
 */
export type DecodedInstruction = { 
/**
 * Names it within its function, at every step.
 */
id: number, 
/**
 * As MIR.
 */
text: string, 
/**
 * In the style of assembly.
 */
readable: string, 
/**
 * What it does.
 */
opcode: DecodedOpcode, 
/**
 * In the order of the text, with the memory operands last.
 */
operands: Array<DecodedOperand>, 
/**
 * The bytes that it touches, if its address is some operands plus a constant.
 */
access: MemoryAccess | null, };

/**
 * What an opcode does.
 */
export type DecodedOpcode = { 
/**
 * As in MIR.
 */
name: string, 
/**
 * Where it stands in the instruction's text.
 */
span: Span, 
/**
 * Where its mnemonic stands in the readable form.
 */
readableSpan: Span, 
/**
 * Such as `Buffer load` or `Vector ALU`.
 */
family: string, 
/**
 * An access's addressing mode, or an ALU instruction's encoding.
 */
mode: string | null, 
/**
 * An access's address or another instruction's operation, in the names of its operands.
 */
formula: string | null, };

/**
 * An operand, by name.
 */
export type DecodedOperand = { 
/**
 * LLVM's name for it, such as `src0_sel`, where it has one.
 */
name: string, 
/**
 * Where it stands in the instruction's text, with its flags and class.
 */
span: Span, 
/**
 * Where it shows in the readable form, which leaves out defaults.
 */
readableSpan: Span | null, 
/**
 * Its value in short, such as `WORD_1`, `glc slc` or `%3.sub0`.
 */
value: string, 
/**
 * What that means.
 */
meaning: string, };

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
 * Consecutive bytes beyond a base.
 */
export type Extent = { 
/**
 * From the base to the first byte.
 */
offset: number, 
/**
 * How many bytes.
 */
width: number, };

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
 * How an instruction came to be what it is.
 */
export type History = { 
/**
 * The instructions of the input that it was made of, in order; itself if it is one of them.
 */
inputs: Array<InputInstruction>, 
/**
 * The positions of the steps that made or altered it and what it was made of, in order.
 */
steps: Array<number>, 
/**
 * The position of the next step that alters or removes it.
 */
next: number | null, };

/**
 * An instruction as it was read.
 */
export type InputInstruction = { 
/**
 * Names it within its function.
 */
id: number, 
/**
 * As MIR.
 */
text: string, 
/**
 * Where it stands in the user's own text.
 */
place: Place | null, };

/**
 * One line of a [`Listing`].
 */
export type Line = { 
/**
 * The line, indented from the block labels.
 */
text: string, 
/**
 * The same in the style of assembly, if it is an instruction.
 */
readable: string, 
/**
 * What the step did to it.
 */
change: Change, 
/**
 * Names its instruction within the function, at every step.
 */
id: number | null, 
/**
 * Where its instruction came from, if there is debug information.
 */
source: SourceLocation | null, };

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
 * How to do with llc what a run did.
 */
export type LlcCommand = { 
/**
 * For a POSIX shell. There is none if llc lacks one of the passes.
 */
command: string | null, 
/**
 * Each reason why llc cannot give this run's result, as a sentence.
 */
caveats: Array<string>, };

/**
 * The bytes that a load, store or atomic touches.
 */
export type MemoryAccess = { 
/**
 * The operands that the offsets count from, as indices into the instruction's.
 */
base: Array<number>, 
/**
 * One, or two for a DS access with two addresses.
 */
extents: Array<Extent>, 
/**
 * The same as a sentence.
 */
summary: string, };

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
 * The lines that write and read a register, in order. Debug instructions do not count.
 */
export type RegisterLines = { 
/**
 * Those that write it, or any part of it.
 */
definitions: Array<number>, 
/**
 * Those that read it.
 */
uses: Array<number>, };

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
 * The place in a program's source that debug information names.
 */
export type SourceLocation = { 
/**
 * The file's name.
 */
file: string, 
/**
 * From 1; 0 for code that belongs to no one line.
 */
line: number, 
/**
 * From 1; 0 if it is unknown.
 */
column: number, };

/**
 * Part of a line, in UTF-16 units from 0.
 */
export type Span = { 
/**
 * The first unit.
 */
start: number, 
/**
 * The unit after the last.
 */
end: number, };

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
warnings: Array<Warning>, 
/**
 * The instructions that it removed and added.
 */
changes: Changes, };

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
