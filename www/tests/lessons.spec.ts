/** Runs every example and exercise of the course in Node, through the JavaScript API. */

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { readLessons } from "../course/build/lessons.js";
import { markdown } from "../course/build/markdown.js";
import { answer, costsOf, makes, mark, missesOf, stepsOf } from "../course/marking.js";
import type { Edit, Options } from "../course/schema.js";
import { init, run } from "../src/api/index.js";
import { laneOptionsIn } from "../src/model/lanes.js";

test.beforeAll(() => init(readFileSync(new URL("../wasm/mirstep_bg.wasm", import.meta.url))));

function attempt(text: string, { cpu, rules, workgroup, set }: Options) {
  const lanes = laneOptionsIn(workgroup, set);
  return { text, report: run(text, { cpu, lanes, ...(rules && { rules }), check: true }) };
}

for (const { title, examples, exercises } of readLessons()) {
  test.describe(title, () => {
    test("its examples do what the text says", () => {
      expect(examples).not.toEqual([]);
      for (const { text, settings } of examples) {
        const { report } = attempt(text, settings);
        const steps = stepsOf(report);
        const reasons = missesOf(report).map(({ reason }) => reason);
        expect(steps.map(({ kind }) => kind)).toEqual(settings.steps);
        expect(reasons.slice(0, settings.misses.length)).toEqual(settings.misses);
        expect(costsOf(report)).toEqual(settings.costs ?? []);
        expect(settings.makes.filter((words) => !makes(report, words))).toEqual([]);
        expect(steps.map(({ verdict }) => verdict.kind)).toEqual(
          settings.verdicts ?? steps.map(() => "proved"),
        );
      }
    });

    for (const { title, text, options, task, hints, explanation, solved } of exercises) {
      if ("goals" in task) {
        test(`${title}: fails as given, and passes with its solution`, () => {
          expect(hints).not.toEqual([]);
          const given = mark(task, text, attempt(text, options));
          expect(given).toMatchObject({ solved: false, breach: null });
          expect(mark(task, text, attempt(solved, options))).toMatchObject({ solved: true });
        });
      } else {
        test(`${title}: the run picks the choice that the solution explains`, () => {
          expect(hints).not.toEqual([]);
          const right = answer(task, attempt(text, options).report);
          const explained = Object.keys(task.choices).filter((key) =>
            explanation.includes(`<strong>${markdown.renderInline(task.choices[key])}</strong>`),
          );
          expect(explained).toEqual([right]);
        });
      }
    }
  });
}

test.describe("an edit that meets its goals", () => {
  const read = (name: string, offset: number) =>
    `%${name}:vgpr_32 = DS_READ_B32_gfx9 %p, ${offset}, 0, implicit $exec :: (load (s32))`;
  const write = (offset: number) =>
    `DS_WRITE_B32_gfx9 %p, %a, ${offset}, 0, implicit $exec :: (store (s32))`;
  const program = (...lines: string[]) => ["%p:vgpr_32 = COPY $vgpr0", ...lines].join("\n");
  const [a, b] = [read("a", 0), read("b", 4)];

  function breachOf(text: string, rules: Partial<Edit> = {}) {
    const task = { change: 1, keep: [], goals: [{ say: "", noMiss: "may-alias" }], ...rules };
    const given = program(a, write(4), b);
    const { met, breach, solved } = mark(task, given, attempt(text, { cpu: "gfx900" }));
    expect({ met, solved }).toEqual({ met: [true], solved: breach === null });
    return breach;
  }

  test("counts whatever its spacing and comments", () => {
    expect(breachOf(program(`  ${a}`, "", `${write(8).replace(", ", ",")} ; mine`, b))).toBeNull();
  });

  test("does not count if it deletes or comments out a line", () => {
    expect(breachOf(program(a, b))).toMatch(/Keep every line/);
    expect(breachOf(program(a, `; ${write(4)}`, b))).toMatch(/Keep every line/);
  });

  test("does not count if it changes too much, or what must stay", () => {
    expect(breachOf(program(a, write(8), read("b", 12)))).toMatch(/changes 2/);
    expect(breachOf(program(a, write(8), b), { keep: ["%a, 4"] })).toMatch(/%a, 4/);
  });

  test("must have the very words that are asked for", () => {
    const { report } = attempt(program(a, read("b", 40)), { cpu: "gfx900" });
    expect([makes(report, "offset1:10"), makes(report, "offset1:1")]).toEqual([true, false]);
  });

  test("may only move lines, if the exercise is about order", () => {
    expect(breachOf(program(a, b, write(4)), { change: "order" })).toBeNull();
    expect(breachOf(program(a, write(8), b), { change: "order" })).toMatch(/Move whole lines/);
  });
});
