/** Accesses above a strip of memory, and below it what they become or what stops them. */

import type { Ruler, Stretch } from "../../api/index.js";
import { type Cell, covers, layCells, locate } from "./scale.js";
import {
  box,
  type Drawing,
  label,
  middle,
  pill,
  pillWidth,
  ribbon,
  share,
  type Slot,
  spread,
  toneOf,
  wire,
} from "./shapes.js";

const TOP = { y: 28, height: 32 };
const STRIP = { y: 94, height: 34 };
const BOTTOM = { y: 166, height: 46 };
/** A promotion may have any number of accesses; no more than this fit. */
const ROOM_FOR_AN_ACCESS = 85;
const WIDTH_FOR_CAPTIONS = 440;

/** One instruction, and the memory that it touches. */
interface Access {
  readonly name: string;
  readonly words?: string;
  readonly style: string;
  readonly stretches: readonly Stretch[];
}

export function drawRuler(ruler: Ruler, width: number): Drawing {
  const { unit, base, movedBase, obstacle } = ruler;
  const most = Math.floor(width / ROOM_FOR_AN_ACCESS);
  // Stores of one value share a label. Only images and paired accesses have several stretches.
  const accesses = group(ruler.before, obstacle !== null || unit === "channels");
  const all = accesses.map((access, index) => ({ ...access, style: toneOf(index) }));
  const before = all.slice(0, most);
  const touched = before.flatMap(({ stretches }) => stretches);
  const after = obstacle
    ? [{ name: `× ${obstacle.reason}`, style: "stop dashed", stretches: touched }]
    : results(ruler).slice(0, most);
  const blocker = obstacle?.label
    ? [{ name: obstacle.label, style: "stop", stretches: ruler.blocking }]
    : [];

  const gutter = width >= WIDTH_FOR_CAPTIONS ? 56 : 1;
  const within = { x: gutter, width: width - gutter - 1 };
  const marks = unit === "channels" ? [0, 1, 2, 3] : [0, ...(movedBase ? [movedBase.start] : [])];
  const cells = layCells([...touched, ...ruler.blocking], marks, grainOf(ruler), within);
  const more = all.length > before.length ? `, ${before.length} of ${all.length} accesses` : "";
  const title = `${unit} ${unit === "channels" ? "of" : "from"} ${base}${more}`;
  const top = ordered(before).toSpliced(1, 0, ...blocker);
  return {
    height: BOTTOM.y + BOTTOM.height + 2,
    description: describe(ruler, all, after),
    content: [
      label(middle(within), 8, title, { size: 12.5, style: "plain words", room: width - 40 }),
      gutter > 1 ? drawCaptions(ruler) : [],
      wire(`M${within.x} ${STRIP.y + STRIP.height / 2}h${within.width}`, "plain dotted"),
      drawAccesses(top, cells, within, "top"),
      drawAccesses(ordered(after), cells, within, "bottom"),
      cells.map((cell) => drawCell(cell, top, unit)),
      movedBase && drawMovedBase(movedBase, cells, width),
    ],
  };
}

/** One access for each label, or else one for each stretch. */
function group(stretches: readonly Stretch[], byLabel: boolean): Omit<Access, "style">[] {
  if (!byLabel) return stretches.map((stretch) => ({ name: stretch.label, stretches: [stretch] }));
  return [...new Set(stretches.map(({ label }) => label))].map((name) => ({
    name,
    stretches: stretches.filter(({ label }) => label === name),
  }));
}

function results({ after, fields, stride, unit }: Ruler): Access[] {
  const isPromotion = stride === null && fields.length > 0;
  return group(after, !isPromotion).map(({ name, stretches }) => {
    const offsets = stretches.flatMap((stretch) => fields[after.indexOf(stretch)] ?? []);
    const size = stretches.reduce((sum, { length }) => sum + length, 0);
    const words = stride
      ? `offsets ${offsets.join(" and ")}, × ${stride} ${unit}`
      : isPromotion
        ? `offset ${offsets.join()}`
        : `${size} ${unit} at once`;
    return { name, words, stretches, style: "result" };
  });
}

function ordered(accesses: readonly Access[]): Access[] {
  return accesses.toSorted((a, b) => (a.stretches[0]?.start ?? 0) - (b.stretches[0]?.start ?? 0));
}

