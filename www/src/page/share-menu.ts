import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { download } from "../components/common/files.js";
import { icon } from "../components/common/icons.js";
import { Query, reportFault } from "../components/common/query.js";
import { base } from "../components/common/theme.js";
import type { Run } from "../engine/engine.js";
import { LinkError, writeLink } from "../storage/link.js";
import { menuStyles } from "./menu-styles.js";
import { BLANK_WORKSPACE, snapshotOf, type Workspace } from "./workspace.js";

/** Chats and mail programs start to cut links at about this length. */
const LONG_LINK = 8000;

/** The result is given in the language of the input. */
const RESULTS = {
  mir: { file: "result.mir", caption: "The MIR after the last step, as llc prints it." },
  assembly: {
    file: "result.s",
    caption: "The code after the last step. It is for reading: it lacks its waits.",
  },
};

/** Takes the work elsewhere: a link to what is on show, and the result as text or a file. */
@customElement("mirstep-share-menu")
export class ShareMenuElement extends LitElement {
  static override styles = [
    base,
    menuStyles,
    css`
      input {
        flex: 1 1 12em;
        min-width: 0;
        min-height: 2.5em;
        padding: 0 0.7em;
        border: 1px solid var(--control-rule);
        border-radius: var(--radius);
        background: var(--paper);
        color: inherit;
        font: inherit;
      }
    `,
  ];

  @property({ attribute: false }) workspace: Workspace = BLANK_WORKSPACE;
  @property({ attribute: false }) run?: Run;

  @state() private open = false;
  @state() private status = "";

  readonly #link = new Query(this, () => (this.open ? [this.workspace] : undefined), linkTo);

  get #language(): keyof typeof RESULTS {
    return this.run?.functions.some(({ isAssembly }) => isAssembly) ? "assembly" : "mir";
  }

  override render(): TemplateResult {
    return html`
      <button class="quiet" popovertarget="menu">${icon("share")}<span>Share</span></button>
      <div id="menu" popover role="dialog" aria-label="Share" @toggle=${this.#onToggle}>
        <h2 class="caption">A link to this step</h2>
        <p>The link itself holds the text, the options and what is on show. Nothing is uploaded.</p>
        ${this.#renderLink()}
        <h2 class="caption">The result</h2>
        <p>${RESULTS[this.#language].caption}</p>
        <div class="actions">
          <button ?disabled=${!this.run} @click=${this.#copyResult}>Copy the result</button>
          <button ?disabled=${!this.run} @click=${this.#downloadResult}>
            ${icon("download")} Download the result
          </button>
        </div>
        <p role="status">${this.status}</p>
      </div>
    `;
  }

  #renderLink(): TemplateResult {
    const link = this.#link.current ?? "";
    if (link instanceof LinkError) {
      const save = (): void => {
        download("input.mir", this.workspace.text);
      };
      return html`<div class="actions">
        <p class="caveat">${link.message}</p>
        <button @click=${save}>${icon("download")} Download the input</button>
      </div>`;
    }
    return html`
      <div class="actions">
        <input readonly aria-label="Link" .value=${link} @focus=${selectAll} />
        <button ?disabled=${!link} @click=${() => this.#copy("link", Promise.resolve(link))}>
          Copy the link
        </button>
      </div>
      ${
        link.length > LONG_LINK
          ? html`<p class="caveat">This link is long, and some chats may cut it short.</p>`
          : nothing
      }
    `;
  }

  #onToggle({ newState }: ToggleEvent): void {
    this.open = newState === "open";
    this.status = "";
  }

  async #copyResult(): Promise<void> {
    if (this.run) await this.#copy("result", this.run.ask(this.#language));
  }

  /** Safari lets a page copy only during the click, so the text is promised and not awaited. */
  async #copy(what: string, text: Promise<string>): Promise<void> {
    try {
      const blob = text.then((part) => new Blob([part], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      this.status = `Copied the ${what}.`;
    } catch {
      this.status = `The browser would not copy the ${what}.`;
    }
  }

  async #downloadResult(): Promise<void> {
    try {
      if (this.run) download(RESULTS[this.#language].file, await this.run.ask(this.#language));
    } catch (fault) {
      reportFault(this, fault);
    }
  }
}

async function linkTo(workspace: Workspace): Promise<string | LinkError> {
  try {
    return new URL(await writeLink(snapshotOf(workspace)), location.href).href;
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

function selectAll({ target }: Event): void {
  (target as HTMLInputElement).select();
}
