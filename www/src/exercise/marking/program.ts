/** Code as the reader decodes it, so that marking never depends on how it is spelt. */

import {
  type DecodedInstruction,
  type DecodedOperand,
  InputError,
  Stepper,
} from "../../api/index.js";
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
  /** The code as MIR, however it was written. */
  readonly mir: string;
  readonly functionCount: number;
  /** Those of the first function, in order. */
  readonly instructions: readonly Instruction[];
  /** The words of the embedded LLVM IR. */
  readonly ir: readonly string[];
  /** What its RUN lines ask for. */
  readonly runLines: string;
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

const INPUT = { function: 0, position: 0 };

/** For each instruction, its line in the text. What the reader supplies, such as an input's definition, has none. */
function textLinesOf(stepper: Stepper): (number | undefined)[] {
  return stepper
    .lines(INPUT, { start: 0, end: Infinity })
    .flatMap(({ id }, index) =>
      id === null ? [] : [stepper.history(INPUT, index)?.inputs[0]?.place?.line],
    );
}

function instructionsOf(
  stepper: Stepper,
  textLines: readonly (number | undefined)[],
): Instruction[] {
  const lines = stepper.lines(INPUT, { start: 0, end: Infinity });
  let block = "";
  let count = 0;
  return lines.flatMap(({ text }, index) => {
    block = /^bb\.\d+/.exec(text)?.[0] ?? block;
    const decoded = stepper.decode(INPUT, index);
    const line = decoded && textLines[count++];
    if (!line) return [];

    const written = decoded.operands.flatMap((operand, i) => {
      const found = stepper.registerLines(INPUT, index, i);
      return found?.definitions.includes(index) ? { ...operand, ...found } : [];
    });
    const observable = written.filter(({ uses, readableSpan }) => uses.length > 0 || readableSpan);
    const others = (indices: number[]): Set<number> =>
      new Set(indices.flatMap((other) => (other === index ? [] : (lines[other]?.id ?? []))));
    return {
      ...decoded,
      line,
      block,
      writes: written.map(({ value }) => virtualRegistersIn(value)[0] ?? value),
      readers: others(written.flatMap(({ uses }) => uses)),
      rewriters: others(observable.flatMap(({ definitions }) => definitions)),
    };
  });
}

function reading<T>(text: string, options: Partial<Options>, use: (stepper: Stepper) => T): T {
  const stepper = new Stepper(text, { ...options, passes: [], lanes: null });
  try {
    return use(stepper);
  } finally {
    stepper.free();
  }
}

/** Its first error or warning, or else the program. The passes' own warnings do not count. */
export function readProgram(text: string, options: Partial<Options>): Program | Note {
  try {
    return reading(text, options, (stepper) => {
      const note = stepper.notes().find(({ severity }) => severity !== "info");
      if (note) return note;
      const mir = stepper.mir();
      const ir = /^--- \|\n(.*?)^(?:\.\.\.|---)/ms.exec(mir)?.[1] ?? "";
      return {
        mir,
        functionCount: stepper.outline().length,
        // Assembly shows no memory operands, so it is decoded from the MIR that it stands for.
        instructions: reading(mir, options, (lifted) =>
          instructionsOf(lifted, textLinesOf(stepper)),
        ),
        ir: wordsOf(ir.replace(/;.*/g, "")),
        runLines: stepper
          .presets()
          .map(({ label }) => label)
          .join(),
      };
    });
  } catch (error) {
    if (error instanceof InputError) return error.note;
    throw error;
  }
}
