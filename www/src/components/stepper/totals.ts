import { css, html, type TemplateResult } from "lit";
import type { Milestone } from "../../api/index.js";

export const totalsStyles = css`
  .totals {
    display: flex;
    justify-content: end;
    gap: 1em;
    margin: 0;
    font-variant-numeric: tabular-nums;
  }
  .totals div {
    display: flex;
    flex-direction: column-reverse;
    min-width: 4.6em;
    text-align: right;
  }
  dt {
    color: var(--muted);
    font-size: 0.8em;
  }
  dd {
    margin: 0;
    font-size: 1.15em;
    font-weight: 600;
  }
  @container (width < 46em) {
    .totals {
      justify-content: start;
      gap: 1em;
      margin: 0.3em calc(var(--thumb) / 2) 0;
    }
    .totals div {
      flex-direction: row-reverse;
      align-items: baseline;
      min-width: 0;
      gap: 0.35em;
    }
    dd {
      font-size: 0.9em;
    }
  }
`;

/** What the steps up to a milestone have saved. */
export function renderTotals(totals?: Milestone): TemplateResult {
  const measures = [
    [totals?.accesses ?? 0, "access", "accesses"],
    [totals?.instructions ?? 0, "instruction", "instructions"],
    [totals?.registers ?? 0, "register", "registers"],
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
