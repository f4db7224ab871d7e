import { css } from "lit";

export const cardStyles = css`
  :host {
    --text-size: 15px;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    box-sizing: border-box;
    padding: 0.75em 0.9em;
    border: 1px solid var(--control-rule);
    border-radius: 0.7em;
    background: var(--surface);
  }
  /* A long question scrolls, so that the goals and the mark keep their room. */
  slot {
    display: block;
    min-height: 1.5em;
    overflow: auto;
  }
  ::slotted(*) {
    margin-block: 0 !important;
  }
  ::slotted(:not(:first-child)) {
    margin-top: 0.4em !important;
  }

  .goals {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1.6em;
    list-style: none;
  }
  .goals::before {
    content: "Goals" / "";
    margin-right: -0.7em;
    color: var(--muted);
    font-weight: 600;
  }
  .goals li {
    padding-left: 1.8em;
    text-indent: -1.8em;
  }
  .goals li::before {
    content: "" / "Not met: ";
    display: inline-block;
    width: 1.3em;
    height: 1.3em;
    margin-right: 0.5em;
    box-sizing: border-box;
    border: 1.5px dashed var(--muted);
    border-radius: 50%;
    line-height: 1.15;
    text-align: center;
    text-indent: 0;
    vertical-align: text-top;
  }
  .goals .met::before {
    content: "✓" / "Met: ";
    border: 1.5px solid var(--added);
    background: var(--added);
    color: var(--surface);
  }

  .mark {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.8em;
    padding: 0.35em 0.7em;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .mark button {
    flex: none;
    min-height: 2em;
  }
  form + .plain {
    padding-block: 0;
    background: none;
  }
  .right {
    background: var(--added-wash);
    color: var(--added);
    font-weight: 600;
  }
  .wrong {
    background: var(--warning-wash);
    color: var(--warning);
  }

  pre {
    margin: 0;
    padding: 0.6em 0.8em;
    overflow-x: auto;
    border-radius: var(--radius);
    background: var(--paper);
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    min-width: 0;
    margin: 0 0 0.7em;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.3em;
    padding: 0;
    color: var(--muted);
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.55em;
    padding: 0.55em 1em 0.55em 0.8em;
    border: 1px solid var(--control-rule);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  input {
    flex: none;
    margin: 0;
    accent-color: var(--accent);
  }
  .submit {
    padding-inline: 1.1em;
    border-color: var(--accent);
    background: var(--accent);
    color: var(--surface);
    font-weight: 550;
  }

  @media (width < 38em) {
    :host {
      --text-size: 14px;
    }
    .goals::before {
      content: none;
    }
    /* Most marks take two lines here, and the editor below should not jump. */
    .goals + .mark {
      min-height: 3.6em;
    }
    /* The number that a question turns on must not hide beyond the edge. */
    pre {
      white-space: pre-wrap;
      overflow-wrap: anywhere;
      text-indent: 2ch hanging each-line;
    }
  }
`;
