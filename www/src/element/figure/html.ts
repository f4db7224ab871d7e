/** A figure: what a `<mir-step>` shows without the stepper. It is made at build time, or in the worker. */

import type { Fragment, Note, Stepper } from "../../api/index.js";
import { type Attributes, partsIn } from "../attributes.js";
import { Mistake } from "../mistakes.js";
import { type Frames, framesOf } from "./frames.js";
import { coloured, escaped, prose, tag } from "./markup.js";

const MOST_WARNINGS = 3;

/**
 * A `still` one has no buttons and nothing hidden, for a book.
 * @throws {Mistake} if the attributes ask for what is not there.
 */
export function figureHtml(
  stepper: Stepper,
  text: string,
  attributes: Attributes,
  still = false,
): string {
  const frames = framesOf(stepper, attributes);
  const parts = partsIn(attributes);
  const bodies = frames.fragments.map((fragment) => body(fragment, attributes));
  const isEmpty = bodies.every((each) => each === "");
  const { show, step } = attributes;
  if (isEmpty && show && step !== "0" && !parts.includes("input")) {
    throw new Mistake(`There is no ${parts.join(" or ")} to show here.`);
  }
  const showsInput = parts.includes("input") || (!show && frames.isOfInput) || isEmpty;
  const hiddenInput = still ? "" : input(tag("span", {}, escaped(text)), "hidden");
  const inside = [
    showsInput ? input(coloured(text)) : hiddenInput,
    isEmpty ? "" : framed(bodies, frames),
    warnings(stepper.notes(), frames),
    still ? "" : bar(attributes, frames, !frames.paged && !showsInput),
  ];
  const { name, stepCount } = frames.outline;
  const data =
    frames.paged && !still ? { "data-function": name, "data-steps": String(stepCount) } : {};
  return tag("div", { class: "mirstep mirstep-figure", ...data }, inside.join(""));
}

function input(html: string, hidden?: "hidden"): string {
  return tag("pre", { class: "mirstep-input", hidden }, html);
}

/** A verdict that is not "proved" shows in every form, lest a wrong step pass for a right one. */
function body(fragment: Partial<Fragment>, attributes: Attributes): string {
  const parts = partsIn(attributes);
  const { origin = "", sentence = "", detail = "", verdict = "" } = fragment;
  const isProved = verdict.includes("mirstep-proved");
  const doubt = isProved ? "" : verdict;
  // The usual form is kept short, and its diff shows what a step saves.
  const more = isProved && !attributes.show ? "" : detail;
  const words = parts.includes("sentence") ? origin + sentence + more + verdict : doubt;
  return [
    words && tag("div", { class: "mirstep-words" }, words),
    parts.includes("picture") ? fragment.picture : "",
    parts.includes("diff") ? fragment.diff : "",
  ].join("");
}

function framed(bodies: readonly string[], { paged, outline }: Frames): string {
  const frames = bodies.map((html, index) => {
    const count = `Step ${index + 1} of ${outline.stepCount}`;
    const heading = paged ? tag("p", { class: "mirstep-count" }, count) : "";
    return tag("div", { class: `mirstep${index === 0 ? " mirstep-current" : ""}` }, heading + html);
  });
  return tag("div", { class: "mirstep-frames" }, frames.join(""));
}

/** The bar names the processor, so a guess at it needs no warning. */
function warnings(notes: readonly Note[], { told }: Frames): string {
  return notes
    .filter(({ severity }) => severity === "warning")
    .filter(({ code }) => code !== "processor-assumed" && !told.includes(code))
    .slice(0, MOST_WARNINGS)
    .map(({ message }) => tag("p", { class: "mirstep-note" }, prose(message)))
    .join("");
}

/** controls.ts makes the buttons work. */
function bar({ show, editable }: Attributes, { paged, outline }: Frames, isTab: boolean): string {
  if (show && editable === undefined && !paged) return "";
  const button = (value: string, label: string, more = {}): string =>
    tag("button", { type: "button", value, ...more }, label);
  const pager = [
    button("previous", "‹", { "aria-label": "Previous step", "aria-disabled": "true" }),
    tag("span", { role: "status" }, `Step 1 of ${outline.stepCount}`),
    button("next", "Next step"),
  ];
  const inside = [
    ...(paged ? pager : []),
    tag("span", { class: "mirstep-cpu" }, outline.cpu),
    editable === undefined ? "" : button("edit", "Edit"),
    button("explore", "Explore"),
  ];
  return tag("div", { class: `mirstep-bar${isTab ? " mirstep-tab" : ""}` }, inside.join(""));
}
