/** The events that `<mir-step>` sends to its host. */

import type { FunctionOutline, Note } from "../api/index.js";
import type { Bookmark } from "../model/view.js";
import type { Outcome } from "../engine/runner.js";
import type { RunDetail, StepDetail } from "./types.js";

export function errorNote(code: string, message: string): Note {
  return { severity: "error", code, message, place: null, remedy: null };
}

export async function announceRun(host: Element, text: string, outcome: Outcome): Promise<void> {
  const refuse = (refusal: Note): void => {
    send(host, "mirstep-run", { text, report: null, refusal });
  };
  if (outcome.kind === "refused") refuse(outcome.note);
  if (outcome.kind === "empty") refuse(errorNote("empty", "There is no input."));
  if (outcome.kind === "failed") refuse(errorNote("failed", outcome.message));
  if (outcome.kind !== "ran") return;
  const report = await outcome.run.ask("report");
  send(host, "mirstep-run", { text, report, refusal: null });
}

export function announceStep(host: Element, outline: FunctionOutline, bookmark: Bookmark): void {
  send(host, "mirstep-step", {
    function: outline.name,
    step: Math.min(bookmark.position, outline.stepCount),
    miss: bookmark.miss === null ? null : bookmark.miss + 1,
  });
}

function send(host: Element, name: string, detail: RunDetail | StepDetail): void {
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
