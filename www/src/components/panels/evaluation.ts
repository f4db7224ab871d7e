/** The code before and after a step, with what each instruction gives. */

import { css, html, nothing, type TemplateResult } from "lit";
import type { Comparison, Computation, Evaluation, Value } from "../../api/index.js";
import { highlight, prose } from "../../syntax/highlight.js";
import { hex } from "./bits.js";

export const evaluationStyles = css`
  .hint {
    color: var(--muted);
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 0.5em 1.4em;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
    font: 0.82em/1.6 var(--mono);
  }
  li {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
    border-top: 1px solid var(--rule);
  }
  .value {
    margin-left: auto;
  }
  mark {
    background: var(--removed);
    color: var(--surface);
    font-weight: 700;
  }
  .differs {
    color: var(--removed);
    font-weight: 600;
  }
`;

/** What the step leaves as it was is not repeated after it. */
export function renderEvaluation({ before, after, results }: Evaluation): TemplateResult {
  const hasUnknown = [...before, ...after].some(({ value }) => value.text.includes("?"));
  const isNews = ({ id, register, touched, value }: Computation): boolean =>
    touched ||
    results.some((result) => result.register === register) ||
    !before.some((old) => old.id === id && old.value.text === value.text);
  const legend = html`<p class="hint">
    A <code>?</code> is a digit that is not known: the hardware leaves it undefined, or it depends
    on something that mirstep does not compute, such as rounding.
  </p>`;
  return html`
    <p role="status">${renderResults(results)}</p>
    <div class="sides">
      ${renderSide("Before", before, results)} ${renderSide("After", after.filter(isNews), results)}
    </div>
    ${hasUnknown ? legend : nothing}
  `;
}

function renderSide(title: string, flow: Computation[], results: Comparison[]): TemplateResult {
  const items = flow.map(({ text, register, value }) => {
    const differing = results.find((result) => result.register === register)?.differing ?? 0;
    const opcode = /\b[A-Z]\w+/.exec(text)?.[0] ?? "";
    return html`<li title=${text}>
      <span>${highlight(`${register} = ${opcode}`)}</span>
      <span class="value">${renderValue(value, differing)}</span>
    </li>`;
  });
  return html`<div>
    <p class="caption">${title}</p>
    <ol>
      ${items}
    </ol>
  </div>`;
}

/** Marks each hexadecimal digit that holds a differing bit. */
function renderValue({ text }: Value, differing: number): unknown {
  const mask = hex(differing);
  return Array.from(text, (letter, at) =>
    text.startsWith("0x") && at > 1 && (mask[at] ?? "0") !== "0"
      ? html`<mark>${letter}</mark>`
      : letter,
  );
}

function renderResults(results: Comparison[]): TemplateResult {
  const names = results.map(({ register }) => register).join(", ");
  const differing = results.filter((result) => result.differing !== 0);
  if (differing.length > 0) {
    const changes = differing.map(
      ({ register, before, after }) => `${register} from ${before.text} to ${after.text}`,
    );
    return html`<span class="differs">The step changes ${prose(changes.join(", and "))}.</span>`;
  }
  const whole = results.every(({ before, after }) => (before.known & after.known) === -1);
  return html`For these values, ${whole ? "every bit" : "every known bit"} of ${prose(names)} stays
  the same.`;
}
