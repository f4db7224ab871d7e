/** A kernel's author comes for what to change, so their own compiled code opens on its findings. */

import type { Run } from "../engine/engine.js";
import type { Workspace } from "./workspace.js";

/** The comment that LLVM puts above a module, or an instruction's place in the source. */
const COMPILED = /; ModuleID = |debug-location /;

/** The change that shows the list of misses and the first of them, if there is one to make. */
export async function openingOnFindings(
  { text, bookmark, view }: Workspace,
  run: Run,
): Promise<Partial<Workspace> | undefined> {
  const index = COMPILED.test(text) ? await run.ask("functionWithFindings") : null;
  if (index === null) return undefined;
  return {
    bookmark: { ...bookmark, function: { name: run.functions[index]?.name ?? "", index }, miss: 0 },
    view: { ...view, panel: "misses" },
  };
}
