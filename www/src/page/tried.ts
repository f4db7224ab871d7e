/** A remedy that was carried out, with what Undo needs to take back that and nothing else. */

import type { Catalogue, Options } from "../api/index.js";
import type { Proposal } from "../model/proposal.js";
import type { Bookmark } from "../model/view.js";
import type { Workspace } from "./workspace.js";

export interface Tried {
  readonly advice: string;
  /** Whether it edits the text. The editor knows how to take that back. */
  readonly edits: boolean;
  /** The options that it changes. */
  readonly options: Partial<Options>;
  /** The options and the place from which it was tried. */
  readonly before: Partial<Options>;
  readonly bookmark: Bookmark;
}

export function trying(remedy: Proposal, workspace: Workspace, catalogue?: Catalogue): Tried {
  const { options: before, bookmark } = workspace;
  // A remedy names every option, the defaults too.
  const current: Partial<Options> = {
    rules: catalogue?.ruleSets[0]?.name,
    alias: "auto",
    ...before,
  };
  const changed = entriesOf(remedy.options ?? {}).filter(([key, to]) => !same(to, current[key]));
  const options = Object.fromEntries(changed);
  return { advice: remedy.advice, edits: remedy.edits.length > 0, options, before, bookmark };
}

/** An option that the user has set since then stays as it is. */
export function optionsToRestore(tried: Tried, current: Partial<Options>): Partial<Options> {
  const standing = entriesOf(tried.options).filter(([key, value]) => same(value, current[key]));
  return Object.fromEntries(standing.map(([key]) => [key, tried.before[key]]));
}

function entriesOf(options: Partial<Options>): [keyof Options, unknown][] {
  return Object.entries(options) as [keyof Options, unknown][];
}

/** Null, false, an empty string and nothing at all each stand for the default. */
function same(one: unknown, other: unknown): boolean {
  return (!one && !other) || JSON.stringify(one) === JSON.stringify(other);
}
