import { css, html, nothing, type TemplateResult } from "lit";
import { icon } from "../components/common/icons.js";
import { prose } from "../syntax/highlight.js";
import { NARROW } from "./layout.js";

export const undoBarStyles = css`
  .applied p {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.2em 0.2em 0.2em 1em;
    border: 1px solid var(--accent);
    border-radius: 0.7rem;
    background: var(--accent-wash);
  }
  .applied span {
    flex: 1;
  }
  .applied button {
    min-height: 2em;
  }
  /* In a wide window it has a row of its own, so that it covers none of the step that it made. */
  @media (width < ${NARROW}) {
    .applied {
      position: sticky;
      bottom: 0.6rem;
      z-index: 2;
    }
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
