/** Parts of registers flowing into an SDWA operation, and out to a field of its result. */

import type { Flow, FlowPort, Stretch } from "../../api/index.js";
import {
  box,
  type Box,
  type Drawing,
  label,
  middle,
  pill,
  pillWidth,
  ribbon,
  share,
  type Slot,
  textWidth,
  toneOf,
} from "./shapes.js";

const SOURCE = { y: 20, height: 28 };
const OPERAND = { y: 72, height: 22 };
const OPERATION_Y = 116;
const RESULT_HEIGHT = 28;
const WIDEST_REGISTER = 232;
const GAP = 14;

export function drawFlow(flow: Flow, width: number): Drawing {
  const { operation, sources, result, obstacle } = flow;
  const registerWidth = Math.min((width - GAP) / 2 - 1, WIDEST_REGISTER);
  const column = (index: number, count: number): Slot => ({
    x: (width + GAP) / 2 + (index - count / 2) * (registerWidth + GAP),
    width: registerWidth,
  });
  const reason = obstacle ? `× ${obstacle.reason}` : undefined;
  const operationWidth = Math.max(pillWidth(operation, reason), registerWidth * 0.8);
  const unit: Box = {
    x: (width - operationWidth) / 2,
    y: OPERATION_Y,
    width: operationWidth,
    height: obstacle ? 44 : 30,
  };
  const bottom = unit.y + unit.height;
  return {
    height: bottom + (result ? 72 : 24),
    description: describe(flow),
    content: [
      sources.map((port, index) =>
        drawSource(port, column(index, sources.length), share(unit, index, sources.length), index),
      ),
      result
        ? drawResult(result, { ...column(0, 1), y: bottom + 22, height: RESULT_HEIGHT }, unit, flow)
        : label(width / 2, bottom + 14, "one bit for each lane", { style: "plain words" }),
      pill(unit, obstacle ? "stop dashed" : "result", operation, reason),
    ],
  };
}

/** The register, and below it the operand as the operation sees it: the selection, extended. */
function drawSource(port: FlowPort, slot: Slot, inlet: Slot, index: number): unknown[] {
  const { bits, fill, name } = port;
  const style = toneOf(index);
  const lowered = { label: name, start: 0, length: bits.length };
  const extension = fill === "sign" ? "sign" : "0";
  return [
    drawName(port, slot, SOURCE.y - 11, style),
    ribbon(within(slot, bits), SOURCE.y + SOURCE.height, within(slot, lowered), OPERAND.y, style),
    ribbon(slot, OPERAND.y + OPERAND.height, inlet, OPERATION_Y, style),
    drawRegister({ ...slot, ...SOURCE }, bits, `${style} solid`, (bit) => `${bit + 7}:${bit}`),
    drawRegister({ ...slot, ...OPERAND }, lowered, style, () => extension),
  ];
}

function drawResult(port: FlowPort, at: Box, unit: Box, { obstacle }: Flow): unknown[] {
  const { bits, fill, preserved } = port;
  const style = obstacle ? "plain dashed" : "result";
  const filling = (bit: number): string =>
    fill === "preserve"
      ? (preserved ?? "kept")
      : fill === "sign" && bit > bits.start
        ? "sign"
        : "0";
  return [
    ribbon(share(unit, 0, 1), unit.y + unit.height, within(at, bits), at.y, style),
    drawRegister(at, bits, obstacle ? style : "result solid", filling),
    drawName(port, at, at.y + at.height + 12, style),
  ];
}

/** The register's name on the left and, on the right, the work that the selection takes over. */
function drawName({ register, absorbed }: FlowPort, at: Slot, y: number, style: string): unknown[] {
  const room = at.width - textWidth(register, 14) - 8;
  return [
    label(at.x, y, register, {
      size: 14,
      style: `${style} strong`,
      anchor: "start",
      room: at.width,
    }),
    absorbed && label(at.x + at.width, y, `for ${absorbed}`, { size: 12, anchor: "end", room }),
  ];
}

/** Four bytes, the most significant on the left. `other` labels a byte outside the selection. */
function drawRegister(
  at: Box,
  selected: Stretch,
  style: string,
  other: (bit: number) => string,
): unknown[] {
  const others = [0, 8, 16, 24]
    .filter((start) => start < selected.start || start >= selected.start + selected.length)
    .map((start) => ({ start, length: 8, label: other(start) }));
  return [...others, selected].map((bits) => {
    const { x, width } = within(at, bits);
    const look = bits === selected ? style : "plain";
    const size = bits === selected ? 12.5 : 11;
    return [
      box({ ...at, x: x + 1, width: width - 2 }, look, 3),
      label(middle({ x, width }), at.y + at.height / 2, bits.label, {
        size,
        style: look,
        room: width - 2,
      }),
    ];
  });
}

function within({ x, width }: Slot, { start, length }: Stretch): Slot {
  return { x: x + (width * (32 - start - length)) / 32, width: (width * length) / 32 };
}

function describe({ operation, sources, result, obstacle }: Flow): string {
  const part = ({ bits, register }: FlowPort): string => `${bits.label} of ${register}`;
  const writes = result ? `, and writes ${part(result)}` : "";
  const stopped = obstacle ? `Not possible (${obstacle.reason}): ` : "";
  return `${stopped}${operation} reads ${sources.map(part).join(" and ")}${writes}.`;
}
