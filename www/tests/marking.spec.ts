/** The rules of marking, and what a teacher is told about a wrong task. They run in Node. */

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { init } from "../src/api/index.js";
import { type Exercise, ExerciseError, mark } from "../src/exercise/marking.js";
import { STEP_KINDS } from "../src/exercise/schema.js";
import { edited } from "./answers.js";

test.beforeAll(() => init(readFileSync(new URL("../wasm/mirstep_bg.wasm", import.meta.url))));

const read = (name: string, offset: number, base = "%p", flags = "") =>
  `%${name}:vgpr_32 = DS_READ_B32_gfx9 ${base}, ${offset}, 0, implicit $exec :: (${flags}load (s32), addrspace 3)`;
const write = (offset: number, base = "%p") =>
  `DS_WRITE_B32_gfx9 ${base}, %v, ${offset}, 0, implicit $exec :: (store (s32), addrspace 3)`;
const lines = (...each: string[]) => each.join("\n");
const [a, b] = [read("a", 0), read("b", 4)];
const options = { cpu: "gfx900" };
const MERGE = [{ say: "They merge", makes: "%p offset1:1" }];

function outcome(text: string, task: object, answer: string) {
  const { solved, problem } = mark({ text, options, task } as Exercise, answer);
  return solved ? "solved" : (problem ?? "unmet");
}

