/**
 * What links and drafts hold, in format 1. Saved ones must open for ever, so this is kept apart
 * from the page's own state: fields may be added, but never renamed or given another meaning.
 */

import * as v from "valibot";
import type { Options } from "../api/index.js";
import { type Bookmark, FIRST_STEP, type Panel, PLAIN_VIEW, type View } from "../model/view.js";

export const FORMAT = 1;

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
  }),
  v.transform((shaped) => shaped as Partial<Options>),
);

const schema = v.object({
  text: v.string(),
  options: v.optional(options, {}),
  example: v.nullish(v.string(), null),
  compare: v.nullish(options, null),
  function: v.nullish(v.object({ name: v.string(), index: count }), null),
  step: v.optional(count, 1),
  miss: v.nullish(v.pipe(count, v.minValue(1)), null),
  view: v.optional(v.array(v.string()), []),
});

export type Snapshot = v.InferOutput<typeof schema>;

/** @throws if `data` is no snapshot. */
export function checkedSnapshot(data: unknown): Snapshot {
  return v.parse(schema, data);
}

type Sight = Pick<Snapshot, "function" | "step" | "miss" | "view">;

export function sightOf({ function: open, position, miss }: Bookmark, view: View): Sight {
  const { readable, split, folded, debug, panel } = view;
  const flags = Object.entries({ readable, split, unfolded: !folded, debug });
  return {
    function: open,
    step: position,
    miss: miss === null ? null : miss + 1,
    view: [...flags.filter(([, on]) => on).map(([word]) => word), ...(panel ? [panel] : [])],
  };
}

export function bookmarkOf({ function: open, step, miss }: Sight): Bookmark {
  return { ...FIRST_STEP, function: open, position: step, miss: miss === null ? null : miss - 1 };
}

const PANELS: readonly Panel[] = ["steps", "misses", "conditions", "values", "ask"];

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
