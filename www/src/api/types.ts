// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test -p mirstep-web`. Do not edit.

/**
 * One access to LDS or to global memory.
 */
export type Access = { 
/**
 * Tells it from the function's other instructions.
 */
id: InstructionId, 
/**
 * What sentences call it.
 */
name: string, 
/**
 * Where it is in the input, or else the first instruction that it was made of.
 */
place: Place | null, 
/**
 * Where it came from, if there is debug information.
 */
source: SourceLocation | null, 
/**
 * Whether it writes memory.
 */
stores: boolean, 
/**
 * Its cost.
 */
lanes: LaneCost, 
/**
 * The same in a sentence.
 */
summary: string, };

/**
 * The accesses of one function.
 */
export type Accesses = { 
/**
 * What they were worked out for.
 */
launch: Launch, 
/**
 * In order. Scalar and private accesses are left out.
 */
accesses: Array<Access>, };

/**
 * Which alias analyses look at the embedded IR.
 */
export type Alias = "auto" | "basic" | "pipeline";

/**
 * An R600 instruction and one pseudo.
 */
export type Alu = { 
/**
 * Its opcode.
 */
operation: string, 
/**
 * The pseudo, such as `%2 = -%1`.
 */
pseudo: string, 
/**
 * Whether the step takes the pseudo out of the instruction, and not into it.
 */
unfolds: boolean, 
/**
 * The index of the source that reads the pseudo.
 */
source: number, 
/**
 * Before the step, or as it stays.
 */
before: AluState, 
/**
 * After the step.
 */
after: AluState | null, 
/**
 * For a miss.
 */
obstacle: Obstacle | null, 
/**
 * For a miss, the part that is full or missing: `neg`, `abs`, `ports` or `literal`.
 */
lacking: string | null, };

/**
 * One source of an R600 instruction.
 */
export type AluSource = { 
/**
 * Such as `src1`.
 */
name: string, 
/**
 * Without its modifiers.
 */
value: string, 
/**
 * Its neg bit, if it has one.
 */
neg: boolean | null, 
/**
 * Its abs bit, if it has one.
 */
abs: boolean | null, };

/**
 * What an R600 instruction reads.
 */
export type AluState = { 
/**
 * Up to 3, but 8 for `DOT_4`, and one for each part of a `REG_SEQUENCE`.
 */
sources: Array<AluSource>, 
/**
 * What each constant port reads, such as `KC0[2].ZW`, or nothing while it is free. Two, or none at all.
 */
ports: Array<string | null>, 
/**
 * Whether it has a literal slot.
 */
hasLiteralSlot: boolean, 
/**
 * What that holds.
 */
literal: string | null, };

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
 * Where it is in the program's source, if there is debug information.
 */
source: SourceLocation | null, 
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
 * The processors, passes and rule sets that options may name.
 */
export type Catalogue = { processors: Array<Processor>, pipelines: Array<Pipeline>, 
/**
 * The default comes first.
 */
ruleSets: Array<RuleSet>, };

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
 * One register before and after a step.
 */
export type Comparison = { 
/**
 * Its name.
 */
register: string, 
/**
 * What it held.
 */
before: Value, 
/**
 * What it holds.
 */
after: Value, 
/**
 * A mask of the bits that are known on both sides and differ.
 */
differing: number, };

/**
 * One instruction with what it gives.
 */
export type Computation = { 
/**
 * As in [`crate::Mention`].
 */
id: InstructionId, 
/**
 * The instruction.
 */
text: string, 
/**
 * Whether the step removes, adds or alters it.
 */
touched: boolean, 
/**
 * The register that it defines.
 */
register: string, 
/**
 * What that holds.
 */
value: Value, };

/**
 * An instruction, taken apart.
 */
export type DecodedInstruction = { 
/**
 * Names it within its function, at every step.
 */
id: InstructionId, 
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
 * Something that a step should have kept.
 */
export type Difference = { 
/**
 * Such as `the address of %3`.
 */
what: string, 
/**
 * How it was.
 */
before: string, 
/**
 * How it is.
 */
after: string, };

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
 * 32-bit values that instructions define. This says nothing about how many registers are allocated in the end.
 */
registers: number, 
/**
 * The copies and dead instructions that it leaves behind.
 */
leftovers: number, 
/**
 * The instructions, accesses and leftovers as a sentence.
 */
summary: string, };

/**
 * The code before and after a step, run for one lane on the same inputs.
 */
