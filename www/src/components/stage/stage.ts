import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Verdict } from "../../api/index.js";
import type { Picture } from "../../engine/scene.js";
import { useSafeRules, watchInLlvm } from "../../model/proposal.js";
import { isLaneFinding } from "../../model/lanes.js";
import type { Scene } from "../../model/scene.js";
import { emit } from "../common/events.js";
import { download } from "../common/files.js";
import { icon } from "../common/icons.js";
import { remedyStyles, rulesButton } from "../common/remedy.js";
import { base } from "../common/theme.js";
import { counted } from "../common/words.js";
import { renderAssumptions, renderBadge, verdictStyles } from "./verdict.js";
import "./figure.js";
import "./step-summary.js";

/** A saved picture has all the room that a picture can use. */
const SAVED_WIDTH = 600;

/** The heart of the stepper: the sentence, the picture and the verdict. */
@customElement("mirstep-stage")
export class StageElement extends LitElement {
  static override styles = [
    base,
    remedyStyles,
    verdictStyles,
    css`
      :host {
        --picture-height: var(--tallest-picture);
        container-type: inline-size;
        display: grid;
        overflow: hidden auto;
        outline: none;
      }
      :host(:focus-visible) {
        outline: 2px solid var(--accent);
        outline-offset: -2px;
      }
      /* Tall enough for most steps, so that the code below stays still while stepping. */
      .stage {
        position: relative;
        display: grid;
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
        align-items: center;
        gap: 0.5em 1.6em;
        min-height: min(16.5em, var(--tallest-picture, 16.5em) + 1.4em);
        padding: 0.7em var(--gutter);
      }
      .stage.wrong {
        box-shadow: inset 3px 0 var(--removed);
      }
      .stage > :only-child {
        grid-column: 1 / -1;
      }
      .footer {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.2em 0.6em;
        min-height: 1.85em;
        margin-top: 0.55em;
      }
      .footer > span:not(:has(*)) {
        margin-right: -0.6em;
      }
      /* A step's verdict may come a moment later, so its place is kept. */
      .footer:not(.of-step, :has(button)) {
        min-height: 0;
        margin: 0;
      }
      .words {
        position: relative;
      }
      .save {
        position: absolute;
        inset: -0.3em 0 auto auto;
        min-height: 1.85em;
        padding: 0 0.35em;
        font-size: var(--text-size);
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
      @container (width < 40em) {
        .stage {
          --picture-height: calc(0.8 * var(--tallest-picture));
          grid-template-columns: minmax(0, 1fr);
          min-height: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) scene?: Scene;
  /** On the step, or on the rewrite that only LLVM 22 makes. */
  @property({ attribute: false }) verdict?: Verdict;
  @property({ type: Number }) missCount = 0;

  override render(): TemplateResult | typeof nothing {
    const { scene, verdict } = this;
    if (!scene) return nothing;
    const explain = (): void => {
      emit(this, "mirstep-panel", "conditions");
    };
    return html`
      <div class="stage ${verdict?.kind ?? ""}">
        <div class="words">
          <mirstep-step-summary
            role="status"
            aria-label="Current step"
            .scene=${scene}
          ></mirstep-step-summary>
          <div class="footer ${scene.step ? "of-step" : ""}">
            <span role="status" aria-label="Verdict">
              ${verdict && renderBadge(verdict, scene.miss ? "ofMiss" : "ofStep", explain)}
            </span>
            ${verdict && renderAssumptions(verdict, explain)} ${this.#renderOtherRules(scene)}
            ${this.#renderLanes(scene)} ${this.#renderOnward(scene)}
          </div>
          ${scene.picture && this.#renderSave(scene, scene.picture)}
        </div>
        ${scene.picture && html`<mirstep-figure .picture=${scene.picture}></mirstep-figure>`}
      </div>
    `;
  }

  /** Only LLVM 22's rules make a step that is not proved. */
  #renderOtherRules({ miss, moment }: Scene): TemplateResult | typeof nothing {
    if (!this.verdict || this.verdict.kind === "proved") return nothing;
    return miss
      ? rulesButton(watchInLlvm(miss), "Watch LLVM 22 do it")
      : rulesButton(useSafeRules(moment.position), "Use the safe rules");
  }

  #renderLanes({ miss }: Scene): TemplateResult | typeof nothing {
    if (!isLaneFinding(miss)) return nothing;
    const open = (): void => {
      emit(this, "mirstep-panel", "lanes");
    };
    return html`<button class="onward" @click=${open}>See the lanes</button>`;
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

  #renderSave({ run, outline, moment, miss }: Scene, { subject }: Picture): TemplateResult {
    const name = `${outline.name}-${miss ? `miss-${miss.rank + 1}` : `step-${moment.position}`}`;
    const save = async (): Promise<void> => {
      const svg = await run.ask("svg", moment.function, subject, { width: SAVED_WIDTH });
      if (svg !== null) download(`${name}.svg`, svg, "image/svg+xml");
    };
    return html`<button
      class="quiet save"
      aria-label="Download the picture as SVG"
      title="Download the picture as SVG"
      @click=${save}
    >
      ${icon("download")}
    </button>`;
  }
}
