/** Code as the reader decodes it, so that marking never depends on how it is spelt. */

import { type DecodedInstruction, type DecodedOperand, Stepper } from "../../api/index.js";
import type { Note, Options } from "../../api/index.js";

export interface Instruction extends DecodedInstruction {
  /** Its line in the text, from 1. */
  readonly line: number;
  /** The label of its block. */
  readonly block: string;
  /** The registers that it writes. */
  readonly writes: readonly string[];
  /** The other instructions that read what it writes, by id. */
  readonly readers: ReadonlySet<number>;
  /** The other instructions that write the same register, if anything could tell. */
  readonly rewriters: ReadonlySet<number>;
}

export interface Program {
  readonly functionCount: number;
  /** Those of the first function, in order. */
  readonly instructions: readonly Instruction[];
  /** The words of the embedded LLVM IR. */
  readonly ir: readonly string[];
  /** What its RUN lines ask for. */
  readonly runLines: string;
  /** What the reader and the verifier say, without the passes' own warnings. */
  readonly notes: readonly Note[];
}

/** The names that a student has given to registers, each with the name that it had. */
export type Renames = ReadonlyMap<string, string>;

const VIRTUAL_REGISTER = /%[\w-]+/g;

export function virtualRegistersIn(code: string): string[] {
  return code.match(VIRTUAL_REGISTER) ?? [];
}

export function registersOf({ operands }: Instruction): string[] {
  return operands.flatMap(({ value }) => virtualRegistersIn(value));
}

export function reversed(renames: Renames): Renames {
  return new Map([...renames].map(([now, old]) => [old, now]));
}

export function renamed(code: string, renames?: Renames): string {
  return code.replace(VIRTUAL_REGISTER, (name) => renames?.get(name) ?? name);
}

/** An operand as MIR has it, with its flags and class. */
export function spelling({ text }: DecodedInstruction, { span }: DecodedOperand): string {
  return text.slice(span.start, span.end);
}

export function mnemonic({ readable, opcode: { readableSpan } }: DecodedInstruction): string {
  return readable.slice(readableSpan.start, readableSpan.end);
}

function wordsOf(code: string): string[] {
  return code.match(/[^\s,]+/g) ?? [];
}

/** Whether it has these words in a row, as MIR or as assembly. `*` stands for any part of a word. */
export function mentions(
  instruction: DecodedInstruction,
  words: string,
  renames?: Renames,
): boolean {
  const pattern = wordsOf(words)
    .join(" ")
    .replace(/[\\^$.+?()[\]{}|]/g, "\\$&")
    .replace(/\*+/g, "\\S*");
  // Only whole words match, or `offset1:1` would be found in `offset1:10`.
  const phrase = new RegExp(`(^| )${pattern}( |$)`);
  return [instruction.text, instruction.readable].some((code) =>
    phrase.test(wordsOf(renamed(code, renames)).join(" ")),
  );
}

function instructionsOf(stepper: Stepper): Instruction[] {
  const input = { function: 0, position: 0 };
  const lines = stepper.lines(input, { start: 0, end: Infinity });
  let block = "";
  return lines.flatMap(({ text }, index) => {
    block = /^bb\.\d+/.exec(text)?.[0] ?? block;
    const decoded = stepper.decode(input, index);
    // What the reader supplies, such as the definition of an input, has no place.
    const place = stepper.history(input, index)?.inputs[0]?.place;
    if (!decoded || !place) return [];

    const written = decoded.operands.flatMap((operand, i) => {
      const found = stepper.registerLines(input, index, i);
      return found?.definitions.includes(index) ? { ...operand, ...found } : [];
    });
    const observable = written.filter(({ uses, readableSpan }) => uses.length > 0 || readableSpan);
    const others = (indices: number[]): Set<number> =>
      new Set(indices.flatMap((other) => (other === index ? [] : (lines[other]?.id ?? []))));
    return {
      ...decoded,
      line: place.line,
      block,
      writes: written.map(({ value }) => virtualRegistersIn(value)[0] ?? value),
      readers: others(written.flatMap(({ uses }) => uses)),
      rewriters: others(observable.flatMap(({ definitions }) => definitions)),
    };
  });
}

/** @throws {InputError} if the text is refused. */
export function readProgram(text: string, options: Partial<Options>): Program {
  const stepper = new Stepper(text, { ...options, passes: [], lanes: null });
  try {
    const ir = /^--- \|\n(.*?)^(?:\.\.\.|---)/ms.exec(stepper.mir())?.[1] ?? "";
    return {
      functionCount: stepper.outline().length,
      instructions: instructionsOf(stepper),
      ir: wordsOf(ir.replace(/;.*/g, "")),
      runLines: stepper
        .presets()
        .map(({ label }) => label)
        .join(),
      notes: stepper.notes(),
    };
  } finally {
    stepper.free();
  }
}
