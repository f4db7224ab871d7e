import { css, html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";

/** In hundredths of the parent. */
const LEAST = 12;
const MOST = 80;
const KEY_STEP = 3;

/**
 * The edge between two panes, moved by dragging or with the arrow keys. It sets a custom property
 * of its parent to the size of one pane, as a percentage. Enter or a double click clears it.
 */
@customElement("mirstep-splitter")
export class SplitterElement extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      z-index: 1;
      display: block;
      outline: none;
      cursor: col-resize;
      touch-action: none;
      -webkit-user-select: none;
      user-select: none;
    }
    :host([pane="top"]) {
      cursor: row-resize;
    }
    /* The area that can be grabbed, and the grip in the middle of it. */
    div {
      position: absolute;
      inset: 0 -4px;
      display: grid;
      place-content: center;
    }
    :host([pane="top"]) div {
      inset: -4px 0;
    }
    div::before {
      content: "";
      width: 4px;
      height: 32px;
      border-radius: 2px;
      background: var(--control-rule);
    }
    :host([pane="top"]) div::before {
      width: 32px;
      height: 4px;
    }
    :host(:is(:hover, :focus-visible)) div::before {
      background: var(--accent);
    }
    :host(:focus-visible) div::before {
      outline: 2px solid var(--accent);
      outline-offset: 2px;
    }
  `;

  /** Where in the parent the pane lies that is sized. */
  @property({ reflect: true }) pane: "left" | "right" | "top" = "left";
  /** The name of the custom property. */
  @property() sets = "";

  constructor() {
    super();
    this.addEventListener("pointerdown", ({ pointerId }) => {
      this.setPointerCapture(pointerId);
    });
    this.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (this.hasPointerCapture(pointerId)) this.#resize(this.#sizeAt(clientX, clientY));
    });
    this.addEventListener("dblclick", () => {
      this.#reset();
    });
    this.addEventListener("focus", () => {
      this.#announce();
    });
    this.addEventListener("keydown", (event) => {
      this.#onKey(event);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.tabIndex = 0;
    this.role = "separator";
    this.ariaOrientation = this.pane === "top" ? "horizontal" : "vertical";
    requestAnimationFrame(() => {
      this.#announce();
    });
  }

  override render(): unknown {
    return html`<div></div>`;
  }

  get #size(): number {
    const { x, y, width, height } = this.getBoundingClientRect();
    return this.#sizeAt(x + width / 2, y + height / 2);
  }

  #sizeAt(x: number, y: number): number {
    const { left, right, top, width, height } = (
      this.parentElement ?? this
    ).getBoundingClientRect();
    const parts = { left: (x - left) / width, right: (right - x) / width, top: (y - top) / height };
    return 100 * parts[this.pane] || 0;
  }

  #onKey(event: KeyboardEvent): void {
    const [shrinks, grows] = {
      left: ["ArrowLeft", "ArrowRight"],
      right: ["ArrowRight", "ArrowLeft"],
      top: ["ArrowUp", "ArrowDown"],
    }[this.pane];
    if (event.key === "Enter") this.#reset();
    else if (event.key === grows) this.#resize(this.#size + KEY_STEP);
    else if (event.key === shrinks) this.#resize(this.#size - KEY_STEP);
    else return;
    event.preventDefault();
  }

  #resize(size: number): void {
    this.parentElement?.style.setProperty(this.sets, `${Math.min(Math.max(size, LEAST), MOST)}%`);
    this.#announce();
  }

  #reset(): void {
    this.parentElement?.style.removeProperty(this.sets);
    this.#announce();
  }

  #announce(): void {
    this.ariaValueNow = String(Math.round(Math.min(Math.max(this.#size, 0), 100)));
  }
}