/** A dword, unless an access is smaller. */
function grainOf({ unit, before }: Ruler): number {
  return unit === "bytes" ? Math.max(Math.min(4, ...before.map(({ length }) => length)), 1) : 1;
}

function drawCaptions({ obstacle, unit }: Ruler): unknown[] {
  const rows = [
    [TOP, obstacle ? "accesses" : "before"],
    [STRIP, unit === "channels" ? "texel" : "memory"],
    [BOTTOM, obstacle ? "why not" : "after"],
  ] as const;
  return rows.map(([{ y, height }, text]) =>
    label(0, y + height / 2, text, { size: 12, style: "plain words", anchor: "start" }),
  );
}

function drawAccesses(
  accesses: readonly Access[],
  cells: readonly Cell[],
  within: Slot,
  side: "top" | "bottom",
): unknown[] {
  const targets = accesses.map(({ stretches }) =>
    stretches.map((stretch) => locate(cells, stretch)).sort((a, b) => a.x - b.x),
  );
  const wanted = accesses.map(({ name, words }, index) => {
    // An access with no place on the ruler goes between its neighbours.
    const own = targets[index] ?? [];
    const near = own.length > 0 ? own : targets.flat();
    const centre = near.reduce((sum, slot) => sum + middle(slot), 0) / Math.max(near.length, 1);
    const width = pillWidth(name, words);
    return { x: centre - width / 2, width };
  });
  return spread(wanted, within).map((slot, index) => {
    const [access, slots = []] = [accesses[index], targets[index]];
    if (!access) return [];
    const ribbons = slots.map((target, part) => {
      const edge = share(slot, part, slots.length);
      return side === "top"
        ? ribbon(edge, TOP.y + TOP.height, target, STRIP.y, access.style)
        : ribbon(target, STRIP.y + STRIP.height, edge, BOTTOM.y, access.style);
    });
    const row = side === "top" ? TOP : BOTTOM;
    return [ribbons, pill({ ...slot, ...row }, access.style, access.name, access.words)];
  });
}

function drawCell(cell: Cell, accesses: readonly Access[], unit: string): unknown[] {
  const [x, y, room] = [middle(cell), STRIP.y + STRIP.height / 2, cell.width - 5];
  if (cell.skipped) {
    const slash = `l-6 ${STRIP.height - 12}`;
    return [wire(`M${x} ${STRIP.y + 6}${slash}M${x + 6} ${STRIP.y + 6}${slash}`, "plain")];
  }
  const owner = accesses.find(({ stretches }) => stretches.some((at) => covers(at, cell.start)));
  const style = owner ? `${owner.style} solid` : "plain";
  const name = unit === "channels" ? "xyzw".charAt(cell.start) : String(cell.start);
  return [
    box({ ...STRIP, x: cell.x + 1.25, width: cell.width - 2.5 }, style, 3),
    label(x, y, name, { style, room }),
  ];
}

/** A pointer from below to the cell at which the new base lies. */
function drawMovedBase({ label: name, start }: Stretch, cells: Cell[], width: number): unknown[] {
  const { x } = locate(cells, { start, length: 1 });
  const [y, text] = [STRIP.y + STRIP.height + 16, `new base ${name}`];
  const flipped = x > Math.min(pillWidth("", text), width / 2);
  const anchor = flipped ? "end" : "start";
  return [
    wire(`M${x} ${STRIP.y - 6}V${y + 6}`, "result"),
    label(x + (flipped ? -6 : 6), y, text, { size: 12, style: "result words strong", anchor }),
  ];
}

function describe({ unit, base, obstacle }: Ruler, before: Access[], after: Access[]): string {
  const starts = ({ stretches }: Access): string => stretches.map(({ start }) => start).join(", ");
  const accesses = before.map((access) => `${access.name} at ${starts(access)}`).join("; ");
  const outcome = obstacle
    ? `They stay apart: ${obstacle.reason}.`
    : `Afterwards: ${after.map(({ name, words = "" }) => `${name}, ${words}`).join("; ")}.`;
  return `A ruler of ${unit} from ${base}: ${accesses}. ${outcome}`;
}
