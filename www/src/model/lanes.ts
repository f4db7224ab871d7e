/** The lanes' options as people write them, and their findings. */

import type { LaneOptions, Miss } from "../api/index.js";

/** Whether it is about what an access costs a wave, and not about a rewrite. */
export function isLaneFinding(miss?: Miss): boolean {
  return miss?.reason === "bank-conflict" || miss?.reason === "scattered-access";
}

/** `256`, `16x16` or `8×8×4`. */
export function parseWorkgroup(text: string): [number, number, number] | undefined {
  if (!/^\s*\d{1,9}(\s*[x×,]\s*\d{1,9}){0,2}\s*$/i.test(text)) return undefined;
  const [x = 1, y = 1, z = 1] = text.split(/[x×,]/i).map(Number);
  return [x, y, z];
}

/** An empty value goes back to its default, as do all if the change is null. */
export function withLanes(
  current: LaneOptions | null | undefined,
  change: LaneOptions | null,
): LaneOptions | null {
  if (!change) return null;
  const { workgroup = null } = { ...current, ...change };
  const set = Object.entries({ ...current?.set, ...change.set }).filter(([, value]) => value);
  return workgroup || set.length > 0 ? { workgroup, set: Object.fromEntries(set) } : null;
}

/**
 * From an element's `workgroup` and `set`, which is like `n=1000; %0=lane * 4`. What cannot be
 * read is passed on as something that the passes refuse, so that they say so.
 */
export function laneOptionsIn(workgroup?: string, set?: string): LaneOptions | undefined {
  if (workgroup === undefined && set === undefined) return undefined;
  const pairs = (set ?? "")
    .split(";")
    .filter((pair) => pair.trim())
    .map((pair) => pair.split("=").map((part) => part.trim()))
    .map(([name = "", ...value]) => [name, value.join("=")] as const);
  return {
    workgroup: workgroup ? (parseWorkgroup(workgroup) ?? [0, 0, 0]) : null,
    set: Object.fromEntries(pairs),
  };
}
