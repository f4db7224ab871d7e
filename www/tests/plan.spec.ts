/** The rows of a listing, without a browser. */

import { expect, test } from "@playwright/test";
import { Plan } from "../src/components/listing/plan.js";
import { PLAIN_VIEW } from "../src/model/view.js";

/** A million lines, of which 50 and 51 became 53, with debug instructions among and around them. */
const SCENE = {
  step: {},
  listing: { lineCount: 1_000_000, changed: [50, 51, 53], removed: [50, 51] },
  diff: { unkilled: new Map() },
  focus: [50, 51, 53],
  debugLines: [0, 48, 52, 58],
};

const plan = (view = {}, opened: number[] = []) =>
  new Plan(SCENE, { ...PLAIN_VIEW, ...view }, new Set(opened));

const ALL = { start: 0, end: Infinity };
const ABOVE = [{ start: 1, end: 45, count: 44 }, 45, 46, 47, 49];
const BELOW = [54, 55, 56, 57, { start: 59, end: 1_000_000, count: 999_941 }];

test("hidden lines count neither as context nor towards a fold", () => {
  expect(plan().rows(ALL)).toEqual([...ABOVE, 50, 51, 53, ...BELOW]);
  expect(plan().focus).toEqual([5, 6, 7]);
});

test("side by side, lines pair up across hidden ones", () => {
  const pairs = [{ before: 50, after: 53 }, { before: 51 }];
  expect(plan({ split: true }).rows(ALL)).toEqual([...ABOVE, ...pairs, ...BELOW]);
  expect(plan({ split: true }).focus).toEqual([5, 6]);
});

test("an opened fold, or no folding, gives each line that is not hidden a row", () => {
  expect(plan({}, [1]).rows({ start: 0, end: 2 })).toEqual([1, 2]);
  expect(plan({}, [1]).count).toBe(56);
  const unfolded = plan({ folded: false });
  expect(unfolded.count).toBe(999_996);
  expect(unfolded.rows({ start: 46, end: 51 })).toEqual([47, 49, 50, 51, 53]);
  expect(unfolded.rows({ start: 999_995, end: Infinity })).toEqual([999_999]);
});
