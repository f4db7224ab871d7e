import type { RunDetail } from "../../src/element/types.js";
import { mark } from "../marking.js";
import type { Edit } from "../schema.js";
import { ExerciseElement } from "./exercise.js";

/** The reader edits the MIR, and each run is held against the goals. */
export class EditExercise extends ExerciseElement {
  readonly #task = JSON.parse(this.dataset.task ?? "") as Edit;

  constructor() {
    super();
    this.addEventListener("mirstep-run", ({ detail }) => {
      this.#mark(detail);
    });
    this.find(".solve").addEventListener("click", () => {
      this.stepper.text = this.dataset.solved ?? "";
      this.stepper.scrollIntoView({ block: "nearest" });
    });
  }

  #mark(attempt: RunDetail): void {
    const given = this.dataset.given ?? "";
    const { met, breach, solved } = mark(this.#task, given, attempt);
    for (const [index, goal] of this.querySelectorAll(".goals li").entries()) {
      goal.classList.toggle("met", met[index]);
    }
    if (solved) this.tell("right", "Solved.");
    else if (breach) this.tell("wrong", breach);
    else if (attempt.refusal)
      this.tell("wrong", "This is not valid MIR yet: see the message above.");
    else if (attempt.text.trim() === given)
      this.tell("plain", "Edit the numbered lines. They run as you type.");
    else this.tell("plain", `Not yet: ${met.filter(Boolean).length} of ${met.length} met.`);
  }
}
