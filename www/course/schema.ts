/** What a `mir` block's settings may say. Unknown keys are refused, so that a slip cannot disable a check. */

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

/** An exercise's options, and where its stepper opens. */
export const Options = v.strictObject({ ...options, step: v.optional(v.string()) });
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
