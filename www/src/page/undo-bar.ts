import { css, html, nothing, type TemplateResult } from "lit";
import { icon } from "../components/common/icons.js";
import { prose } from "../syntax/highlight.js";

export const undoBarStyles = css`
  .applied {
    position: fixed;
    inset: auto 0 1.8rem;
    z-index: 1;
    width: fit-content;
    max-width: min(50rem, 100vw - 1.2rem);
    margin: auto;
  }
  .applied p {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.4em 0.4em 0.4em 1em;
    border: 1px solid var(--accent);
    border-radius: 0.7rem;
    background: var(--accent-wash);
    box-shadow: 0 8px 28px #0003;
  }
`;

/** Says which remedy was carried out, if one was, and offers the way back. */
export function renderUndoBar(
  advice: string | undefined,
  undo: () => void,
  dismiss: () => void,
): TemplateResult {
  const content = advice
    ? html`<p>
        <span><strong>Tried:</strong> ${prose(advice)}</span>
        <button @click=${undo}>Undo</button>
        <button class="quiet" aria-label="Dismiss" @click=${dismiss}>${icon("close")}</button>
      </p>`
    : nothing;
  return html`<div class="applied" role="status">${content}</div>`;
}
