import type { Input, LaneOptions, Options, Place } from "../../api/index.js";
import type { Proposal } from "../../model/proposal.js";
import type { Bookmark, Panel, PickedInstruction, View } from "../../model/view.js";

export interface Edit {
  /** Whether all the earlier text was selected, and so was typed or pasted over. */
  readonly replacesAll: boolean;
}

/** What components tell their ancestors, by event name. */
export interface Details {
  "mirstep-edit": Edit;
  /** The user wants to undo, and the editor has nothing left to undo. */
  "mirstep-undo": undefined;
  "mirstep-options": Partial<Options>;
  /** One input of the lanes, to add to those in force. Null clears them all. */
  "mirstep-lanes": LaneOptions | null;
  /** The options of a RUN line that the user chose. */
  "mirstep-preset": Partial<Options>;
  /** The options in which a second run is to differ. */
  "mirstep-comparison": Partial<Options>;
  /** The user wants a remedy carried out. */
  "mirstep-remedy": Proposal;
  /** A stepper went to another function, step or miss, or its question or values changed. */
  "mirstep-bookmark": Bookmark;
  "mirstep-view": View;
  /** One of a stepper's controls asks for a position. */
  "mirstep-seek": number;
  /** The same for a miss, by its rank. Null leads back to the steps. */
  "mirstep-miss": number | null;
  /** The same for a miss of any function. */
  "mirstep-visit": Pick<Bookmark, "function" | "miss">;
  /** The same for a panel. */
  "mirstep-panel": Panel;
  /** An instruction is to be picked, or dropped if it was. */
  "mirstep-pick": PickedInstruction;
  /** All the values that the user has typed for the step on show. */
  "mirstep-values": readonly Input[];
  /** The index of the entry that was chosen in a list. */
  "mirstep-choose": number;
  /** The user wants to see a place in the input. */
  "mirstep-locate": Place;
  /** The text of a file that was opened or dropped. */
  "mirstep-file": string;
  /** The user wants the run in progress stopped. */
  "mirstep-cancel": undefined;
  /** The choice that a student commits to. Null takes it back. */
  "mirstep-answer": string | null;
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
