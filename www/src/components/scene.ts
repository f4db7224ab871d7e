/** What is on show at one moment. It changes as a whole, so words, picture and code always agree. */

import type {
  Figure,
  FunctionOutline,
  Listing,
  Miss,
  Moment,
  Remedy,
  Step,
  Verdict,
} from "../api/index.js";
import type { Run } from "../engine/engine.js";

export interface Scene {
  readonly run: Run;
  readonly moment: Moment;
  readonly outline: FunctionOutline;
  readonly step?: Step;
  /** A miss is shown on the function as the passes left it. */
  readonly miss?: Miss & { readonly rank: number };
  /** For a function without steps. */
  readonly advice: Remedy | null;
  readonly figure: Figure | null;
  readonly listing: Listing;
  readonly debugLines: readonly number[];
  /** The lines that the words are about, in order. */
  readonly focus: readonly number[];
}

/** In a function without steps the first miss is shown, as it is all there is to see. */
export async function fetchScene(
  run: Run,
  index: number,
  position: number,
  rank: number | null,
): Promise<Scene | undefined> {
  const outline = run.functions[index];
  if (!outline) return undefined;
  const idle = outline.stepCount === 0 && rank === null;
  const miss = idle || rank !== null ? await fetchMiss(run, index, rank ?? 0) : undefined;
  const moment = { function: index, position: miss ? outline.stepCount : position };
  const leadingHere = { start: Math.max(position - 1, 0), end: miss ? 0 : position };
  const [listing, debugLines, [step], advice, figure, mentioned] = await Promise.all([
    run.ask("listing", moment),
    run.ask("debugLines", moment),
    run.ask("steps", index, leadingHere),
    idle ? run.ask("advice", index) : null,
    miss ? run.ask("missFigure", index, miss.rank) : fetchStepFigure(run, moment),
    miss && run.ask("linesOf", moment, mentionedBy(miss)),
  ]);
  const focus = mentioned?.filter((line) => line !== null).sort((a, b) => a - b) ?? listing.changed;
  return { run, moment, outline, step, miss, advice, figure, listing, debugLines, focus };
}

/** For a scene that has a step. */
export function fetchVerdict({ run, moment }: Scene): Promise<Verdict | null> {
  return run.ask("verdict", moment.function, moment.position - 1);
}

async function fetchStepFigure(run: Run, moment: Moment): Promise<Figure | null> {
  return moment.position === 0 ? null : run.ask("stepFigure", moment.function, moment.position - 1);
}

async function fetchMiss(run: Run, index: number, rank: number): Promise<Scene["miss"]> {
  const [miss] = await run.ask("misses", index, { start: rank, end: rank + 1 });
  return miss && { ...miss, rank };
}

function mentionedBy({ subjects, blocker }: Miss): number[] {
  return [...subjects, ...(blocker ? [blocker] : [])].map(({ id }) => id);
}
