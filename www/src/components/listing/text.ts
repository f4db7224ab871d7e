/** The text of one line: coloured, with what changed marked, and with parts that can be pointed at. */

import { html } from "lit";
import type { DecodedInstruction, Span } from "../../api/index.js";
import type { Emphasis } from "../../engine/diff.js";
import { highlight } from "../../syntax/highlight.js";
import { briefLength } from "./fit.js";

/** An operand's index, or the opcode. */
export type Part = number | "opcode";

interface Setting {
  readonly readable: boolean;
  readonly brief: boolean;
  readonly emphasis?: Emphasis;
  readonly decoded?: DecodedInstruction;
}

export function renderText(
  text: string,
  { readable, brief, emphasis, decoded }: Setting,
): unknown[] {
  const end = brief ? briefLength(text) : text.length;
  const indent = text.length - text.trimStart().length;
  const marked = (emphasis?.[readable ? "readable" : "mir"] ?? []).map((span) => ({
    span: { start: span.start + indent, end: span.end + indent },
  }));
  const plain = (span: Span): unknown => highlight(text, span);
  const withMarks = (within: Span): unknown[] =>
    weave(within, marked, plain, ({ span }) => html`<mark>${plain(span)}</mark>`);
  const pieces = weave(
    { start: 0, end },
    decoded ? partsOf(decoded, readable) : [],
    withMarks,
    ({ span, part }) =>
      html`<span class="part" data-part=${part} tabindex="0" aria-describedby="card"
        >${withMarks(span)}</span
      >`,
  );
  if (end === text.length) return pieces;
  return [
    ...pieces,
    html`<span class="rest" title=${text.slice(end).replace(/^,? /, "")}>&nbsp;…</span>`,
  ];
}

function partsOf(decoded: DecodedInstruction, readable: boolean): { span: Span; part: Part }[] {
  return [decoded.opcode, ...decoded.operands].flatMap((named, index) => {
    const span: Span | null = readable ? named.readableSpan : named.span;
    return span ? [{ span, part: index ? index - 1 : "opcode" }] : [];
  });
}

/** Draws the items that lie within a span, and the gaps between them. */
function weave<Item extends { span: Span }>(
  within: Span,
  items: readonly Item[],
  drawGap: (span: Span) => unknown,
  drawItem: (item: Item) => unknown,
): unknown[] {
  const pieces: unknown[] = [];
  let done = within.start;
  for (const item of items.toSorted((a, b) => a.span.start - b.span.start)) {
    const { start, end } = item.span;
    // The readable view may spell several operands as one word; the first stands for them.
    if (start < done || end > within.end || end <= start) continue;
    pieces.push(drawGap({ start: done, end: start }), drawItem(item));
    done = end;
  }
  return [...pieces, drawGap({ start: done, end: within.end })];
}
