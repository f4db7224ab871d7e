import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Input } from "../../api/index.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import { Query } from "../common/query.js";
import { base } from "../common/theme.js";
import { counted } from "../common/words.js";
import type { FigureElement } from "../figures/figure.js";
import { fetchVerdict, type Scene } from "../../model/scene.js";
import { renderBadge, renderFault, verdictStyles } from "./verdict.js";
import "../figures/figure.js";
import "./step-summary.js";

/** The heart of the stepper: the sentence, the picture and the verdict. */
@customElement("mirstep-stage")
export class StageElement extends LitElement {
  static override styles = [
    base,
    verdictStyles,
    css`
      :host {
        display: block;
        border-top: 1px solid var(--rule);
      }
      /* Tall enough for most steps, so that the code below stays still while stepping. */
      .stage {
        display: grid;
        grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
        align-items: center;
        gap: 0.8em 2em;
        min-height: 18.3em;
        padding: 0.9em var(--gutter);
      }
      .stage:has(+ .fault) {
        min-height: 0;
      }
      .stage > :only-child {
        grid-column: 1 / -1;
      }
      .footer {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.2em 1em;
        min-height: 1.85em;
        margin-top: 0.6em;
      }
      .footer > span:not(:has(*)) {
        margin-right: -1em;
      }
      .save {
        min-height: 1.85em;
        margin-left: auto;
        padding: 0 0.3em;
        font-size: 0.88em;
      }
      .onward {
        gap: 0.15em;
        min-height: 1.8em;
        padding: 0;
        border: 0;
        color: var(--accent);
        font-weight: 550;
        text-align: left;
      }
      .onward:hover {
        text-decoration: underline;
      }
      @container (width < 52em) {
        .stage {
          grid-template-columns: minmax(0, 1fr);
          min-height: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) scene?: Scene;
  @property({ type: Number }) missCount = 0;
  @property({ attribute: false }) values: readonly Input[] = [];

  /** A check may take longer than a frame, so the scene does not wait for it. */
  readonly #verdict = new Query(this, () => this.scene?.step && [this.scene], fetchVerdict);

  override render(): TemplateResult | typeof nothing {
    const { scene } = this;
    if (!scene) return nothing;
    const verdict = this.#verdict.current ?? undefined;
    const explain = (): void => {
      emit(this, "mirstep-panel", "conditions");
    };
    return html`
      <div class="stage">
        <div>
          <mirstep-step-summary
            role="status"
            aria-label="Current step"
            .scene=${scene}
          ></mirstep-step-summary>
          <div class="footer">
            <span role="status" aria-label="Verdict">
              ${verdict && renderBadge(verdict, explain)}
            </span>
            ${this.#renderOnward(scene)} ${scene.figure && this.#renderSave(scene)}
          </div>
        </div>
        ${scene.figure && html`<mirstep-figure .figure=${scene.figure}></mirstep-figure>`}
      </div>
      ${renderFault(scene, this.values, verdict)}
    `;
  }

  /** Leads from the last step to the misses, and back. */
  #renderOnward({ miss, advice, moment, outline }: Scene): TemplateResult | typeof nothing {
    const link = (label: TemplateResult, rank: number | null): TemplateResult =>
      html`<button
        class="onward"
        @click=${() => {
          emit(this, "mirstep-miss", rank);
        }}
      >
        ${label}
      </button>`;
    if (miss && !advice) {
      return outline.stepCount > 0 ? link(html`${icon("back")} Back to the steps`, null) : nothing;
    }
    // A function without steps shows its first miss already.
    const shown = miss ? 1 : 0;
    if (moment.position < outline.stepCount || this.missCount <= shown) return nothing;
    const noun = shown ? "more missed rewrite" : "missed rewrite";
    return link(html`See ${counted(this.missCount - shown, noun)} ${icon("forward")}`, shown);
  }

  #renderSave({ outline, moment, miss }: Scene): TemplateResult {
    const name = `${outline.name}-${miss ? `miss-${miss.rank + 1}` : `step-${moment.position}`}`;
    const save = (): void => {
      this.renderRoot.querySelector<FigureElement>("mirstep-figure")?.save(name);
    };
    return html`<button class="quiet save" aria-label="Download the picture as SVG" @click=${save}>
      ${icon("download")} SVG
    </button>`;
  }
}
