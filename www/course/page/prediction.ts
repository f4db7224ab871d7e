import type { RunDetail } from "../../src/element/types.js";
import { answer } from "../marking.js";
import type { Prediction } from "../schema.js";
import { ExerciseElement } from "./exercise.js";

/** The reader commits to a choice. Only then do the passes run, and their report is the answer. */
export class PredictionExercise extends ExerciseElement {
  readonly #task = JSON.parse(this.dataset.task ?? "") as Prediction;
  readonly #form = this.find("form") as HTMLFormElement;
  #run?: RunDetail;

  constructor() {
    super();
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.stepper.hidden = false;
      this.#mark();
      // The stepper runs only once it is in view.
      this.stepper.scrollIntoView({ block: "nearest" });
    });
    this.#form.addEventListener("change", () => {
      this.tell("plain", "");
    });
    this.addEventListener("mirstep-run", ({ detail }) => {
      // Later runs are under the other rules, which the reader may try.
      if (!this.#run?.report) this.#run = detail;
      this.#mark();
    });
  }

  #mark(): void {
    if (!this.#run) {
      this.tell("plain", "Running the passes…");
    } else if (!this.#run.report) {
      this.tell("wrong", this.#run.refusal.message);
    } else if (new FormData(this.#form).get("choice") === answer(this.#task, this.#run.report)) {
      this.tell("right", "Right. Here is the run.");
    } else {
      this.tell("wrong", "Not quite. See what the pass did, and choose again.");
    }
  }
}
