import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Line } from "../api/index.js";
import { highlight } from "../syntax/highlight.js";
import { type RowSource, RowWindow, rowWindowStyles } from "./row-window.js";
import { base } from "./theme.js";

export interface Body extends RowSource<Line> {
  /** The indices of the removed and added lines, in order. */
  readonly changed: readonly number[];
}

const SIGNS: Record<Line["change"], string> = { kept: "", removed: "−", added: "+" };

/** A function's body at one step, with that step's removed and added lines in their context. */
@customElement("mirstep-listing")
export class ListingElement extends LitElement {
  static override styles = [
    base,
    rowWindowStyles,
    css`
      :host {
        position: relative;
        display: block;
        font: 0.86rem/1.6 var(--mono);
        font-variant-ligatures: none;
      }

      .line {
        display: grid;
        grid-template-columns: 1.6rem minmax(0, 1fr);
        padding: 0.08rem 1rem 0.08rem 0;
        border-left: 3px solid var(--change, transparent);
      }
      .line[data-index="0"] {
        padding-top: 0.6rem;
      }
      .line::before {
        content: attr(data-sign) / "";
        text-align: center;
        font-size: 1.2em;
        font-weight: 700;
        line-height: 1.33;
        color: var(--change);
      }
      .text {
        min-height: 1lh;
        padding-left: 6ch;
        text-indent: -6ch;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }

      .removed {
        --change: var(--removed);
        background: var(--removed-wash);
      }
      .added {
        --change: var(--added);
        background: var(--added-wash);
      }

      button {
        position: absolute;
        right: 1.25rem;
        min-height: 1.9rem;
        border-radius: 1rem;
        font: 0.8rem var(--sans);
        box-shadow: 0 2px 8px #0002;
      }
      .above {
        top: 0.6rem;
      }
      .below {
        bottom: 0.6rem;
      }

      @container (width < 34rem) {
        :host {
          font-size: 0.75rem;
        }
        .line {
          grid-template-columns: 1.1rem minmax(0, 1fr);
          padding-right: 0.4rem;
        }
        .text {
          padding-left: 4ch;
          text-indent: -4ch;
        }
      }
    `,
  ];

  @property({ attribute: false }) body?: Body;

  readonly #window = new RowWindow<Line>(this, 23);

  override willUpdate(changes: PropertyValues<this>): void {
    if (!changes.has("body") || !this.body) return;
    const { changed } = this.body;
    this.#window.show(this.body);
    this.#window.reveal({ start: changed[0] ?? 0, end: (changed.at(-1) ?? 0) + 1 });
  }

  override render(): TemplateResult {
    const { start, end } = this.#window.visible;
    const changed = this.#window.settled ? (this.body?.changed ?? []) : [];
    const above = changed.filter((index) => index < start);
    const below = changed.filter((index) => index >= end);
    return html`
      <div class="scroller" role="region" aria-label="Function body" tabindex="0">
        ${this.#window.render(renderLine)}
      </div>
      ${this.#renderJump("above", above.length, above.at(-1))}
      ${this.#renderJump("below", below.length, below[0])}
    `;
  }

  /** A step may change lines that lie far apart; this leads to those out of view. */
  #renderJump(
    side: "above" | "below",
    count: number,
    nearest?: number,
  ): TemplateResult | typeof nothing {
    if (nearest === undefined) return nothing;
    const jump = (): void => {
      this.#window.reveal({ start: nearest, end: nearest + 1 });
      this.renderRoot.querySelector<HTMLElement>(".scroller")?.focus();
    };
    return html`<button class=${side} @click=${jump}>
      ${count} changed ${count === 1 ? "line" : "lines"} ${side}
    </button>`;
  }
}

function renderLine(line: Line | undefined, index: number): TemplateResult {
  const { text = "", change = "kept" } = line ?? {};
  return html`
    <div class="line ${change}" data-index=${index} data-sign=${SIGNS[change]}>
      ${change === "kept" ? nothing : html`<span class="unseen">${change}:</span>`}
      <span class="text">${highlight(text)}</span>
    </div>
  `;
}
