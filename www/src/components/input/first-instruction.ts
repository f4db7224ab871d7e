import type { Text } from "@codemirror/state";

/** An opcode is in capitals, which tells MIR from LLVM IR. It follows ` = ` or starts the line. */
const INSTRUCTION = /^(?!\s*[#;])(?:.* = (?:[a-z-]+ )*[A-Z]{2}|\s+[A-Z][A-Z\d]*_[A-Z])/;

/** Where the first line that looks like an instruction starts, or 0. It serves only to scroll. */
export function firstInstruction(text: Text): number {
  let offset = 0;
  for (const line of text.iterLines()) {
    if (INSTRUCTION.test(line)) return offset;
    offset += line.length + 1;
  }
  return 0;
}
