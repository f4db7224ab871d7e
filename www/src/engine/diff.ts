/** What a step changed within its lines: which operands, or else only a kill flag. */

import type { Changes, DecodedInstruction, DecodedOperand, Listing, Span } from "../api/index.js";

/** Parts of an instruction, counted from its first letter, in each of its two spellings. */
export interface Emphasis {
  readonly mir: readonly Span[];
  readonly readable: readonly Span[];
}

export interface Diff {
  /** By line. */
  readonly emphasis: ReadonlyMap<number, Emphasis>;
  /** The instructions that only lost a `killed`: each one's old line, and its new one. */
  readonly unkilled: ReadonlyMap<number, number>;
}

export const NO_DIFF: Diff = { emphasis: new Map(), unkilled: new Map() };

interface Version {
  readonly line: number;
  /** How many unchanged lines lie above. An instruction that did not move keeps this. */
  readonly place: number;
  readonly instruction: DecodedInstruction;
}

export function diffOf(changes: Changes, listing: Listing): Diff {
  const gone = new Set(listing.removed);
  const lines = listing.changed.map((line, above) => ({ line, place: line - above }));
  const versions = (instructions: DecodedInstruction[], removed: boolean): Version[] =>
    lines
      .filter(({ line }) => gone.has(line) === removed)
      .flatMap((at, index) => {
        const instruction = instructions[index];
        return instruction ? [{ ...at, instruction }] : [];
      });
  const [removed, added] = [versions(changes.removed, true), versions(changes.added, false)];
  const successors = new Map(added.map((version) => [version.instruction.id, version]));
  const altered = new Set<number>();
  const emphasis = new Map<number, Emphasis>();
  const unkilled = new Map<number, number>();

  for (const old of removed) {
    const next = successors.get(old.instruction.id);
    if (!next) continue;
    altered.add(old.instruction.id);
    if (old.place === next.place && onlyLostKill(old.instruction.text, next.instruction.text)) {
      unkilled.set(old.line, next.line);
      continue;
    }
    emphasis.set(old.line, differences(old.instruction, [next.instruction]));
    emphasis.set(next.line, differences(next.instruction, [old.instruction]));
  }

  const replaced = (side: Version[]): Version[] =>
    side.filter(({ instruction }) => !altered.has(instruction.id));
  const [before, after] = [replaced(removed), replaced(added)];
  for (const [side, otherSide] of [
    [before, after],
    [after, before],
  ] as const) {
    const others = otherSide.map(({ instruction }) => instruction);
    for (const { line, instruction } of side) {
      emphasis.set(line, differences(instruction, counterparts(instruction, others)));
    }
  }
  return { emphasis, unkilled };
}

/** The readable form leaves out a zero that means nothing, but spells out SDWA's defaults. */
function isDefault({ value, span, readableSpan }: DecodedOperand, text: string): boolean {
  const isBlank = readableSpan === null && text.slice(span.start, span.end) === "0";
  return isBlank || value === "DWORD" || value === "UNUSED_PAD";
}

function onlyLostKill(before: string, after: string): boolean {
  const bare = (text: string): string => text.replaceAll(/\bkilled /g, "");
  return after.length < before.length && bare(before) === bare(after);
}

/** A merged access stands for those that it replaces, and another instruction for its other encoding. */
function counterparts(
  instruction: DecodedInstruction,
  others: readonly DecodedInstruction[],
): DecodedInstruction[] {
  const kindOf = ({ text, opcode }: DecodedInstruction): string =>
    text.includes(" :: ") ? opcode.family : opcode.name.replace(/_(e32|e64|sdwa)$/, "");
  return others.filter((other) => kindOf(other) === kindOf(instruction));
}

/** Operands are matched by name, since a new opcode has them in other places. */
function differences(instruction: DecodedInstruction, others: DecodedInstruction[]): Emphasis {
  if (others.length === 0) return { mir: [], readable: [] };
  const { opcode, operands, text } = instruction;
  const bookkeeping = text.search(/ implicit| :: |$/);
  const differs = (operand: DecodedOperand): boolean => {
    const { name, value, span } = operand;
    if (span.start > bookkeeping) return false;
    const namesakes = others.flatMap((other) => other.operands.filter((it) => it.name === name));
    return namesakes.length > 0
      ? namesakes.every((it) => it.value !== value)
      : !isDefault(operand, text);
  };
  const isNewOpcode = others.every((other) => other.opcode.name !== opcode.name);
  const parts = [...(isNewOpcode ? [opcode] : []), ...operands.filter(differs)];
  return {
    mir: parts.map(({ span }) => span),
    readable: parts.flatMap(({ readableSpan }) => readableSpan ?? []),
  };
}
