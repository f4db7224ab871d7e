import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Miss } from "../../api/index.js";
import type { Run } from "../../engine/engine.js";
import { watchInLlvm } from "../../model/proposal.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import { Query } from "../common/query.js";
import { remedyStyles, rulesButton } from "../common/remedy.js";
import { base } from "../common/theme.js";
import { counted, renderFunctionName } from "../common/words.js";

/** Says that LLVM 22 would do otherwise, whichever step and function are on show. */
@customElement("mirstep-fault-banner")
export class FaultBannerElement extends LitElement {
  static override styles = [
    base,
    remedyStyles,
    css`
      div {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.3em 0.5em;
        padding: 0.35em var(--gutter);
        border-top: 1px solid var(--rule);
        background: var(--warning-wash);
        color: var(--warning);
      }
      .wrong {
        background: var(--removed-wash);
        color: var(--removed);
      }
      p {
        flex: 1 1 18em;
        font-weight: 550;
        overflow-wrap: anywhere;
      }
      button {
        min-height: 1.85em;
        font-size: 0.92em;
      }
    `,
  ];

  @property({ attribute: false }) run?: Run;
  /** The open function. */
  @property({ type: Number }) index = 0;

  readonly #found = new Query(this, () => this.run && [this.run, this.index], firstFault);

  override render(): TemplateResult | typeof nothing {
    const [found, functions = []] = [this.#found.current, this.run?.functions];
    if (!found) return nothing;
    const { miss, index } = found;
    const name = functions[index]?.name ?? "";
    const isWrong = miss.verdict?.kind === "wrong";
    const others = functions.reduce((sum, { faultCount }) => sum + faultCount, 0) - 1;
    const show = (): void => {
      emit(this, "mirstep-visit", { function: { name, index }, miss: 0 });
    };
    return html`<div class=${isWrong ? "wrong" : ""} role="group" aria-label="LLVM 22 differs">
      <p>
        ${icon("warning")} LLVM 22 makes a rewrite in ${renderFunctionName(name)} that
        ${isWrong ? "is wrong" : "could not be proved"}.
        ${others > 0 ? `It differs in ${counted(others, "other place")} too.` : nothing}
      </p>
      <button @click=${show}>See why</button>
      ${rulesButton(watchInLlvm(miss, index), "Watch LLVM 22 do it")}
    </div>`;
  }
}

/** In the open function if it has one. These misses rank first. */
async function firstFault(run: Run, open: number): Promise<{ index: number; miss: Miss } | null> {
  const { functions } = run;
  const index = functions[open]?.faultCount ? open : functions.findIndex((it) => it.faultCount > 0);
  const [miss] = index < 0 ? [] : await run.ask("misses", index, { start: 0, end: 1 });
  return miss ? { index, miss } : null;
}
