import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Options, Preset } from "../../api/index.js";
import type { Outcome } from "../../engine/runner.js";
import { prose } from "../../syntax/highlight.js";
import { emit } from "../common/events.js";
import { base } from "../common/theme.js";
import { FileOpener } from "./file-opener.js";

/**
 * What goes with the editor: opened and dropped files, the evidence for the processor, a lit
 * test's RUN lines, and the progress of a long run.
 */
@customElement("mirstep-input-bar")
export class InputBarElement extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: grid;
        gap: 0.35rem;
        font-size: 0.8rem;
      }
      .row {
        display: flex;
        flex-wrap: wrap;
        gap: 0.25rem;
        align-items: center;
      }
      .presets {
        max-height: 5.4rem;
        overflow: auto;
      }
      .evidence {
        flex: 1;
        min-width: 0;
        line-height: 1.3;
        color: var(--muted);
        overflow-wrap: anywhere;
      }
      button {
        min-height: 1.6rem;
        padding: 0 0.25rem;
        font-size: inherit;
      }
      button[aria-pressed="true"] {
        border-color: var(--accent);
        background: var(--accent-wash);
        color: var(--accent);
      }
      [role="alert"] {
        color: var(--removed);
      }
      /* Most runs are over before it shows. */
      .working {
        position: absolute;
        inset: 0;
        gap: 0.6rem;
        background: var(--paper);
        animation: reveal 0.5s step-end;
      }
      progress {
        flex: 1;
        accent-color: var(--accent);
      }
      @keyframes reveal {
        from {
          visibility: hidden;
        }
      }
    `,
  ];

  @property({ attribute: false }) outcome: Outcome = { kind: "loading" };
  @property({ attribute: false }) options: Partial<Options> = {};
  @property({ type: Boolean }) busy = false;

  readonly #files = new FileOpener(this);

  override willUpdate(changes: Map<string, unknown>): void {
    if (changes.has("outcome")) this.#files.complaint = undefined;
  }

  override render(): TemplateResult {
    const run = this.outcome.kind === "ran" ? this.outcome.run : undefined;
    const { complaint } = this.#files;
    const shown = run?.functions.find(({ stepCount }) => stepCount > 0) ?? run?.functions[0];
    return html`
      <div class="row">
        <p class="evidence">${shown && prose(shown.cpuEvidence)}</p>
        ${this.#files.renderButton()}
      </div>
      ${complaint && html`<p role="alert">${complaint}</p>`}
      ${this.#renderPresets(run?.presets ?? [])} ${this.#renderProgress()}
    `;
  }

  #renderPresets(presets: readonly Preset[]): TemplateResult | typeof nothing {
    if (presets.length === 0) return nothing;
    const { cpu, triple, features, passes } = this.options;
    const spelt = (options: Partial<Options>): string => JSON.stringify(targetOf(options));
    const isOpen = !cpu && !triple && !features && !passes;
    const chosen = isOpen
      ? 0
      : presets.findIndex(({ options }) => spelt(options) === spelt(this.options));
    const buttons = presets.map(({ label, options }, index) => {
      const choose = (): void => {
        emit(this, "mirstep-preset", targetOf(options));
      };
      return html`<button aria-pressed=${index === chosen} @click=${choose}>${label}</button>`;
    });
    return html`<div class="row presets" role="group" aria-label="RUN lines">${buttons}</div>
      ${chosen < 0 && !passes ? html`<p class="evidence">A RUN line still chooses the passes.</p>` : nothing}`;
  }

  #renderProgress(): TemplateResult | typeof nothing {
    if (!this.busy || this.outcome.kind === "loading") return nothing;
    const cancel = (): void => {
      emit(this, "mirstep-cancel", undefined);
    };
    return html`<div class="row working">
      Running the passes… <progress aria-label="Running the passes"></progress>
      <button @click=${cancel}>Cancel</button>
    </div>`;
  }
}

/** The options that a RUN line sets. */
function targetOf(options: Partial<Options>): Partial<Options> {
  const { cpu = null, triple = null, features = "", passes = null } = options;
  return { cpu, triple, features, passes };
}
