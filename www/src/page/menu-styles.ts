import { css } from "lit";

/** The panel that a button of the toolbar opens. */
export const menuStyles = css`
  [popover] {
    inset: 3.2em 1em auto auto;
    width: min(34em, 100vw - 2em);
    max-height: calc(100dvh - 4.2em);
    padding: 1.1em 1.25em;
    border: 1px solid var(--control-rule);
    border-radius: 0.8em;
    background: var(--surface);
    color: var(--ink);
    box-shadow: 0 10px 36px #0003;
  }
  :popover-open {
    display: grid;
    gap: 0.65em;
  }
  h2:not(:first-child) {
    margin-top: 0.7em;
  }
  .caveat {
    color: var(--warning);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
  }
`;
