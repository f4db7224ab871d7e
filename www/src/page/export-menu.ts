import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { download } from "../components/common/files.js";
import { icon } from "../components/common/icons.js";
import { Query, reportFault } from "../components/common/query.js";
import { base } from "../components/common/theme.js";
import type { Run } from "../engine/engine.js";
import { prose } from "../syntax/highlight.js";
import { menuStyles } from "./menu-styles.js";

const INPUT_FILE = "input.mir";

/** The way back to LLVM: the llc command that reproduces a run, and the run as a lit test. */
@customElement("mirstep-export-menu")
export class ExportMenuElement extends LitElement {
  static override styles = [
    base,
    menuStyles,
    css`
      .command {
        padding: 0.7em 0.9em;
        border-radius: var(--radius);
        background: var(--paper);
        overflow-wrap: anywhere;
        -webkit-user-select: all;
        user-select: all;
      }
    `,
  ];

  @property({ attribute: false }) run?: Run;

  @state() private open = false;
  @state() private status = "";

  readonly #llc = new Query(
    this,
    () => (this.open && this.run ? [this.run] : undefined),
    (run) => run.ask("llcCommand", INPUT_FILE),
  );

  override render(): TemplateResult {
    const { command, caveats = [] } = this.#llc.current ?? {};
    return html`
      <button class="quiet" popovertarget="menu" ?disabled=${!this.run}>
        ${icon("terminal")}<span>To LLVM</span>
      </button>
      <div id="menu" popover role="dialog" aria-label="To LLVM" @toggle=${this.#onToggle}>
        <h2 class="caption">The same run in llc</h2>
        ${command ? html`<code class="command">${command}</code>` : nothing}
        ${caveats.map((caveat) => html`<p class="caveat">${prose(caveat)}</p>`)}
        <div class="actions">
          <button ?disabled=${!command} @click=${() => this.#copy(command ?? "")}>
            Copy the command
          </button>
          <button @click=${() => this.#save(INPUT_FILE, "inputForLlc")}>
            ${icon("download")} ${INPUT_FILE}
          </button>
          <span role="status">${this.status}</span>
        </div>
        <h2 class="caption">As a lit test</h2>
        <p>The input with a RUN line, and the result as its CHECK lines.</p>
        <div class="actions">
          <button @click=${() => this.#save("test.mir", "litTest")}>
            ${icon("download")} test.mir
          </button>
        </div>
      </div>
    `;
  }

  #onToggle({ newState }: ToggleEvent): void {
    this.open = newState === "open";
    this.status = "";
  }

  async #copy(command: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(command);
      this.status = "Copied";
    } catch {
      this.status = "The browser would not copy it. Select it above.";
    }
  }

  async #save(name: string, question: "inputForLlc" | "litTest"): Promise<void> {
    try {
      if (this.run) download(name, await this.run.ask(question));
    } catch (fault) {
      reportFault(this, fault);
    }
  }
}
