/** The package's entry in Node, whose `fetch` cannot read the module from a file. */

import { readFile } from "node:fs/promises";
import { URL } from "node:url";
import { init as instantiate } from "../src/api/index.js";
import wasm from "../wasm/mirstep_bg.wasm?url";

export * from "../src/api/index.js";

export async function init(source) {
  await instantiate(source ?? (await readFile(new URL(wasm))));
}
