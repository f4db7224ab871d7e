import type { MirStepElement } from "../../src/element/types.js";

/** What both kinds of exercise have. Their markup comes from ../build/exercise-html.ts. */
export abstract class ExerciseElement extends HTMLElement {
  protected readonly stepper = this.find("mir-step") as MirStepElement;

  protected find(selector: string): Element {
    const element = this.querySelector(selector);
    if (!element) throw new Error(`The exercise has no ${selector}.`);
    return element;
  }

  protected tell(tone: "right" | "wrong" | "plain", message: string): void {
    const feedback = this.find(".feedback");
    feedback.setAttribute("data-tone", tone);
    // A screen reader would repeat the message after each key.
    if (feedback.textContent !== message) feedback.textContent = message;
  }
}
