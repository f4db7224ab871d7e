/** The page's whole state. It is plain data, so it can be saved as JSON and restored. */

import type { Options } from "../api/index.js";
import { type Bookmark, FIRST_STEP, PLAIN_VIEW, type View } from "../model/view.js";
import { type Example, exampleNamed } from "./examples.js";

export interface Sheet {
  readonly text: string;
  /** The name of the example that the text started as. Its options apply until that is replaced. */
  readonly example: string | null;
  /** The options that the user picked, which beat the example's. */
  readonly picked: Partial<Options>;
  /** The options that differ in a second run, which is shown beside the first. */
  readonly rival: Partial<Options> | null;
  readonly bookmark: Bookmark;
  readonly view: View;
}

export const BLANK_SHEET: Sheet = {
  text: "",
  example: null,
  picked: {},
  rival: null,
  bookmark: FIRST_STEP,
  view: PLAIN_VIEW,
};

export function sheetOfExample(example?: Example): Sheet {
  return example ? { ...BLANK_SHEET, text: example.text, example: example.name } : BLANK_SHEET;
}

/** Whether a sheet differs from an earlier one in nothing but its bookmark, if in that. */
export function onlyMoved(sheet: Sheet, earlier?: Sheet): boolean {
  const keys = Object.keys(sheet) as (keyof Sheet)[];
  return keys.every((key) => key === "bookmark" || sheet[key] === earlier?.[key]);
}

export function optionsOf({ example, picked }: Sheet): Partial<Options> {
  return { ...exampleNamed(example)?.options, ...picked };
}

/** A remedy names every option, but only those that it changes are to count as picked. */
export function changedOptions(
  current: Partial<Options>,
  wanted: Partial<Options> | null,
): Partial<Options> {
  const spelt = (value: unknown): string => JSON.stringify(value ?? null);
  const entries = Object.entries(wanted ?? {}) as [keyof Options, unknown][];
  return Object.fromEntries(entries.filter(([key, value]) => spelt(value) !== spelt(current[key])));
}
