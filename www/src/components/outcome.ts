import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import type { Run } from "../engine/engine.js";
import type { Outcome } from "../engine/runner.js";
import { emit } from "./common/events.js";
import { base } from "./common/theme.js";
import type { StepperElement } from "./stepper/stepper.js";
import { type Bookmark, FIRST_STEP, PLAIN_VIEW, type View } from "../model/view.js";
import "./input/notes.js";
import "./stepper/stepper.js";

/** The steps of a run, or why there are none. */
@customElement("mirstep-outcome")
export class OutcomeElement extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-direction: column;
        overflow: hidden auto;
        outline: none;
        border: 1px solid var(--rule);
        border-radius: 0.8em;
        background: var(--surface);
        box-shadow:
          0 1px 2px #0000000a,
          0 8px 28px #0000000d;
      }
      :host(:focus-visible) {
        outline: 2px solid var(--accent);
      }
      /* An out-of-date result fades, but only once the wait is long enough to notice. */
      :host([aria-busy="true"]) mirstep-stepper {
        opacity: 0.5;
        transition: opacity 0s 0.4s;
      }
      ::slotted([slot="heading"]) {
        padding: 0.3em 1em !important;
        border-bottom: 1px solid var(--rule);
      }
      mirstep-stepper {
        flex: 1;
      }
      /* Hidden, not removed, so that it keeps its place while a typing error comes and goes. */
      mirstep-stepper[hidden] {
        display: none;
      }
      .notice {
        display: grid;
        gap: 0.8em;
        align-content: center;
        width: min(100%, 42em);
        margin: auto;
        padding: 2em 1.25em;
      }
      h2 {
        font: 1.4em/1.3 var(--serif);
      }
      p {
        color: var(--muted);
      }
      .command {
        padding: 0.7em 0.9em;
        border-radius: var(--radius);
        background: var(--paper);
        -webkit-user-select: all;
        user-select: all;
      }
    `,
  ];

  @property({ attribute: false }) outcome: Outcome = { kind: "loading" };
  @property({ attribute: false }) bookmark: Bookmark = FIRST_STEP;
  @property({ attribute: false }) view: View = PLAIN_VIEW;
  @property({ type: Boolean }) compact = false;

  @query("mirstep-stepper") readonly stepper!: StepperElement | null;

  #lastRun?: Run;

  /** It takes the focus from controls that go away. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.tabIndex = -1;
  }

  override willUpdate(): void {
    if (this.outcome.kind === "ran") this.#lastRun = this.outcome.run;
  }

  override render(): TemplateResult {
    const notice = renderNotice(this.outcome);
    return html`
      <slot name="heading"></slot>
      <mirstep-stepper
        ?hidden=${notice !== undefined}
        ?compact=${this.compact}
        .run=${this.#lastRun}
        .bookmark=${this.bookmark}
        .view=${this.view}
      ></mirstep-stepper>
      ${notice && html`<div class="notice" role="alert">${notice}</div>`}
    `;
  }
}

function runAgain({ target }: Event): void {
  const { host } = (target as Element).getRootNode() as ShadowRoot;
  (host as HTMLElement).focus();
  emit(host, "mirstep-options", {});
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
        <h2>Paste some Machine IR or assembly, or choose an example.</h2>
        <p>If you have HIP, OpenCL or LLVM IR, paste that to get the command that compiles it.</p>
      `;
    case "refused":
      return html`
        <h2>The passes cannot run on this input.</h2>
        <mirstep-notes .notes=${[outcome.note]}></mirstep-notes>
      `;
    case "cancelled":
      return html`<h2>The run was cancelled.</h2>
        <p><button @click=${runAgain}>Run again</button></p>`;
    case "failed":
      return html`
        <h2>
          mirstep ${outcome.downloading ? "could not be downloaded" : "stopped unexpectedly"}.
        </h2>
        <p>Your text is safe. <button @click=${runAgain}>Run again</button></p>
        <code class="command">${outcome.message}</code>
      `;
  }
}
