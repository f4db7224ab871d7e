/**
 * prerender.mjs: renders the figures of a page or a site for a site generator.
 * It reads a JSON list of { text, settings, file, line }, and writes a list of their HTML.
 * If any is wrong it writes only the errors, and exits with 1. See docs/embedding.md.
 */

import console from "node:console";
import process from "node:process";
import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { settingsIn } from "../src/element/figure/fence.js";
import { prerender } from "../src/element/figure/prerender.js";
import { Mistake } from "../src/element/mistakes.js";
import { init, InputError } from "./node.js";

const USAGE = "usage: node prerender.mjs [--still] < BLOCKS.json";

async function readRequest() {
  try {
    const { values } = parseArgs({ options: { still: { type: "boolean" } } });
    const blocks = await json(process.stdin);
    if (blocks.every(({ text }) => typeof text === "string")) return { blocks, options: values };
    throw new Error("Each block needs a text.");
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

const { blocks, options } = await readRequest();
await init();
const figures = blocks.map(({ text, settings = {}, file = "input", line = 1 }) => {
  try {
    return prerender(text, typeof settings === "string" ? settingsIn(settings) : settings, options);
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Mistake)) throw error;
    const place = error.note?.place ? ` (line ${error.note.place.line} of the block)` : "";
    console.error(`${file}:${line}: mir-step: ${error.message}${place}`);
    process.exitCode = 1;
  }
});
if (!process.exitCode) console.log(JSON.stringify(figures));
