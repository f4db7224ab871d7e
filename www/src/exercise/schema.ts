/** Checks the shape of an exercise. Unknown keys are refused, so that a slip cannot disable a check. */

import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import { optionsIn } from "../element/attributes.js";
import { ExerciseError } from "./error.js";
import type { Goal, ParsedExercise, Task } from "./types.js";

/** Every kind of step that the passes make. A test holds this against their source. */
export const STEP_KINDS = `
  merge-ds merge-scalar merge-scalar-buffer merge-buffer merge-typed-buffer merge-image merge-global
  merge-flat promote-offset narrow-class
  sdwa-source sdwa-destination sdwa-preserve sdwa-preserve-abandoned sdwa-shrink-carry
  sdwa-shrink-select sdwa-move-scalar
  fold-neg fold-abs fold-clamp fold-constant fold-address fold-literal fold-inline unfold
  narrow-to-lane copy-into-lane expand-move expand-clamp expand-branch expand-conditional-branch
  mask-write finish-store finish-export drop-lds-result clear-stale-kills`
  .trim()
  .split(/\s+/);

const text = v.pipe(v.string("must be text"), v.trim(), v.nonEmpty("must not be empty"));
const texts = v.array(text, "must be a list, such as [a, b]");
const COUNT = "must be a whole number from 1";
const count = v.pipe(v.number(COUNT), v.integer(COUNT), v.minValue(1, COUNT));
const number = v.number("must be a number");

function oneOf<const Word extends string>(words: readonly Word[]): v.GenericSchema<Word, Word> {
  return v.picklist(
    words,
    ({ received }) => `is ${received}, but must be one of ${words.join(", ")}`,
  );
}

function keys<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const known = Object.keys(entries).join(", ");
  return v.strictObject(entries, ({ expected }) => {
    if (expected === "never") return `is not a key here. The keys are ${known}`;
    return expected === "Object" ? `must have keys: ${known}` : "is missing";
  });
}

/** The schema that goes with the first of these keys that the input has. A union could not say what is wrong. */
function byKey<Output>(
  schemas: Record<string, v.GenericSchema<unknown, Output>>,
): v.GenericSchema<unknown, Output> {
  const none = v.never(`needs one of the keys ${Object.keys(schemas).join(", ")}`);
  return v.lazy(
    (input) => Object.entries(schemas).find(([key]) => key in Object(input))?.[1] ?? none,
  );
}

const goal = byKey<Goal>({
  step: keys({ say: text, step: oneOf(STEP_KINDS), times: v.optional(count) }),
  makes: keys({ say: text, makes: text }),
  noMiss: keys({ say: text, noMiss: text }),
  verdict: keys({ say: text, verdict: oneOf(["proved", "wrong", "unchecked"]) }),
  cheapest: keys({ say: text, cheapest: v.literal(true, "must be true") }),
});

const edit = keys({
  change: v.union([count, v.literal("order")], `${COUNT}, or order`),
  goals: v.pipe(v.array(goal, "must be a list"), v.nonEmpty("must not be empty")),
  only: v.optional(texts),
  numbers: v.optional(
    keys({ least: v.optional(number), most: v.optional(number), multipleOf: v.optional(count) }),
  ),
  keep: v.optional(texts),
  apart: v.optional(texts),
  solution: v.optional(v.string("must be text")),
});

const label = v.pipe(v.union([v.string(), v.number()], "must be text"), v.transform(String));
const choices = v.pipe(
  v.record(v.string(), label, "must give each choice's key and its words"),
  v.minEntries(2, "must have at least two"),
);
const OPERANDS = ["old-operand", "new-operand"] as const;
const OTHERS = ["steps", "miss", "verdict", "cost", "new-opcode"] as const;
const prediction = v.lazy((input) =>
  String((input as { ask: unknown }).ask).includes("operand")
    ? keys({ ask: oneOf(OPERANDS), operand: text, choices })
    : keys({ ask: oneOf(OTHERS), choices }),
);

const task = byKey<Task>({ goals: edit, ask: prediction });

const option = v.optional(v.string("must be text"));
const options = keys({
  cpu: text,
  features: option,
  passes: option,
  rules: option,
  alias: option,
  workgroup: option,
  set: option,
});
export const OPTION_NAMES = Object.keys(options.entries);

const exercise = v.object(
  {
    text: v.pipe(v.string("must be text"), v.regex(/\S/, "has no code")),
    options,
    task: v.unknown(),
  },
  "is missing",
);

/** `goals[2].step`, counting from 1 as a reader does. */
function pathOf(root: string, { path }: v.BaseIssue<unknown>): string {
  const parts = (path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key + 1}]` : `.${String(key)}`,
  );
  return root + parts.join("");
}

function parse<Output>(
  schema: v.GenericSchema<unknown, Output>,
  root: string,
  data: unknown,
): Output {
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return parsed.output;
  const problems = parsed.issues.map((issue) => `\`${pathOf(root, issue)}\` ${issue.message}.`);
  throw new ExerciseError(problems.join(" "));
}

function readYaml(yaml: string): unknown {
  try {
    return parseYaml(yaml);
  } catch (cause) {
    const [problem = ""] = (cause as Error).message.split(":\n");
    throw new ExerciseError(`The task is not YAML. ${problem}.`, { cause });
  }
}

/** @throws {ExerciseError} */
export function parseTask(data: unknown): Task {
  return parse(task, "task", typeof data === "string" ? readYaml(data) : data);
}

/** @throws {ExerciseError} */
export function parseExercise(data: unknown): ParsedExercise {
  const parsed = parse(exercise, "exercise", data);
  return { text: parsed.text, options: optionsIn(parsed.options), task: parseTask(parsed.task) };
}
