import { css } from "lit";
import { tokenStyles } from "../../syntax/highlight.js";

/**
 * The palette and type, for the outermost element of a page or an embed. Components inherit them.
 * Light or dark follows the `color-scheme` of the surrounding document.
 */
export const theme = css`
  :host {
    --paper: light-dark(#f5f2ea, #14171c);
    --surface: light-dark(#fffefb, #1b1f26);
    --rule: light-dark(#e0dacb, #2f3540);
    --control-rule: light-dark(#c4bca9, #48505f);
    --ink: light-dark(#1f2430, #e6e4de);
    --muted: light-dark(#5f6169, #a2a7b1);
    --accent: light-dark(#24457a, #9dbdf2);
    --accent-wash: light-dark(#e6ecf6, #253044);
    --removed: light-dark(#a63a1a, #f5a58a);
    --removed-wash: light-dark(#fcebe2, #38241f);
    --added: light-dark(#0d6a50, #7fd8b8);
    --added-wash: light-dark(#e0f4ea, #16332c);
    --removed-mark: light-dark(#f8d3c1, #573026);
    --added-mark: light-dark(#b9e7d1, #1b4a3d);
    --warning: light-dark(#7d5400, #e8c372);
    --warning-wash: light-dark(#fbf1d5, #332b18);
    --register: light-dark(#1f539e, #92baf7);
    --register-wash: light-dark(#e7effb, #212e44);
    --number: light-dark(#8a3a8c, #e0a9e2);
    --number-wash: light-dark(#f7eaf7, #35283b);

    --sans: "IBM Plex Sans", system-ui, sans-serif;
    --serif: "Source Serif 4", Georgia, serif;
    --mono: "JetBrains Mono", ui-monospace, Menlo, Consolas, monospace;
    --radius: 0.5em;
    /* Components measure everything in ems, so this scales the whole of them. */
    --text-size: 0.9rem;

    color: var(--ink);
    font: var(--text-size) / 1.45 var(--sans);
    font-variant-ligatures: none;
    scrollbar-color: var(--control-rule) transparent;
  }
`;

/** The core's pictures hold their colours for light and dark in variables. */
export const pictureStyles = css`
  svg [style*="--fill"] {
    fill: var(--fill);
  }
  svg [style*="--stroke"] {
    stroke: var(--stroke);
  }
  svg [style*="--color"] {
    color: var(--color);
  }
`;

/** What every component's shadow root starts from. */
export const base = css`
  ${tokenStyles}

  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  p,
  ul {
    margin: 0;
    padding: 0;
    font: inherit;
  }
  code {
    font-family: var(--mono);
    font-size: 0.86em;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  button,
  select {
    min-height: 2.5em;
    padding: 0 0.8em;
    border: 1px solid var(--control-rule);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font: inherit;
    cursor: pointer;
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
  }
  button:hover,
  select:hover {
    border-color: var(--accent);
  }
  button:disabled {
    opacity: 0.55;
    pointer-events: none;
  }
  button.quiet {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  button.quiet:hover {
    color: var(--accent);
  }
  button.quiet:is([aria-pressed="true"], [aria-expanded="true"]) {
    border-color: var(--control-rule);
    background: var(--surface);
    color: var(--ink);
  }
  .icon {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.17em;
  }

  .caption {
    color: var(--muted);
    font-size: calc(0.78 * var(--text-size));
    font-weight: 600;
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
    -webkit-user-select: none;
    user-select: none;
  }
`;
