import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { emit } from "../common/events.js";
import { base } from "../common/theme.js";
import { type Panel, PLAIN_VIEW, type View } from "../../model/view.js";

/** The switches for how the code is shown, and for the panel beside it. */
@customElement("mirstep-view-bar")
export class ViewBarElement extends LitElement {
  static override styles = [
    base,
    css`
      :host,
      div {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
        gap: 0.1em;
      }
      button {
        min-height: 2em;
        padding-inline: 0.55em;
        font-size: 0.9em;
      }
      .count {
        min-width: 1.5em;
        padding-inline: 0.4em;
        border-radius: 1em;
        background: var(--rule);
        color: var(--ink);
        font-size: 0.85em;
        font-weight: 600;
      }
      .count.misses {
        background: var(--warning-wash);
        color: var(--warning);
        box-shadow: inset 0 0 0 1px;
      }
      @container (width < 30em) {
        div {
          gap: 0;
        }
        div:last-child {
          flex: 1 0 100%;
        }
        button {
          gap: 0.25em;
          min-height: 2.5em;
          padding-inline: 0.4em;
          font-size: 0.88em;
        }
      }
    `,
  ];

  @property({ attribute: false }) view: View = PLAIN_VIEW;
  @property({ type: Number }) stepCount = 0;
  @property({ type: Number }) missCount = 0;
  /** Whether there are debug instructions to show. */
  @property({ type: Boolean }) hasDebug = false;
  /** Assembly is readable as it is, and its hidden lines are those that lifting it added. */
  @property({ type: Boolean }) isAssembly = false;
  @property({ type: Boolean }) compact = false;

  override render(): TemplateResult {
    const misses = this.missCount > 0 ? "misses" : "";
    return html`
      <div role="group" aria-label="How the code is shown">
        ${this.isAssembly ? nothing : this.#renderSwitch("readable", "Readable", "Show instructions in the style of assembly")}
        ${this.compact ? nothing : this.#renderRarerSwitches()}
      </div>
      <div role="group" aria-label="Panels">
        ${this.#renderPanel("steps", html`Steps <span class="count">${this.stepCount}</span>`)}
        ${this.#renderPanel(
          "misses",
          html`Missed <span class="count ${misses}">${this.missCount}</span>`,
        )}
        ${this.#renderPanel("conditions", "Conditions")} ${this.#renderPanel("values", "Values")}
        ${this.#renderPanel("lanes", "Lanes")} ${this.#renderPanel("ask", "Ask why")}
      </div>
    `;
  }

  #renderRarerSwitches(): unknown[] {
    const hidden = this.isAssembly
      ? this.#renderSwitch("debug", "SSA", "Show the inputs, PHIs and copies that were added")
      : this.#renderSwitch("debug", "Debug", "Show debug instructions");
    return [
      this.#renderSwitch("split", "Side by side", "Show before on the left and after on the right"),
      this.#renderSwitch("folded", "Fold", "Fold the lines that the step leaves alone"),
      this.hasDebug ? hidden : nothing,
    ];
  }

  #renderSwitch(key: Exclude<keyof View, "panel">, label: string, hint: string): TemplateResult {
    const toggle = (): void => {
      emit(this, "mirstep-view", { ...this.view, [key]: !this.view[key] });
    };
    return html`<button class="quiet" title=${hint} aria-pressed=${this.view[key]} @click=${toggle}>
      ${label}
    </button>`;
  }

  #renderPanel(panel: Panel, label: TemplateResult | string): TemplateResult {
    const open = this.view.panel === panel;
    const toggle = (): void => {
      emit(this, "mirstep-view", { ...this.view, panel: open ? null : panel });
    };
    return html`<button class="quiet" aria-expanded=${open} @click=${toggle}>${label}</button>`;
  }
}
