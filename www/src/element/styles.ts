import { css } from "lit";

/** Comes before the theme, and keeps out what the host page would pass down. */
export const reset = css`
  :host {
    all: initial;
    display: block;
    visibility: inherit;
    direction: ltr;
    color-scheme: inherit;
  }
`;

export const mistakeStyles = css`
  .mistake {
    margin: 0;
    padding: 0.5em 1em;
    background: var(--removed-wash);
    color: var(--removed);
    overflow-wrap: anywhere;
  }
`;

export const embedStyles = css`
  ${mistakeStyles}
  :host {
    /* Sites set the root's font size to anything from 10 to 20 pixels, so rems will not do. */
    --text-size: 14px;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .frame {
    /* The layout inside follows this width, so it has none to give to a flex row or a table. */
    contain: inline-size;
    contain-intrinsic-inline-size: 50em;
    overflow: hidden auto;
    border: 1px solid var(--rule);
    border-radius: 0.7em;
    background: var(--surface);
  }
  .frame:not(.editable) {
    --remedy-display: none;
  }
  mirstep-outcome {
    /* A step adds about three lines, and bare instructions gain a label. */
    --least-listing-height: calc(clamp(7, var(--input-lines) + 4, 14) * 1.5em);
    --stage-splitter: hidden;
    --least-panel-height: 17em;
    --least-lanes-height: 27em;
    border: 0;
    border-radius: 0;
    box-shadow: none;
  }
  /* Holds the space while the first step is fetched, so that the page jumps less. */
  .ran mirstep-outcome {
    min-height: 27em;
  }
  mirstep-notes {
    max-height: 10em;
    padding: 0.5em;
    overflow: auto;
    border-top: 1px solid var(--rule);
  }
  mirstep-editor {
    height: calc(clamp(4, var(--input-lines), 18) * 1.45em + 2em);
    border-bottom: 1px solid var(--rule);
  }
  mirstep-editor:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.4em;
    min-height: 2.7em;
    padding: 0.25em 1em 0.25em 0.4em;
    border-bottom: 1px solid var(--rule);
    background: var(--paper);
  }
  .bar button {
    min-height: 2.1em;
  }
  .settings {
    margin: 0 auto 0 0.6em;
    color: var(--muted);
  }
  a {
    color: var(--accent);
    font-weight: 550;
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }

  /* Here the editor wraps. */
  @media (width < 38em) {
    mirstep-editor {
      height: calc(clamp(4, var(--wrapped-lines), 18) * 1.45em + 2em);
    }
  }
  @media print {
    .bar {
      display: none;
    }
  }
`;
