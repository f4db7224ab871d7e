/** Between the page's state and what links and drafts hold. */

import type { Options } from "../api/index.js";
import { bookmarkOf, sightOf, type Snapshot, viewOf } from "../storage/snapshot.js";
import { exampleNamed } from "./examples.js";
import { changedOptions, optionsOf, type Sheet } from "./sheet.js";

/** It holds the example's options too, since a later release may change or drop the example. */
export function snapshotOf(sheet: Sheet): Snapshot {
  const { text, example, rival, bookmark, view } = sheet;
  return { text, options: optionsOf(sheet), example, compare: rival, ...sightOf(bookmark, view) };
}

export function sheetOf(snapshot: Snapshot): Sheet {
  const { text, options, example, compare, view } = snapshot;
  const saved = { cpu: null, passes: null, ...options } as Options;
  return {
    text,
    example,
    picked: changedOptions(exampleNamed(example)?.options ?? {}, saved),
    rival: compare,
    bookmark: bookmarkOf(snapshot),
    view: viewOf(view),
  };
}