test.describe("an edit", () => {
  const given = lines("%p:vgpr_32 = COPY $vgpr0", "%v:vgpr_32 = COPY $vgpr1", a, write(4), b);
  const solved = edited(given, { "%v, 4": "%v, 8" });
  const outcomeOf = (answer: string) => outcome(given, { change: 1, goals: MERGE }, answer);

  for (const [what, answer] of Object.entries({
    "spacing and comments": edited(solved, { ", ": ",", "\n": " ; mine\n\n  " }),
    "Windows line ends, and a Markdown fence": `\`\`\`\n${solved}\n\`\`\``.replaceAll("\n", "\r\n"),
    "other names": edited(solved, { "%p": "%base", "%a:": "%first:", "%v": "%7" }),
    "kill flags": edited(solved, { "%v, 8": "killed %v, 8" }),
    "classes and implicit operands left out": edited(solved, {
      ":vgpr_32": "",
      ", implicit $exec": "",
    }),
    "independent lines in another order": edited(solved, [1, 3, 2, 4, 5]),
  })) {
    test(`counts with ${what}`, () => expect(outcomeOf(answer)).toBe("solved"));
  }

  for (const [what, answer, problem] of [
    ["nothing", "", /./],
    ["prose", "I do not know", /./],
    ["a slip in an opcode", edited(solved, { DS_WRITE: "DS_WRIT" }), /^Line 4: /],
    ["a line that is not read", `${a}\nput the store aside\n${b}`, /^Line 2: /],
    ["an offset that wraps", edited(given, { "%v, 4": "%v, -256" }), /cannot be negative/],
    ["a line left out", edited(given, [1, 2, 3, 5]), /^Keep the line `ds_write_b32/],
    ["a definition left out", edited(solved, [1, 3, 4, 5]), /Nothing defines %v/],
    ["a line added", lines(given, read("c", 0), read("d", 4)), /^Add no/],
    ["two changes", edited(solved, { $vgpr1: "$vgpr2" }), /2 changes/],
    ["an undef flag", edited(solved, { "%v, 8": "undef %v, 8" }), /2 changes/],
    ["a RUN line", `# RUN: llc -mattr=+wavefrontsize64\n${solved}`, /RUN line/],
    ["a label", edited(`bb.0:\n${solved}`, { "%b:": "bb.1:\n%b:" }), /its block/],
  ] as const) {
    test(`does not count with ${what}`, () => {
      const task = { change: 1, goals: [{ say: "Nothing is in the way", noMiss: "may-alias" }] };
      const marked = mark({ text: given, options, task }, answer);
      expect(marked).toEqual({
        solved: false,
        met: [false],
        problem: expect.stringMatching(problem),
      });
    });
  }

  test("counts in the other notation", () => {
    const readable =
      "ds_read_b32 %a, %p\nds_write_b32 %p, %v offset:4\nds_read_b32 %b, %p offset:4";
    const task = { change: 1, goals: MERGE };
    expect(outcome(readable, task, lines(a, write(8), b))).toBe("solved");
    expect(outcome(lines(a, write(4), b), task, edited(readable, { "%v offset:4": "%v" }))).toBe(
      "solved",
    );
  });

  test("must make the very words that are asked for", () => {
    expect(outcomeOf(edited(given, { "%p, 4": "%p, 40" }))).toBe("unmet");
  });

  test("may be in the embedded IR, whose words count", () => {
    const file = (attribute: string) =>
      lines(
        "--- |",
        `  define void @f(ptr addrspace(3) ${attribute} %p, ptr addrspace(3) %q) { ret void }`,
        "...\n---\nname: f\nbody: |\n  bb.0:",
        ...["p", "q", "v"].map((name, i) => `    %${name}:vgpr_32 = COPY $vgpr${i}`),
        ...[a, write(0, "%q"), b].map(
          (line, i) =>
            `    ${line.replace("(s32)", `(s32) ${["from %ir.p", "into %ir.q", "from %ir.p + 4"][i]}`)}`,
        ),
        "...",
      );
    const task = (only: string) => ({ change: 1, only: [only], goals: MERGE });
    expect(outcome(file(""), task("ir"), file("noalias"))).toBe("solved");
    expect(outcome(file(""), task("offset"), file("noalias"))).toMatch(/That changes `ir`/);
  });
});

test.describe("a change of order keeps the meaning", () => {
  const global = "GLOBAL_STORE_DWORD %g, %v, 4, 0, implicit $exec :: (store (s32), addrspace 1)";
  const flat = "FLAT_STORE_DWORD %g, %v, 0, 0, implicit $exec, implicit $flat_scr :: (store (s32))";
  const copy = "%c:vgpr_32 = COPY $vgpr0";
  const add = (name: string) => `%${name}:sreg_32 = S_ADD_I32 %s, 1, implicit-def $scc`;
  const select = "%t:sreg_32 = S_CSELECT_B32 1, 0, implicit $scc";

  for (const [what, first, second, expected, apart] of [
    ["two loads", a, b, /unmet/],
    ["a store beside a load", write(0), b, /unmet/],
    ["a store and a load of the same bytes", write(4), b, /same memory/],
    ["two stores that overlap", write(4), write(6), /same memory/],
    ["two bases", write(0, "%q"), b, /same memory/],
    ["two bases that are apart", write(0, "%q"), b, /unmet/, ["%p", "%q"]],
    ["two memories", global, b, /unmet/],
    ["a flat store", flat, b, /same memory/],
    ["a volatile load", read("a", 0, "%p", "volatile "), b, /fixes the order/],
    ["a barrier", "S_BARRIER", b, /nothing may move past/],
    ["a read of a real register and its write", copy, "$vgpr0 = COPY %v", /reads a register/],
    ["two writes of a real register", "$vgpr0 = COPY %v", "$vgpr0 = COPY %w", /same register/],
    ["two flags that nothing reads", add("x"), add("y"), /unmet/],
    ["two flags, one of which is read", add("x"), lines(add("y"), select), /same register|reads a/],
  ] as const) {
    test(what, () => {
      const task = { change: "order", apart, goals: [{ say: "Never", step: "merge-image" }] };
      expect(outcome(lines(first, second), task, lines(second, first))).toMatch(expected);
    });
  }
});

test("a prediction is marked by its key", () => {
  const task = "ask: steps\nchoices: { 0: None, 1: One }";
  const outcomes = ["1\n", "0", "One"].map((choice) => outcome(lines(a, b), task as never, choice));
  expect(outcomes).toEqual(["solved", "unmet", "The choices are `0`, `1`."]);
});

test.describe("a teacher is told what is wrong", () => {
  const text = lines(a, read("b", 2000));
  const goal = (words: string) => `change: 1\ngoals: [{ say: It works, ${words} }]`;
  const merge = goal("step: merge-ds");

  for (const [wrong, message] of [
    [{ task: "" }, "`task` needs one of the keys goals, ask"],
    [{ task: "keep: [%p]" }, /^The task is not YAML\. .* at line 1, column 8\.$/],
    [{ task: `${merge}\nkep: [a]` }, "`task.kep` is not a key here. The keys are change, goals"],
    [{ task: "goals: []" }, "`task.change` is missing"],
    [{ task: merge.replace("1", "one") }, "`task.change` must be a whole number from 1, or order"],
    [{ task: goal("stp: merge-ds") }, "`task.goals[1]` needs one of the keys step, makes"],
    [{ task: goal("step: merge-lds") }, '`task.goals[1].step` is "merge-lds", but must be one of'],
    [{ task: goal("noMiss: gaps") }, "`noMiss` names `gaps`, but the reasons"],
    [{ task: goal("cheapest: true") }, "Give them with `set`"],
    [{ task: `${merge}\nonly: [ofset]` }, /`only` names `ofset`.*`offset`/],
    [{ task: `${merge}\napart: ["%z"]` }, "`apart` names `%z`"],
    [{ task: `${merge}\nkeep: ["%z"]` }, "`keep` names `%z`, which no instruction has"],
    [
      { task: `${merge}\nsolution: ${JSON.stringify(text)}` },
      "The solution fails. It does not meet",
    ],
    [{ task: "ask: steps\nchoices: { 1: One, 2: Two }" }, "The run's answer is `0`"],
    [{ task: "ask: new-operand\nchoices: { 1: One, 2: Two }" }, "`task.operand` is missing"],
    [{ text: lines(a, b) }, "meets every goal as it is given"],
    [{ text: " " }, "`exercise.text` has no code"],
    [{ text: text.replace("DS_READ", "DS_RED") }, "The code is not valid. Line 1"],
    [{ options: { ...options, set: "%z=lane" } }, "%z is set, but no address"],
    [{ options: {} }, "`exercise.options.cpu` is missing"],
    [{ options: { cpu: "gfx9000" } }, /gfx9000/],
    [{ options: { ...options, rule: "safe" } }, "`exercise.options.rule` is not a key"],
  ] as const) {
    test(String(message), () => {
      const marking = () => mark({ text, options, task: merge, ...wrong }, text);
      expect(marking).toThrow(ExerciseError);
      expect(marking).toThrow(message);
    });
  }
});

test("a goal may name every kind of step that the passes make", () => {
  const source = (file: string) => readFileSync(`core/src/passes/${file}.rs`, "utf8");
  const kinds = ["merge", "sdwa", "r600"].flatMap((pass) => {
    const [block] = /enum StepKind \{[^}]*/.exec(source(`${pass}/codes`));
    return block.match(/(?<=")[a-z-]+(?=")/g);
  });
  const [, staleKills] = /CODE: &str = "(.*)"/.exec(source("stale_kills"));
  expect(STEP_KINDS.toSorted()).toEqual([...kinds, staleKills].sort());
});
