/** How the module reads options, in Node. */

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { init, InputError, run, Stepper } from "../src/api/index.js";
import type { Options } from "../src/api/index.js";

test.beforeAll(() => init(readFileSync(new URL("../wasm/mirstep_bg.wasm", import.meta.url))));

const LIT_TEST = `# RUN: llc %s -o -
name: f
body: |
  bb.0:
    S_NOP 0
`;

/** A preset is the options of the run, with the target and passes of a RUN line. */
function asRead(options: Partial<Options>): Options | undefined {
  const stepper = new Stepper(LIT_TEST, options);
  const [preset] = stepper.presets();
  stepper.free();
  return preset?.options;
}

test("the options that no RUN line sets arrive as given", () => {
  const given = { rules: "safe", alias: "pipeline", dump: 2, check: true } as const;
  expect(asRead(given)).toMatchObject(given);
});

test("an empty or null option changes nothing", () => {
  const loose = { cpu: null, triple: undefined, passes: null, rules: null, features: undefined };
  expect(asRead(loose as unknown as Partial<Options>)).toEqual(asRead({}));
});

test("the target and the passes arrive as given", () => {
  const command = (options: Partial<Options>) => {
    const stepper = new Stepper(LIT_TEST.replace(/.*\n/, ""), options);
    const { command } = stepper.llcCommand("f.mir");
    stepper.free();
    return command;
  };
  const all = command({
    cpu: "gfx1030",
    triple: "amdgcn-amd-amdpal",
    features: "+wavefrontsize64",
    passes: ["si-peephole-sdwa"],
  });
  for (const flag of [
    "-mcpu=gfx1030",
    "amdgcn-amd-amdpal",
    "+wavefrontsize64",
    "-run-pass=si-peephole-sdwa ",
  ]) {
    expect(all).toContain(flag);
  }
});

for (const [options, cause] of [
  [null, "must be an object"],
  [["gfx900"], "must be an object"],
  [{ rule: "safe" }, /`rule` is not one of .*`rules`/],
  [{ triple: "x86_64-linux-gnu" }, "must be amdgcn or r600, not `x86_64-linux-gnu`"],
  [{ cpu: 900 }, /`cpu`: .*expected a string/],
  [{ passes: "si-peephole-sdwa" }, "`passes` must be a list"],
  [{ passes: ["licm"] }, "`licm`, expected one of `si-load-store-opt`"],
  [{ rules: "strict" }, /`rules`: .*`strict`, expected .*`safe`/],
  [{ dump: -1 }, /`dump`: .*expected a whole number/],
  [{ dump: 1.5 }, /`dump`: .*expected a whole number/],
  [{ check: "yes" }, /`check`: .*expected a boolean/],
] as const) {
  test(`${JSON.stringify(options)} is refused with its cause`, () => {
    const attempt = () => run(LIT_TEST, options as unknown as Options);
    expect(attempt).toThrow(InputError);
    expect(attempt).toThrow(cause);
    expect(run(LIT_TEST).functions).toHaveLength(1);
  });
}
