/** Whether two instructions may change places. What cannot be shown to be safe is not. */

import { type Instruction, spelling } from "./program.js";

/** The memory that it reaches, such as `LDS`, and what it does there. */
function accessOf({ opcode }: Instruction): { memory: string; action: string } | undefined {
  const [, memory, action] =
    /^(.+?) (load|store|atomic|operation|transfer)\b/.exec(opcode.family) ?? [];
  return memory && action ? { memory, action } : undefined;
}

/** Whether it only computes registers from registers. */
export function isPure(instruction: Instruction): boolean {
  const runsOtherCode = /CALL|SWAPPC|INLINEASM/.test(instruction.opcode.name);
  return !accessOf(instruction) && instruction.writes.length > 0 && !runsOtherCode;
}

function isPlainAccess(instruction: Instruction): boolean {
  const isOrdered = instruction.operands.some(
    (operand) =>
      operand.name === "memory operand" &&
      /\b(volatile|monotonic|acquire|release|acq_rel|seq_cst)\b/.test(
        spelling(instruction, operand),
      ),
  );
  return !isOrdered && ["load", "store"].includes(accessOf(instruction)?.action ?? "");
}

function baseOf({ access, operands }: Instruction): string[] {
  return access?.base.map((index) => operands[index]?.value ?? "") ?? [];
}

function areDisjoint(a: Instruction, b: Instruction, apart: readonly string[]): boolean {
  const memories = [a, b].map((each) => accessOf(each)?.memory);
  if (memories[0] !== memories[1] && memories.includes("LDS") && !memories.includes("Flat"))
    return true;

  const [first, second] = [a, b].map((each) => baseOf(each).find((part) => apart.includes(part)));
  if (first && second && first !== second) return true;

  // A real register may hold another address by the time of the second access.
  const [base, otherBase] = [baseOf(a).join(), baseOf(b).join()];
  const sameMode = memories[0] === memories[1] && a.opcode.formula === b.opcode.formula;
  if (!a.access || !b.access || !sameMode || base !== otherBase || base.includes("$")) return false;
  const others = b.access.extents;
  return a.access.extents.every((x) =>
    others.every((y) => x.offset + x.width <= y.offset || y.offset + y.width <= x.offset),
  );
}

/** Why they may not, as the end of a sentence. The registers in `apart` point to different arrays. */
export function dependence(
  a: Instruction,
  b: Instruction,
  apart: readonly string[],
): string | null {
  if (a.readers.has(b.id) || b.readers.has(a.id))
    return "one reads a register that the other writes";
  if (a.rewriters.has(b.id)) return "they write the same register";
  if ([a, b].some((each) => !isPure(each) && !accessOf(each)))
    return "nothing may move past one of them";
  if (isPure(a) || isPure(b)) return null;
  if (!isPlainAccess(a) || !isPlainAccess(b)) return "one of them fixes the order of accesses";
  const stores = [a, b].some((each) => accessOf(each)?.action === "store");
  return stores && !areDisjoint(a, b, apart) ? "they may touch the same memory" : null;
}
