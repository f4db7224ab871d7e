/** What a lesson's YAML may say. Unknown keys are refused, so that a slip cannot disable a check. */

import * as v from "valibot";

const words = v.array(v.string());
const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const verdict = v.picklist(["proved", "wrong", "unchecked"]);

const options = {
  cpu: v.string(),
  rules: v.optional(v.picklist(["llvm-22", "safe"])),
  workgroup: v.optional(v.string()),
  set: v.optional(v.string()),
};

export const Options = v.strictObject(options);
export type Options = v.InferOutput<typeof Options>;

/** A live example's options, and what the text around it claims. */
export const ExampleSettings = v.strictObject({
  ...options,
  steps: words,
  misses: v.optional(words, []),
  makes: v.optional(words, []),
  costs: v.optional(v.array(count)),
  verdicts: v.optional(v.array(verdict)),
});
export type ExampleSettings = v.InferOutput<typeof ExampleSettings>;

const say = v.string();
const Goal = v.union([
  v.strictObject({ say, step: v.string(), times: v.optional(count, 1) }),
  v.strictObject({ say, makes: v.string() }),
  v.strictObject({ say, noMiss: v.string() }),
  v.strictObject({ say, verdict }),
  v.strictObject({ say, cheapest: v.literal(true) }),
]);
export type Goal = v.InferOutput<typeof Goal>;

const Edit = v.strictObject({
  change: v.union([count, v.literal("order")]),
  keep: v.optional(words, []),
  goals: v.pipe(v.array(Goal), v.nonEmpty()),
});
export type Edit = v.InferOutput<typeof Edit>;

const choices = v.record(v.string(), v.string());
const Prediction = v.union([
  v.strictObject({ ask: v.picklist(["steps", "miss", "verdict", "new-opcode", "cost"]), choices }),
  v.strictObject({ ask: v.picklist(["old-operand", "new-operand"]), operand: v.string(), choices }),
]);
export type Prediction = v.InferOutput<typeof Prediction>;

export const Task = v.union([Edit, Prediction]);
export type Task = v.InferOutput<typeof Task>;
