/** An R600 instruction, with a pseudo going into its modifier bits, ports or literal slot. */

import type { Alu, AluSource, AluState } from "../../api/index.js";
import {
  arrow,
  box,
  type Box,
  type Drawing,
  label,
  middle,
  pill,
  pillWidth,
  type Slot,
  spread,
} from "./shapes.js";

const PSEUDO = { y: 1, height: 30 };
const FRAME_Y = 56;
const PADDING = 10;
const SOURCE_HEIGHT = 82;
const RESOURCE_HEIGHT = 50;
const WIDEST = 480;
const MOST_COLUMNS = 4;
/** The parts of a `REG_SEQUENCE` may be many; those around the one that matters are drawn. */
const MOST_SOURCES = 8;

export function drawAlu(alu: Alu, width: number): Drawing {
  const { operation, before, obstacle } = alu;
  const state = alu.after ?? before;
  const first = alu.source - (alu.source % MOST_SOURCES);
  const sources = state.sources.slice(first, first + MOST_SOURCES);
  const columns = Math.min(sources.length, MOST_COLUMNS);
  const inner = Math.min(width - 2, WIDEST) - 2 * PADDING;
  const inside = { x: (width - inner) / 2, width: inner };
  const place = (index: number): Box => ({
    ...part(inside, index % columns, columns),
    y: FRAME_Y + PADDING + Math.floor(index / columns) * (SOURCE_HEIGHT + 8),
    height: SOURCE_HEIGHT,
  });
  const resourcesY = place(sources.length - 1).y + SOURCE_HEIGHT + 6;
  const resources = drawResources(alu, state, inside, resourcesY);
  const bottom = resourcesY + (resources.length > 0 ? RESOURCE_HEIGHT : 0) + PADDING + 8;
  const frame = { x: inside.x - PADDING, width: inner + 2 * PADDING };
  const nameWidth = pillWidth(operation);
  const name = { x: (width - nameWidth) / 2, y: bottom - 11, width: nameWidth, height: 22 };
  return {
    height: bottom + 13,
    description: describe(alu, state),
    content: [
      box({ ...frame, y: FRAME_Y, height: bottom - FRAME_Y }, "plain", 10),
      sources.map((source, index) => drawSource(alu, source, first + index, place(index))),
      resources,
      box(name, "plain hollow", 11),
      label(width / 2, bottom, operation, { style: "strong" }),
      drawPseudo(alu, middle(place(alu.source - first)), frame),
      obstacle && drawReason(obstacle.reason, middle(place(alu.source - first)), width),
    ],
  };
}

function part({ x, width }: Slot, index: number, count: number): Slot {
  const stride = (width + 8) / count;
  return { x: x + index * stride, width: stride - 8 };
}

function drawPseudo({ pseudo, unfolds, obstacle }: Alu, x: number, within: Slot): unknown[] {
  const width = pillWidth(pseudo);
  const [top, bottom] = [PSEUDO.y + PSEUDO.height + 3, FRAME_Y + PADDING - 3];
  return [
    spread([{ x: x - width / 2, width }], within).map((slot) =>
      pill({ ...slot, ...PSEUDO }, "first", pseudo),
    ),
    unfolds
      ? arrow(x, bottom, top, "first")
      : arrow(x, top, bottom, obstacle ? "stop dashed" : "first"),
  ];
}

/** Beside the pseudo's arrow, on the side that has more room. */
function drawReason(reason: string, x: number, width: number): unknown {
  const anchor = x > width / 2 ? "end" : "start";
  return label(x + (anchor === "end" ? -12 : 12), FRAME_Y - 12, `× ${reason}`, {
    style: "stop words strong",
    anchor,
  });
}

function drawSource(alu: Alu, source: AluSource, index: number, at: Box): unknown[] {
  const old = alu.before.sources[index] ?? source;
  const changed = old.value !== source.value;
  const isCurrent = index === alu.source;
  const room = at.width - 8;
  const bits = (["neg", "abs"] as const).flatMap((name) => {
    const lacking = isCurrent && alu.lacking === name;
    const set = source[name];
    if (set === null && !lacking) return [];
    const on = set === old[name] ? "plain" : "result solid";
    return { text: set === null ? `no ${name}` : `${name} ${Number(set)}`, lacking, set, on };
  });
  const bitsWidth = Math.min(room, 60 * bits.length);
  const bitsSlot = { x: middle(at) - bitsWidth / 2, width: bitsWidth };
  return [
    box(at, `${isCurrent ? "first" : "plain"} hollow`, 6),
    label(middle(at), at.y + 13, changed ? `${source.name}, was ${old.value}` : source.name, {
      size: 11.5,
      style: "plain words",
      room: room * 1.2,
    }),
    label(middle(at), at.y + 36, source.value, {
      size: 16,
      style: changed ? "result strong" : "strong",
      room,
    }),
    bits.map(({ text, lacking, set, on }, bit) => {
      const style = lacking ? "stop dashed" : set && on === "plain" ? "first" : on;
      const slot = part(bitsSlot, bit, bits.length);
      const cell = { x: slot.x - 2, width: slot.width + 4, y: at.y + 54, height: 20 };
      return [
        box(cell, style, 4),
        label(middle(cell), cell.y + 10, text, { size: 11.5, style, room: cell.width - 2 }),
      ];
    }),
  ];
}

/** The constant ports and the literal slot, each empty, full, or just filled. */
function drawResources(alu: Alu, state: AluState, inside: Slot, y: number): unknown[] {
  const ports = state.ports.map((held, index) => ({
    name: `constant port ${index + 1}`,
    kind: "ports",
    held,
    old: alu.before.ports[index] ?? null,
  }));
  const literal = {
    name: "literal",
    kind: "literal",
    held: state.literal,
    old: alu.before.literal,
  };
  const resources = state.hasLiteralSlot ? [...ports, literal] : ports;
  return resources.map(({ name, kind, held, old }, index) => {
    const slot = part(inside, index, resources.length);
    const full = held === old ? "first" : "result solid";
    const style = alu.lacking === kind ? "stop" : held === null ? "plain dashed" : full;
    return [
      label(middle(slot), y + 9, name, { size: 11.5, style: "plain words" }),
      box({ ...slot, y: y + 20, height: 28 }, style),
      label(middle(slot), y + 34, held ?? "free", { style, room: slot.width - 8 }),
    ];
  });
}

function describe({ operation, pseudo, unfolds, obstacle }: Alu, state: AluState): string {
  const verb = obstacle ? "cannot go into" : unfolds ? "comes out of" : "goes into";
  const sources = state.sources.slice(0, MOST_SOURCES).map(({ value, neg, abs }) => {
    return `${neg ? "minus " : ""}${abs ? "the absolute value of " : ""}${value}`;
  });
  return `${pseudo} ${verb} ${operation}, which reads ${sources.join(", ")}.`;
}
