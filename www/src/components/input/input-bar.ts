import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { FunctionOutline, Options, Preset } from "../../api/index.js";
import type { Run } from "../../engine/engine.js";
import type { Outcome } from "../../engine/runner.js";
import { prose } from "../../syntax/highlight.js";
import { emit } from "../common/events.js";
import { base } from "../common/theme.js";
import { FileOpener } from "./file-opener.js";

/** One of each generation that the passes treat differently. */
const GCN = ["gfx700", "gfx803", "gfx900", "gfx90a", "gfx1030", "gfx1100", "gfx1200"];
const R600 = ["rv770", "cypress", "cayman"];

/**
 * What goes with the editor: opened and dropped files, the processor with its evidence, a lit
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
      .evidence {
        flex: 1;
        min-width: 0;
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
      ${run && shown && this.#renderChoices(run, shown)} ${this.#renderProgress()}
    `;
  }

  #renderChoices({ presets, notes }: Run, { cpu }: FunctionOutline): TemplateResult | undefined {
    if (presets.length > 0) {
      const isOpen = !this.options.cpu && !this.options.triple && !this.options.passes;
      const isChosen = (preset: Preset, index: number): boolean =>
        isOpen ? index === 0 : targetOf(preset.options) === targetOf(this.options);
      return html`<div class="row" role="group" aria-label="RUN lines">
        ${presets.map((preset, index) => this.#choice(preset.label, isChosen(preset, index), preset.options))}
      </div>`;
    }
    const isGuessed = notes.some(({ code }) => code.startsWith("processor-"));
    if (!isGuessed && !this.options.cpu) return undefined;
    const family = R600.includes(cpu) ? R600 : GCN;
    return html`<div class="row" role="group" aria-label="Run on">
      ${family.map((name) => this.#choice(name, name === cpu, { cpu: name }))}
    </div>`;
  }

  #choice(label: string, isChosen: boolean, options: Partial<Options>): TemplateResult {
    const choose = (): void => {
      emit(this, "mirstep-options", options);
    };
    return html`<button aria-pressed=${isChosen} @click=${choose}>${label}</button>`;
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

function targetOf({ cpu, triple, features, passes }: Partial<Options>): string {
  return JSON.stringify([cpu, triple, features, passes]);
}
