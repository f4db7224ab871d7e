import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Milestone } from "../../api/index.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import { base } from "../common/theme.js";
import { counted } from "../common/words.js";

/** With more steps than this, only those that are not proved get a mark of their own. */
const MOST_MARKS = 40;

/** A browser drops any rule that names the thumb of another, so each has its own. */
const thumb = css`
  width: var(--thumb);
  height: var(--thumb);
  border: 3px solid var(--surface);
  border-radius: 50%;
  background: var(--accent);
  box-shadow: 0 0 0 1.5px var(--accent);
`;

/** The steps of a function along a line, grouped by pass. */
@customElement("mirstep-timeline")
export class TimelineElement extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        --thumb: 1.05em;
        display: block;
      }
      .track {
        position: relative;
        height: 1.7em;
      }
      .rail {
        position: absolute;
        inset: calc(50% - 1.5px) calc(var(--thumb) / 2);
        border-radius: 2px;
        background: linear-gradient(90deg, var(--accent) var(--done), var(--rule) 0);
      }
      .mark {
        position: absolute;
        top: 50%;
        width: 0.6em;
        height: 0.6em;
        border: 1.5px solid var(--control-rule);
        border-radius: 50%;
        background: var(--surface);
        translate: -50% -50%;
      }
      .mark.faulty {
        border: 0;
        border-radius: 0;
        width: 0.9em;
        height: 0.8em;
        background: var(--warning);
        clip-path: polygon(50% 0, 100% 100%, 0 100%);
      }
      input {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        margin: 0;
        appearance: none;
        background: none;
        font: inherit;
        cursor: pointer;
      }
      input::-webkit-slider-thumb {
        appearance: none;
        ${thumb}
      }
      input::-moz-range-thumb {
        box-sizing: border-box;
        ${thumb}
      }

      .passes {
        display: flex;
        flex-wrap: wrap;
        margin-inline: calc(var(--thumb) / 2);
      }
      .passes button {
        flex-basis: 0;
        justify-content: start;
        min-height: 24px;
        padding: 0 0.6em;
        border: solid var(--control-rule);
        border-width: 0 0 0 1px;
        border-radius: 0;
        color: var(--muted);
        font: 0.76em var(--mono);
        white-space: nowrap;
      }
      .passes button:is(:hover, [aria-current="true"]) {
        color: var(--accent);
        font-weight: 650;
      }
    `,
  ];

  /** One for each step. They arrive later than the count. */
  @property({ attribute: false }) milestones: readonly Milestone[] = [];
  @property({ type: Number }) count = 0;
  @property({ type: Number }) position = 0;

  #passes: readonly Stretch[] = [];

  override willUpdate(changes: Map<string, unknown>): void {
    if (changes.has("milestones")) this.#passes = byPass(this.milestones);
  }

  override render(): TemplateResult {
    const { milestones, count, position } = this;
    return html`
      <div class="track">
        <div class="rail" .style=${`--done: ${percent(position, count)}`}>
          ${guard([milestones], () => renderMarks(milestones))}
        </div>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext=${position === 0 ? "Input" : `Step ${position} of ${count}`}
          max=${count}
          .valueAsNumber=${live(position)}
          @input=${({ target }: Event) => {
            emit(this, "mirstep-seek", (target as HTMLInputElement).valueAsNumber);
          }}
        />
      </div>
      <div class="passes">${this.#passes.map((stretch) => this.#renderPass(stretch))}</div>
    `;
  }

  #renderPass({ pass, first, count, faulty }: Stretch): TemplateResult {
    return html`
      <button
        title="Go to the first of its ${counted(count, "step")}"
        aria-current=${this.position >= first && this.position < first + count}
        .style=${`flex-grow: ${count}`}
        @click=${() => {
          emit(this, "mirstep-seek", first);
        }}
      >
        ${pass} ${faulty ? html`${icon("warning")}<span class="unseen">not proved</span>` : nothing}
      </button>
    `;
  }
}

/** Consecutive steps of one pass. `first` is a position. */
interface Stretch {
  readonly pass: string;
  readonly first: number;
  count: number;
  faulty: boolean;
}

function byPass(milestones: readonly Milestone[]): Stretch[] {
  const stretches: Stretch[] = [];
  milestones.forEach(({ pass, faulty }, index) => {
    const last = stretches.at(-1);
    if (last?.pass === pass) {
      last.count++;
      last.faulty ||= faulty;
    } else {
      stretches.push({ pass, first: index + 1, count: 1, faulty });
    }
  });
  return stretches;
}

function renderMarks(milestones: readonly Milestone[]): TemplateResult[] {
  const stops = [{ faulty: false }, ...milestones].map(({ faulty }, at) => ({ faulty, at }));
  const marked = stops.filter(({ faulty }) => faulty || milestones.length <= MOST_MARKS);
  return marked.slice(0, MOST_MARKS + 1).map(({ faulty, at }) => {
    const style = `left: ${percent(at, milestones.length)}`;
    return html`<span class="mark ${faulty ? "faulty" : ""}" .style=${style}></span>`;
  });
}

function percent(part: number, whole: number): string {
  return `${(100 * part) / Math.max(whole, 1)}%`;
}
