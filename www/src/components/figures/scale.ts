/** Places distances along a ruler, leaving out the long stretches that nothing touches. */

import type { Slot } from "./shapes.js";

export interface Extent {
  readonly start: number;
  readonly length: number;
}

export interface Cell extends Extent, Slot {
  /** Whether it stands for a long stretch, and so is not to scale. */
  readonly skipped: boolean;
}

/** A gap of more cells than this is skipped. */
const LONGEST_GAP = 3;
const WIDEST_CELL = 92;
/** An access is drawn as several cells only while they can be this wide. */
const NARROWEST_CELL = 30;
/** The width of a skipped stretch, in cells. */
const SKIP_WIDTH = 0.9;

/** Cells that cover the extents and the marked distances. Each is `grain` long where it can be. */
export function layCells(
  extents: readonly Extent[],
  marks: readonly number[],
  grain: number,
  within: Slot,
): Cell[] {
  const fine = divide(extents, marks, grain, true);
  const cells =
    within.width / weigh(fine) >= NARROWEST_CELL ? fine : divide(extents, marks, grain, false);
  const unit = Math.min(within.width / weigh(cells), WIDEST_CELL);
  let x = within.x + (within.width - unit * weigh(cells)) / 2;
  return cells.map((cell) => {
    const width = unit * weigh([cell]);
    x += width;
    return { ...cell, x: x - width, width };
  });
}

/** Where an extent lies, given cells that were laid for it. */
export function locate(cells: readonly Cell[], extent: Extent): Slot {
  const inside = cells.filter((cell) => covers(extent, cell.start));
  return { x: inside[0]?.x ?? 0, width: inside.reduce((sum, { width }) => sum + width, 0) };
}

export function covers({ start, length }: Extent, distance: number): boolean {
  return distance >= start && distance < start + length;
}

type Piece = Omit<Cell, keyof Slot>;

function weigh(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { skipped }) => sum + (skipped ? SKIP_WIDTH : 1), 0);
}

function divide(
  extents: readonly Extent[],
  marks: readonly number[],
  grain: number,
  finely: boolean,
): Piece[] {
  const untouched = marks.filter((mark) => !extents.some((extent) => covers(extent, mark)));
  const shown = [...extents, ...untouched.map((start) => ({ start, length: grain }))];
  const ends = shown.flatMap(({ start, length }) => [start, start + length]);
  const edges = [...new Set([...ends, ...marks])].sort((a, b) => a - b);
  return edges.slice(0, -1).flatMap((start, index) => {
    const length = (edges[index + 1] ?? start) - start;
    const count = length / grain;
    const isGap = !shown.some((extent) => covers(extent, start));
    const skipped = isGap && count > (finely ? LONGEST_GAP : 1);
    if (skipped || !finely || !Number.isInteger(count)) return [{ start, length, skipped }];
    return Array.from({ length: count }, (_, n) => ({
      start: start + n * grain,
      length: grain,
      skipped,
    }));
  });
}
