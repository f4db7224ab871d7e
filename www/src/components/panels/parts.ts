/** What the panels of prose have in common. */

import { css, html, nothing, type TemplateResult } from "lit";
import type { Finding, Verdict } from "../../api/index.js";
import { prose } from "../../syntax/highlight.js";
import { icon } from "../common/icons.js";

export const panelStyles = css`
  .panel-body {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
    padding: 0.65em 1em;
    overflow: auto;
    overflow-wrap: anywhere;
    outline-offset: -2px;
    font-size: 0.95em;
  }
  .caption:not(:first-child) {
    margin-top: 0.7em;
  }
  .hint {
    color: var(--muted);
  }
  .lead {
    font: 1.12em/1.38 var(--serif);
  }
  .findings {
    display: grid;
    gap: 0.3em;
    list-style: none;
  }
  .findings li {
    display: grid;
    grid-template-columns: 1.5em minmax(0, 1fr);
  }
  .findings .icon {
    margin-top: 0.2em;
    color: var(--added);
  }
  .findings .fails {
    font-weight: 550;
  }
  .findings .fails .icon {
    color: var(--removed);
  }
  .assumptions {
    padding-left: 1.2em;
  }
  .link {
    justify-self: start;
    min-height: 1.75em;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
`;

/** A scrolling area, which takes the focus so that the keyboard can scroll it. */
export function panelBody(label: string, content: unknown): TemplateResult {
  return html`<div class="panel-body" role="group" aria-label=${label} tabindex="0">
    ${content}
  </div>`;
}

export function renderAssumptionList({ assumptions }: Verdict): TemplateResult | typeof nothing {
  if (assumptions.length === 0) return nothing;
  return html`
    <h2 class="caption">Assumptions</h2>
    <ul class="assumptions">
      ${assumptions.map((assumption) => html`<li>${prose(assumption)}</li>`)}
    </ul>
  `;
}

export function renderFindings(findings: readonly Finding[]): TemplateResult {
  const failuresFirst = findings.toSorted((a, b) => Number(a.holds) - Number(b.holds));
  const items = failuresFirst.map(
    ({ holds, text }) =>
      html`<li class=${holds ? "holds" : "fails"}>
        ${icon(holds ? "tick" : "close")}
        <span><span class="unseen">${holds ? "Holds:" : "Fails:"}</span> ${prose(text)}</span>
      </li>`,
  );
  return html`<ul class="findings">
    ${items}
  </ul>`;
}

export const fieldStyles = css`
  input {
    padding: 0.25em 0.5em;
    border: 1px solid var(--control-rule);
    border-radius: 0.35em;
    background: var(--surface);
    color: var(--ink);
  }
  input[aria-invalid="true"] {
    border: 1px dashed var(--removed);
  }
`;
