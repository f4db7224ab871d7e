/** What the attributes of `<mir-step>` mean. */

import type { Options } from "../api/index.js";
import { laneOptionsIn } from "../model/lanes.js";
import { type Bookmark, FIRST_STEP, type View } from "../model/view.js";
import { viewOf } from "../storage/snapshot.js";

export type Attributes = Readonly<Partial<Record<string, string>>>;

const LAST_STEP = Number.MAX_SAFE_INTEGER;

export function words(list = ""): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}

/** The names are not checked here: the passes refuse one that they do not know, and say why. */
export function optionsIn(attributes: Attributes): Partial<Options> {
  const { cpu, features, passes, rules, alias, workgroup, set } = attributes;
  const lanes = laneOptionsIn(workgroup, set);
  const named = passes && words(passes).filter((pass) => pass !== "none");
  const entries = Object.entries({ cpu, features, passes: named, rules, alias, lanes });
  return Object.fromEntries(entries.filter(([, value]) => value));
}

export function bookmarkIn({ function: name, step = "" }: Attributes): Bookmark {
  const [, miss] = /^miss-([1-9]\d{0,8})$/.exec(step) ?? [];
  const position = /^\d{1,9}$/.test(step) ? Number(step) : FIRST_STEP.position;
  return {
    ...FIRST_STEP,
    function: name ? { name, index: 0 } : null,
    position: step === "last" || miss ? LAST_STEP : position,
    miss: miss ? Number(miss) - 1 : null,
  };
}

export function viewIn({ view }: Attributes): View {
  return viewOf(words(view));
}

export const PARTS = ["input", "sentence", "picture", "diff"] as const;
export type Part = (typeof PARTS)[number];

/** What a figure is made of. */
export function partsIn({ show }: Attributes): Part[] {
  return PARTS.filter((part) => (show ? words(show).includes(part) : part !== "input"));
}

/** In the site this script is in `assets/`, below the playground. The npm package has none. */
export function playgroundIn({ playground }: Attributes): string | undefined {
  if (playground !== undefined) return playground.split("#")[0];
  const besideAssets = "../index.html";
  return import.meta.env.MODE === "package"
    ? undefined
    : new URL(besideAssets, import.meta.url).href;
}
