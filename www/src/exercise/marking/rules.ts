/** Why an answer does not count, whatever its run does. Each rule gives a sentence, or nothing. */

import type { Options } from "../../api/types.js";
import type { Edit } from "../types.js";
import type { Change, Comparison } from "./changes.js";
import { dependence, isPure } from "./order.js";
import { type Instruction, mentions, mnemonic, type Program, registersOf } from "./program.js";
import { readProgram, renamed, reversed, spelling } from "./program.js";

/** The program, or why it is not valid. */
export function validProgram(text: string, options: Partial<Options>): Program | string {
  const read = readProgram(text, options);
  if ("message" in read)
    return read.place ? `Line ${read.place.line}: ${read.message}` : read.message;
  if (read.functionCount > 1) return "There must be only one function.";
  if (read.instructions.length === 0) return "There are no instructions.";
  return read;
}

export function addition(given: Program, answer: Program): string | undefined {
  if (answer.instructions.length > given.instructions.length) return "Add no instructions.";
  return answer.runLines === given.runLines
    ? undefined
    : "The exercise sets the run, so add no RUN line.";
}

function inputsOf(instructions: readonly Instruction[]): Set<string> {
  const written = new Set(instructions.flatMap(({ writes }) => writes));
  return new Set(instructions.flatMap(registersOf).filter((name) => !written.has(name)));
}

/** A fragment takes a register that nothing defines for an input, but an answer has no new inputs. */
function newInput(given: Program, { pairs, renames }: Comparison): string | undefined {
  const allowed = inputsOf(given.instructions);
  const instructions = pairs.map(({ after }) => after);
  const name = [...inputsOf(instructions)].find((each) => !allowed.has(renames.get(each) ?? each));
  const reader = instructions.find((each) => registersOf(each).includes(name ?? ""));
  return reader && `Line ${reader.line}: Nothing defines ${name ?? ""}.`;
}

function offsetWraps(instruction: Instruction): boolean {
  const offset = instruction.operands.find(({ name }) => name === "offset");
  return !!offset && spelling(instruction, offset).startsWith("-") && !offset.value.startsWith("-");
}

/** The reader lets a negative LDS offset pass, since llc prints the large ones so. */
function negativeOffset({ pairs }: Comparison): string | undefined {
  const { after } =
    pairs.find((pair) => offsetWraps(pair.after) && !offsetWraps(pair.before)) ?? {};
  return after && `Line ${after.line}: The offset of \`${mnemonic(after)}\` cannot be negative.`;
}

/** An instruction may go once nothing needs it. One that nothing ever read is a result of the code. */
function deletion({ deleted }: Comparison): string | undefined {
  const isHelper = (each: Instruction): boolean =>
    isPure(each) && each.readers.size > 0 && each.writes[0]?.startsWith("%") === true;
  const needed = deleted.find((each) => !isHelper(each));
  return needed && `Keep the line \`${needed.readable.trim()}\`.`;
}

function reordering({ apart = [] }: Edit, { pairs, renames }: Comparison): string | undefined {
  const arrays = apart.map((name) => renamed(name, reversed(renames)));
  for (const [index, first] of pairs.entries()) {
    const { line, block } = first.after;
    if (block !== first.before.block) return `Line ${line} must stay in its block.`;
    for (const second of pairs.slice(index + 1)) {
      const swapped = second.before.line < first.before.line;
      const reason = swapped && dependence(first.after, second.after, arrays);
      if (reason) return `Lines ${line} and ${second.after.line} may not change places: ${reason}.`;
    }
  }
  return undefined;
}

function forbiddenChange(
  { only, numbers }: Edit,
  { name, line, result = name, number }: Change,
): string | undefined {
  const where = line === undefined ? "" : `Line ${line}: `;
  if (only && !only.includes(name) && !only.includes(result)) {
    const allowed = only.map((each) => `\`${each}\``).join(" or ");
    return `${where}That changes \`${name}\`. Only ${allowed} may change.`;
  }
  if (!numbers) return undefined;
  const { least = -Infinity, most = Infinity, multipleOf = 1 } = numbers;
  if (number === undefined) return `${where}Change it to a number.`;
  if (number < least) return `${where}The number must be at least ${least}.`;
  if (number > most) return `${where}The number must be at most ${most}.`;
  return number % multipleOf === 0
    ? undefined
    : `${where}The number must be a multiple of ${multipleOf}.`;
}

function excess(task: Edit, { changes, pairs, renames }: Comparison): string | undefined {
  const { change, keep = [] } = task;
  if (change === "order") {
    return changes.length > 0 ? "Move whole lines, and change nothing in them." : undefined;
  }
  const lost = keep.find((words) => !pairs.some(({ after }) => mentions(after, words, renames)));
  if (lost) return `Keep \`${lost}\` as it is.`;
  const forbidden = changes.map((each) => forbiddenChange(task, each)).find(Boolean);
  if (forbidden !== undefined || changes.length <= change) return forbidden;
  return `That is ${changes.length} changes. It can be done with ${change}.`;
}

/** How a valid answer goes beyond what the task allows. Else deleting the code would leave no misses. */
export function breach(task: Edit, given: Program, comparison: Comparison): string | undefined {
  return (
    newInput(given, comparison) ??
    negativeOffset(comparison) ??
    deletion(comparison) ??
    excess(task, comparison) ??
    reordering(task, comparison)
  );
}
