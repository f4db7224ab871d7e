import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Catalogue } from "../api/index.js";
import type { EventOf } from "../components/common/events.js";
import { pickerStyles } from "../components/common/picker.js";
import { base, theme } from "../components/common/theme.js";
import type { EditorElement } from "../components/input/editor.js";
import type { OutcomeElement } from "../components/outcome.js";
import { FIRST_STEP } from "../model/view.js";
import { Engine } from "../engine/engine.js";
import { type Input, notesOf, Runner } from "../engine/runner.js";
import { keepForOffline } from "../offline/register.js";
import { exampleStyles, renderExampleChoice } from "./example-choice.js";
import { type Example, exampleNamed, examples } from "./examples.js";
import logo from "./icon.svg";
import { Keeper } from "./keeper.js";
import { layout } from "./layout.js";
import { messageStyles, renderMessage } from "./message-bar.js";
import { otherRules, renderChosen } from "./comparison.js";
import { BLANK_SHEET, changedOptions, optionsOf, type Sheet, sheetOfExample } from "./sheet.js";
import { renderToolbar } from "./toolbar.js";
import { renderUndoBar, undoBarStyles } from "./undo-bar.js";
import "../components/input/editor.js";
import "../components/input/input-bar.js";
import "../components/input/notes.js";
import "../components/input/options.js";
import "../components/outcome.js";

/** How long typing must pause before the passes run again. */
const TYPING_PAUSE_MS = 120;
/** A shorter text runs in less than a frame, so it need not wait for a pause. */
const LONG_TEXT = 50_000;

/** The whole page. */
@customElement("mirstep-playground")
export class PlaygroundElement extends LitElement {
  static override styles = [
    theme,
    base,
    pickerStyles,
    exampleStyles,
    messageStyles,
    undoBarStyles,
    layout,
  ];

  @state() private catalogue?: Catalogue;
  @state() sheet: Sheet = BLANK_SHEET;
  @state() private presenting = false;
  /** The remedy that was last carried out, while it can be undone. */
  @state() private applied?: { advice: string; before: Sheet; wasDraft: boolean };

  @query("mirstep-editor") private readonly editor!: EditorElement;
  @query("mirstep-outcome") private readonly result!: OutcomeElement;

  readonly #engine = new Engine();
  readonly #runner = new Runner(this, this.#engine);
  readonly #keeper = new Keeper(this);
  /** What the user last wrote, kept while they look at examples or a link. */
  draft: Sheet = this.sheet;
  /** What was last run. */
  #input?: Input;
  #typingTimer?: number;

  /** Shows a sheet: its text, run with its options, at its place. */
  open(sheet: Sheet): void {
    this.sheet = sheet;
    this.applied = undefined;
    this.editor.load(sheet.text);
    this.#run();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("keydown", this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.#onKey);
  }

  override firstUpdated(): void {
    void this.updateComplete.then(() => this.#keeper.restore(sheetOfExample(examples[0])));
    keepForOffline();
  }

  override render(): TemplateResult {
    const { outcome } = this.#runner;
    const origin = exampleNamed(this.sheet.example);
    const options = guard([origin, this.sheet.picked], () => optionsOf(this.sheet));
    const listed = this.sheet === this.draft ? undefined : origin;
    return html`
      <header @mirstep-fault=${this.#onFault}>
        <h1><img src=${logo} alt="" />mirstep</h1>
        <p>Watch LLVM optimise AMD GPU code, one rewrite at a time. It all runs in your browser.</p>
        <a href="course/index.html">Course</a>
        ${this.#renderTools()} ${renderMessage(this.#keeper.message, this.#keeper.dismiss)}
      </header>
      <main
        class=${this.presenting ? "presenting" : ""}
        @mirstep-remedy=${this.#onRemedy}
        @mirstep-locate=${({ detail }: EventOf<"mirstep-locate">) => {
          this.presenting = false;
          void this.updateComplete.then(() => {
            this.editor.locate(detail);
          });
        }}
      >
        ${renderExampleChoice(this.#keeper.linked ? "link" : listed, origin, this.#choose)}
        <div class="input">
          <mirstep-editor
            .notes=${guard([outcome], () => notesOf(outcome))}
            @mirstep-edit=${this.#onEdit}
          ></mirstep-editor>
          <mirstep-input-bar
            .outcome=${outcome}
            .options=${options}
            ?busy=${this.#runner.busy}
            @mirstep-options=${this.#onOptions}
            @mirstep-file=${({ detail }: EventOf<"mirstep-file">) => {
              this.editor.paste(detail);
            }}
            @mirstep-cancel=${() => {
              this.#runner.cancel();
            }}
          ></mirstep-input-bar>
          ${
            outcome.kind === "ran" && outcome.run.notes.length > 0
              ? html`<mirstep-notes
                  role="region"
                  aria-label="Notes on the input"
                  tabindex="0"
                  .notes=${outcome.run.notes}
                ></mirstep-notes>`
              : nothing
          }
        </div>
        <mirstep-options
          .catalogue=${this.catalogue}
          .options=${options}
          @mirstep-options=${this.#onOptions}
        ></mirstep-options>
        ${this.#renderResults()}
      </main>
      ${renderUndoBar(this.applied?.advice, this.#undo, () => (this.applied = undefined))}
    `;
  }

  #renderTools(): TemplateResult {
    const { outcome } = this.#runner;
    const compare = (): void => {
      this.#change({ rival: this.sheet.rival ? null : otherRules(optionsOf(this.sheet)) });
    };
    return renderToolbar({
      sheet: this.sheet,
      run: outcome.kind === "ran" ? outcome.run : undefined,
      presenting: this.presenting,
      compare,
      present: () => (this.presenting = !this.presenting),
    });
  }

