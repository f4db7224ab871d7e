import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import { base } from "../common/theme.js";

/** Long enough to read a step's sentence aloud in brief. */
const PLAYING_PAUSE_MS = 3000;

/** Previous, next and play, for steps or for misses. It asks for positions from `first` to `last`. */
@customElement("mirstep-transport")
export class TransportElement extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: flex;
        align-items: center;
        gap: 0.3em;
        white-space: nowrap;
      }
      .counter {
        flex: 1;
        min-width: 6.2em;
        font-weight: 600;
        font-variant-numeric: tabular-nums;
        text-align: center;
      }
      button {
        min-height: 2.25em;
        padding-inline: 0.6em;
        font-weight: 500;
      }
      button.next {
        border-color: var(--accent);
        background: var(--accent);
        color: var(--surface);
      }
      button[aria-disabled="true"] {
        border-color: var(--rule);
        background: none;
        color: var(--muted);
        cursor: default;
      }
      button.quiet[aria-disabled="true"] {
        visibility: hidden;
      }
      @container (width < 30em) {
        button {
          min-width: 2.9em;
          min-height: 2.9em;
        }
      }
    `,
  ];

  @property() noun: "step" | "miss" = "step";
  @property({ type: Number }) position = 0;
  @property({ type: Number }) last = 0;
  @property({ type: Boolean }) playable = true;

  @state() private playing = false;
  #timer?: number;

  get #first(): number {
    return this.noun === "step" ? 0 : 1;
  }

  /** Asks for a neighbouring position, as the buttons do. */
  move(distance: number): void {
    this.playing = false;
    if (this.canMove(distance)) emit(this, "mirstep-seek", this.position + distance);
  }

  canMove(distance: number): boolean {
    const position = this.position + distance;
    return position >= this.#first && position <= this.last;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.playing = false;
  }

  override willUpdate(changes: PropertyValues<this>): void {
    const arrived = changes.has("position") && this.position >= this.last;
    if (arrived || changes.has("last") || changes.has("noun")) this.playing = false;
    clearTimeout(this.#timer);
    if (!this.playing) return;
    this.#timer = setTimeout(() => {
      emit(this, "mirstep-seek", this.position + 1);
    }, PLAYING_PAUSE_MS);
  }

  /** The buttons are never truly disabled, as that would take the focus from them at either end. */
  override render(): TemplateResult {
    const { noun, position, last } = this;
    const counter = `${noun === "step" ? "Step" : "Miss"} ${position} of ${last}`;
    return html`
      ${this.playable ? this.#renderPlay() : nothing}
      <button
        aria-label="Previous ${noun}"
        aria-keyshortcuts="ArrowLeft"
        title="Previous ${noun} (left arrow key)"
        aria-disabled=${position <= this.#first}
        @click=${() => {
          this.move(-1);
        }}
      >
        ${icon("back")}
      </button>
      <span class="counter">${position > 0 ? counter : last > 0 ? "Input" : "No steps"}</span>
      <button
        class="next"
        aria-keyshortcuts="ArrowRight"
        title="Right arrow key"
        aria-disabled=${position >= last}
        @click=${() => {
          this.move(1);
        }}
      >
        <span>Next ${noun}</span>${icon("forward")}
      </button>
    `;
  }

  #renderPlay(): TemplateResult {
    return html`<button
      class="quiet"
      aria-label=${this.playing ? "Pause" : "Play"}
      title=${this.playing ? "Pause" : "Play"}
      aria-disabled=${this.last <= this.#first}
      @click=${this.#togglePlaying}
    >
      ${icon(this.playing ? "pause" : "play")}
    </button>`;
  }

  #togglePlaying(): void {
    this.playing = !this.playing && this.last > this.#first;
    if (this.playing && this.position >= this.last) emit(this, "mirstep-seek", this.#first);
  }
}
