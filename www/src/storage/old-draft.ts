/** The single draft of format 1, in local storage. It is only ever read, to become a saved input. */

import { DEFAULT_SETTINGS, parseSnapshot, type Snapshot } from "./snapshot.js";

/** The draft's key, and those under which unreadable drafts were set aside. */
const KEY = /^mirstep-draft(?:-kept-\d+)?$/;

export interface OldDraft {
  /** A draft that cannot be read has all that was stored as its text. */
  readonly snapshot: Snapshot;
  readonly damaged: boolean;
  readonly remove: () => void;
}

export function oldDrafts(): OldDraft[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => KEY.test(key))
      .map(([key, stored]) => ({
        ...parse(stored),
        remove: () => {
          localStorage.removeItem(key);
        },
      }));
  } catch {
    // Storage is blocked, so it holds no draft.
    return [];
  }
}

function parse(stored: string): Omit<OldDraft, "remove"> {
  try {
    return { snapshot: parseSnapshot(JSON.parse(stored), 1), damaged: false };
  } catch {
    return { snapshot: { ...DEFAULT_SETTINGS, text: stored }, damaged: true };
  }
}
