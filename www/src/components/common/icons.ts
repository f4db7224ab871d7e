import { html, type TemplateResult } from "lit";

/** Strokes on a grid of 16 by 16. */
const PATHS = {
  back: "M10 3 5 8l5 5",
  forward: "m6 3 5 5-5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10m5-10v10",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  share: "M8 10V2M5 4.8 8 2l3 2.8M5 7.5H3V14h10V7.5h-2",
  close: "m4 4 8 8m0-8-8 8",
  tick: "m3 8.5 3.5 3.5L13 4.5",
  question: "M5.5 5.5a2.5 2.5 0 1 1 3.7 2.2C8.4 8.2 8 8.7 8 9.8M8 12.8v.1",
  warning: "M8 2 1.5 13.5h13zM8 6.5v3m0 2v.1",
  barred: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M3.8 12.2l8.4-8.4",
  unfold: "M5 6l3-3 3 3m-6 4 3 3 3-3",
  columns: "M2 3h12v10H2zM8 3v10",
  sidebar: "M2 3h12v10H2zM6 3v10",
  terminal: "M2 3h12v10H2zm3 3 2 2-2 2m4 0h2",
  screen: "M2 3h12v8H2zM8 11v3m-3 0h6",
};

export type Icon = keyof typeof PATHS;

/** Decoration only: it always stands beside words, or in a control that has a label. */
export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
