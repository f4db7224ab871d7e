import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { EventOf } from "../components/common/events.js";
import { base, theme } from "../components/common/theme.js";
import { dates } from "../components/common/words.js";
import { reset } from "../element/styles.js";
import type { MirStepElement } from "../element/types.js";
import { forget, type Version, type Work } from "../storage/work.js";

/** Saves what is typed in a stepper, brings it back on the next visit, and offers its other versions. */
@customElement("mirstep-versions")
export class VersionsElement extends LitElement {
  static override styles = [
    reset,
    theme,
    base,
    css`
      :host {
        --text-size: 14px;
      }
      p,
      details {
        margin-block: 0.5em;
        padding: 0.5em 0.9em;
        border: 1px solid var(--rule);
        border-radius: var(--radius);
        background: var(--surface);
      }
      [role="alert"] {
        background: var(--warning-wash);
        color: var(--warning);
      }
      summary {
        color: var(--accent);
        cursor: pointer;
      }
      li {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.4em;
        margin-top: 0.8em;
      }
      time {
        flex: 1;
        color: var(--muted);
      }
      pre {
        width: 100%;
        margin: 0;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `,
  ];

  readonly #stepper: MirStepElement;
  readonly #work: Work;
  /** The stepper's text when it was last looked at. */
  #text: string;

  constructor(stepper: MirStepElement, work: Work) {
    super();
    this.#stepper = stepper;
    this.#work = work;
    this.#text = work.current?.text ?? stepper.text;
    if (this.#text !== stepper.text) stepper.edit(this.#text);
    // A run may be slow or never come, so each key is saved at once.
    stepper.addEventListener("mirstep-edit", (event) => {
      this.#save((event as EventOf<"mirstep-edit">).detail.replacesAll);
    });
    // Reset and remedies change the text without a key.
    stepper.addEventListener("mirstep-run", () => {
      this.#save(true);
    });
  }

  /** Puts a text in the stepper, and keeps the one that was there. */
  open(text: string): void {
    this.#save(true);
    this.#stepper.edit(text);
    this.#save(true);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("storage", this.#refresh);
    addEventListener("beforeunload", this.#onLeave);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("storage", this.#refresh);
    removeEventListener("beforeunload", this.#onLeave);
  }

  override render(): TemplateResult {
    const { unsaved, outdated } = this.#work;
    const others = this.#work.others();
    return html`
      ${unsaved ? html`<p role="alert">This browser's storage is full or blocked, so your work is not saved. Copy it before you leave.</p>` : nothing}
      ${outdated ? html`<p>The code here has changed since you wrote this. Reset shows the new code, and keeps yours.</p>` : nothing}
      ${
        others.length > 0
          ? html`<details>
              <summary>Your other versions (${others.length})</summary>
              <ul>
                ${others.map((version) => this.#renderVersion(version))}
              </ul>
            </details>`
          : nothing
      }
    `;
  }

  #renderVersion(version: Version): TemplateResult {
    const open = (): void => {
      this.open(version.text ?? "");
    };
    const remove = (): void => {
      if (confirm("Delete this version?")) forget(version);
      this.requestUpdate();
    };
    return html`<li>
      <time>${dates.format(version.edited)}</time>
      <button @click=${open}>Open</button>
      <button class="quiet" @click=${remove}>Delete</button>
      <pre><code>${version.text}</code></pre>
    </li>`;
  }

  #save(replaces: boolean): void {
    const { text } = this.#stepper;
    if (text === this.#text) return;
    this.#text = text;
    if (replaces) this.#work.replace(text);
    else this.#work.type(text);
    this.requestUpdate();
  }

  readonly #refresh = (): void => {
    this.requestUpdate();
  };

  readonly #onLeave = (event: Event): void => {
    this.#save(true);
    if (this.#work.unsaved && this.#work.current?.text) event.preventDefault();
  };
}