export type Evaluation = { 
/**
 * The values that the code starts from. Empty for a step that computes nothing.
 */
inputs: Array<Input>, 
/**
 * The instructions on the way to the results, before the step.
 */
before: Array<Computation>, 
/**
 * The same after the step.
 */
after: Array<Computation>, 
/**
 * The registers that the step must keep, those that differ first.
 */
results: Array<Comparison>, };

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
 * The content of one picture. That of a miss has an obstacle, and that of a step has none.
 */
export type Figure = { "kind": "ruler" } & Ruler | { "kind": "flow" } & Flow | { "kind": "alu" } & Alu;

/**
 * The bits outside a selection.
 */
export type Fill = "none" | "zero" | "sign" | "preserve";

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
 * An SDWA instruction after the step, or as it would have been.
 */
export type Flow = { 
/**
 * Its opcode.
 */
operation: string, 
/**
 * One or two.
 */
sources: Array<FlowPort>, 
/**
 * None for a compare, which writes one bit for each lane.
 */
result: FlowPort | null, 
/**
 * For a miss.
 */
obstacle: Obstacle | null, };

/**
 * The part of a 32-bit register that an operation reads or writes.
 */
export type FlowPort = { 
/**
 * The operand: `src0`, `src1` or `vdst`.
 */
name: string, 
/**
 * The register, or an immediate.
 */
register: string, 
/**
 * The selected bits.
 */
bits: Stretch, 
/**
 * What extends a source, or what a result's other bits get.
 */
fill: Fill, 
/**
 * With [`Fill::Preserve`], the register that supplies those bits.
 */
preserved: string | null, 
/**
 * The shift, mask or OR whose work this selection takes over, such as `%1 >> 16`.
 */
absorbed: string | null, };

/**
 * A step, a miss or an access as HTML that needs only mirstep's style sheet. Each part is one element, or empty.
 */
export type Fragment = { 
/**
 * The place in the source, the pass, and the kind or reason.
 */
origin: string, 
/**
 * What happened, or why not.
 */
sentence: string, 
/**
 * A step's effect or faults, a miss's remedy, or what the cost of an access assumes.
 */
detail: string, 
/**
 * Whether a step is proved, or why one of LLVM's was left out.
 */
verdict: string, 
/**
 * The picture, as inline SVG.
 */
picture: string, 
/**
 * The lines that a step removed and added, or those that a miss or an access is about.
 */
diff: string, };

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
 * Why it has that processor, as a sentence.
 */
cpuEvidence: string, 
/**
 * Whether it came as assembly or in the readable notation. Its lines are then shown as that, and not as MIR.
 */
isAssembly: boolean, 
/**
 * How many rewrites it went through.
 */
stepCount: number, 
/**
 * How many rewrites LLVM 22 makes that are not proved and were left out. They are its first misses.
 */
faultCount: number, };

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
advice: Remedy | null, 
/**
 * What [`Self::accesses`] were worked out for.
 */
launch?: Launch, 
/**
 * What each access of the result costs a wave, if [`crate::Options::lanes`] is set.
 */
accesses?: Array<Access>, };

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
 * A value that may be chosen freely.
 */
export type Input = { 
/**
 * Such as `%0`, `%1.sub1` or `$vgpr0`. No two inputs of a step have the same.
 */
name: string, 
/**
 * Its bits. For a lane mask such as `$vcc`, bit 0 is the lane's.
 */
value: number, };

/**
 * An instruction as it was read.
 */
export type InputInstruction = { 
/**
 * Names it within its function.
 */
id: InstructionId, 
/**
 * As MIR.
 */
text: string, 
/**
 * Where it stands in the user's own text.
 */
place: Place | null, };

/**
 * Tells an instruction from the function's others, at every step of one run.
 */
export type InstructionId = number;

/**
 * One lane of a [`LanePicture`].
 */
export type Lane = { 
/**
 * Its number in the wave.
 */
lane: number, 
/**
 * The first byte that it touches. A two-address DS access has two.
 */
addresses: Array<string>, 
/**
 * Its work-item, its address, and its bank or line, in a sentence or two.
 */
summary: string, 
/**
 * The result in this lane of each instruction of [`LanePicture::arithmetic`].
 */
values: Array<string>, };

/**
 * What one wave pays for an access.
 */
export type LaneCost = { "kind": "banks", 
/**
 * The most cycles that one phase takes. 1 means no conflict.
 */
ways: number, 
/**
 * The cycles of all phases.
 */
cycles: number, 
/**
 * The cycles without any conflict, which is the number of phases.
 */
least: number, 
/**
 * Whether no source gives the hardware's rule for this case.
 */
assumed: boolean, } | { "kind": "cache", 
/**
 * The cache lines that it touches.
 */
lines: number, 
/**
 * The fewest that could hold its bytes.
 */
least: number, 
/**
 * Whether no source gives the size of a line.
 */
assumed: boolean, } | { "kind": "unknown", 
/**
 * A stable code in kebab case.
 */
reason: string, };

