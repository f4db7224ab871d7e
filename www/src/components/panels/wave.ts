import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Lane, LanePicture } from "../../api/index.js";
import { highlight, prose } from "../../syntax/highlight.js";
import { download } from "../common/files.js";
import { base, pictureStyles } from "../common/theme.js";
import { panelStyles } from "./parts.js";

/** The core's picture of one access, and the arithmetic of the lane that is pointed at or chosen. */
@customElement("mirstep-wave")
export class WaveElement extends LitElement {
  static override styles = [
    base,
    panelStyles,
    pictureStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.4em;
      }
      .drawing {
        overflow-x: auto;
      }
      svg {
        display: block;
        width: 100%;
        height: auto;
        min-width: 26em;
        max-width: 60em;
        color-scheme: inherit !important;
      }
      .chosen :is(path, rect) {
        stroke: var(--ink);
        stroke-width: 2.5;
        stroke-opacity: 1;
      }
      .controls,
      label {
        display: flex;
        gap: 0.6em;
        align-items: center;
      }
      label,
      input {
        flex: 1;
        min-width: 0;
        white-space: nowrap;
        accent-color: var(--accent);
      }
      table {
        border-spacing: 0;
        font: 0.82em var(--mono);
      }
      td + td {
        padding-left: 1em;
        text-align: right;
        white-space: nowrap;
      }
    `,
  ];

  @property({ attribute: false }) picture?: LanePicture;

  /** The lane whose arithmetic is on show, once the user has chosen one. */
  @state() private chosen?: number;

  override render(): TemplateResult | typeof nothing {
    if (!this.picture) return nothing;
    const { svg, access, caveats, lanes } = this.picture;
    const lane = this.#lane;
    if (!svg || !lane) {
      return html`<p class="lead">${prose(`No picture of ${access.name}. ${access.summary}`)}</p>`;
    }
    const slide = ({ target }: Event): void => {
      this.chosen = lanes[(target as HTMLInputElement).valueAsNumber]?.lane;
    };
    const save = (): void => {
      download("lanes.svg", svg, "image/svg+xml");
    };
    // The core has escaped the user's text. The security policy would refuse the file's style sheet.
    const shown = svg.replace(/<style>.*?<\/style>/, "");
    return html`
      <div class="drawing" tabindex="0" @pointerover=${this.#onPointer}>${unsafeHTML(shown)}</div>
      <div class="controls">
        <label>
          Lane
          <input
            type="range"
            max=${lanes.length - 1}
            .valueAsNumber=${lanes.indexOf(lane)}
            aria-valuetext=${lane.lane}
            @input=${slide}
            @focus=${slide}
          />
        </label>
        <button class="link" @click=${save}>Download as SVG</button>
      </div>
      <p role="status" aria-label="The lane">${lane.summary}</p>
      ${this.#renderArithmetic(this.picture, lane)}
      ${caveats.map((caveat) => html`<p class="hint">${caveat}</p>`)}
    `;
  }

  override updated(): void {
    for (const group of this.renderRoot.querySelectorAll<SVGElement>("[data-lane]")) {
      group.classList.toggle("chosen", Number(group.dataset.lane) === this.chosen);
    }
  }

  get #lane(): Lane | undefined {
    const lanes = this.picture?.lanes;
    return lanes?.find(({ lane }) => lane === this.chosen) ?? lanes?.[0];
  }

  #renderArithmetic({ arithmetic }: LanePicture, lane: Lane): TemplateResult | typeof nothing {
    if (this.chosen === undefined || arithmetic.length === 0) return nothing;
    const rows = arithmetic.map(
      (text, index) =>
        html`<tr>
          <td>${highlight(text)}</td>
          <td>${lane.values[index]}</td>
        </tr>`,
    );
    return html`<table aria-label="The lane's arithmetic">
      ${rows}
    </table>`;
  }

  #onPointer({ target }: PointerEvent): void {
    const lane = (target as Element).closest<SVGElement>("[data-lane]")?.dataset.lane;
    if (lane !== undefined) this.chosen = Number(lane);
  }
}
