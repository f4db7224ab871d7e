/**
 * What links and saved inputs hold. They must open for ever, so this is kept apart from the page's
 * own state. A field may be added if it is optional, since readers pass over those they do not
 * know. Any other change needs a new format, and a step in `migrate`.
 */

import * as v from "valibot";
import type { Options } from "../api/index.js";
import { type Bookmark, PANELS, PLAIN_VIEW, type View } from "../model/view.js";

export const FORMAT = 2;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Only the shape is checked here. The passes refuse a name that they do not know, and say why. */
const options = v.pipe(
  v.object({
    cpu: v.nullish(v.string()),
    triple: v.nullish(v.string()),
    features: v.optional(v.string()),
    passes: v.nullish(v.array(v.string())),
    rules: v.optional(v.string()),
    alias: v.optional(v.string()),
    dump: v.nullish(count),
    lanes: v.nullish(
      v.object({
        workgroup: v.nullish(v.tuple([count, count, count])),
        set: v.optional(v.record(v.string(), v.string())),
      }),
    ),
  }),
  v.transform((shaped) => shaped as Partial<Options>),
);

const instruction = v.object({ id: count, step: count, text: v.string() });
const value = v.object({ name: v.string(), value: v.pipe(count, v.maxValue(2 ** 32 - 1)) });

const settingsSchema = v.object({
  options: v.optional(options, {}),
  example: v.nullish(v.string(), null),
  compare: v.nullish(options, null),
  function: v.nullish(v.object({ name: v.string(), index: count }), null),
  step: v.optional(count, 1),
  miss: v.nullish(v.pipe(count, v.minValue(1)), null),
  view: v.optional(v.array(v.string()), []),
  ask: v.optional(v.pipe(v.array(instruction), v.maxLength(2)), []),
  values: v.optional(v.array(value), []),
});

/** Everything but the text. */
export type Settings = v.InferOutput<typeof settingsSchema>;

export interface Snapshot extends Settings {
  readonly text: string;
}

export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, {});

/** @throws if `data` is no snapshot. */
export function parseSnapshot(data: unknown, format: number): Snapshot {
  const snapshot = v.parse(v.object({ text: v.string(), ...settingsSchema.entries }), data);
  return migrate(snapshot, format);
}

/** Settings that cannot be read must not keep their text from opening, so this never throws. */
export function parseSettings(data: unknown, format: number): Settings {
  const parsed = v.safeParse(settingsSchema, data);
  return parsed.success ? migrate(parsed.output, format) : DEFAULT_SETTINGS;
}

/** Format 1 had other defaults, which must now be spelt out. */
function migrate<Saved extends Settings>(saved: Saved, format: number): Saved {
  if (format > 1) return saved;
  return { ...saved, options: { rules: "llvm-22", alias: "basic", ...saved.options } };
}

type StepperSettings = Omit<Settings, "options" | "example" | "compare">;

export function stepperSettings(bookmark: Bookmark, view: View): StepperSettings {
  const { readable, split, folded, debug, panel } = view;
  const flags = Object.entries({ readable, split, unfolded: !folded, debug });
  return {
    function: bookmark.function,
    step: bookmark.position,
    miss: bookmark.miss === null ? null : bookmark.miss + 1,
    view: [...flags.filter(([, on]) => on).map(([word]) => word), ...(panel ? [panel] : [])],
    ask: bookmark.question.map(({ id, position, text }) => ({ id, step: position, text })),
    values: [...bookmark.values],
  };
}

export function bookmarkOf(settings: StepperSettings): Bookmark {
  return {
    function: settings.function,
    position: settings.step,
    miss: settings.miss === null ? null : settings.miss - 1,
    question: settings.ask.map(({ id, step, text }) => ({ id, position: step, text })),
    values: settings.values,
  };
}

/** Unknown words are passed over, so that what a later release wrote still opens. */
export function viewOf(words: readonly string[]): View {
  return {
    ...PLAIN_VIEW,
    readable: words.includes("readable"),
    split: words.includes("split"),
    folded: !words.includes("unfolded"),
    debug: words.includes("debug"),
    panel: PANELS.find((panel) => words.includes(panel)) ?? null,
  };
}
