/** Reads an exercise from the children of a `<mir-exercise>`. */

import type { MirStepElement } from "../element/types.js";
import { ExerciseError } from "./error.js";
import { OPTION_NAMES, parseExercise } from "./schema.js";
import type { ParsedExercise } from "./types.js";

interface Markup {
  readonly name: string;
  /** What a list of saved work calls it. */
  readonly title: string;
  readonly exercise: ParsedExercise;
  readonly stepper: MirStepElement;
  readonly question: (Element | Text)[];
  readonly help: (Element | Text)[];
}

function nameOf(element: Element): string {
  const name = element.getAttribute("name");
  if (!name) throw new ExerciseError("It needs a `name`, under which students' work is saved.");
  const root = element.getRootNode() as ParentNode;
  const namesakes = [...root.querySelectorAll("mir-exercise")].filter(
    (each) => each.getAttribute("name") === name,
  );
  if (namesakes.indexOf(element) > 0) {
    throw new ExerciseError(`Another exercise on this page has the name \`${name}\`.`);
  }
  return name;
}

/** @throws {ExerciseError} */
export function readMarkup(element: Element): Markup {
  const name = nameOf(element);
  const stepper = element.querySelector<MirStepElement>(":scope > mir-step");
  if (!stepper || stepper.hasAttribute("src")) {
    throw new ExerciseError("It needs a `<mir-step>` as its child, with the code inside that.");
  }
  const task = element.querySelector('script[type="application/yaml"]')?.textContent;
  if (task === undefined) {
    throw new ExerciseError('It needs its task, in a `<script type="application/yaml">`.');
  }
  const options = Object.fromEntries(
    OPTION_NAMES.flatMap((key) =>
      stepper.hasAttribute(key) ? [[key, stepper.getAttribute(key)]] : [],
    ),
  );
  const nodes = [...element.childNodes].filter(
    (node) => node instanceof Element || node instanceof Text,
  );
  const middle = nodes.indexOf(stepper);
  return {
    name,
    title: element.getAttribute("label") ?? name,
    exercise: parseExercise({ text: stepper.text, options, task }),
    stepper,
    question: nodes.slice(0, middle),
    help: nodes.slice(middle + 1),
  };
}
