/** Works a figure's buttons and arrow keys. It is loaded up front, so it imports no code. */

import type { StepDetail } from "../types.js";

/** What the reader wants that only the stepper can give. */
export interface Wish {
  /** The step to open on. Without one, that of the attributes. */
  readonly step?: number;
  readonly edit: boolean;
}

const ARROWS: Partial<Record<string, string>> = { ArrowLeft: "previous", ArrowRight: "next" };

/** Takes a click or a key in a figure of `host`. */
export function operate(event: MouseEvent | KeyboardEvent, host: Element): Wish | undefined {
  const target = event.composedPath()[0] as Element;
  const figure = target.closest<HTMLElement>(".mirstep-figure");
  const action = actionOf(event, target.closest<HTMLButtonElement>(".mirstep-bar button"));
  if (!figure || !action) return undefined;

  const { function: name, steps } = figure.dataset;
  const frames = [...figure.querySelectorAll(".mirstep-frames > *")];
  const shown = frames.findIndex((frame) => frame.matches(".mirstep-current")) + 1;
  if (action === "edit" || action === "explore") {
    return { step: steps ? shown : undefined, edit: action === "edit" };
  }
  if (name === undefined) return undefined;
  // Sites turn their pages on arrows.
  event.stopPropagation();
  event.preventDefault();
  const step = shown + (action === "next" ? 1 : -1);
  if (step < 1 || step > Number(steps)) return undefined;
  const detail: StepDetail = { function: name, step, miss: null };
  host.dispatchEvent(new CustomEvent("mirstep-step", { detail, bubbles: true, composed: true }));
  if (step > frames.length) return { step, edit: false };

  frames.forEach((frame, index) => frame.classList.toggle("mirstep-current", index === step - 1));
  figure.querySelector("[role=status]")?.replaceChildren(`Step ${step} of ${Number(steps)}`);
  for (const [value, end] of Object.entries({ previous: 1, next: Number(steps) })) {
    figure.querySelector(`[value=${value}]`)?.setAttribute("aria-disabled", String(step === end));
  }
  return undefined;
}

function actionOf(
  event: MouseEvent | KeyboardEvent,
  button: HTMLButtonElement | null,
): string | undefined {
  if (!("key" in event)) return button?.value;
  return event.altKey || event.ctrlKey || event.metaKey ? undefined : ARROWS[event.key];
}
