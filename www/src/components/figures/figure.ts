import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Figure } from "../../api/index.js";
import { download } from "../common/files.js";
import { base } from "../common/theme.js";
import { drawAlu } from "./alu.js";
import { drawFlow } from "./flow.js";
import { drawRuler } from "./ruler.js";
import { type Drawing, shapeStyles } from "./shapes.js";
import { standalone } from "./standalone.js";

/** The size of text at which one unit of a drawing is one pixel. */
const USUAL_TEXT_SIZE = 14.4;
/** A picture is laid out afresh for each width between these, and scaled down below the first. */
const NARROWEST = 330;
const WIDEST = 600;

/** The picture of a step or a miss, which can be saved as an SVG file. */
@customElement("mirstep-figure")
export class FigureElement extends LitElement {
  static override styles = [
    base,
    shapeStyles,
    css`
      :host {
        display: block;
      }
      .picture {
        display: block;
        max-width: 100%;
        max-height: var(--picture-height, none);
        margin: auto;
        overflow: visible;
        background: var(--surface);
      }
      /* It has the smallest type, and goes with steps that change few lines. */
      .picture.alu {
        max-height: calc(1.2 * var(--picture-height));
      }
    `,
  ];

  @property({ attribute: false }) figure?: Figure;

  @state() private width = 0;

  readonly #resizes = new ResizeObserver(() => {
    const room = (this.clientWidth * USUAL_TEXT_SIZE) / parseFloat(getComputedStyle(this).fontSize);
    // Drawing at once could change the height within this callback, which browsers report as a loop.
    requestAnimationFrame(() => (this.width = Math.min(Math.max(room, NARROWEST), WIDEST)));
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
    if (!this.figure) return nothing;
    const width = Math.floor(this.width) || WIDEST;
    const { height, description, content } = draw(this.figure, width);
    return html`
      <svg
        class="picture ${this.figure.kind}"
        role="img"
        aria-label=${description}
        viewBox="0 0 ${width} ${height}"
        .style=${`width: ${width / USUAL_TEXT_SIZE}em`}
      >
        ${content}
      </svg>
    `;
  }

  /** Downloads the picture. `name` has no extension. */
  save(name: string): void {
    const picture = this.renderRoot.querySelector<SVGSVGElement>(".picture");
    if (picture) download(`${name}.svg`, standalone(picture), "image/svg+xml");
  }
}

function draw(figure: Figure, width: number): Drawing {
  switch (figure.kind) {
    case "ruler":
      return drawRuler(figure, width);
    case "flow":
      return drawFlow(figure, width);
    case "alu":
      return drawAlu(figure, width);
  }
}
