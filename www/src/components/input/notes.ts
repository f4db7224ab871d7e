import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Note, Place, Remedy } from "../../api/index.js";
import { prose } from "../../syntax/highlight.js";
import { emit } from "../common/events.js";
import { base } from "../common/theme.js";
import { counted } from "../common/words.js";

/** A large paste can have a note on every line; nobody reads that many. */
export const MOST_NOTES_SHOWN = 100;

/** Errors, warnings and remarks about the input, each with a button that leads to its place. */
@customElement("mirstep-notes")
export class NotesElement extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: block;
      }
      ul {
        display: grid;
        gap: 0.4rem;
        list-style: none;
      }
      li {
        padding: 0.55rem 0.8rem;
        border-radius: var(--radius);
        background: var(--accent-wash);
        overflow-wrap: anywhere;
      }
      strong {
        color: var(--severity, var(--accent));
        font-weight: 600;
        text-transform: capitalize;
      }
      .message {
        white-space: pre-line;
      }
      .error {
        --severity: var(--removed);
        background: var(--removed-wash);
      }
      .warning {
        --severity: var(--warning);
        background: var(--warning-wash);
      }
      button {
        min-height: 1.5rem;
        padding: 0 0.2rem;
        border: 0;
        background: none;
        text-decoration: underline;
        text-underline-offset: 0.2em;
      }
      button.remedy {
        display: var(--remedy-display, inline-block);
        padding: 0 0.5rem;
        border: 1px solid var(--accent);
        background: var(--surface);
        color: var(--accent);
        text-decoration: none;
      }
      summary {
        padding: 0.25rem 0;
        color: var(--muted);
        cursor: pointer;
      }
    `,
  ];

  @property({ attribute: false }) notes: readonly Note[] = [];

  override render(): TemplateResult {
    const pressing = this.notes.filter((note) => !isPlain(note));
    const plain = this.notes.filter(isPlain);
    const summary = `${counted(plain.length, "note")} on how the input was read`;
    return html`
      ${pressing.length > 0 ? this.#renderList(pressing) : ""}
      ${
        plain.length > 0
          ? html`<details>
              <summary>${summary}</summary>
              ${this.#renderList(plain)}
            </details>`
          : ""
      }
    `;
  }

  #renderList(notes: readonly Note[]): TemplateResult {
    const hidden = notes.length - MOST_NOTES_SHOWN;
    return html`
      <ul>
        ${notes.slice(0, MOST_NOTES_SHOWN).map((note) => this.#renderNote(note))}
        ${hidden > 0 ? html`<li>And ${hidden} more.</li>` : ""}
      </ul>
    `;
  }

  #renderNote({ severity, message, place, remedy }: Note): TemplateResult {
    return html`
      <li class=${severity}>
        <strong>${severity}</strong> ${place && this.#renderPlace(place)}
        <span class="message">${prose(message)}</span>
        ${remedy && this.#renderRemedy(remedy)}
      </li>
    `;
  }

  #renderRemedy(remedy: Remedy): TemplateResult {
    const apply = (): void => {
      emit(this, "mirstep-remedy", remedy);
    };
    return html`<button class="remedy" @click=${apply}>
      ${remedy.advice.replace(/\.$/, "")}
    </button>`;
  }

  #renderPlace(place: Place): TemplateResult {
    const locate = (): void => {
      emit(this, "mirstep-locate", place);
    };
    return html`<button @click=${locate}>Line ${place.line}, column ${place.column}</button>`;
  }
}

/** A guessed processor is a warning, but the bar under the editor shows it already. */
function isPlain({ severity, code }: Note): boolean {
  return severity === "info" || code === "processor-assumed";
}
