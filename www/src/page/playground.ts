import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import type { Catalogue, Options } from "../api/index.js";
import type { EventOf } from "../components/common/events.js";
import { pickerStyles } from "../components/common/picker.js";
import { base, theme } from "../components/common/theme.js";
import type { EditorElement } from "../components/input/editor.js";
import { Engine, type Run } from "../engine/engine.js";
import { type Input, notesOf, Runner } from "../engine/runner.js";
import { withLanes } from "../model/lanes.js";
import { FIRST_STEP } from "../model/view.js";
import { registerServiceWorker } from "../offline/register.js";
import { otherRules } from "./comparison.js";
import { openingOnFindings } from "./findings.js";
import logo from "./icon.svg";
import { inputPickerStyles, renderInputPicker } from "./input-picker.js";
import { layout, Panes } from "./layout.js";
import { messageStyles, renderMessages } from "./message-bar.js";
import { Navigation } from "./navigation.js";
import { storageWarning } from "./storage-warning.js";
import { renderToolbar } from "./toolbar.js";
import { renderUndoBar, undoBarStyles } from "./undo-bar.js";
import { optionsToRestore, type Tried, trying } from "./tried.js";
import { nameOf, withOptions, type Workspace } from "./workspace.js";
import "../components/common/splitter.js";
import "../components/input/editor.js";
import "../components/input/input-bar.js";
import "../components/input/notes.js";
import "../components/input/options.js";
import "./results.js";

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
    inputPickerStyles,
    messageStyles,
    undoBarStyles,
    layout,
  ];

  @state() private catalogue?: Catalogue;
  /** The remedy that was last carried out, while it can be undone. */
  @state() private tried?: Tried;

  @query("mirstep-editor") private readonly editor!: EditorElement;
  @query("mirstep-results") private readonly results!: HTMLElement;

  readonly #panes = new Panes(this, () => this.#workspace.compare !== null);
  readonly #engine = new Engine();
  readonly #runner = new Runner(this, this.#engine);
  readonly #navigation = new Navigation(this, () => {
    this.#onOpen();
  });
  /** The options that the user picked by hand. Unlike the others, they stay for the next paste. */
  #picked: Partial<Options> = {};
  /** What was last run. */
  #input?: Input;
  /** A new input, until its first run arrives. */
  #pasted?: Workspace;
  #typingTimer?: number;

  override firstUpdated(): void {
    void this.#navigation.restore();
    registerServiceWorker("./");
  }

  override willUpdate(): void {
    const { saved } = this.#navigation.current;
    const { outcome } = this.#runner;
    const name = outcome.kind === "ran" && this.#isUpToDate && nameOf(outcome.run.functions);
    if (saved && name) this.#navigation.inputs.rename(saved, name);
    if (this.#pasted && this.#isUpToDate) {
      if (outcome.kind === "ran") void this.#openOnFindings(this.#pasted, outcome.run);
      this.#pasted = undefined;
    }
  }

  override render(): TemplateResult {
    const { outcome } = this.#runner;
    const { options } = this.#workspace;
    return html`
      <header @mirstep-fault=${this.#onFault}>
        <h1><img src=${logo} alt="" />mirstep</h1>
        <p>Watch LLVM optimise AMD GPU code, one rewrite at a time. It all runs in your browser.</p>
        <a href="course/index.html">Course</a>
        ${this.#renderTools()} ${this.#renderMessages()}
      </header>
      <main
        class=${classMap(this.#panes.classes)}
        @mirstep-remedy=${this.#onRemedy}
        @mirstep-locate=${({ detail }: EventOf<"mirstep-locate">) => {
          this.#panes.showInput(true);
          void this.updateComplete.then(() => {
            this.editor.locate(detail);
          });
        }}
      >
        <div class="input">
          ${renderInputPicker(this.#navigation, () => {
            this.#replace("");
          })}
          <mirstep-editor
            .notes=${guard([outcome], () => notesOf(outcome))}
            @mirstep-edit=${this.#onEdit}
            @mirstep-undo=${() => {
              this.#navigation.undoReplacement();
            }}
          ></mirstep-editor>
          <mirstep-input-bar
            .outcome=${outcome}
            .options=${options}
            ?busy=${this.#runner.busy}
            @mirstep-preset=${({ detail }: EventOf<"mirstep-preset">) => {
              this.#setOptions(detail);
            }}
            @mirstep-file=${({ detail }: EventOf<"mirstep-file">) => {
              this.#replace(detail);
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
                  @mirstep-remedy=${() => {
                    this.results.focus();
                  }}
                ></mirstep-notes>`
              : nothing
          }
          <mirstep-options
            .catalogue=${this.catalogue}
            .options=${options}
            .run=${outcome.kind === "ran" ? outcome.run : undefined}
            @mirstep-options=${({ detail }: EventOf<"mirstep-options">) => {
              this.#setOptions(detail);
              this.#picked = withOptions(this.#picked, detail);
            }}
          ></mirstep-options>
        </div>
        <mirstep-splitter
          pane="left"
          sets="--input-width"
          aria-label="Width of the input"
        ></mirstep-splitter>
        ${this.#renderResults()}
      </main>
      ${renderUndoBar(this.tried?.advice, this.#undo, this.#dismiss)}
    `;
  }

  get #workspace(): Workspace {
    return this.#navigation.current.workspace;
  }

  /** Whether the outcome is that of the text on show. */
  get #isUpToDate(): boolean {
    return !this.#runner.busy && this.#input?.text === this.#workspace.text;
  }

  #renderMessages(): TemplateResult {
    const { inputs, message } = this.#navigation;
    return renderMessages(storageWarning(inputs.list), message, () => {
      this.results.focus();
      this.#navigation.say(undefined);
    });
  }

  #renderTools(): TemplateResult {
    const { outcome } = this.#runner;
    const compare = (): void => {
      this.#change({
        compare: this.#workspace.compare
          ? null
          : otherRules(this.#workspace.options, this.catalogue),
      });
    };
    return renderToolbar({
      workspace: this.#workspace,
      run: outcome.kind === "ran" ? outcome.run : undefined,
      panes: this.#panes,
      compare: this.catalogue && compare,
    });
  }

  #renderResults(): TemplateResult {
    const { compare, bookmark, view } = this.#workspace;
    return html`
      <mirstep-results
        .engine=${this.#engine}
        .catalogue=${this.catalogue}
        .input=${this.#input}
        .outcome=${this.#runner.outcome}
        .busy=${this.#runner.busy}
        .comparison=${compare}
        .bookmark=${bookmark}
        .view=${view}
        @mirstep-options=${({ detail }: EventOf<"mirstep-options">) => {
          this.#setOptions(detail);
        }}
        @mirstep-lanes=${({ detail }: EventOf<"mirstep-lanes">) => {
          this.#setOptions({ lanes: withLanes(this.#workspace.options.lanes, detail) });
        }}
        @mirstep-bookmark=${({ detail }: EventOf<"mirstep-bookmark">) => {
          this.#change({ bookmark: detail });
        }}
        @mirstep-view=${({ detail }: EventOf<"mirstep-view">) => {
          this.#change({ view: detail });
        }}
        @mirstep-comparison=${({ detail }: EventOf<"mirstep-comparison">) => {
          this.#change({ compare: detail });
        }}
        @mirstep-fault=${this.#onFault}
      ></mirstep-results>
    `;
  }

  #change(change: Partial<Workspace>): void {
    this.#navigation.change(change);
  }

  #onOpen(): void {
    this.tried = undefined;
    this.#picked = {};
    this.editor.show(this.#navigation.current, this.#workspace.text);
    this.#run();
  }

  #replace(text: string): void {
    const picked = this.#picked;
    this.#navigation.openText(text, picked);
    this.#picked = picked;
    this.#pasted = this.#workspace;
  }

  /** Whatever the user has changed since the paste stays as it is. */
  async #openOnFindings(pasted: Workspace, run: Run): Promise<void> {
    if (pasted !== this.#workspace || pasted.bookmark !== FIRST_STEP) return;
    try {
      const change = await openingOnFindings(pasted, run);
      if (change && this.#workspace === pasted) this.#change(change);
    } catch (fault) {
      if (this.#workspace === pasted) this.#runner.fail(fault);
    }
  }

  #onEdit({ detail: { replacesAll } }: EventOf<"mirstep-edit">): void {
    const { text } = this.editor;
    if (replacesAll) {
      this.#replace(text);
      return;
    }
    this.#change({ text });
    if (!this.editor.canRevert) this.tried = undefined;
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(
      () => {
        this.#run();
      },
      text.length < LONG_TEXT ? 0 : TYPING_PAUSE_MS,
    );
  }

  #setOptions(change: Partial<Options>): void {
    const kept = Object.entries(this.#picked).filter(([key]) => !(key in change));
    this.#picked = Object.fromEntries(kept);
    this.#change({ options: withOptions(this.#workspace.options, change) });
    this.#run();
  }

  #onRemedy({ detail: remedy }: EventOf<"mirstep-remedy">): void {
    // The places of the edits are those of the text that was run.
    if (!this.#isUpToDate) return;
    const { bookmark, text } = this.#workspace;
    this.tried = trying(remedy, this.#workspace, this.catalogue);
    this.editor.apply(remedy.edits);
    this.#change({
      text: remedy.edits.length > 0 ? this.editor.text : text,
      bookmark: { ...bookmark, miss: null },
    });
    this.#setOptions(this.tried.options);
  }

  readonly #dismiss = (): void => {
    this.results.focus();
    this.tried = undefined;
  };

  readonly #undo = (): void => {
    const { tried } = this;
    if (!tried) return;
    this.#dismiss();
    this.editor.revert();
    const text = tried.edits ? this.editor.text : this.#workspace.text;
    this.#change({ text, bookmark: tried.bookmark });
    this.#setOptions(optionsToRestore(tried, this.#workspace.options));
  };

  #onFault({ detail }: EventOf<"mirstep-fault">): void {
    this.#runner.fail(detail);
  }

  #run(): void {
    clearTimeout(this.#typingTimer);
    this.#input = { text: this.#workspace.text, options: this.#workspace.options };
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
