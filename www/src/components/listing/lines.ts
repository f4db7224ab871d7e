/** Draws one line of a listing: its sign, its text and its margin. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { DecodedInstruction, Line, Span } from "../../api/index.js";
import { highlight } from "../../syntax/highlight.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import type { NumberedLine } from "./rows.js";

/** An operand's index, or the opcode. */
export type Part = number | "opcode";

/** What is true of a line beyond its text. */
export interface Marks {
  readonly readable: boolean;
  readonly picked: boolean;
  /** Whether the Tab key stops here. The arrow keys lead to the other lines. */
  readonly tabStop: boolean;
  /** Its part in the miss on show. */
  readonly role?: "subject" | "blocker";
  /** What it does with the register under the pointer. */
  readonly relation?: "defined" | "used";
  /** The rank of the first miss that is about it. */
  readonly miss?: number;
  /** Given for a line whose operands can be pointed at. */
  readonly decoded?: DecodedInstruction;
  /** The nearest line above that has a source location, which is not repeated. */
  readonly above?: Line;
}

const SIGNS: Record<Line["change"], string> = { kept: "", removed: "−", added: "+" };
const ROLES = { subject: "not rewritten", blocker: "in the way" };

export function renderLine(line: NumberedLine, marks: Marks): TemplateResult {
  const { index, change, id } = line;
  const { readable, picked, role, relation, decoded } = marks;
  const text = readable ? line.readable : line.text;
  return html`
    <div
      class="line ${change} ${role ?? ""} ${relation ?? ""} ${picked ? "picked" : ""}"
      data-line=${id === null ? nothing : index}
    >
      ${id === null ? html`<span></span>` : renderPickButton(line, marks)}
      <span class="text"
        >${guard([text, decoded], () => (decoded ? renderParts(text, decoded, readable) : highlight(text)))}</span
      >
      ${renderSource(line, marks.above)}
      ${role ? html`<span class="tag">${ROLES[role]}</span>` : renderMiss(marks)}
      ${relation ? html`<span class="tag relation">${relation}</span>` : nothing}
    </div>
  `;
}

function renderPickButton({ change, readable }: Line, { picked, tabStop }: Marks): TemplateResult {
  return html`<button
    class="pick"
    aria-label="Ask about ${change === "kept" ? "" : `${change} `}${readable.trim()}"
    aria-pressed=${picked}
    tabindex=${tabStop ? 0 : -1}
    data-sign=${SIGNS[change]}
  ></button>`;
}

function renderSource({ source }: Line, above?: Line): TemplateResult | typeof nothing {
  if (!source?.line) return nothing;
  if (source.line === above?.source?.line && source.file === above.source.file) return nothing;
  const name = source.file.split(/[\\/]/).at(-1);
  const place = `${source.file}:${source.line}:${source.column}`;
  return html`<span class="source" title=${place}
    ><span class="file">${name}</span>:${source.line}</span
  >`;
}

function renderMiss({ miss, tabStop }: Marks): TemplateResult | typeof nothing {
  if (miss === undefined) return nothing;
  const show = (event: Event): void => {
    event.stopPropagation();
    if (event.target) emit(event.target, "mirstep-miss", miss);
  };
  return html`<button
    class="missed"
    title="See the rewrite that did not happen here"
    tabindex=${tabStop ? 0 : -1}
    @click=${show}
  >
    ${icon("barred")}<span>miss ${miss + 1}</span>
  </button>`;
}

/** The same text, with the opcode and each operand as an element that can have the focus. */
function renderParts(text: string, decoded: DecodedInstruction, readable: boolean): unknown[] {
  const parts = [decoded.opcode, ...decoded.operands].flatMap((named, index) => {
    const span: Span | null = readable ? named.readableSpan : named.span;
    return span && span.end > span.start ? [{ span, part: index ? index - 1 : "opcode" }] : [];
  });
  const pieces: unknown[] = [];
  let done = 0;
  for (const { span, part } of parts.sort((a, b) => a.span.start - b.span.start)) {
    // The readable view may spell several operands as one word; the first stands for them.
    if (span.start < done) continue;
    pieces.push(
      highlight(text, { start: done, end: span.start }),
      html`<span class="part" data-part=${part} tabindex="0" aria-describedby="card"
        >${highlight(text, span)}</span
      >`,
    );
    done = span.end;
  }
  return [...pieces, highlight(text, { start: done, end: text.length })];
}
