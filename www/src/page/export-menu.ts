import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { download } from "../components/common/files.js";
import { icon } from "../components/common/icons.js";
import { Query, reportFault } from "../components/common/query.js";
import { base } from "../components/common/theme.js";
import type { Run } from "../engine/engine.js";
import { type Bookmark, FIRST_STEP, functionAt } from "../model/view.js";
import { prose } from "../syntax/highlight.js";
import { menuStyles } from "./menu-styles.js";

const INPUT_FILE = "input.mir";
const REDUCED_FILE = "reduced.mir";

/** The step or the miss on show. */
interface Shown {
  readonly noun: "step" | "miss";
  readonly function: number;
  readonly index: number;
}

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
  @property({ attribute: false }) bookmark: Bookmark = FIRST_STEP;

  @state() private open = false;
  @state() private status = "";

  readonly #llc = new Query(
    this,
    () => (this.open && this.run ? [this.run] : undefined),
    (run) => run.ask("llcCommand", INPUT_FILE),
  );

  readonly #shown = new Query(
    this,
    () => (this.open && this.run ? [this.run, this.bookmark] : undefined),
    findShown,
  );

  override render(): TemplateResult {
    const shown = this.#shown.current;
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
          <button @click=${() => this.#save(INPUT_FILE, (run) => run.ask("inputForLlc"))}>
            ${icon("download")} ${INPUT_FILE}
          </button>
          <span role="status">${this.status}</span>
        </div>
        <h2 class="caption">As a lit test</h2>
        <p>The input with a RUN line, and the result as its CHECK lines.</p>
        <div class="actions">
          <button @click=${() => this.#save("test.mir", (run) => run.ask("litTest"))}>
            ${icon("download")} test.mir
          </button>
        </div>
        ${shown ? this.#renderReduced(shown) : nothing}
      </div>
    `;
  }

  #renderReduced({ noun, function: within, index }: Shown): TemplateResult {
    const question = noun === "step" ? "litTestOfStep" : "litTestOfMiss";
    return html`
      <p>Or ${noun} ${index + 1} alone, cut down to a few dozen lines.</p>
      <div class="actions">
        <button @click=${() => this.#save(REDUCED_FILE, (run) => run.ask(question, within, index))}>
          ${icon("download")} ${REDUCED_FILE}
        </button>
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

  async #save(name: string, ask: (run: Run) => Promise<string | null>): Promise<void> {
    try {
      const text = this.run && (await ask(this.run));
      if (text) download(name, text);
    } catch (fault) {
      reportFault(this, fault);
    }
  }
}

/** A function without steps shows its first miss. */
async function findShown(run: Run, bookmark: Bookmark): Promise<Shown | undefined> {
  const within = functionAt(bookmark, run.functions);
  const stepCount = run.functions[within]?.stepCount ?? 0;
  const rank = bookmark.miss ?? (stepCount === 0 ? 0 : null);
  if (rank !== null && rank < (await run.ask("missCount", within))) {
    return { noun: "miss", function: within, index: rank };
  }
  const position = Math.min(bookmark.position, stepCount);
  return position > 0 ? { noun: "step", function: within, index: position - 1 } : undefined;
}
