// For each path on standard input, prints the seconds that the module takes to read, rewrite and print the file.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { initSync, Session } from "../../www/wasm/mirstep.js";

initSync({ module: readFileSync(new URL("../../www/wasm/mirstep_bg.wasm", import.meta.url)) });

for await (const path of createInterface({ input: process.stdin })) {
  const text = readFileSync(path, "utf8");
  const start = process.cpuUsage();
  const session = new Session(new TextEncoder().encode(text), {});
  session.mir();
  session.free();
  const { user, system } = process.cpuUsage(start);
  console.log((user + system) / 1e6);
}