/**
 * Something that the function cannot know.
 */
export type LaneInput = { 
/**
 * Its name in [`LaneOptions::set`].
 */
name: string, 
/**
 * What it is, in a few words.
 */
meaning: string, 
/**
 * The value that was used.
 */
value: string, 
/**
 * The value that it has unless it is set.
 */
default: string, };

/**
 * How a function is launched. What is left out has a default.
 */
export type LaneOptions = { 
/**
 * The workgroup's size in x, y and z.
 */
workgroup?: [number, number, number] | null, 
/**
 * By the name of a [`LaneInput`]: a number, or an expression such as `lane * 4`.
 */
set?: { [key in string]: string }, };

/**
 * One access, lane by lane.
 */
export type LanePicture = { 
/**
 * The access and its cost.
 */
access: Access, 
/**
 * What it was worked out for.
 */
launch: Launch, 
/**
 * What the cost assumes, in sentences.
 */
caveats: Array<string>, 
/**
 * The lanes that take part. Empty if the addresses are unknown.
 */
lanes: Array<Lane>, 
/**
 * The last instructions that lead to the address, in order.
 */
arithmetic: Array<string>, 
/**
 * Lanes to banks, or to cache lines. The group of each lane has `data-lane`.
 */
svg: string | null, };

/**
 * The launch that addresses were worked out for.
 */
export type Launch = { 
/**
 * The workgroup's size in x, y and z.
 */
workgroup: [number, number, number], 
/**
 * `given`, `declared`, `inferred` or `assumed`.
 */
origin: string, 
/**
 * What else the addresses and the branches rest on.
 */
inputs: Array<LaneInput>, 
/**
 * Why any of the options could not be used.
 */
problems: Array<string>, };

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
id: InstructionId | null, 
/**
 * Where its instruction came from, if there is debug information.
 */
source: SourceLocation | null, 
/**
 * Whether it is an access whose lanes can be asked about.
 */
hasLanes: boolean, };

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
changed: Array<number>, 
/**
 * Those of them that are removed.
 */
removed: Array<number>, };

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
 * The accesses of a step, run for one lane on made-up values.
 */
export type MemoryRun = { 
/**
 * Whether the words go from registers to memory.
 */
stores: boolean, 
/**
 * The words that either side touches, by rising address.
 */
words: Array<MemoryWord>, };

/**
 * Four bytes of memory.
 */
export type MemoryWord = { 
/**
 * In bytes from the first word.
 */
offset: number, 
/**
 * What the code before the step does with it.
 */
before: Array<Transfer>, 
/**
 * What the code after the step does with it.
 */
after: Array<Transfer>, };

/**
 * An instruction that is being talked about.
 */
export type Mention = { 
/**
 * Tells it from the function's other instructions, at every step of this run.
 */
id: InstructionId, 
/**
 * What sentences call it.
 */
name: string, 
/**
 * Where it is in the input, or else the first instruction that it was made of.
 */
place: Place | null, 
/**
 * Where it is in the program's source, if there is debug information.
 */
source: SourceLocation | null, };

/**
 * A step, with the sum of its [`crate::Effect`] and those of the steps before it.
 */
export type Milestone = { 
/**
 * The pass that made it.
 */
pass: Pass, 
/**
 * Whether it follows LLVM though it is not proved.
 */
faulty: boolean, 
/**
 * The change in instructions so far.
 */
instructions: number, 
/**
 * The change in memory accesses so far.
 */
accesses: number, 
/**
 * The change so far in 32-bit values that instructions define, which is not that in allocated registers.
 */
registers: number, };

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
 * Where it is in the program's source, if there is debug information.
 */
source: SourceLocation | null, 
/**
 * What would have been rewritten. Empty if it concerns the whole function.
 */
subjects: Array<Mention>, 
/**
 * The instruction in the way.
 */
blocker: Mention | null, 
/**
 * How many memory accesses fewer there would be without its cause. 0 for a miss that is not about accesses.
 */
saving: number, 
/**
 * What would make it happen.
 */
remedy: Remedy | null, 
/**
 * For a rewrite that LLVM 22 makes and this run does not: why it is wrong, or could not be proved.
 */
verdict: Verdict | null, 
/**
 * With a verdict: which step that is under [`crate::Rules::Llvm22`], counting from 0.
 */
llvmStep: number | null, };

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
 * What stops a rewrite.
 */
