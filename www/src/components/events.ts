import type { Options, Place } from "../api/index.js";

export interface Edit {
  /** Whether all the earlier text was selected, and so was typed or pasted over. */
  readonly replacesAll: boolean;
}

/** What components tell their ancestors, by event name. */
export interface Details {
  "mirstep-edit": Edit;
  "mirstep-options": Partial<Options>;
  /** A position was chosen in the list of steps. */
  "mirstep-seek": number;
  /** The user wants to see a place in the input. */
  "mirstep-locate": Place;
  /** The worker failed while a view was reading from it. */
  "mirstep-fault": unknown;
}

export type EventOf<Name extends keyof Details> = CustomEvent<Details[Name]>;

export function emit<Name extends keyof Details>(
  source: EventTarget,
  name: Name,
  detail: Details[Name],
): void {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
