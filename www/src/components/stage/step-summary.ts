import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Step } from "../../api/index.js";
import { prose } from "../../syntax/highlight.js";
import { remedyButton, remedyStyles, renderRemedy } from "../common/remedy.js";
import { base } from "../common/theme.js";
import { counted } from "../common/words.js";
import type { Scene } from "../../model/scene.js";

/** A sentence of more letters than this is set smaller, so that the picture stays beside it. */
const LONG_SENTENCE = 190;

/** Says in words what a step did, why a rewrite did not happen, or what lies ahead of the input. */
@customElement("mirstep-step-summary")
export class StepSummaryElement extends LitElement {
  static override styles = [
    base,
    remedyStyles,
    css`
      :host {
        display: grid;
        gap: 0.55em;
        align-content: start;
        overflow-wrap: anywhere;
      }
      .origin {
        color: var(--muted);
        font: 0.82em var(--mono);
      }
      .sentence {
        max-width: 42em;
        font: var(--sentence-size, 1.38em) / 1.38 var(--serif);
        text-wrap: pretty;
      }
      .sentence.long {
        font-size: calc(0.87 * var(--sentence-size, 1.38em));
      }
      .sentence code {
        font-size: 0.8em;
      }
      .effect {
        color: var(--muted);
      }
    `,
  ];

  @property({ attribute: false }) scene?: Scene;

  override render(): TemplateResult | typeof nothing {
    if (!this.scene) return nothing;
    const { outline, step, miss, advice } = this.scene;
    if (step) return renderStep(step);
    if (miss && (!advice || advice.advice.includes(miss.summary))) {
      // Advice that quotes the miss ends with what to do about it.
      const rest = advice?.advice.split(miss.summary)[1] ?? "";
      return html`
        <p class="origin">${advice ? "no steps" : miss.pass} · ${miss.reason}</p>
        ${renderSentence(miss.summary)}
        ${renderRemedy(advice ? { ...advice, advice: rest.trim() } : miss.remedy)}
      `;
    }
    if (advice) {
      return html`
        <p class="origin">The passes change nothing in ${outline.name}</p>
        ${renderSentence(advice.advice)}
        <p>${remedyButton(advice)}</p>
      `;
    }
    return html`
      <p class="origin">${outline.cpu}</p>
      <p class="sentence">
        This is <code>${outline.name}</code> as it came in. The passes rewrite it in
        ${counted(outline.stepCount, "step")}.
      </p>
    `;
  }
}

function renderStep({ pass, kind, summary, effect, warnings }: Step): TemplateResult {
  return html`
    <p class="origin">${pass} · ${kind}</p>
    ${renderSentence(summary)}
    <p class="effect">${effect.summary}</p>
    ${warnings.length > 0 ? html`<p class="unseen">Warning: this is a fault of LLVM 22.</p>` : nothing}
  `;
}

function renderSentence(text: string): TemplateResult {
  return html`<p class="sentence ${text.length > LONG_SENTENCE ? "long" : ""}">${prose(text)}</p>`;
}
