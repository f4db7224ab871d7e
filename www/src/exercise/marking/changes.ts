/**
 * What a student has changed. Each of their instructions is paired with the given one that it came
 * from, wherever it now stands and whatever its registers are now called.
 */

import { diffArrays } from "diff";
import type { DecodedOperand } from "../../api/types.js";
import { type Instruction, mnemonic, type Program, registersOf, type Renames } from "./program.js";
import { spelling, virtualRegistersIn, renamed } from "./program.js";

export interface Pair {
  readonly before: Instruction;
  readonly after: Instruction;
}

export interface Change {
  /** An operand's name, `opcode`, or `ir` for a word of the embedded IR. */
  readonly name: string;
  readonly line?: number;
  /** The register that its instruction was given to write. */
  readonly result?: string;
  /** The new operand, if it is an integer. */
  readonly number?: number;
}

export interface Comparison {
  /** In the student's order. */
  readonly pairs: readonly Pair[];
  readonly deleted: readonly Instruction[];
  readonly renames: Renames;
  readonly changes: readonly Change[];
}

/** The short and the long encoding do the same. MIR's opcodes also tell apart what follows from the operands. */
function operation(instruction: Instruction): string {
  return mnemonic(instruction).replace(/_e(32|64)$/, "");
}

/** Each operand by a key that it keeps when others come or go. */
function keyed({ operands }: Instruction): Map<string, DecodedOperand> {
  const found = new Map<string, DecodedOperand>();
  for (const operand of operands) {
    const { name, value } = operand;
    let key = name.startsWith("implicit") && value.startsWith("$") ? name + value : name;
    while (found.has(key)) key += "'";
    found.set(key, operand);
  }
  return found;
}

/** All that matters of an operand. Classes and kill flags do not, and a size follows from the opcode. */
function meaning(instruction: Instruction, operand: DecodedOperand, sameOpcode: boolean): string {
  const written = spelling(instruction, operand);
  if (operand.name !== "memory operand") {
    return (/\bundef\b/.test(written) ? "undef " : "") + operand.value;
  }
  return (sameOpcode ? written : written.replace(/\([^()]*\)|, align \d+/g, "")).replace(/\s/g, "");
}

function isCommutative({ opcode: { formula }, operands }: Instruction): boolean {
  const modified = operands.some(({ name, readableSpan }) => /^src\d_/.test(name) && readableSpan);
  return !modified && /\bsrc0 [+×&|^] src1\b/.test(formula ?? "");
}

function changesIn({ before, after }: Pair, renames: Renames): Change[] {
  const sameOpcode = before.opcode.name === after.opcode.name;
  const where = { line: after.line, result: before.writes[0] };
  const old = keyed(before);
  const differences = (now: Map<string, DecodedOperand | undefined>): Change[] =>
    [...new Set([...old.keys(), ...now.keys()])].flatMap((key) => {
      const [was, is] = [old.get(key), now.get(key)];
      const operand = is ?? was;
      // Another opcode has other fields, which do not count while they have their defaults.
      const differs =
        was && is
          ? meaning(before, was, sameOpcode) !== renamed(meaning(after, is, sameOpcode), renames)
          : sameOpcode || operand?.readableSpan;
      if (!operand || !differs) return [];
      const written = is ? spelling(after, is) : "";
      const number = /^-?\d+$/.test(written) ? Number(written) : undefined;
      return { name: operand.name, ...where, number };
    });

  const now = keyed(after);
  const readings = [differences(now)];
  if (isCommutative(after)) {
    readings.push(
      differences(new Map([...now, ["src0", now.get("src1")], ["src1", now.get("src0")]])),
    );
  }
  const fewest = readings.reduce((a, b) => (b.length < a.length ? b : a));
  const opcode = operation(before) === operation(after) ? [] : [{ name: "opcode", ...where }];
  return [...opcode, ...fewest];
}

/** Adds each new name that stands where a name that has gone stood. */
function withRenamesOf(
  { before, after }: Pair,
  known: Renames,
  names: Record<"gone" | "fresh", ReadonlySet<string>>,
): Renames {
  const renames = new Map(known);
  const old = keyed(before);
  for (const [key, { value }] of keyed(after)) {
    const [[was = ""], [is = ""]] = [
      virtualRegistersIn(old.get(key)?.value ?? ""),
      virtualRegistersIn(value),
    ];
    const isFree = !renames.has(is) && ![...renames.values()].includes(was);
    if (names.gone.has(was) && names.fresh.has(is) && isFree) renames.set(is, was);
  }
  return renames;
}

function irChanges(given: Program, answer: Program): Change[] {
  const runs = diffArrays([...given.ir], [...answer.ir]);
  const total = (side: "added" | "removed"): number =>
    runs.reduce((sum, run) => sum + (run[side] ? run.count : 0), 0);
  return Array.from({ length: Math.max(total("added"), total("removed")) }, () => ({ name: "ir" }));
}

/** The answer must not have more instructions than were given. */
export function compare(given: Program, answer: Program): Comparison {
  const [old, now] = [given, answer].map(({ instructions }) => instructions.flatMap(registersOf));
  const names = {
    gone: new Set(old?.filter((name) => !now?.includes(name))),
    fresh: new Set(now?.filter((name) => !old?.includes(name))),
  };
  const unpaired = new Set(given.instructions);
  const waiting = new Set(answer.instructions);
  const pairs: Pair[] = [];
  let renames: Renames = new Map();

  // The closest go first, so that a changed line cannot take the partner of an unchanged one.
  for (let most = 0; waiting.size > 0 && unpaired.size > 0; most++) {
    for (const after of waiting) {
      for (const before of unpaired) {
        if (most === 0 && operation(before) !== operation(after)) continue;
        const tried = withRenamesOf({ before, after }, renames, names);
        if (changesIn({ before, after }, tried).length > most) continue;
        pairs.push({ before, after });
        renames = tried;
        unpaired.delete(before);
        waiting.delete(after);
        break;
      }
    }
  }
  pairs.sort((a, b) => a.after.line - b.after.line);
  const changes = [
    ...pairs.flatMap((pair) => changesIn(pair, renames)),
    ...irChanges(given, answer),
  ];
  return { pairs, deleted: [...unpaired], renames, changes };
}
