/** Finds attributes that would otherwise be passed over, and show the reader something else. */

import type { FunctionOutline } from "../api/index.js";
import { functionAt, PANELS } from "../model/view.js";
import { type Attributes, bookmarkIn, PARTS, words } from "./attributes.js";
import FEATURES from "./feature-names.json" with { type: "json" };

const VIEWS = ["readable", "split", "unfolded", "debug", ...PANELS];
const MOST_NAMES = 8;

/** Its message is for the page's author. */
export class Mistake extends Error {}

/** What is wrong whatever the input. The passes check the other options themselves. */
export function misspelling({ features = "", step, show, view }: Attributes): string | undefined {
  const switches = features.split(",").map((each) => each.trim());
  const feature = switches.find((each) => each && !FEATURES.includes(each.replace(/^[+-]/, "")));
  if (feature) {
    return `LLVM 22 has no feature \`${feature}\`. Write them like \`+wavefrontsize64,-xnack\`.`;
  }
  if (step && !/^(\d{1,9}|last|miss-[1-9]\d{0,8})$/.test(step)) {
    return `\`step\` cannot be \`${step}\`. It is a number, \`last\`, or like \`miss-1\`.`;
  }
  return unknownWord("show", words(show), PARTS) ?? unknownWord("view", words(view), VIEWS);
}

export function unknownWord(
  name: string,
  given: readonly string[],
  known: readonly string[],
): string | undefined {
  const word = given.find((each) => !known.includes(each));
  return word && `\`${name}\` cannot be \`${word}\`. It takes ${known.join(", ")}.`;
}

/** The function, step or miss that is named but is not in a run. */
export function absence(
  attributes: Attributes,
  functions: readonly FunctionOutline[],
  missCount: number,
): string | undefined {
  const { function: wanted, step } = attributes;
  const bookmark = bookmarkIn(attributes);
  const outline = functions[functionAt(bookmark, functions)];
  if (!outline) return "There is no function in this input.";
  const { name, stepCount } = outline;
  if (wanted && wanted !== name) {
    const names = functions.slice(0, MOST_NAMES).map((each) => `\`${each.name}\``);
    if (functions.length > MOST_NAMES) names.push("and more");
    return `There is no function \`${wanted}\`. The input has ${names.join(", ")}.`;
  }
  if (bookmark.miss !== null && bookmark.miss >= missCount) {
    return `There is no miss ${bookmark.miss + 1}: \`${name}\` has ${missCount || "none"}.`;
  }
  if (Number(step) > stepCount) {
    return `There is no step ${Number(step)}: \`${name}\` has ${stepCount || "none"}.`;
  }
  return undefined;
}
