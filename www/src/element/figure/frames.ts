/** Chooses what a figure is about, and asks the core for its words, pictures and diffs. */

import type { Fragment, FunctionOutline, Stepper, Subject } from "../../api/index.js";
import { wavesAt } from "../../engine/waves.js";
import { functionAt } from "../../model/view.js";
import { type Attributes, bookmarkIn, optionsIn, partsIn, viewIn } from "../attributes.js";
import { absence, Mistake } from "../mistakes.js";
import { prose, tag } from "./markup.js";

/** A reader who goes past this many steps gets the stepper. */
const MOST_FRAMES = 8;

export interface Frames {
  readonly outline: FunctionOutline;
  /** Whether they are the function's first steps, to be paged through. Otherwise there is one. */
  readonly paged: boolean;
  /** Whether there is no step or miss to show, but only the input. */
  readonly isOfInput: boolean;
  /** The codes of the warnings that the fragments give themselves. */
  readonly told: readonly string[];
  readonly fragments: readonly Partial<Fragment>[];
}

/** @throws {Mistake} if the attributes name what is not there. */
export function framesOf(stepper: Stepper, attributes: Attributes): Frames {
  const functions = stepper.outline();
  const bookmark = bookmarkIn(attributes);
  const index = functionAt(bookmark, functions);
  const outline = functions[index];
  const missCount = outline ? stepper.missCount(index) : 0;
  const absent = absence(attributes, functions, missCount);
  if (absent || !outline) throw new Mistake(absent);
  const { name, stepCount } = outline;
  if (attributes.step === "last" && stepCount === 0) {
    throw new Mistake(`There is no last step: \`${name}\` has none.`);
  }

  const { readable, panel } = viewIn(attributes);
  const draw = (subject: Subject): Fragment => stepper.fragment(index, subject, { readable });
  const plain = { outline, paged: false, isOfInput: false, told: [] };
  const position = Math.min(bookmark.position, stepCount);
  const miss = bookmark.miss ?? (!attributes.step && stepCount === 0 && missCount > 0 ? 0 : null);

  if (panel === "lanes") {
    const wanted = miss === null ? [] : (stepper.missSubjects(index)[miss] ?? []);
    const lanes = optionsIn(attributes).lanes ?? {};
    const wave = wavesAt(stepper, { function: index, position }, wanted, lanes).at(-1);
    if (!wave) throw new Mistake(`\`${name}\` has no access to LDS or global memory to draw.`);
    const before = wave.side === "before" ? 1 : 0;
    const fragment = draw({ access: wave.picture.access.id, position: position - before });
    // The picture has the sentence as its title.
    const isTitled = fragment.picture !== "" && partsIn(attributes).includes("picture");
    return {
      ...plain,
      fragments: [isTitled ? { ...fragment, origin: "", sentence: "" } : fragment],
    };
  }
  if (miss !== null) {
    const told = stepper.misses(index, { start: miss, end: miss + 1 }).map(({ reason }) => reason);
    return { ...plain, told, fragments: [draw({ miss })] };
  }
  if (position === 0) {
    const advice = attributes.step ? undefined : stepper.advice(index)?.advice;
    const sentence = advice && tag("p", { class: "mirstep-sentence" }, prose(advice));
    return { ...plain, isOfInput: true, fragments: [{ sentence }] };
  }
  const paged = !attributes.step && stepCount > 1;
  const start = position - 1;
  const steps = stepper.steps(index, { start, end: paged ? MOST_FRAMES : position });
  const told = steps.flatMap(({ warnings }) => warnings.map(({ quirk }) => quirk));
  return { ...plain, paged, told, fragments: steps.map((_, nth) => draw({ step: start + nth })) };
}
