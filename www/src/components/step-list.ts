import { css, html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Range, Step } from "../api/index.js";
import { emit } from "./events.js";
import { type RowSource, RowWindow, rowWindowStyles } from "./row-window.js";
import { base } from "./theme.js";

type Entry = Step | "input";

/** The input and every step after it, as stops along a line. */
@customElement("mirstep-step-list")
export class StepListElement extends LitElement {
  static override styles = [
    base,
    rowWindowStyles,
    css`
      :host {
        position: relative;
        display: block;
        font-size: 0.85rem;
      }

      .entry {
        position: relative;
        display: flex;
        align-items: center;
        gap: 0.7rem;
        height: 2.2rem;
        padding: 0 1.25rem;
        white-space: nowrap;
        cursor: pointer;
      }
      .entry:hover {
        background: var(--paper);
      }
      .entry[aria-selected="true"] {
        background: var(--accent-wash);
        font-weight: 550;
      }

      /* The line that joins the stops. */
      .entry::before {
        content: "";
        position: absolute;
        inset: 0 auto 0 1.95rem;
        border-left: 1px solid var(--control-rule);
      }
      .entry[data-index="0"]::before {
        top: 50%;
      }
      .entry.last::before {
        bottom: 50%;
      }

      .stop {
        position: relative;
        flex: none;
        min-width: 1.45rem;
        padding: 0 0.3rem;
        border: 1px solid var(--control-rule);
        border-radius: 1rem;
        background: var(--surface);
        font: 600 0.72rem/1.33rem var(--sans);
        text-align: center;
      }
      [aria-selected="true"] .stop {
        border-color: var(--accent);
        background: var(--accent);
        color: var(--surface);
      }

      .summary {
        flex: 1;
        overflow: hidden;
        text-overflow: ellipsis;
      }
      .warning {
        color: var(--warning);
        font-size: 0.75rem;
        font-weight: 600;
      }
      .pass {
        color: var(--muted);
        font: 0.72rem var(--mono);
      }

      @container (width < 34rem) {
        .pass {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) steps?: RowSource<Step>;
  @property({ attribute: false }) position = 0;

  readonly #window = new RowWindow<Entry>(this, 35);

  override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has("steps") && this.steps) this.#window.show(afterInput(this.steps));
    if (changes.size > 0) this.#window.reveal({ start: this.position, end: this.position + 1 });
  }

  override render(): TemplateResult {
    return html`
      <div class="scroller" role="listbox" aria-label="Steps" tabindex="0" @keydown=${this.#onKey}>
        ${this.#window.render((entry, position) => this.#renderEntry(entry, position))}
      </div>
    `;
  }

  override updated(): void {
    const list = this.renderRoot.querySelector(".scroller");
    if (list) list.ariaActiveDescendantElement = list.querySelector('[aria-selected="true"]');
  }

  #renderEntry(entry: Entry | undefined, position: number): TemplateResult {
    const last = this.steps?.count ?? 0;
    return html`
      <div
        class="entry ${position === last ? "last" : ""}"
        role="option"
        data-index=${position}
        aria-selected=${position === this.position}
        aria-posinset=${position + 1}
        aria-setsize=${last + 1}
        @click=${() => {
          emit(this, "mirstep-seek", position);
        }}
      >
        <span class="stop">${position}</span>
        ${entry === "input" ? html`<span class="summary">Input</span>` : entry && renderStep(entry)}
      </div>
    `;
  }

  #onKey(event: KeyboardEvent): void {
    const targets: Partial<Record<string, number>> = {
      ArrowUp: this.position - 1,
      ArrowDown: this.position + 1,
      Home: 0,
      End: this.steps?.count,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    emit(this, "mirstep-seek", target);
  }
}

function renderStep({ summary, warnings, pass }: Step): TemplateResult {
  return html`
    <span class="summary">${summary.replaceAll("`", "")}</span>
    ${warnings.length > 0 ? html`<span class="warning">Warning</span>` : ""}
    <span class="pass">${pass}</span>
  `;
}

/** Puts the input in front of the steps, so that a row's index is its position. */
function afterInput(steps: RowSource<Step>): RowSource<Entry> {
  return {
    count: steps.count + 1,
    async fetch({ start, end }: Range): Promise<readonly Entry[]> {
      const rows = await steps.fetch({ start: Math.max(start - 1, 0), end: end - 1 });
      return start === 0 ? ["input", ...rows] : rows;
    },
  };
}
