import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Picture } from "../../engine/scene.js";
import { pictureStyles } from "../common/theme.js";

/** The size of text at which one unit of a picture is one pixel. */
const USUAL_TEXT_SIZE = 14.4;
/** A wider layout is worth scaling down to this part of its size. */
const SMALLEST_SCALE = 0.94;

/** The core's picture of a step or a miss, in the widest layout that fits, at the size of the text. */
@customElement("mirstep-figure")
export class FigureElement extends LitElement {
  static override styles = css`
    ${pictureStyles}

    :host {
      display: block;
    }
    svg {
      display: block;
      width: var(--width);
      max-width: 100%;
      height: auto;
      max-height: var(--picture-height, none);
      margin: auto;
    }
    /* It has the smallest type, and goes with steps that change few lines. */
    [data-picture="alu"] {
      max-height: calc(1.2 * var(--picture-height));
    }
  `;

  @property({ attribute: false }) picture?: Picture;

  /** In a picture's units. */
  @state() private room = Infinity;

  readonly #resizes = new ResizeObserver(() => {
    const room = (this.clientWidth * USUAL_TEXT_SIZE) / parseFloat(getComputedStyle(this).fontSize);
    // Drawing at once could change the height within this callback, which browsers report as a loop.
    requestAnimationFrame(() => (this.room = room));
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  override render(): TemplateResult | typeof nothing {
    const layouts = this.picture?.layouts ?? [];
    const layout =
      layouts.findLast(({ width }) => width * SMALLEST_SCALE <= this.room) ?? layouts[0];
    if (!layout) return nothing;
    // The core has escaped the user's text in the picture.
    return html`<div .style=${`--width: ${layout.width / USUAL_TEXT_SIZE}em`}>
      ${unsafeHTML(layout.svg)}
    </div>`;
  }
}
