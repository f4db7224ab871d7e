import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { emit } from "../components/common/events.js";
import { base, theme } from "../components/common/theme.js";
import { reset } from "../element/styles.js";
import { highlight, prose } from "../syntax/highlight.js";
import { cardStyles } from "./card-styles.js";
import type { Edit, Prediction, Task } from "./types.js";

/** What the student is told. With `retry`, it comes with a button. */
export interface Feedback {
  readonly tone: "right" | "wrong" | "plain";
  readonly message: string;
  readonly met?: readonly boolean[];
  readonly retry?: () => void;
}

/** An exercise's question, its goals or choices, and the mark. */
@customElement("mirstep-task")
export class CardElement extends LitElement {
  static override styles = [reset, theme, base, cardStyles];

  @property({ attribute: false }) task?: Task;
  @property({ attribute: false }) feedback: Feedback = { tone: "plain", message: "" };
  /** The code that a prediction is about. */
  @property({ attribute: false }) text = "";
  @property({ attribute: false }) choice: string | null = null;

  override render(): TemplateResult {
    const { task } = this;
    const { tone, message, retry } = this.feedback;
    return html`
      <slot></slot>
      ${task && ("goals" in task ? this.#renderGoals(task) : this.#renderChoices(task))}
      <div class="mark ${tone}">
        <p class="feedback" role="status">${prose(message)}</p>
        ${retry ? html`<button @click=${retry}>Try again</button>` : nothing}
      </div>
    `;
  }

  #renderGoals({ goals }: Edit): TemplateResult {
    const { met = [] } = this.feedback;
    return html`<ul class="goals" aria-label="Goals">
      ${goals.map(({ say }, index) => html`<li class=${met[index] ? "met" : ""}>${prose(say)}</li>`)}
    </ul>`;
  }

  #renderChoices({ choices }: Prediction): TemplateResult {
    const lines = this.text.trimEnd().split("\n");
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      emit(
        this,
        "mirstep-answer",
        new FormData(event.target as HTMLFormElement).get("choice") as string,
      );
    };
    const withdraw = (): void => {
      emit(this, "mirstep-answer", null);
    };
    return html`
      <pre tabindex="0"><code>${lines.map((line) => [highlight(line), "\n"])}</code></pre>
      <form @submit=${submit} @change=${withdraw}>
        <fieldset>
          <legend>Your prediction</legend>
          ${Object.entries(choices).map(
            ([key, label]) =>
              html`<label>
                <input
                  type="radio"
                  name="choice"
                  value=${key}
                  ?checked=${key === this.choice}
                  required
                />
                <span>${prose(label)}</span>
              </label>`,
          )}
        </fieldset>
        <button class="submit">Run and see</button>
      </form>
    `;
  }
}
