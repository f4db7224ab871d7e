/** How the JavaScript API takes its arguments and reports failures, in Node. */

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { init, run, Stepper } from "../src/api/index.js";

const MODULE = new URL("../wasm/mirstep_bg.wasm", import.meta.url);
const MIR = readFileSync(new URL("inputs/two-pairs.mir", import.meta.url), "utf8");
const OPTIONS = { cpu: "gfx900" };
const INPUT = { function: 0, position: 0 };
const ALL = { start: 0, end: Infinity };

test.beforeAll(() => init(readFileSync(MODULE)));

test("a range may end at Infinity, or anywhere past the end", () => {
  const stepper = new Stepper(MIR, OPTIONS);
  for (const end of [Infinity, 2 ** 32, Number.MAX_SAFE_INTEGER]) {
    expect(stepper.steps(0, { start: 0, end })).toHaveLength(2);
    expect(stepper.verdicts(0, { start: 1, end })).toHaveLength(1);
    expect(stepper.misses(0, { start: 0, end })).toHaveLength(stepper.missCount(0));
    expect(stepper.lines(INPUT, { start: 0, end })).toHaveLength(stepper.listing(INPUT).lineCount);
  }
  expect(stepper.steps(2 ** 32, ALL)).toEqual([]);
  stepper.free();
});

const MISTAKES: Record<string, (stepper: Stepper) => unknown> = {
  "functionIndex must be a whole number from 0, not -1": (stepper) => stepper.steps(-1, ALL),
  "start must be a whole number from 0, not -2": (stepper) =>
    stepper.misses(0, { start: -2, end: 1 }),
  "end must be a whole number from 0, not undefined": (stepper) =>
    stepper.steps(0, { start: 0 } as never),
  "step must be a whole number from 0, not 0.5": (stepper) => stepper.verdict(0, 0.5),
  "line must be a whole number from 0, not NaN": (stepper) => stepper.decode(INPUT, NaN),
  'miss must be a whole number from 0, not "0"': (stepper) => stepper.missFigure(0, "0" as never),
  "There is no such step: ": (stepper) => stepper.svg(0, { step: 2 }),
  "There is no such miss: ": (stepper) => stepper.fragment(0, { miss: Infinity }),
  "There is no such function": (stepper) => stepper.svg(9, { step: 0 }),
  "There is no such access": (stepper) => stepper.svg(0, { access: 999, position: 0 }),
  "subject must be": (stepper) => stepper.svg(0, 0 as never),
  "moment.position must be": (stepper) => stepper.lines({ function: 0, position: -1 }, ALL),
  "An id must be": (stepper) => stepper.why(0, [1, -1]),
  "ids must be a list": (stepper) => stepper.why(0, 1 as never),
  "%0 must be a 32-bit integer": (stepper) =>
    stepper.evaluate(0, 0, [{ name: "%0", value: 2 ** 32 }]),
  "file must be a string": (stepper) => stepper.llcCommand(undefined as never),
  "text must be a string": () => run(undefined as never),
};

for (const [message, mistake] of Object.entries(MISTAKES)) {
  test(`a wrong argument leaves the stepper usable: ${message}`, () => {
    const stepper = new Stepper(MIR, OPTIONS);
    expect(() => mistake(stepper)).toThrow(message);
    expect(stepper.steps(0, ALL)).toHaveLength(2);
    stepper.free();
  });
}

test("a freed stepper says so, and others still work", () => {
  const stepper = new Stepper(MIR, OPTIONS);
  stepper.listing(INPUT);
  stepper.free();
  stepper.free();
  expect(() => stepper.mir()).toThrow("after free()");
  expect(() => stepper.listing(INPUT)).toThrow("after free()");
  expect(run(MIR, OPTIONS).functions[0].steps).toHaveLength(2);
});

test("results are plain JSON data, with null and never undefined", () => {
  const stepper = new Stepper(MIR, { ...OPTIONS, check: true });
  const results = [
    stepper.report(),
    stepper.outline(),
    stepper.lines(INPUT, ALL),
    stepper.advice(0),
  ];
  expect(results).toStrictEqual(JSON.parse(JSON.stringify(results)));
  expect(stepper.report().functions[0]).toMatchObject({
    advice: null,
    steps: stepper.steps(0, ALL),
  });
  stepper.free();
});

test("a profiler sees each run, and no entry is left behind", () => {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: "measure" });
  run(MIR, OPTIONS);
  expect(observer.takeRecords().map(({ name }) => name)).toContain("mirstep: run");
  observer.disconnect();
  expect(performance.getEntriesByName("mirstep: run")).toEqual([]);
});

// No input makes the module panic, so this breaks a rule of the facade. A panic spoils its process.
test("a panic has a message, on the console and in the error", () => {
  const script = `
    import { readFileSync } from "node:fs";
    import { initSync, Session } from "${new URL("mirstep.js", MODULE).href}";
    initSync({ module: readFileSync(new URL("${MODULE.href}")) });
    try {
      new Session(readFileSync(0), {}).evaluate(0, 0, ["%0"], []);
    } catch (error) {
      console.log(error.name, error.message);
    }`;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--input-type=module", "--eval", script],
    {
      input: MIR,
      encoding: "utf8",
    },
  );
  expect(stdout).toMatch(/^RuntimeError .*lib\.rs.*each name needs one value/s);
  expect(stderr).toContain("each name needs one value");
});
