import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import type { Run } from "../engine/engine.js";
import type { Outcome } from "../engine/runner.js";
import type { StepperElement } from "./stepper.js";
import { base } from "./theme.js";
import "./notes.js";
import "./stepper.js";

/** The steps of a run, or why there are none. */
@customElement("mirstep-outcome")
export class OutcomeElement extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      /* Hidden, not removed, so that it keeps its place while a typing error comes and goes. */
      mirstep-stepper[hidden] {
        display: none;
      }
      .notice {
        display: grid;
        gap: 0.8rem;
        align-content: center;
        width: min(100%, 42rem);
        margin: auto;
        padding: 2rem 1.25rem;
      }
      h2 {
        font: 1.4rem/1.3 var(--serif);
      }
      p {
        color: var(--muted);
      }
      .command {
        padding: 0.7rem 0.9rem;
        border-radius: var(--radius);
        background: var(--paper);
        user-select: all;
      }
    `,
  ];

  @property({ attribute: false }) outcome: Outcome = { kind: "loading" };

  @query("mirstep-stepper") readonly stepper!: StepperElement | null;

  #lastRun?: Run;

  override willUpdate(): void {
    if (this.outcome.kind === "ran") this.#lastRun = this.outcome.run;
  }

  override render(): TemplateResult {
    const notice = renderNotice(this.outcome);
    return html`
      <mirstep-stepper ?hidden=${notice !== undefined} .run=${this.#lastRun}></mirstep-stepper>
      ${notice && html`<div class="notice" role="alert">${notice}</div>`}
    `;
  }
}

function renderNotice(outcome: Outcome): TemplateResult | undefined {
  switch (outcome.kind) {
    case "ran":
      return outcome.run.functions.length > 0
        ? undefined
        : html`<h2>There is no function in this input.</h2>`;
    case "loading":
      return html`<p>Loading the passes…</p>`;
    case "empty":
      return html`
        <h2>Paste some Machine IR, or choose an example.</h2>
        <p>To get MIR from LLVM IR of your own:</p>
        <code class="command"
          >llc -mtriple=amdgcn -mcpu=gfx900 -stop-before=si-load-store-opt kernel.ll -o -</code
        >
      `;
    case "refused":
      return html`
        <h2>The passes cannot run on this input.</h2>
        <mirstep-notes .notes=${[outcome.note]}></mirstep-notes>
      `;
    case "failed":
      return html`
        <h2>mirstep stopped unexpectedly.</h2>
        <p>Your text is safe. Edit it, or change an option, to try again.</p>
        <code class="command">${outcome.message}</code>
      `;
  }
}
