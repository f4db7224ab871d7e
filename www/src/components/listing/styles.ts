import { css } from "lit";
import { LINE_HEIGHT, NARROW, ROW_PADDING } from "./fit.js";

export const listingStyles = css`
  :host {
    position: relative;
    display: block;
    container-type: inline-size;
    font-size: var(--code-size, 0.9em);
  }
  .scroller {
    font-family: var(--mono);
    line-height: ${LINE_HEIGHT};
  }

  .row {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    min-height: ${LINE_HEIGHT + ROW_PADDING}em;
  }
  .row > :nth-child(2) {
    box-shadow: -1px 0 var(--rule);
  }
  .absent {
    background: repeating-linear-gradient(135deg, transparent 0 5px, var(--rule) 5px 6px);
    opacity: 0.5;
  }

  .line {
    position: relative;
    display: flex;
    align-items: start;
    padding: ${ROW_PADDING / 2}em 0.7em ${ROW_PADDING / 2}em 0;
    border-left: 3px solid var(--mark, transparent);
  }
  .line > :first-child {
    flex: none;
    width: 1.8em;
  }
  .line[data-line] {
    cursor: pointer;
  }
  .text {
    flex: 1;
    min-width: 0;
    padding-left: 6ch;
    text-indent: -6ch;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .part {
    border-radius: 0.2em;
    outline-offset: 0;
    cursor: help;
  }
  .part:hover,
  .part:focus-visible {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--accent);
  }

  .removed,
  .blocker {
    --mark: var(--removed);
    background: var(--removed-wash);
  }
  .added {
    --mark: var(--added);
    background: var(--added-wash);
  }
  mark {
    margin-inline: -0.15em;
    padding-inline: 0.15em;
    border-radius: 0.2em;
    background: var(--added-mark);
    box-shadow: 0 1.5px var(--mark);
    color: inherit;
  }
  .removed mark {
    background: var(--removed-mark);
  }
  mark :is(.token-class, .token-flag) {
    color: inherit;
  }
  .rest,
  .unkilled {
    color: var(--muted);
  }
  .subject {
    --mark: var(--warning);
    background: var(--warning-wash);
  }
  .kept:is(.defined, .used) {
    background: var(--accent-wash);
  }
  .picked {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    border-radius: 0.25em;
  }

  .pick {
    min-height: ${LINE_HEIGHT}em;
    padding: 0;
    border: 0;
    background: none;
    color: var(--mark, var(--muted));
    font-weight: 700;
    outline-offset: -2px;
  }
  .pick::before {
    content: attr(data-sign);
  }
  .kept:is(:hover, .picked) .pick::before,
  .kept .pick:focus-visible::before {
    content: "?";
  }

  .source,
  .unkilled,
  .tag,
  .missed {
    flex: none;
    margin: 0.2em 0 0 0.8em;
    font: 0.84em/1.55 var(--sans);
    white-space: nowrap;
  }
  .source {
    max-width: 12em;
    overflow: hidden;
    text-overflow: ellipsis;
    color: var(--muted);
  }
  .source:has(~ .relation) {
    visibility: hidden;
  }
  .tag {
    color: var(--mark);
    font-weight: 600;
  }
  /* Laid over the line, so that pointing at a register moves nothing. */
  .tag.relation {
    position: absolute;
    right: 0.7em;
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--surface);
    pointer-events: none;
  }
  .missed {
    gap: 0.3em;
    min-height: 0;
    padding: 0 0.55em 0 0.4em;
    border: 0;
    border-radius: 1em;
    background: var(--warning-wash);
    color: var(--warning);
    font-weight: 600;
  }

  .fold {
    justify-content: start;
    gap: 0.9em;
    min-height: 0;
    padding-left: 0.8em;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font: 0.88em var(--sans);
    outline-offset: -2px;
  }
  .fold::after {
    content: "";
    flex: 1;
    border-top: 1px dashed var(--control-rule);
  }
  .fold:hover {
    color: var(--accent);
  }

  .jump {
    position: absolute;
    right: 1.5em;
    min-height: 2.1em;
    border-radius: 1.1em;
    font-size: 0.88em;
    box-shadow: 0 2px 8px #0002;
  }
  .above {
    top: 0.6em;
  }
  .below {
    bottom: 0.6em;
  }

  #card {
    inset: auto;
    width: max-content;
    max-width: min(28em, 100vw - 12px);
    margin: 0;
    padding: 0.6em 0.85em;
    border: 1px solid var(--control-rule);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font-size: 1.1em;
    box-shadow: 0 6px 22px #0003;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  /* It waits a moment, so that a pointer on its way elsewhere leaves no trail of cards. */
  #card:popover-open {
    animation: 0.2s step-end unseen;
  }
  @keyframes unseen {
    from {
      visibility: hidden;
    }
  }
  #card p + p {
    margin-top: 0.3em;
  }
  #card .title,
  #card .aside {
    color: var(--muted);
  }
  #card strong {
    margin-inline: 0 0.3em;
    color: var(--ink);
    font-weight: 600;
  }
  #card .title code {
    margin-right: 0.3em;
  }
  #card .formula {
    padding: 0.25em 0.5em;
    border-radius: 0.3em;
    background: var(--paper);
  }

  @container (width < ${NARROW}em) {
    .line {
      padding-right: 0.3em;
    }
    .line > :first-child {
      width: 1.3em;
    }
    .text {
      padding-left: 4ch;
      text-indent: -4ch;
    }
    .file {
      display: none;
    }
    .tag:not(.relation) {
      max-width: 5em;
      line-height: 1.2;
      text-align: right;
      white-space: normal;
    }
  }
`;
