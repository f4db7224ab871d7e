/** Gathers, in the worker, all that is drawn at one moment, so that a step takes one message. */

import { Stepper, stylesheet } from "../api/index.js";
import type {
  LaneOptions,
  Line,
  Listing,
  Miss,
  Moment,
  Range,
  Remedy,
  Step,
  Subject,
} from "../api/index.js";
import type { Attributes } from "../element/attributes.js";
import { figureHtml } from "../element/figure/html.js";
import { Mistake } from "../element/mistakes.js";
import { isLaneFinding } from "../model/lanes.js";
import type { Destination } from "../model/proposal.js";
import { type Arrival, arrive } from "./destination.js";
import { type Diff, diffOf, NO_DIFF } from "./diff.js";
import { type Wave, wavesAt } from "./waves.js";

/** The lines of the excerpt on each side of one in focus: about a view of them, and its margin. */
const REACH = 24;
/** Past this many lines, the rest of the focus is unlikely to be in view. */
const LONGEST_EXCERPT = 200;
/** Of a larger input, only this many functions are searched for a finding to open on. */
const MOST_SEARCHED = 100;
/** A picture comes laid out for each of these widths, so that resizing needs no message. */
const PICTURE_WIDTHS = [330, 385, 440, 520, 600];

export interface Picture {
  readonly subject: Subject;
  /** The core's SVG, from the narrowest to the widest. */
  readonly layouts: readonly { readonly width: number; readonly svg: string }[];
}

export interface SceneContent {
  readonly moment: Moment;
  readonly step?: Step;
  /** A miss is shown on the function as the passes left it. */
  readonly miss?: Miss & { readonly rank: number };
  /** For a function without steps. */
  readonly advice: Remedy | null;
  readonly picture: Picture | null;
  readonly listing: Listing;
  readonly diff: Diff;
  readonly debugLines: readonly number[];
  /** The lines that the words are about, in order. */
  readonly focus: readonly number[];
  /** The lines that are likely to be in view, by index. */
  readonly excerpt: ReadonlyMap<number, Line>;
}

export interface SceneRequest {
  readonly function: number;
  readonly stepCount: number;
  readonly position: number;
  /** The miss to show in place of the step. */
  readonly rank: number | null;
}

/** The API's stepper, with the page's own questions. */
export class SceneStepper extends Stepper {
  /** In a function without steps the first miss is shown, as it is all there is to see. */
  scene({ function: index, stepCount, position, rank }: SceneRequest): SceneContent {
    const idle = stepCount === 0 && rank === null;
    const miss = idle || rank !== null ? this.#miss(index, rank ?? 0) : undefined;
    const moment = { function: index, position: miss ? stepCount : position };
    const [step] =
      miss || position === 0 ? [] : this.steps(index, { start: position - 1, end: position });
    const subject = miss ? { miss: miss.rank } : step && { step: position - 1 };
    // Lanes have a panel of their own.
    const picture = subject && !isLaneFinding(miss) ? this.#picture(index, subject) : null;
    const advice = idle && !isLaneFinding(miss) ? this.advice(index) : null;
    const listing = this.listing(moment);
    const debugLines = this.debugLines(moment);
    const diff = step ? diffOf(step.changes, listing) : NO_DIFF;
    const focus = miss ? this.#linesMentioned(moment, miss) : linesChanged(listing, diff);
    const excerpt = this.linesAt(moment, surroundings(focus, debugLines, listing.lineCount));
    return { moment, step, miss, advice, picture, listing, diff, debugLines, focus, excerpt };
  }

  /** For a `<mir-step>` with `show`. A mistake is an answer, since an exception ends the worker. */
  figure(
    text: string,
    attributes: Attributes,
  ): { html: string; styles: string } | { mistake: string } {
    try {
      return { html: figureHtml(this, text, attributes), styles: stylesheet() };
    } catch (error) {
      if (error instanceof Mistake) return { mistake: error.message };
      throw error;
    }
  }

  arrive(index: number, destination: Destination): Arrival {
    return arrive(this, index, destination);
  }

  /** The function whose first miss has the most accesses at stake, if any has. */
  functionWithFindings(): number | null {
    const savings = this.outline()
      .slice(0, MOST_SEARCHED)
      .map((_, index) => this.#miss(index, 0)?.saving ?? 0);
    const most = Math.max(0, ...savings);
    return most > 0 ? savings.indexOf(most) : null;
  }

  waves(moment: Moment, wanted: readonly number[], options: LaneOptions): Wave[] {
    return wavesAt(this, moment, wanted, options);
  }

  /** Any lines, by index. Runs of consecutive ones are read at once. */
  linesAt(moment: Moment, indices: readonly number[]): Map<number, Line> {
    return new Map(
      runsOf(indices).flatMap((run) =>
        this.lines(moment, run).map((line, offset) => [run.start + offset, line] as const),
      ),
    );
  }

  /** The lines of one instruction, by index. It has two at a step that alters it. */
  versionsOf(moment: Moment, id: number): Map<number, Line> {
    const candidates = new Set([...this.linesOf(moment, [id]), ...this.listing(moment).changed]);
    const lines = this.linesAt(
      moment,
      [...candidates].filter((line) => line !== null),
    );
    return new Map([...lines].filter(([, line]) => line.id === id));
  }

  #picture(index: number, subject: Subject): Picture | null {
    const layouts = PICTURE_WIDTHS.flatMap((width) => {
      const svg = this.svg(index, subject, { width, inline: true });
      return svg === null ? [] : [{ width, svg }];
    });
    return layouts.length > 0 ? { subject, layouts } : null;
  }

  #miss(index: number, rank: number): SceneContent["miss"] {
    const [miss] = this.misses(index, { start: rank, end: rank + 1 });
    return miss && { ...miss, rank };
  }

  #linesMentioned(moment: Moment, { subjects, blocker }: Miss): number[] {
    const ids = [...subjects, ...(blocker ? [blocker] : [])].map(({ id }) => id);
    const lines = this.linesOf(moment, ids).filter((line) => line !== null);
    return lines.sort((a, b) => a - b);
  }
}

/** A lost kill flag counts only in a step that does nothing else. */
function linesChanged({ changed }: Listing, { unkilled }: Diff): number[] {
  const successors = new Set(unkilled.values());
  const others = changed.filter((line) => !unkilled.has(line) && !successors.has(line));
  return others.length > 0 ? others : changed.filter((line) => successors.has(line));
}

/** The lines near the focus, or else the first ones. Debug instructions are usually hidden. */
function surroundings(
  focus: readonly number[],
  debugLines: readonly number[],
  lineCount: number,
): number[] {
  const hidden = new Set(debugLines);
  const near = new Set<number>();
  const reach = (from: number, direction: 1 | -1, count: number): void => {
    for (let line = from; count > 0 && line >= 0 && line < lineCount; line += direction) {
      if (hidden.has(line)) continue;
      near.add(line);
      count--;
    }
  };
  if (focus.length === 0) reach(0, 1, 2 * REACH);
  for (const line of focus) {
    if (near.size > LONGEST_EXCERPT) break;
    reach(line - 1, -1, REACH);
    reach(line, 1, REACH + 1);
  }
  return [...near];
}

function runsOf(indices: readonly number[]): Range[] {
  const runs: { start: number; end: number }[] = [];
  for (const index of indices.toSorted((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.end === index) last.end++;
    else runs.push({ start: index, end: index + 1 });
  }
  return runs;
}
