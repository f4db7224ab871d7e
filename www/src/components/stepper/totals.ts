import { css, html, type TemplateResult } from "lit";
import type { Milestone } from "../../api/index.js";

export const totalsStyles = css`
  .totals,
  .totals div {
    display: flex;
    gap: 0 0.8em;
    margin: 0;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .totals {
    flex-wrap: wrap;
    font-size: 0.8em;
  }
  .totals div {
    flex-direction: row-reverse;
    gap: 0.3em;
  }
  .totals dt {
    color: var(--muted);
  }
  .totals dd {
    margin: 0;
    font-weight: 600;
  }
`;

/** What the steps up to a milestone have saved. */
export function renderTotals(totals?: Milestone): TemplateResult {
  const measures = [
    [totals?.accesses ?? 0, "access", "accesses"],
    [totals?.instructions ?? 0, "instruction", "instructions"],
  ] as const;
  return html`
    <dl class="totals" title="The change so far, once later passes have removed the leftovers">
      ${measures.map(
        ([change, one, many]) =>
          html`<div>
            <dt>${Math.abs(change) === 1 ? one : many}</dt>
            <dd>${signed(change)}</dd>
          </div>`,
      )}
    </dl>
  `;
}

function signed(change: number): string {
  return change < 0 ? `−${-change}` : change > 0 ? `+${change}` : "±0";
}
