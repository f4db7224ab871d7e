import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { FunctionOutline, Step } from "../api/index.js";
import { prose } from "../syntax/highlight.js";
import { base } from "./theme.js";

/** Says in words what one step did or, given no step, what lies ahead of the input. */
@customElement("mirstep-step-summary")
export class StepSummaryElement extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        gap: 0.35rem;
        align-content: start;
        overflow-wrap: anywhere;
      }
      .origin {
        color: var(--muted);
        font: 0.75rem var(--mono);
      }
      .sentence {
        max-width: 50rem;
        font: 1.3rem/1.4 var(--serif);
        text-wrap: pretty;
      }
      .sentence code {
        font-size: 0.8em;
      }
      .warning {
        margin-top: 0.3rem;
        padding: 0.5rem 0.75rem;
        border-radius: var(--radius);
        background: var(--warning-wash);
      }
      strong {
        color: var(--warning);
        font-weight: 600;
      }
      @container (width < 34rem) {
        .sentence {
          font-size: 1.08rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) outline?: FunctionOutline;
  @property({ attribute: false }) step?: Step;

  override render(): TemplateResult | undefined {
    return this.step ? renderStep(this.step) : this.outline && renderInput(this.outline);
  }
}

function renderStep({ pass, kind, summary, warnings }: Step): TemplateResult {
  return html`
    <p class="origin">${pass} · ${kind}</p>
    <p class="sentence">${prose(summary)}</p>
    ${warnings.map((warning) => html`<p class="warning"><strong>Warning</strong> ${prose(warning.message)}</p>`)}
  `;
}

function renderInput({ name, cpu, stepCount }: FunctionOutline): TemplateResult {
  const steps = stepCount === 1 ? "one step" : `${stepCount} steps`;
  return html`
    <p class="origin">${cpu}</p>
    <p class="sentence">
      ${
        stepCount === 0
          ? html`These passes change nothing in <code>${name}</code>. Try other passes or another
              processor.`
          : html`This is <code>${name}</code> as it came in. The passes rewrite it in ${steps}.`
      }
    </p>
  `;
}
