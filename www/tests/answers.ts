/** What students might answer to each of the course's edits, and the mark that it deserves. */

/** Replacements in the given text, or its lines in another order, counting from 1. */
type Edit = Record<string, string> | number[];

/** `unmet` is a fair try that misses a goal. A pattern is why the answer does not count. */
type Outcome = "solved" | "unmet" | RegExp;

export function edited(text: string, edit: Edit): string {
  if (Array.isArray(edit)) return edit.map((line) => text.split("\n")[line - 1]).join("\n");
  return Object.entries(edit).reduce((before, [from, to]) => {
    if (!before.includes(from)) throw new Error(`There is no "${from}" in:\n${before}`);
    return before.replaceAll(from, () => to);
  }, text);
}

const ADD = "%q:vgpr_32 = V_ADD_U32_e32 16, %p, implicit $exec\n";

export const ANSWERS: Record<string, [Edit, Outcome][]> = {
  "course/be-the-compiler": [
    [{ "%p, 0": "%p, 28", "%p, 20": "%p, 8" }, "solved"],
    [{ "%p, 0": "%p, 8", "%p, 20": "%p, 28", "%p": "%array", "%a, %b": "%b, %a" }, "solved"],
    [{ "%p, 0": "%p, 2", "%p, 20": "%p, 7" }, "unmet"],
    [{ "%p, 0": "%p, 8" }, "unmet"],
    [{ "%p, 0": "%p, 8", "%p, 20": "%p, 28", V_ADD: "V_SUB" }, /Only `offset` may change/],
    [{ "%p, 0": "%p, 8", "%p, 20": "%p, 28", "%sum": "; %sum" }, /^Keep the line `v_add/],
  ],
  "course/close-the-gap": [
    [{ "%p, 0": "%p, 4" }, "solved"],
    [{ "%p, 12": "%p, 4" }, "unmet"],
    [{ "%p, 12": "%p, 2" }, "unmet"],
    [{ "%p, 0": "%p, 16" }, "solved"],
    [{ "%p, 0": "%p, 32", "%p, 12": "%p, 40" }, /2 changes/],
    [{ "%p, 12": "%p, 8200" }, /does not fit/],
  ],
  "course/one-base-for-both": [
    [{ "%q, 8": "%p, 24", [ADD]: "" }, "solved"],
    [{ "%q, 8": "%p, 8" }, "unmet"],
    [{ "%q, 8": "%p, 16" }, "unmet"],
    [{ "%q, 8": "%r, 8" }, /Nothing defines %r/],
    [{ [ADD]: "" }, /Nothing defines %q/],
    [{ "%p, 0": "%q, 0" }, /^Keep `ds_read_b32 %a, %p`/],
  ],
  "course/just-out-of-reach": [
    [{ "2000": "1792" }, "solved"],
    [{ "2000": "64" }, "unmet"],
    [{ "2000": "1020" }, "unmet"],
    [{ "2000": "-256" }, /cannot be negative/],
    [{ "2000": "65536" }, /does not fit/],
    [{ "2000": "100000" }, /does not fit/],
  ],
  "course/step-aside": [
    [{ "%a, 4": "%a, 0" }, "solved"],
    [{ "%a, 4": "%a, 6" }, "unmet"],
    [{ "%a, 4": "%a, -256" }, /cannot be negative/],
    [{ "%a, 4": "%a, 100000" }, /does not fit/],
    [{ "(store (s32), addrspace 3)": "(store (s32), addrspace 1)" }, /Only `offset`/],
    [[1, 2, 4, 3], /may touch the same memory/],
    [[1, 2, 4], /^Keep the line `ds_write/],
  ],
  "course/read-first-write-later": [
    [[2, 1, 5, 3, 6, 4], "solved"],
    [[1, 2, 5, 6, 3, 4], "unmet"],
    [[1, 2, 4, 6, 3, 5], /above its only definition/],
    [[1, 2, 3, 5, 4], /^Keep the line `global_store/],
    [[1, 2, 3, 5, 4, 6, 6], /^Add no/],
    [{ "%to, %a": "%from, %a" }, /^Move whole lines/],
  ],
  "course/the-odd-one-out": [
    [{ "20, 2": "20, 1" }, "unmet"],
    [{ "16, 0": "16, 2" }, "unmet"],
    [{ "16, 0": "16, 2", "24, 0": "24, 2" }, /2 changes/],
  ],
  "course/untangle-the-channels": [
    [{ "%img, 5": "%img, 12" }, "solved"],
    [{ "%img, 2": "%img, 4" }, "unmet"],
    [{ "%img, 5": "%img, 1" }, "unmet"],
    [{ "%img, 2": "%img, 0" }, "unmet"],
    [{ "%img, 2": "%img, 16" }, /does not fit/],
  ],
  "course/not-quite-a-byte": [
    [{ "8, %x": "24, %x", "%part, %b": "%b, %part" }, "solved"],
    [{ "8, %x": "16, %x" }, "unmet"],
    [{ "8, %x": "0, %x" }, "unmet"],
    [{ "V_LSHRREV_B32_e64 8": "V_ASHRREV_I32_e64 24" }, /Only `src0`/],
  ],
  "course/a-smaller-multiply": [
    [{ "V_MUL_LO_U32_e64 %alpha, %red": "V_MUL_U32_U24_e64 %red, %alpha, 0" }, "solved"],
    [{ V_MUL_LO_U32_e64: "V_MUL_HI_U32_U24_e32" }, "unmet"],
    [{ V_MUL_LO_U32_e64: "V_ADD_U32_e32" }, "unmet"],
    [{ V_MUL_LO_U32_e64: "V_MUL_U24_e32" }, /V_MUL_U24_e32/],
  ],
  "course/share-a-port": [
    [{ "2049": "2052" }, "solved"],
    [{ "2053": "2052" }, "unmet"],
    [{ "2053": "0" }, /at least 2048/],
    [{ "%c, 0": "%a, 0" }, /Only `input`/],
  ],
  "course/find-a-fault-yourself": [
    [{ "0.5": "0x8000000000000000" }, "solved"],
    [{ "0.5": "0.0" }, "unmet"],
    [{ "0.5": "-0.5" }, "unmet"],
    [{ "0.5": "-0.0f" }, /^Line 2: .*-0\.0f/],
  ],
  "course/one-line-too-many": [
    [{ "100": "0" }, "solved"],
    [{ "100": "64" }, "unmet"],
    [{ "100": "12800" }, /does not fit/],
    [{ "2, %i": "0, %i" }, /Only `offset`/],
  ],
  "course/pad-a-tile-of-doubles": [
    [{ "S_MOV_B32 0": "S_MOV_B32 24" }, "solved"],
    [{ "S_MOV_B32 0": "S_MOV_B32 16" }, "unmet"],
    [{ "S_MOV_B32 0": "S_MOV_B32 4" }, /multiple of 8/],
    [{ "S_MOV_B32 0": "S_MOV_B32 -8" }, /at least 0/],
    [{ "S_MOV_B32 0": "S_MOV_B32 -256" }, /at least 0/],
    [{ "%x, %pitch": "0, %pitch" }, /^Keep `%row, %x`/],
  ],
};
