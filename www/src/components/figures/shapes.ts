/** What the pictures are drawn with. Lengths are pixels at the usual text size. */

import { css, nothing, svg, type SVGTemplateResult } from "lit";

export interface Drawing {
  readonly height: number;
  /** For people who cannot see it. */
  readonly description: string;
  readonly content: unknown;
}

/** Two inputs, what comes of them, what stops it, and what is only context. */
export type Tone = "first" | "second" | "result" | "stop" | "plain";

/** A horizontal extent. */
export interface Slot {
  readonly x: number;
  readonly width: number;
}

export interface Box extends Slot {
  readonly y: number;
  readonly height: number;
}

export const shapeStyles = css`
  .first {
    --line: var(--register);
    --wash: var(--register-wash);
  }
  .second {
    --line: var(--number);
    --wash: var(--number-wash);
  }
  .result {
    --line: var(--added);
    --wash: var(--added-wash);
  }
  .stop {
    --line: var(--removed);
    --wash: var(--removed-wash);
  }
  .plain {
    --line: var(--control-rule);
    --wash: var(--paper);
  }

  .box {
    fill: var(--wash);
    stroke: var(--line);
    stroke-width: 1.5;
  }
  .box.plain {
    stroke-width: 1;
  }
  .box.solid {
    fill: var(--line);
  }
  .ribbon {
    fill: var(--line);
    fill-opacity: 0.16;
  }
  .wire {
    fill: none;
    stroke: var(--line);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .ribbon.dashed {
    fill: none;
    stroke: var(--line);
  }
  .box.hollow {
    fill: var(--surface);
  }
  .dotted {
    stroke-dasharray: 0.5 5;
  }
  .dashed {
    stroke-dasharray: 4 4;
  }

  text {
    fill: var(--line, var(--ink));
    font-family: var(--mono);
  }
  text.plain {
    fill: var(--muted);
  }
  text.solid {
    fill: var(--surface);
  }
  text.strong {
    font-weight: 650;
  }
  text.words {
    font-family: var(--sans);
  }
`;

/** Of a letter, as a part of the font's size. Words are narrower, so they fit where code would. */
const LETTER_WIDTH = 0.6;
/** Text that does not fit is made smaller, then narrower, and only then cut short. */
const SMALLEST_SCALE = 0.8;
const NARROWEST_LETTERS = 0.7;

export function textWidth(text: string, size: number): number {
  return text.length * size * LETTER_WIDTH;
}

export function middle({ x, width }: Slot): number {
  return x + width / 2;
}

export function toneOf(index: number): Tone {
  return index % 2 === 0 ? "first" : "second";
}

interface Lettering {
  readonly size?: number;
  readonly style?: string;
  readonly anchor?: "start" | "middle" | "end";
  /** The width that it must fit. */
  readonly room?: number;
}

/** `y` is the middle of the line. */
export function label(x: number, y: number, text: string, how: Lettering = {}): SVGTemplateResult {
  const { size = 13, style = "", anchor = "middle", room = Infinity } = how;
  const scale = Math.max(Math.min(room / textWidth(text, size), 1), SMALLEST_SCALE);
  const width = textWidth(text, size * scale);
  const letters = Math.floor(room / textWidth(" ", size * scale * NARROWEST_LETTERS));
  const shown = text.length > letters ? `${text.slice(0, Math.max(letters - 1, 0))}…` : text;
  return svg`<text class=${style} x=${x} y=${y + 0.35 * size * scale} font-size=${size * scale}
    text-anchor=${anchor} textLength=${width > room + 0.01 && room > 0 ? room : nothing}
    lengthAdjust="spacingAndGlyphs">${shown}</text>`;
}

export function box({ x, y, width, height }: Box, style: string, radius = 5): SVGTemplateResult {
  return svg`<rect class="box ${style}" x=${x} y=${y} width=${width} height=${height} rx=${radius} />`;
}

/** A box with a name in it, and perhaps a line of words below that. */
export function pill(at: Box, style: string, name: string, words?: string): SVGTemplateResult {
  const [x, y, room] = [middle(at), at.y + at.height / 2, at.width - 8];
  return svg`${box(at, style, 7)}
    ${label(x, words ? y - 8 : y, name, { size: 14, style: `${style} strong`, room })}
    ${words ? label(x, y + 10, words, { size: 12, style: `${style} words`, room: room * 1.15 }) : ""}`;
}

/** The width of a pill that has room for its text. */
export function pillWidth(name: string, words = ""): number {
  return Math.max(textWidth(name, 14), textWidth(words, 10.5), 24) + 24;
}

/** A band that flows from one extent down to another. */
export function ribbon(
  from: Slot,
  top: number,
  to: Slot,
  bottom: number,
  style: string,
): SVGTemplateResult {
  const bend = (top + bottom) / 2;
  const [fromEnd, toEnd] = [from.x + from.width, to.x + to.width];
  const down = `M${from.x} ${top}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${bottom}`;
  const up = `H${toEnd}C${toEnd} ${bend} ${fromEnd} ${bend} ${fromEnd} ${top}`;
  return svg`<path class="ribbon ${style}" d=${`${down}${up}Z`} />`;
}

export function wire(path: string, style: string): SVGTemplateResult {
  return svg`<path class="wire ${style}" d=${path} />`;
}

/** A vertical arrow, whose head is at `to`. */
export function arrow(x: number, from: number, to: number, style: string): SVGTemplateResult {
  const back = to > from ? -6 : 6;
  return wire(`M${x} ${from}V${to}m-5 ${back}l5 ${-back}l5 ${back}`, style);
}

/** One of `count` equal parts of the straight edge of a rounded box. */
export function share({ x, width }: Slot, index: number, count: number): Slot {
  const part = (width - 12) / count;
  return { x: x + 6 + index * part, width: part };
}

/** Moves slots apart so that none overlap, narrowing them all if they would not fit `within`. */
export function spread(wanted: readonly Slot[], within: Slot, gap = 10): Slot[] {
  const total = wanted.reduce((sum, { width }) => sum + width, 0);
  const scale = Math.min((within.width - gap * (wanted.length - 1)) / total, 1);
  let edge = -Infinity;
  const pushed = wanted.map((slot) => {
    const width = slot.width * scale;
    const x = Math.max(middle(slot) - width / 2, edge);
    edge = x + width + gap;
    return { x, width, drift: x + width / 2 - middle(slot) };
  });
  // Pushing only moves slots to the right, so move them all back by the mean, then into bounds.
  const drift = pushed.reduce((sum, slot) => sum + slot.drift, 0) / pushed.length;
  edge = within.x;
  for (const slot of pushed) {
    slot.x = Math.max(slot.x - drift, edge);
    edge = slot.x + slot.width + gap;
  }
  edge = within.x + within.width;
  for (const slot of pushed.toReversed()) {
    slot.x = Math.min(slot.x, edge - slot.width);
    edge = slot.x - gap;
  }
  return pushed;
}
