/** An input with all that goes with it, as plain data. Links and saved inputs hold one. */

import type { FunctionOutline, Options } from "../api/index.js";
import { type Bookmark, FIRST_STEP, functionAt, PLAIN_VIEW, type View } from "../model/view.js";
import {
  bookmarkOf,
  type Settings,
  type Snapshot,
  stepperSettings,
  viewOf,
} from "../storage/snapshot.js";
import type { Example } from "./examples.js";

export interface Workspace {
  readonly text: string;
  /** The name of the example that the text started as. */
  readonly example: string | null;
  readonly options: Partial<Options>;
  /** The options that differ in a second run, which is shown beside the first. */
  readonly compare: Partial<Options> | null;
  readonly bookmark: Bookmark;
  readonly view: View;
}

export const BLANK_WORKSPACE: Workspace = {
  text: "",
  example: null,
  options: {},
  compare: null,
  bookmark: FIRST_STEP,
  view: PLAIN_VIEW,
};

export function workspaceOfExample({ text, name, options, view }: Example): Workspace {
  return { ...BLANK_WORKSPACE, text, example: name, options, view: viewOf(view) };
}

export function settingsOf({ example, options, compare, bookmark, view }: Workspace): Settings {
  return { options, example, compare, ...stepperSettings(bookmark, view) };
}

export function snapshotOf(workspace: Workspace): Snapshot {
  return { text: workspace.text, ...settingsOf(workspace) };
}

export function workspaceOf(snapshot: Snapshot): Workspace {
  const { text, options, example, compare, view } = snapshot;
  return { text, options, example, compare, bookmark: bookmarkOf(snapshot), view: viewOf(view) };
}

/** An input is named after the function that it opens on. */
export function nameOf(functions: readonly FunctionOutline[]): string | undefined {
  const name = functions[functionAt(FIRST_STEP, functions)]?.name;
  return name && functions.length > 1 ? `${name} +${functions.length - 1}` : name;
}

/** An option that is null, undefined or empty goes back to its default. */
export function withOptions(current: Partial<Options>, change: Partial<Options>): Partial<Options> {
  return Object.fromEntries(Object.entries({ ...current, ...change }).filter(([, value]) => value));
}
