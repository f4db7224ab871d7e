import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Step } from "../api/index.js";
import { prose } from "../syntax/highlight.js";
import { icon } from "./icons.js";
import { remedyButton, remedyStyles, renderRemedy } from "./remedy.js";
import type { Scene } from "./scene.js";
import { base } from "./theme.js";
import { counted } from "./words.js";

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
      .sentence code {
        font-size: 0.8em;
      }
      .effect {
        color: var(--muted);
      }
      .warning {
        padding: 0.5em 0.8em;
        border-radius: var(--radius);
        background: var(--warning-wash);
      }
      strong {
        color: var(--warning);
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) scene?: Scene;

  override render(): TemplateResult | typeof nothing {
    if (!this.scene) return nothing;
    const { outline, step, miss, advice } = this.scene;
    if (step) return renderStep(step);
    if (advice) {
      return html`
        <p class="origin">These passes change nothing in ${outline.name}</p>
        <p class="sentence">${prose(advice.advice)} ${remedyButton(advice)}</p>
      `;
    }
    if (miss) {
      return html`
        <p class="origin">${miss.pass} · ${miss.reason}</p>
        <p class="sentence">${prose(miss.summary)}</p>
        ${renderRemedy(miss.remedy)}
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
    <p class="sentence">${prose(summary)}</p>
    ${warnings.map(
      ({ message }) =>
        html`<p class="warning"><strong>${icon("warning")} Warning</strong> ${prose(message)}</p>`,
    )}
    ${warnings.length === 0 ? html`<p class="effect">${effect.summary}</p>` : nothing}
  `;
}
