/** The draft in the browser's local storage: a snapshot's JSON, with its `format` beside it. */

import { checkedSnapshot, FORMAT, type Snapshot } from "./snapshot.js";

const KEY = "mirstep-draft";

export type Found =
  | { readonly kind: "none" }
  | { readonly kind: "draft"; readonly snapshot: Snapshot }
  | { readonly kind: "damaged" | "newer"; readonly stored: string };

/** Its methods throw the browser's own error when storage is blocked or full. */
export class DraftStore {
  /** What this tab last read or wrote. */
  #seen?: { readonly stored: string; readonly text: string };

  read(): Found {
    const stored = localStorage.getItem(KEY);
    if (stored === null) return { kind: "none" };
    const found = parse(stored);
    if (found.kind === "draft") this.#seen = { stored, text: found.snapshot.text };
    return found;
  }

  write(snapshot: Snapshot): void {
    const before = localStorage.getItem(KEY);
    if (before !== null && before !== this.#seen?.stored) {
      // Merely stepping in this tab must not undo what was typed in another.
      if (snapshot.text === this.#seen?.text) return;
      // If the copy does not fit, this throws, and what could not be read stays where it is.
      if (parse(before).kind !== "draft") localStorage.setItem(`${KEY}-kept-${Date.now()}`, before);
    }
    const stored = JSON.stringify({ format: FORMAT, ...snapshot });
    localStorage.setItem(KEY, stored);
    this.#seen = { stored, text: snapshot.text };
  }
}

function parse(stored: string): Found {
  try {
    const data = JSON.parse(stored) as { format?: unknown };
    if (data.format === FORMAT) return { kind: "draft", snapshot: checkedSnapshot(data) };
    return { kind: Number(data.format) > FORMAT ? "newer" : "damaged", stored };
  } catch {
    return { kind: "damaged", stored };
  }
}