export type Obstacle = { 
/**
 * A few words.
 */
reason: string, 
/**
 * The instruction in the way, if there is one.
 */
label: string | null, };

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
alias: Alias, 
/**
 * Which dump to start from, counting from 1, where the input has several of one function.
 */
dump: number | null, 
/**
 * The only function to read: its symbol, or its name in C++ source.
 */
function: string | null, 
/**
 * Whether each step of a report has a verdict.
 */
check: boolean, 
/**
 * How functions are launched. If this is set, a report has the cost of each access across a wave.
 */
lanes: LaneOptions | null, };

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

/**
 * Options that the input itself offers: one RUN line of a lit test.
 */
export type Preset = { 
/**
 * The processor, the features and the passes, in a few words.
 */
label: string, 
/**
 * The options of the run, with the line's target and passes.
 */
options: Options, };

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

export type RuleSet = { name: Rules, label: string, };

/**
 * Accesses, placed by their distance from one base. Distances may be negative.
 */
export type Ruler = { 
/**
 * What distances count: `bytes`, `dwords` or `channels`.
 */
unit: string, 
/**
 * What lies at 0.
 */
base: string, 
/**
 * The accesses before the step, or those that stay apart.
 */
before: Array<Stretch>, 
/**
 * The accesses after the step, from the same base. One with two addresses has two stretches.
 */
after: Array<Stretch>, 
/**
 * Where the step puts a new base: a promotion's anchor, or what a DS merge adds. Its length is 0.
 */
movedBase: Stretch | null, 
/**
 * For DS: the distance that 1 in an offset field stands for.
 */
stride: number | null, 
/**
 * For DS, and for a promotion: the offset field of each stretch of `after`.
 */
fields: Array<number>, 
/**
 * What the instruction in the way touches, if it has the same base.
 */
blocking: Array<Stretch>, 
/**
 * For a miss.
 */
obstacle: Obstacle | null, };

/**
 * What to do about LLVM's faults.
 */
export type Rules = "safe" | "llvm-22";

/**
 * How much a [`Note`] matters.
 */
export type Severity = "error" | "warning" | "info";

/**
 * The place in a program's source that debug information names.
 */
export type SourceLocation = { 
/**
 * The file's path: absolute, or from the folder in which it was compiled.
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
 * Where it is in the program's source, if there is debug information.
 */
source: SourceLocation | null, 
/**
 * Where the first instruction that it is about stands in the input.
 */
place: Place | null, 
/**
 * The conditions that held.
 */
conditions: Array<Finding>, 
/**
 * What it gained or cost.
 */
effect: Effect, 
/**
 * For a step that is not proved, one for each known fault of LLVM's that may be to blame, or else `not-proved`.
 */
warnings: Array<Warning>, 
/**
 * Whether it kept the meaning of the code, if [`crate::Options::check`] is set.
 */
verdict?: Verdict, 
/**
 * The instructions that it removed and added.
 */
changes: Changes, };

/**
 * Part of a [`Ruler`], or some bits of a 32-bit register.
 */
export type Stretch = { 
/**
 * Such as `%3` on a ruler, and `WORD_1` in a register.
 */
label: string, 
/**
 * In a register, bit 0 is the least significant.
 */
start: number, 
/**
 * In the same unit.
 */
length: number, };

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
 * A word that is loaded into a register, or stored from one.
 */
export type Transfer = { 
/**
 * The register of the program, such as `%3` or `%4.sub1`.
 */
register: string, 
/**
 * The part of the merged access's register that it passes through.
 */
through: string | null, 
/**
 * In hexadecimal.
 */
value: string, };

/**
 * What a register holds in one lane.
 */
export type Value = { 
/**
 * Its bits, with 0 for each that is not known.
 */
bits: number, 
/**
 * A mask of the bits that are known. The others are undefined, or hang on what is not modelled, such as rounding.
 */
known: number, 
/**
 * For people, such as `0x????3c00` or `0xbf800000 (-1.0)`.
 */
text: string, };

/**
 * Whether a step kept the meaning of the code.
 */
export type Verdict = { 
/**
 * The outcome.
 */
kind: VerdictKind, 
/**
 * What was proved, what goes wrong, or what stood in the way, in a sentence or two.
 */
summary: string, 
/**
 * What this proof assumes beyond what all proofs do, a sentence each.
 */
assumptions: Array<string>, 
/**
 * For a step that changes a value: inputs that show it, and the code run on them.
 */
counterexample: Evaluation | null, 
/**
 * For a step that changes something else, such as an address or a modifier: what.
 */
differences: Array<Difference>, };

/**
 * The outcome of checking a step.
 */
export type VerdictKind = "proved" | "wrong" | "unchecked";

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
