/**
 * `<mir-exercise>`: sets a task on the `<mir-step>` inside it, marks the student's answer and saves
 * their work. What stands before the stepper is the question, and what follows it is the help.
 */

import "../element/mir-step.js";
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { EventOf } from "../components/common/events.js";
import { SchemeFollower } from "../element/scheme.js";
import type { MirStepElement } from "../element/types.js";
import { engine } from "../engine/shared.js";
import { Work } from "../storage/work.js";
import { CardElement, type Feedback } from "./card.js";
import { ExerciseError } from "./error.js";
import { INVITATION, onEdit, onFault, onPrediction, RUNNING, SILENCE } from "./feedback.js";
import { readMarkup } from "./markup.js";
import type { MarkDetail, ParsedExercise } from "./types.js";
import { VersionsElement } from "./versions.js";

interface Parts {
  readonly name: string;
  readonly exercise: ParsedExercise;
  readonly stepper: MirStepElement;
  readonly work: Work;
  /** A prediction has none. */
  readonly versions?: VersionsElement;
}

class MirExercise extends LitElement {
  static override shadowRootOptions: ShadowRootInit = { mode: "open", slotAssignment: "manual" };
  static override styles = css`
    :host {
      display: block;
      min-width: 0;
      margin-block: 1em;
    }
    :host([hidden]) {
      display: none;
    }
    /* The task stays in view while the student types, also above a phone's keyboard. */
    .edit mirstep-task {
      position: sticky;
      z-index: 1;
      top: var(--mirstep-sticky-top, 0);
      max-height: max(14em, 40dvh);
      box-shadow: 0 2px 6px #0002;
    }
    ::slotted(mir-step) {
      isolation: isolate;
      margin-block: 0.5em !important;
    }
    /* A remedy would give the answer away. */
    .edit {
      --advice-display: none;
      --remedy-display: none;
    }
  `;

  @state() private isEdit = false;

  readonly #card = new CardElement();
  readonly #slots = {
    question: document.createElement("slot"),
    stepper: document.createElement("slot"),
    help: document.createElement("slot"),
  };
  readonly #schemes = [new SchemeFollower(this, this.#card)];
  readonly #watcher = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    this.#watcher.disconnect();
    void this.#mark();
  });
  #parts?: Parts;
  /** The choice that the student has committed to. */
  #choice: string | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.disconnect();
    for (const scheme of this.#schemes) scheme.stop();
  }

  /** Only now are the children sure to be there, and upgraded. */
  override willUpdate(): void {
    if (this.hasUpdated) return;
    this.#card.append(this.#slots.question);
    try {
      this.#setUp();
    } catch (error) {
      if (!(error instanceof ExerciseError)) throw error;
      this.#tell(onFault(error, this.#retry));
      this.#slots.help.assign(...this.children);
    }
  }

  override firstUpdated(): void {
    this.#start();
  }

  override render(): TemplateResult {
    const { stepper, help } = this.#slots;
    return html`
      ${this.#schemes.map(({ probe }) => probe)}
      <div class=${this.isEdit ? "edit" : nothing} @mirstep-answer=${this.#onAnswer}>
        ${this.#card} ${stepper}
      </div>
      ${this.#parts?.versions}
      <div @click=${this.#onHelp}>${help}</div>
    `;
  }

  #setUp(): void {
    const { name, title, exercise, stepper, question, help } = readMarkup(this);
    const { text, task } = exercise;
    const work = new Work({ name, title, page: location.pathname, given: text });
    this.#slots.question.assign(...question);
    this.#slots.help.assign(...help);
    Object.assign(this.#card, { task, text });
    this.isEdit = "goals" in task;
    if ("goals" in task) {
      const versions = new VersionsElement(stepper, work);
      this.#parts = { name, exercise, stepper, work, versions };
      this.#schemes.push(new SchemeFollower(this, versions));
      if (stepper.getAttribute("editable") !== "open") stepper.setAttribute("editable", "open");
      this.#reveal(stepper);
      this.#tell(work.current ? RUNNING : INVITATION);
    } else {
      this.#parts = { name, exercise, stepper, work };
      const choice = work.current?.choice ?? null;
      if (choice !== null && Object.hasOwn(task.choices, choice)) this.#commit(choice, stepper);
    }
    stepper.addEventListener("mirstep-run", () => void this.#mark());
  }

  #start(): void {
    this.#watcher.observe(this);
    for (const scheme of this.#schemes) scheme.start();
  }

  #reveal(stepper: MirStepElement): void {
    stepper.hidden = false;
    this.#slots.stepper.assign(stepper);
  }

  #commit(choice: string, stepper: MirStepElement): void {
    this.#choice = this.#card.choice = choice;
    this.#reveal(stepper);
    this.#tell(RUNNING);
  }

  #onAnswer({ detail: choice }: EventOf<"mirstep-answer">): void {
    if (!this.#parts) return;
    if (choice === null) {
      this.#choice = null;
      this.#tell(SILENCE);
      return;
    }
    this.#parts.work.choose(choice);
    this.#commit(choice, this.#parts.stepper);
    void this.#mark();
  }

  #onHelp({ target }: Event): void {
    const { exercise, versions } = this.#parts ?? {};
    const solution = exercise && "goals" in exercise.task ? exercise.task.solution : undefined;
    if (solution === undefined || !(target as Element).closest("button[name=solution]")) return;
    versions?.open(solution);
    this.scrollIntoView();
    void this.#mark();
  }

  get #answer(): string | null {
    return this.isEdit ? (this.#parts?.stepper.text ?? null) : this.#choice;
  }

  /** With no answer yet, this still finds what is wrong with the exercise. */
  async #mark(): Promise<void> {
    if (!this.#parts) return;
    const { name, exercise, work } = this.#parts;
    const answer = this.#answer;
    try {
      const mark = await engine.mark(exercise, answer ?? "");
      if (answer !== this.#answer) return;
      if (answer === null) {
        this.#tell(SILENCE);
        return;
      }
      if (mark.solved) work.solve();
      this.#tell(
        this.isEdit ? onEdit(mark, answer.trim() === exercise.text.trim()) : onPrediction(mark),
      );
      const detail: MarkDetail = { name, answer, ...mark };
      this.dispatchEvent(
        new CustomEvent("mirstep-mark", { detail, bubbles: true, composed: true }),
      );
    } catch (fault) {
      this.#tell(onFault(fault, this.#retry));
    }
  }

  readonly #retry = (): void => {
    this.#tell(RUNNING);
    // This runs the stepper again too.
    this.#parts?.stepper.edit(this.#parts.stepper.text);
    void this.#mark();
  };

  #tell(feedback: Feedback): void {
    this.#card.feedback = feedback;
  }
}

if (!customElements.get("mir-exercise")) customElements.define("mir-exercise", MirExercise);
