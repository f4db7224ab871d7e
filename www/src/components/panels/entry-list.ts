import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import { type RowSource, RowWindow, rowWindowStyles } from "../common/row-window.js";
import { base } from "../common/theme.js";

export interface Entry {
  readonly number: number;
  readonly text: string;
  /** Where it is in the program's source. */
  readonly place?: string;
  /** Codes, shown in small type. */
  readonly origin?: string;
  readonly warning?: string;
}

/** A list of steps or misses of any length, from which one is chosen. */
@customElement("mirstep-entry-list")
export class EntryListElement extends LitElement {
  static override styles = [
    base,
    rowWindowStyles,
    css`
      .entry {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        align-items: start;
        gap: 0.75em;
        min-height: 2.7em;
        padding: 0.55em 1em;
        border-bottom: 1px solid var(--rule);
        cursor: pointer;
      }
      .entry:hover {
        background: var(--paper);
      }
      .entry[aria-selected="true"] {
        background: var(--accent-wash);
      }
      .number {
        min-width: 2em;
        padding: 0 0.4em;
        border: 1px solid var(--control-rule);
        border-radius: 1em;
        font: 600 0.8em/1.85 var(--sans);
        text-align: center;
      }
      [aria-selected="true"] .number {
        border-color: var(--accent);
        background: var(--accent);
        color: var(--surface);
      }
      .text {
        display: -webkit-box;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
        overflow: hidden;
        font-size: 0.93em;
      }
      .origin {
        color: var(--muted);
        font: 0.76em/1.7 var(--mono);
      }
      .place {
        color: var(--ink);
        font-weight: 650;
        overflow-wrap: anywhere;
      }
      .fault {
        color: var(--warning);
        font-weight: 650;
      }
    `,
  ];

  @property() label = "";
  @property({ attribute: false }) entries?: RowSource<Entry>;
  /** An index into the entries, or -1. */
  @property({ type: Number }) chosen = -1;

  readonly #window = new RowWindow<Entry>(this, 72);

  override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has("entries") && this.entries) this.#window.show(this.entries);
    const start = Math.max(this.chosen, 0);
    if (changes.size > 0) this.#window.reveal({ start, end: start + 1 });
  }

  override render(): TemplateResult {
    return html`
      <div
        class="scroller"
        role="listbox"
        aria-label=${this.label}
        tabindex="0"
        @keydown=${this.#onKey}
      >
        ${this.#window.render((entry, index) => this.#renderEntry(entry, index))}
      </div>
    `;
  }

  override updated(): void {
    const list = this.renderRoot.querySelector(".scroller");
    if (list) list.ariaActiveDescendantElement = list.querySelector('[aria-selected="true"]');
  }

  #renderEntry(entry: Entry | undefined, index: number): TemplateResult {
    const fault = entry?.warning
      ? html`<span class="fault">${icon("warning")} ${entry.warning}</span>`
      : "";
    const place = entry?.place ? html`<span class="place">${entry.place}</span>` : nothing;
    return html`
      <div
        class="entry"
        role="option"
        data-index=${index}
        aria-selected=${index === this.chosen}
        aria-posinset=${index + 1}
        aria-setsize=${this.entries?.count ?? 0}
        @click=${() => {
          emit(this, "mirstep-choose", index);
        }}
      >
        <span class="number">${entry?.number}</span>
        <div>
          <p class="text">${entry?.text.replaceAll("`", "")}</p>
          ${entry?.origin ? html`<p class="origin">${place} ${entry.origin} ${fault}</p>` : nothing}
        </div>
      </div>
    `;
  }

  #onKey(event: KeyboardEvent): void {
    const last = (this.entries?.count ?? 0) - 1;
    const targets: Partial<Record<string, number>> = {
      ArrowUp: Math.max(this.chosen - 1, 0),
      ArrowDown: Math.min(this.chosen + 1, last),
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    emit(this, "mirstep-choose", target);
  }
}
