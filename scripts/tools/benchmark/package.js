// For each path on standard input, prints the seconds that the npm package takes for the file.
// The argument is `run` for the report, or `mir` for the printed result.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { init, run, Stepper } from "../../../target/npm/node.js";

function mir(text, options) {
  const stepper = new Stepper(text, options);
  stepper.mir();
  stepper.free();
}

const call = { mir, run }[process.argv[2]];
await init();
for await (const path of createInterface({ input: process.stdin })) {
  const text = readFileSync(path, "utf8");
  const start = process.cpuUsage();
  call(text, { cpu: "gfx900" });
  const { user, system } = process.cpuUsage(start);
  console.log((user + system) / 1e6);
}
