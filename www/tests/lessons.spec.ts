/** Runs every example and exercise of the course in Node, through the JavaScript API. */

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Exercise, readLessons } from "../course/build/lessons.js";
import { markdown, optionAttributes } from "../course/build/markdown.js";
import type { Options } from "../course/schema.js";
import { init, run } from "../src/api/index.js";
import { optionsIn } from "../src/element/attributes.js";
import { mark } from "../src/exercise/marking.js";
import { costsOf, makes, missesOf, stepsOf } from "../src/exercise/marking/goals.js";
import { ANSWERS, edited } from "./answers.js";

test.beforeAll(() => init(readFileSync(new URL("../wasm/mirstep_bg.wasm", import.meta.url))));

const lessons = readLessons();

function reportOf(text: string, options: Options) {
  return run(text, { ...optionsIn(optionAttributes(options)), check: true });
}

/** Under the options that the page gives its stepper. */
function markOf({ text, options, task }: Exercise, answer: string) {
  const { cpu, rules, workgroup, set, passes } = optionAttributes(options);
  return mark({ text, options: { cpu, rules, workgroup, set, passes }, task }, answer);
}

for (const { title, examples, exercises } of lessons) {
  test.describe(title, () => {
    test("its examples do what the text says", () => {
      expect(examples).not.toEqual([]);
      for (const { text, settings } of examples) {
        const report = reportOf(text, settings);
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

    for (const exercise of exercises) {
      const { name, title, text, task, hints, explanation } = exercise;
      if ("goals" in task) {
        test(`${title}: fails as given, and passes with its solution`, () => {
          expect(hints).not.toEqual([]);
          expect(markOf(exercise, text)).toMatchObject({ solved: false, problem: null });
          expect(markOf(exercise, task.solution)).toMatchObject({ solved: true });
        });

        test(`${title}: other right answers pass, and wrong ones are told why not`, () => {
          const answers = ANSWERS[name];
          expect(answers.filter(([, outcome]) => outcome !== "solved").length).toBeGreaterThan(2);
          for (const [edit, outcome] of answers) {
            const answer = edited(text, edit);
            const { solved, met, problem } = markOf(exercise, answer);
            expect.soft(solved ? "solved" : (problem ?? "unmet"), answer).toMatch(outcome);
            if (problem) expect(met).not.toContain(true);
          }
        });
      } else {
        test(`${title}: only the choice that the solution explains is right`, () => {
          expect(hints).not.toEqual([]);
          const keys = Object.keys(task.choices);
          const explained = keys.filter((key) =>
            explanation.includes(`<strong>${markdown.renderInline(task.choices[key])}</strong>`),
          );
          expect(explained).toHaveLength(1);
          expect(keys.filter((key) => markOf(exercise, key).solved)).toEqual(explained);
        });
      }
    }
  });
}

test("no two exercises have one name", () => {
  const names = lessons.flatMap(({ exercises }) => exercises.map(({ name }) => name));
  expect([...new Set(names)]).toEqual(names);
});

test.describe("what the text says beyond its examples", () => {
  const lesson = (slug: string) => lessons.find((each) => each.slug === slug);

  // llc-22 merges the first pair and not the second.
  test("unordered atomics merge, and relaxed ones do not", () => {
    const steps = ["unordered", "monotonic"].map((ordering) => {
      const read = (offset: number) =>
        `%v${offset}:vgpr_32 = DS_READ_B32_gfx9 %p, ${offset}, 0, implicit $exec :: (load ${ordering} (s32), addrspace 3)`;
      return stepsOf(reportOf(`${read(0)}\n${read(4)}`, { cpu: "gfx900" })).length;
    });
    expect(steps).toEqual([1, 0]);
    expect(lesson("what-blocks-it").body).toMatch(/unordered<\/code>,\s+and those merge/);
  });

  test("channels have the names that the steppers give them", () => {
    const { body, examples, exercises } = lesson("buffers-and-images");
    const { text, settings } = examples.at(-1);
    expect(stepsOf(reportOf(text, settings))[0].summary).toContain("channels x and w");
    expect(body).toContain("<code>x</code> and <code>w</code> are not neighbours");
    expect(JSON.stringify(exercises)).not.toMatch(/\b(red|green|blue|alpha)\b/i);
  });

  test("ports of pairs are the hardware's only from the R700 on, but LLVM's on all", () => {
    const { body, examples } = lesson("r600");
    const text = examples.at(-1).text.replace("FMA_eg", "MULADD_r600");
    expect(missesOf(reportOf(text, { cpu: "r600" }))[0].reason).toBe("constant-ports-full");
    expect(body).toMatch(/before the R700 have four ports/);
  });
});
