/** Chooses, in the worker, the accesses that the Lanes panel draws. */

import type { Access, LaneOptions, LanePicture, Moment, Stepper } from "../api/index.js";

export interface Wave {
  /** Its side of the step, if the step rewrites it. */
  readonly side: "before" | "after" | null;
  readonly picture: LanePicture;
}

/** A step that touches more accesses than this is not about them. */
const MOST_WAVES = 4;

/** The instructions that were asked for; or else the step's accesses; or else the costliest one. */
export function wavesAt(
  stepper: Stepper,
  moment: Moment,
  wanted: readonly number[],
  options: LaneOptions,
): Wave[] {
  const draw = (side: Wave["side"], id: number | null): Wave[] => {
    const position = moment.position - (side === "before" ? 1 : 0);
    const picture = id === null ? null : stepper.lanes({ ...moment, position }, id, options);
    return picture ? [{ side, picture }] : [];
  };
  const touched = stepper
    .listing(moment)
    .changed.flatMap((start) => stepper.lines(moment, { start, end: start + 1 }))
    .filter(({ hasLanes }) => hasLanes);
  // One that is on both sides has only moved, or lost a flag.
  const changed = touched.filter((line) =>
    touched.every((other) => other === line || other.id !== line.id),
  );
  const isOfStep = wanted.every((id) => changed.some((line) => line.id === id));
  if (isOfStep && changed.length > 0) {
    return changed
      .toSorted((a, b) => Number(a.change === "added") - Number(b.change === "added"))
      .slice(-MOST_WAVES)
      .flatMap(({ change, id }) => draw(change === "added" ? "after" : "before", id));
  }
  const asked = wanted.slice(0, MOST_WAVES).flatMap((id) => draw(null, id));
  if (asked.length > 0) return asked;
  const accesses = stepper.accesses(moment, options)?.accesses ?? [];
  return draw(null, accesses.toSorted(byInterest).at(-1)?.id ?? null);
}

/** Of two that are as wasteful, one in LDS shows more. */
function byInterest(a: Access, b: Access): number {
  return waste(a) - waste(b) || Number(a.lanes.kind === "banks") - Number(b.lanes.kind === "banks");
}

function waste({ lanes }: Access): number {
  if (lanes.kind === "unknown") return 0;
  return (lanes.kind === "banks" ? lanes.cycles : lanes.lines) / lanes.least;
}
