import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Input, Verdict } from "../../api/index.js";
import type { Run } from "../../engine/engine.js";
import { emit, type EventOf } from "../common/events.js";
import type { RowSource } from "../common/row-window.js";
import { base } from "../common/theme.js";
import { shortPlace } from "../common/words.js";
import type { Subject } from "../../model/question.js";
import type { Scene } from "../../model/scene.js";
import type { Panel } from "../../model/view.js";
import type { Entry } from "./entry-list.js";
import { renderEvidence } from "./evidence.js";
import { panelBody, panelStyles } from "./parts.js";
import "./ask.js";
import "./conditions.js";
import "./entry-list.js";
import "./lanes.js";
import "./values.js";

/** The panel beside the code. Only the one that is open asks the worker for anything. */
@customElement("mirstep-panel")
export class PanelElement extends LitElement {
  static override styles = [
    base,
    panelStyles,
    css`
      :host {
        position: relative;
        display: block;
      }
    `,
  ];

  @property() panel: Panel | "evidence" = "steps";
  /** Where the user has gone. The scene comes later, and a control must not count from that. */
  @property({ attribute: false }) run?: Run;
  @property({ type: Number }) index = 0;
  @property({ type: Number }) position = 0;
  @property({ attribute: false }) rank: number | null = null;
  @property({ attribute: false }) verdict?: Verdict;
  @property({ attribute: false }) scene?: Scene;
  @property({ type: Number }) missCount = 0;
  @property({ attribute: false }) picks: readonly Subject[] = [];
  @property({ attribute: false }) values: readonly Input[] = [];

  override render(): TemplateResult | typeof nothing {
    const { run, scene } = this;
    if (!run || !scene) return nothing;
    switch (this.panel) {
      case "steps":
        return this.#renderSteps(run);
      case "misses":
        return this.#renderMisses(scene);
      case "conditions":
        return html`<mirstep-conditions .scene=${scene}></mirstep-conditions>`;
      case "values":
        return panelBody(
          "Values",
          html`<mirstep-values .scene=${scene} .typed=${this.values}></mirstep-values>`,
        );
      case "lanes":
        return panelBody(
          "Lanes",
          html`<mirstep-lanes .run=${run} .scene=${scene} .picks=${this.picks}></mirstep-lanes>`,
        );
      case "evidence":
        return this.verdict ? renderEvidence(scene, this.verdict, this.values) : nothing;
      case "ask":
        return html`<mirstep-ask .run=${scene.run} .picks=${this.picks}></mirstep-ask>`;
    }
  }

  #renderSteps(run: Run): TemplateResult {
    return html`<mirstep-entry-list
      label="Steps"
      .entries=${guard([run, this.index], () => stepEntries(run, this.index))}
      .chosen=${this.rank === null ? this.position : -1}
      @mirstep-choose=${({ detail }: EventOf<"mirstep-choose">) => {
        emit(this, "mirstep-seek", detail);
      }}
    ></mirstep-entry-list>`;
  }

  /** A function without steps shows its first miss unasked. */
  #renderMisses({ run, moment, outline }: Scene): TemplateResult {
    const count = this.missCount;
    if (count === 0) {
      return panelBody(
        "Misses",
        html`<p class="hint">No other rewrite came close to happening.</p>`,
      );
    }
    return html`<mirstep-entry-list
      label="Misses, those that matter most first"
      .entries=${guard([run, outline, count], () => missEntries(run, moment.function, count))}
      .chosen=${this.rank ?? (outline.stepCount === 0 ? 0 : -1)}
      @mirstep-choose=${({ detail }: EventOf<"mirstep-choose">) => {
        emit(this, "mirstep-miss", detail);
      }}
    ></mirstep-entry-list>`;
  }
}

/** The input comes before the steps, so that an entry's index is its position. */
function stepEntries(run: Run, index: number): RowSource<Entry> {
  return {
    count: (run.functions[index]?.stepCount ?? 0) + 1,
    async fetch({ start, end }) {
      const first = Math.max(start, 1);
      const steps = await run.ask("steps", index, { start: first - 1, end: end - 1 });
      const entries = steps.map(({ summary, source, pass, warnings }, offset) => ({
        number: first + offset,
        text: summary,
        place: source ? shortPlace(source) : undefined,
        origin: pass,
        warning: warnings.length > 0 ? "not proved" : undefined,
      }));
      return start === 0 ? [{ number: 0, text: "Input" }, ...entries] : entries;
    },
  };
}

function missEntries(run: Run, index: number, count: number): RowSource<Entry> {
  return {
    count,
    async fetch(range) {
      return (await run.ask("misses", index, range)).map(
        ({ summary, source, reason, verdict }, offset) => ({
          number: range.start + offset + 1,
          text: summary,
          place: source ? shortPlace(source) : undefined,
          origin: reason,
          warning: verdict ? "LLVM 22 differs" : undefined,
        }),
      );
    },
  };
}
