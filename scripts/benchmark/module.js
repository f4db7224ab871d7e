// Prints the seconds that the module takes to read, rewrite and print each file: the least of three runs.

import { readFileSync } from "node:fs";
import { initSync, Session } from "../../www/wasm/mirstep.js";

initSync({ module: readFileSync(new URL("../../www/wasm/mirstep_bg.wasm", import.meta.url)) });

/** @param {string} text */
function seconds(text) {
  const start = process.cpuUsage();
  const session = new Session(new TextEncoder().encode(text), {});
  session.mir();
  session.free();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const texts = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
console.log(JSON.stringify(texts.map((text) => Math.min(...[1, 2, 3].map(() => seconds(text))))));
