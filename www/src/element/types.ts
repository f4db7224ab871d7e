/** What `<mir-step>` offers its host in JavaScript. */

import type { Note, Report } from "../api/types.js";

/** One run: its report, or why there is none. */
export type RunDetail =
  | { readonly text: string; readonly report: Report; readonly refusal: null }
  | { readonly text: string; readonly report: null; readonly refusal: Note };

/** Where the reader has gone. */
export interface StepDetail {
  /** The function's name. */
  readonly function: string;
  /** 0 is the input. */
  readonly step: number;
  /** The miss that is on show in place of the step, from 1. */
  readonly miss: number | null;
}

export interface MirStepElement extends HTMLElement {
  /** The MIR, with the reader's edits. Setting it replaces the input. */
  text: string;
  /** Changes the text as the reader would, so that Reset returns to the input. */
  edit(text: string): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "mir-step": MirStepElement;
  }
  interface GlobalEventHandlersEventMap {
    "mirstep-run": CustomEvent<RunDetail>;
    "mirstep-step": CustomEvent<StepDetail>;
  }
}
