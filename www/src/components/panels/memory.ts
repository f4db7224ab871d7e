/** A merge run on values: each word of memory, beside the register that each side gives it. */

import { css, html, type TemplateResult } from "lit";
import type { MemoryRun, Transfer } from "../../api/index.js";
import { highlight } from "../../syntax/highlight.js";

export const memoryStyles = css`
  .memory {
    border-collapse: collapse;
    font: 0.85em var(--mono);
  }
  .memory :is(th, td) {
    padding: 0.25em 0.8em 0.25em 0;
    border-bottom: 1px solid var(--rule);
    font-weight: normal;
    text-align: left;
    overflow-wrap: normal;
  }
  .memory thead {
    color: var(--muted);
    font-family: var(--sans);
  }
`;

export function renderMemory({ stores, words }: MemoryRun): TemplateResult {
  const path = ({ register, through }: Transfer): string => {
    const stops = through ? [through, register] : [register];
    return (stores ? stops.toReversed() : stops).join(" → ");
  };
  const side = (transfers: readonly Transfer[]): unknown =>
    highlight(transfers.map(path).join(", ") || "nothing");
  const rows = words.map(({ offset, before, after }) => {
    const values = new Set([before, after].flatMap((transfers) => transfers.at(-1)?.value ?? []));
    return html`<tr>
      <th scope="row">+${offset}</th>
      <td>${[...values].join(", then ")}</td>
      <td>${side(before)}</td>
      <td>${side(after)}</td>
    </tr>`;
  });
  return html`
    <p class="hint">
      One lane's memory, with made-up values, and the registers that
      ${stores ? "are stored there" : "are loaded from it"}.
    </p>
    <table class="memory" aria-label="Memory">
      <thead>
        <tr>
          <th>Byte</th>
          <th>Memory</th>
          <th>Before</th>
          <th>After</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  `;
}
