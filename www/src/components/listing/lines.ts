/** Draws one line of a listing: its sign, its text and its margin. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { DecodedInstruction, Line } from "../../api/index.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import type { NumberedLine } from "./rows.js";
import { renderText } from "./text.js";

/** What is true of a line beyond its text. */
export interface Marks {
  readonly readable: boolean;
  readonly brief: boolean;
  readonly picked: boolean;
  /** Whether the Tab key stops here. The arrow keys lead to the other lines. */
  readonly tabStop: boolean;
  /** Its part in the miss on show. */
  readonly role?: "subject" | "blocker" | "costly";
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
const ROLES = { subject: "not rewritten", blocker: "in the way", costly: "costly" };

export function renderLine(line: NumberedLine, marks: Marks): TemplateResult {
  const { index, change, id, emphasis, unkilled } = line;
  const { readable, brief, picked, role, relation, decoded } = marks;
  const text = readable ? line.readable : line.text;
  return html`
    <div
      class="line ${change} ${role === "costly" ? "subject" : (role ?? "")} ${relation ?? ""} ${picked ? "picked" : ""}"
      data-line=${id === null ? nothing : index}
    >
      ${id === null ? html`<span></span>` : renderPickButton(line, marks)}
      <span class="text"
        >${guard([text, brief, emphasis, decoded], () => renderText(text, { readable, brief, emphasis, decoded }))}</span
      >
      ${unkilled ? html`<span class="unkilled">no longer <code>killed</code></span>` : nothing}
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
