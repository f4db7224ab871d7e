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

const ADD = "v_add_u32 %q, 16, %p\n";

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
    [{ "%xy, %p": "%xy, %p offset:4" }, "solved"],
    [{ "%xy, %p": "%xy, %p offset:16" }, "solved"],
    [{ ":12": ":0x8" }, "solved"],
    [{ ":12": ":4" }, "unmet"],
    [{ ":12": ":2" }, "unmet"],
    [{ "%xy, %p": "%xy, %p offset:32", ":12": ":40" }, /2 changes/],
    [{ ":12": ":8200" }, /does not fit/],
    [{ dwordx2: "dwordx3" }, /Only `offset`/],
  ],
  "course/one-base-for-both": [
    [{ "%q offset:8": "%p offset:24", [ADD]: "" }, "solved"],
    [{ "%q offset:8": "%p offset:8" }, "unmet"],
    [{ "%q offset:8": "%p offset:16" }, "unmet"],
    [{ "%b, %q": "%b, %r" }, /Nothing defines %r/],
    [{ [ADD]: "" }, /Nothing defines %q/],
    [{ "%a, %p": "%a, %q" }, /^Keep `ds_read_b32 %a, %p`/],
  ],
  "course/just-out-of-reach": [
    [{ "2000": "1792" }, "solved"],
    [{ "2000": "64" }, "unmet"],
    [{ "2000": "1020" }, "unmet"],
    [{ "2000": "-256" }, /cannot be negative|does not fit/],
    [{ "2000": "65536" }, /does not fit/],
    [{ "2000": "100000" }, /does not fit/],
  ],
  "course/step-aside": [
    [{ "%a offset:4": "%a" }, "solved"],
    [{ "%a offset:4": "%a offset:6" }, "unmet"],
    [{ "%a offset:4": "%a offset:-256" }, /cannot be negative|does not fit/],
    [{ "%a offset:4": "%a offset:100000" }, /does not fit/],
    [{ "%a offset:4": "%a offset:4 :: (store (s32), addrspace 1)" }, /Only `offset`/],
    [[1, 3, 2], /may touch the same memory/],
    [[1, 3], /^Keep the line `ds_write/],
  ],
  "course/read-first-write-later": [
    [[3, 1, 4, 2], "solved"],
    [[3, 4, 1, 2], "unmet"],
    [[2, 4, 1, 3], /above its only definition/],
    [[1, 2, 4, 3], /above its only definition/],
    [[1, 3, 2], /^Keep the line `global_store/],
    [[1, 3, 2, 4, 4], /^Add no/],
    [{ "%to, %a": "%from, %a" }, /^Move whole lines/],
  ],
  "course/the-odd-one-out": [
    [{ slc: "glc" }, "unmet"],
    [{ ":16": ":16 slc" }, "unmet"],
    [{ ":16": ":16 slc", ":24": ":24 slc" }, /2 changes/],
    [{ " offset:20": "" }, /Only `cpol`/],
  ],
  "course/untangle-the-channels": [
    [{ ":5": ":0xc" }, "solved"],
    [{ ":2": ":4" }, "unmet"],
    [{ ":5": ":1" }, "unmet"],
    [{ ":2": ":0" }, "unmet"],
    [{ ":2": ":16" }, /does not fit/],
  ],
  "course/not-quite-a-byte": [
    [{ "8, %x": "24, %x", "%part, %b": "%b, %part" }, "solved"],
    [{ "8, %x": "16, %x" }, "unmet"],
    [{ "8, %x": "0, %x" }, "unmet"],
    [{ "v_lshrrev_b32 %part, 8": "v_ashrrev_i32 %part, 24" }, /Only `src0`/],
  ],
  "course/a-smaller-multiply": [
    [{ v_mul_lo_u32: "v_mul_u32_u24_e64", "%alpha, %red": "%red, %alpha" }, "solved"],
    [{ v_mul_lo_u32: "v_mul_hi_u32_u24" }, "unmet"],
    [{ v_mul_lo_u32: "v_add_u32" }, "unmet"],
    [{ v_mul_lo_u32: "v_mul_u24" }, /v_mul_u24/],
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
    [{ " offset:100": "", "%i\n": "%lane\n" }, "solved"],
    [{ "100": "64" }, "unmet"],
    [{ "100": "12800" }, /does not fit/],
    [{ "2, %i": "0, %i" }, /Only `offset`/],
  ],
  "course/pad-a-tile-of-doubles": [
    [{ "%padding, 0": "%padding, 24" }, "solved"],
    [{ "%padding, 0": "%padding, 16" }, "unmet"],
    [{ "%padding, 0": "%padding, 4" }, /multiple of 8/],
    [{ "%padding, 0": "%padding, -8" }, /at least 0/],
    [{ "%padding, 0": "%padding, -256" }, /at least 0/],
    [{ "%pitch, %x": "%pitch, %y" }, /Only `%padding`/],
  ],
};
