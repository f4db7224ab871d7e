import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Miss, Step, Warning } from "../../api/index.js";
import { prose } from "../../syntax/highlight.js";
import { icon } from "../common/icons.js";
import { remedyButton, remedyStyles, renderRemedy } from "../common/remedy.js";
import { base } from "../common/theme.js";
import { counted, renderFunctionName, shortPlace } from "../common/words.js";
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
        gap: 0.4em;
        align-content: start;
        overflow-wrap: anywhere;
      }
      .origin {
        padding-right: 2em;
        color: var(--muted);
        font: 0.82em var(--mono);
      }
      .sentence {
        max-width: 42em;
        font: var(--sentence-size, 1.3em) / 1.34 var(--serif);
        text-wrap: pretty;
      }
      .sentence.long {
        font-size: calc(0.87 * var(--sentence-size, 1.3em));
      }
      .sentence code {
        line-height: 1.2;
        font-size: 0.8em;
      }
      .headline {
        font-weight: 600;
      }
      .fault strong {
        color: var(--removed);
        font-weight: 600;
      }
      .fault,
      .effect {
        font-size: 0.93em;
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
    if (miss?.verdict) return renderFault(miss);
    if (miss && (!advice || advice.advice.includes(miss.summary))) {
      // Advice that quotes the miss ends with what to do about it.
      const rest = advice?.advice.split(miss.summary)[1] ?? "";
      return html`
        <p class="origin">
          ${miss.source ? shortPlace(miss.source) : advice ? "no steps" : miss.pass} ·
          ${miss.reason}
        </p>
        ${renderSentence(miss.summary)}
        ${renderRemedy(advice ? { ...advice, advice: rest.trim() } : miss.remedy, subjectsOf(this.scene))}
      `;
    }
    if (advice) {
      return html`
        <p class="origin">The passes change nothing in ${renderFunctionName(outline.name)}</p>
        ${renderSentence(advice.advice)}
        <p>${remedyButton(advice)}</p>
      `;
    }
    return html`
      <p class="origin">${outline.cpu}</p>
      <p class="sentence">
        This is ${renderFunctionName(outline.name)} as it came in. The passes rewrite it in
        ${counted(outline.stepCount, "step")}.
      </p>
    `;
  }
}

function renderStep({ pass, kind, summary, effect, warnings }: Step): TemplateResult {
  return html`
    <p class="origin">${pass} · ${kind}</p>
    ${renderSentence(summary)}
    ${warnings.length > 0 ? warnings.map(renderWarning) : html`<p class="effect">${effect.summary}</p>`}
  `;
}

/** Its first sentence is the headline. */
function renderFault({ pass, reason, summary }: Miss): TemplateResult {
  const end = summary.search(/(?<=\.) |$/);
  return html`
    <p class="origin">${pass} · ${reason}</p>
    <p class="sentence headline">${prose(summary.slice(0, end))}</p>
    <p class="fault">${prose(summary.slice(end))}</p>
  `;
}

function renderWarning({ quirk, message }: Warning): TemplateResult {
  const heading = quirk === "not-proved" ? "Not proved." : "A fault of LLVM 22.";
  return html`<p class="fault">
    <strong>${icon("warning")} ${heading}</strong> ${prose(message)}
  </p>`;
}

/** The instructions that the miss on show would have rewritten, as MIR. */
function subjectsOf({ miss, excerpt }: Scene): string[] {
  const ids = new Set<number | null>(miss?.subjects.map(({ id }) => id));
  const lines = [...excerpt.values()].filter(
    ({ id, change }) => ids.has(id) && change !== "removed",
  );
  return lines.map(({ text }) => text);
}

function renderSentence(text: string): TemplateResult {
  return html`<p class="sentence ${text.length > LONG_SENTENCE ? "long" : ""}">${prose(text)}</p>`;
}
