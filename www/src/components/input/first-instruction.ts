import type { Text } from "@codemirror/state";
import { MNEMONIC } from "../../syntax/tokens.js";

/** An opcode is in capitals, which tells MIR from LLVM IR. It follows ` = ` or starts the line. */
const INSTRUCTION = /^(?!\s*[#;])(?:.* = (?:[a-z-]+ )*[A-Z]{2}|\s+[A-Z][A-Z\d]*_[A-Z])/;

/** Assembly counts only where there is no MIR. */
const ASSEMBLY = new RegExp(String.raw`^\s*${MNEMONIC} [\w%]`);

/** Where the first line that looks like an instruction starts, or 0. It serves only to scroll. */
export function firstInstruction(text: Text): number {
  let offset = 0;
  let assembly: number | undefined;
  for (const line of text.iterLines()) {
    if (INSTRUCTION.test(line)) return offset;
    if (assembly === undefined && ASSEMBLY.test(line)) assembly = offset;
    offset += line.length + 1;
  }
  return assembly ?? 0;
}
