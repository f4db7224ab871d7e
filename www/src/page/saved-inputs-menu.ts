import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { icon } from "../components/common/icons.js";
import { base } from "../components/common/theme.js";
import { dates } from "../components/common/words.js";
import type { SavedInput } from "../storage/saved-inputs.js";
import { menuStyles } from "./menu-styles.js";
import type { Navigation } from "./navigation.js";
import { downloadInput } from "./storage-warning.js";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

/** Today's inputs have their seconds, since several often share a function and a minute. */
export function editedAt({ edited }: SavedInput): string {
  const isToday = new Date(edited).toDateString() === new Date().toDateString();
  return (isToday ? TIME : dates).format(edited);
}

/** Every saved input, to open, download or delete. */
@customElement("mirstep-saved-inputs-menu")
export class SavedInputsMenuElement extends LitElement {
  static override styles = [
    base,
    menuStyles,
    css`
      [popover] {
        inset: 7em auto auto 1.5em;
        max-height: calc(100dvh - 9em);
      }
      li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto auto;
        border-top: 1px solid var(--rule);
      }
      button.open {
        flex-wrap: wrap;
        justify-content: start;
        gap: 0 0.7em;
        padding: 0.3em 0;
        text-align: start;
        overflow-wrap: anywhere;
      }
      code {
        color: var(--ink);
        font-size: 0.95em;
      }
      [aria-current="true"] code {
        font-weight: 700;
      }
    `,
  ];

  @property({ attribute: false }) navigation?: Navigation;
  @property({ attribute: false }) inputs: readonly SavedInput[] = [];

  @state() private open = false;

  @query("[popover]") private readonly menu!: HTMLElement;

  override render(): TemplateResult {
    return html`
      <button popovertarget="menu">Saved (${this.inputs.length})</button>
      <div
        id="menu"
        popover
        role="dialog"
        aria-label="Saved inputs"
        tabindex="-1"
        @beforetoggle=${({ newState }: ToggleEvent) => (this.open = newState === "open")}
      >
        <h2 class="caption">Saved inputs</h2>
        <p>What you paste, open or edit is saved as you go, in this browser only.</p>
        <ul>
          ${this.open ? this.inputs.map((input) => this.#renderInput(input)) : nothing}
        </ul>
      </div>
    `;
  }

  #renderInput(input: SavedInput): TemplateResult {
    const { name, failure } = input;
    const open = (): void => {
      this.menu.hidePopover();
      void this.navigation?.openSaved(input);
    };
    const download = async (): Promise<void> => {
      const snapshot = await this.navigation?.inputs.load(input);
      if (snapshot) downloadInput(name, snapshot.text);
    };
    const remove = (): void => {
      this.menu.focus();
      void this.navigation?.remove(input);
    };
    const isCurrent = input === this.navigation?.current.saved;
    return html`<li>
      <button class="quiet open" aria-current=${isCurrent} @click=${open}>
        <code>${name}</code> ${editedAt(input)}
        ${failure && html`<span class="caveat">not saved</span>`}
      </button>
      <button class="quiet" aria-label="Download ${name}" title="Download" @click=${download}>
        ${icon("download")}
      </button>
      <button class="quiet" aria-label="Delete ${name}" @click=${remove}>Delete</button>
    </li>`;
  }
}