  #renderResults(): TemplateResult {
    const { rival, bookmark, view } = this.sheet;
    return html`
      <div
        class="results"
        @mirstep-bookmark=${({ detail }: EventOf<"mirstep-bookmark">) => {
          this.#change({ bookmark: detail });
        }}
        @mirstep-view=${({ detail }: EventOf<"mirstep-view">) => {
          this.#change({ view: detail });
        }}
        @mirstep-comparison=${({ detail }: EventOf<"mirstep-comparison">) => {
          this.#change({ rival: detail });
        }}
        @mirstep-fault=${this.#onFault}
      >
        <mirstep-outcome
          aria-busy=${this.#runner.busy}
          @mirstep-options=${this.#onOptions}
          ?compact=${rival !== null}
          .outcome=${this.#runner.outcome}
          .bookmark=${bookmark}
          .view=${view}
        >
          ${rival && renderChosen(optionsOf(this.sheet), this.#runner.outcome)}
        </mirstep-outcome>
        ${
          rival &&
          html`<mirstep-comparison
            .engine=${this.#engine}
            .catalogue=${this.catalogue}
            .input=${this.#input}
            .difference=${rival}
            .bookmark=${bookmark}
            .view=${view}
          ></mirstep-comparison>`
        }
      </div>
    `;
  }

  readonly #undo = (): void => {
    if (!this.applied) return;
    if (this.applied.wasDraft) this.draft = this.applied.before;
    this.open(this.applied.before);
  };

  /** Opens an example or, given none, the user's own input. */
  readonly #choose = (example?: Example): void => {
    const { view } = this.sheet;
    this.#keeper.leaveLink();
    if (example) this.open({ ...sheetOfExample(example), view });
    else this.open((this.draft = { ...this.draft, view }));
  };

  #change(change: Partial<Sheet>): void {
    const isDraft = this.sheet === this.draft;
    this.sheet = { ...this.sheet, ...change };
    if (isDraft) this.draft = this.sheet;
  }

  #onEdit({ detail: { replacesAll } }: EventOf<"mirstep-edit">): void {
    const fresh = replacesAll ? { example: null, bookmark: FIRST_STEP } : {};
    if (replacesAll) this.#keeper.leaveLink();
    this.sheet = { ...this.sheet, ...fresh, text: this.editor.text };
    if (!this.#keeper.linked) this.draft = this.sheet;
    this.applied = undefined;
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(
      () => {
        this.#run();
      },
      replacesAll || this.editor.text.length < LONG_TEXT ? 0 : TYPING_PAUSE_MS,
    );
  }

  #onOptions({ detail }: EventOf<"mirstep-options">): void {
    this.#change({ picked: { ...this.sheet.picked, ...detail } });
    this.applied = undefined;
    this.#run();
  }

  #onRemedy({ detail: { advice, edits, options } }: EventOf<"mirstep-remedy">): void {
    // The places of the edits are those of the text that was run.
    if (this.#runner.busy || this.#input?.text !== this.sheet.text) return;
    const { picked, bookmark } = this.sheet;
    this.applied = { advice, before: this.sheet, wasDraft: this.sheet === this.draft };
    this.editor.apply(edits);
    this.#change({
      text: this.editor.text,
      picked: { ...picked, ...changedOptions(optionsOf(this.sheet), options) },
      bookmark: { ...bookmark, miss: null },
    });
    this.#run();
  }

  #onFault({ detail }: EventOf<"mirstep-fault">): void {
    this.#runner.fail(detail);
  }

  /** The page is all one stepper, so the arrow keys work wherever the focus is. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (this.#runner.outcome.kind === "ran") this.result.stepper?.handleKey(event);
  };

  #run(): void {
    clearTimeout(this.#typingTimer);
    this.#input = { text: this.sheet.text, options: optionsOf(this.sheet) };
    this.#runner.request(this.#input);
    if (!this.catalogue) void this.#loadCatalogue();
  }

  async #loadCatalogue(): Promise<void> {
    try {
      this.catalogue = await this.#engine.catalogue();
    } catch (fault) {
      this.#runner.fail(fault);
    }
  }
}
