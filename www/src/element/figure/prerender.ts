/** Renders a `<mir-step>` ahead of time. This is the npm package's `mirstep/prerender`. */

import { InputError, Stepper } from "../../api/index.js";
import { type Attributes, optionsIn } from "../attributes.js";
import { Mistake, misspelling, unknownWord } from "../mistakes.js";
import { SETTINGS } from "../names.js";
import { figureHtml } from "./html.js";
import { tag } from "./markup.js";

/** These are the page's own, and are passed on. */
const PAGE_ATTRIBUTE = /^(id|class|data-[a-z-]+)$/;

export interface PrerenderOptions {
  /** Only the figure, with no `<mir-step>` around it and no buttons: for EPUB. */
  readonly still?: boolean;
}

/**
 * The HTML of a `<mir-step>` with its figure inside, on one line. Await `init` first.
 * @throws {InputError} if the input is refused, or an attribute is wrong or names what is not there.
 */
export function prerender(
  text: string,
  attributes: Attributes = {},
  { still = false }: PrerenderOptions = {},
): string {
  let stepper: Stepper | undefined;
  try {
    const mistake = strangeSetting(attributes) ?? misspelling(attributes);
    if (mistake) throw new Mistake(mistake);
    stepper = new Stepper(text, optionsIn(attributes));
    const figure = figureHtml(stepper, text, attributes, still);
    return still ? figure : tag("mir-step", attributes, figure);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const { message } = error;
    const note = { code: "bad-option", message, place: null, remedy: null };
    throw new InputError({ severity: "error", ...note });
  } finally {
    stepper?.free();
  }
}

function strangeSetting(attributes: Attributes): string | undefined {
  const name = Object.keys(attributes).find(
    (each) => !SETTINGS.includes(each) && !PAGE_ATTRIBUTE.test(each),
  );
  if (name) return `There is no setting \`${name}\`. There are ${SETTINGS.join(", ")}.`;
  const { editable } = attributes;
  return unknownWord("editable", editable ? [editable] : [], ["editable", "open"]);
}
