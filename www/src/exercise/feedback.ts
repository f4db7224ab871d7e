/** What a student is told about a mark, or about why there is none. */

import { NotDownloaded } from "../engine/download.js";
import type { Feedback } from "./card.js";
import { ExerciseError } from "./error.js";
import type { Mark } from "./types.js";

export const SILENCE: Feedback = { tone: "plain", message: "" };
export const RUNNING: Feedback = { tone: "plain", message: "Running the passes…" };
export const INVITATION: Feedback = {
  tone: "plain",
  message: "Edit the numbered lines. They run as you type.",
};

export function onEdit({ solved, met, problem }: Mark, untouched: boolean): Feedback {
  if (solved) return { tone: "right", message: "Solved.", met };
  if (problem) return { tone: "wrong", message: problem };
  if (untouched) return { ...INVITATION, met };
  const message = `Not yet: ${met.filter(Boolean).length} of ${met.length} met.`;
  return { tone: "plain", message, met };
}

export function onPrediction({ solved }: Mark): Feedback {
  return solved
    ? { tone: "right", message: "Right. Here is the run." }
    : { tone: "wrong", message: "Not quite. See what the pass did, and choose again." };
}

export function onFault(fault: unknown, retry: () => void): Feedback {
  if (fault instanceof ExerciseError) {
    return { tone: "wrong", message: `This exercise is not set up right. ${fault.message}` };
  }
  const cause = fault instanceof NotDownloaded ? "could not be downloaded" : "stopped unexpectedly";
  return { tone: "wrong", message: `mirstep ${cause}, so this is not marked yet.`, retry };
}
