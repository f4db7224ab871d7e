/** Chooses how tightly to set a listing, so that all the lines that the step is about are in view. */

import type { Scene } from "../../model/scene.js";
import type { View } from "../../model/view.js";
import { Plan, type PlannedRow } from "./plan.js";

export interface Fit {
  /** Whether all that lies between the changes is folded. */
  readonly tight: boolean;
  /** Whether lines stop short of their implicit and memory operands. */
  readonly brief: boolean;
  /** Of the type. */
  readonly scale: number;
}

/** The size of a listing, in ems of its unscaled type. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

export const ROOMY: Fit = { tight: false, brief: false, scale: 1 };
const TIGHT: Fit = { ...ROOMY, tight: true };

/** From the least loss to the most. */
const FITS: readonly Fit[] = [
  ROOMY,
  TIGHT,
  ...[1, 0.92, 0.85].map((scale) => ({ tight: true, brief: true, scale })),
];

/** No view holds more rows than this. */
export const MOST_ROWS_IN_VIEW = 40;

/** In ems, as the listing's styles have them. */
export const LINE_HEIGHT = 1.55;
export const ROW_PADDING = 0.1;
const LETTER_WIDTH = 0.6;
/** Scrolling stops only on whole pixels. */
const SLACK = 0.2;
/** The sign, the padding and a scroll bar. */
const MARGINS = 3.8;
/** In letters: the indent of a wrapped line, and a note in the margin. */
const INDENT = 6;
const NOTE = 12;
/** Below this width, in ems, the margin gives a source line's number without its file. */
export const NARROW = 38;
const LINE_NUMBER = 4;

export function chooseFit(scene: Scene, view: View, room?: Room): Fit {
  if (!room || !view.folded) return ROOMY;
  const fits = (fit: Fit): boolean => heightOfFocus(scene, view, room, fit) <= room.height;
  return FITS.find(fits) ?? TIGHT;
}

/** Where a brief line ends. */
export function briefLength(text: string): number {
  return text.search(/,? implicit(-def)? | :: |,? debug-location |$/);
}

/** The type is monospaced, so this needs no layout, and a step is right in its first frame. */
function heightOfFocus(scene: Scene, view: View, room: Room, fit: Fit): number {
  const plan = new Plan(scene, view, new Set(), fit.tight);
  const [start = 0, last = -1] = [plan.focus[0], plan.focus.at(-1)];
  if (last - start >= MOST_ROWS_IN_VIEW) return Infinity;
  const width = room.width / fit.scale / (view.split && scene.step ? 2 : 1);
  const columns = (width - MARGINS) / LETTER_WIDTH;
  const sourceNote = room.width < NARROW ? LINE_NUMBER : NOTE;
  const wrapped = (index = -1): number => {
    const line = scene.excerpt.get(index);
    if (!line) return 1;
    const text = view.readable ? line.readable : line.text;
    const shown = fit.brief ? `${text.slice(0, briefLength(text))}\u00a0…` : text;
    return wrappedLines(shown, columns - (scene.miss ? NOTE : line.source ? sourceNote : 0));
  };
  const linesOf = (row: PlannedRow): number => {
    if (typeof row === "number") return wrapped(row);
    return "count" in row ? 1 : Math.max(wrapped(row.before), wrapped(row.after));
  };
  const rows = plan.rows({ start, end: last + 1 });
  const lines = rows.reduce<number>((sum, row) => sum + linesOf(row), 0);
  return fit.scale * (lines * LINE_HEIGHT + rows.length * ROW_PADDING) + SLACK;
}

function wrappedLines(text: string, columns: number): number {
  let [lines, column] = [1, 0];
  for (const { length } of text.split(" ")) {
    if (column + length > columns) [lines, column] = [lines + 1, INDENT];
    column += length + 1;
  }
  return lines;
}
