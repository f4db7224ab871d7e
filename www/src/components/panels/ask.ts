import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Answer, History } from "../../api/index.js";
import type { Run } from "../../engine/engine.js";
import { highlight, prose } from "../../syntax/highlight.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import { Query } from "../common/query.js";
import { remedyStyles, renderRemedy } from "../common/remedy.js";
import { base } from "../common/theme.js";
import { counted } from "../common/words.js";
import type { Subject } from "../../model/question.js";
import { renderFindings, panelBody, panelStyles } from "./parts.js";

/** Answers for the instructions that the user picked: why or why not, and where one came from. */
@customElement("mirstep-ask")
export class AskElement extends LitElement {
  static override styles = [
    base,
    panelStyles,
    remedyStyles,
    css`
      .instruction {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.4em;
        padding: 0.1em 0.1em 0.1em 0.6em;
        border-radius: var(--radius);
        background: var(--accent-wash);
      }
      .instruction button {
        min-height: 1.9em;
        padding: 0 0.45em;
      }
      .hint:empty {
        display: none;
      }
      .inputs {
        display: grid;
        gap: 0.3em;
        list-style: none;
      }
      .inputs code {
        color: var(--ink);
      }
      .steps {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        gap: 0 0.5em;
      }
    `,
  ];

  @property({ attribute: false }) run?: Run;
  @property({ attribute: false }) picks: readonly Subject[] = [];

  readonly #found = new Query(this, () => this.run && [this.run, this.picks], investigate);

  override render(): TemplateResult {
    const { answers = [], history } = this.#found.current ?? {};
    return panelBody(
      "Ask why",
      html`
        ${this.picks.map((pick) => this.#renderPick(pick))}
        ${this.picks.some(({ hasLanes }) => hasLanes) ? this.#renderLanes() : nothing}
        <p class="hint">${this.#hint()}</p>
        ${history && history.steps.length > 0 ? this.#renderHistory(history) : nothing}
        ${answers.map((answer) => this.#renderAnswer(answer))}
        ${history?.steps.length === 0 ? this.#renderHistory(history) : nothing}
        <p class="unseen" role="status">${answers[0]?.summary}</p>
      `,
    );
  }

  /** For when the button that has the focus is about to go. */
  #keepFocus(): void {
    this.renderRoot.querySelector<HTMLElement>(".panel-body")?.focus();
  }

  #renderLanes(): TemplateResult {
    const open = (): void => {
      emit(this, "mirstep-panel", "lanes");
    };
    return html`<button class="link" @click=${open}>See the lanes</button>`;
  }

  #hint(): string {
    const unanswered = this.#found.current?.answers.length === 0;
    switch (this.picks.length) {
      case 0:
        return "Click or tap two loads or stores in the code to ask why they do or do not merge. Pick any one instruction to ask whether it folds, and where it came from.";
      case 1:
        return "Pick a second instruction to ask whether the two merge.";
      default:
        return unanswered ? "No pass ever has these two to merge at the same time." : "";
    }
  }

  #renderPick(pick: Subject): TemplateResult {
    const text = pick.readable.trim();
    const drop = (): void => {
      this.#keepFocus();
      emit(this, "mirstep-pick", pick);
    };
    return html`<p class="instruction">
      <code>${highlight(text)}</code>
      <button class="quiet" aria-label="Stop asking about ${text}" @click=${drop}>
        ${icon("close")}
      </button>
    </p>`;
  }

  #renderAnswer({ pass, summary, conditions, overlap, step, remedy }: Answer): TemplateResult {
    const instructions = this.picks.map(({ text }) => text);
    return html`
      <h2 class="caption">${pass}</h2>
      <p class="lead">${prose(summary)}</p>
      ${step === null ? nothing : this.#renderStep(step + 1, `Go to step ${step + 1}`)}
      ${renderRemedy(remedy, instructions)} ${renderFindings(conditions)}
      ${overlap && html`<p class="hint">${prose(overlap)}</p>`}
    `;
  }

  #renderHistory({ inputs, steps, next }: History): TemplateResult {
    const origin =
      steps.length === 0
        ? "No step has touched it yet. In the input it is:"
        : `It came from ${inputs.length > 0 ? counted(inputs.length, "instruction") : "no instruction"} of the input:`;
    const links = steps.map((position) => this.#renderStep(position));
    return html`
      <h2 class="caption">History</h2>
      <p>${origin}</p>
      <ul class="inputs">
        ${inputs.map((input) => this.#renderInput(input))}
      </ul>
      ${steps.length > 0 ? html`<p class="steps">Made by ${links}</p>` : nothing}
      ${next === null ? nothing : html`<p class="steps">Next changed by ${this.#renderStep(next)}</p>`}
    `;
  }

  #renderInput({ text, place }: History["inputs"][number]): TemplateResult {
    const locate = (): void => {
      if (place) emit(this, "mirstep-locate", place);
    };
    return html`<li>
      ${place && html`<button class="link" @click=${locate}>Line ${place.line}</button>`}
      <code>${highlight(text.trim())}</code>
    </li>`;
  }

  #renderStep(position: number, label = `step ${position}`): TemplateResult {
    const seek = (): void => {
      emit(this, "mirstep-seek", position);
    };
    return html`<button class="link" @click=${seek}>${label}</button>`;
  }
}

async function investigate(
  run: Run,
  picks: readonly Subject[],
): Promise<{ answers: Answer[]; history?: History | null }> {
  const [first, second] = picks;
  if (!first) return { answers: [] };
  const ids = picks.map(({ id }) => id);
  const answers = await run.ask("why", first.moment.function, ids);
  return { answers, history: second ? null : await run.ask("history", first.moment, first.line) };
}
