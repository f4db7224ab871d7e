import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Options } from "../api/index.js";
import type { EventOf } from "../components/common/events.js";
import { Query, reportFault } from "../components/common/query.js";
import { base, theme } from "../components/common/theme.js";
import type { EditorElement } from "../components/input/editor.js";
import type { OutcomeElement } from "../components/outcome.js";
import { withLanes } from "../model/lanes.js";
import { type Bookmark, FIRST_STEP, functionAt, PLAIN_VIEW, type View } from "../model/view.js";
import type { Run } from "../engine/engine.js";
import { notesOf, type Outcome, Runner } from "../engine/runner.js";
import { engine } from "../engine/shared.js";
import { stepperSettings } from "../storage/snapshot.js";
import { prose } from "../syntax/highlight.js";
import { type Attributes, bookmarkIn, optionsIn, playgroundIn, viewIn } from "./attributes.js";
import { renderBar } from "./bar.js";
import { downloadNotice } from "./download-notice.js";
import { operate, type Wish } from "./figure/controls.js";
import { announceRun, announceStep, errorNote } from "./host-events.js";
import { absence, misspelling } from "./mistakes.js";
import { embedStyles, reset } from "./styles.js";
import "../components/input/notes.js";
import "../components/outcome.js";
import "./figure/view.js";

/** How long typing must pause before the passes run again. */
const TYPING_PAUSE_MS = 150;
const PHONE_COLUMNS = 36;

/** The inside of a `<mir-step>` that has come into view. */
@customElement("mirstep-embed")
export class EmbedElement extends LitElement {
  static override styles = [reset, theme, base, embedStyles];

  @state() text = "";
  @state() private settings: Attributes = {};
  /** The options of the remedies that the reader has tried. */
  @state() private tried: Partial<Options> = {};
  @state() private bookmark: Bookmark = FIRST_STEP;
  @state() private view: View = PLAIN_VIEW;
  @state() private editing = false;
  /** Whether the reader has left a figure for the stepper. */
  @state() private exploring = false;
  /** Stands in for an editor that could not be downloaded. */
  @state() private noEditor?: HTMLElement;
  /** Why `src` could not be fetched. */
  @state() private unfetched?: Outcome;
  /** Why an attribute cannot be used. */
  @state() private misspelt?: Outcome;

  @query("mirstep-editor") private readonly editor!: EditorElement | null;
  @query("mirstep-outcome") private readonly result!: OutcomeElement | null;

  readonly #host: HTMLElement;
  /** The host's own, which stands in until there are steps to show. */
  readonly #codeBlock: HTMLElement;
  readonly #runner = new Runner(this, engine);
  readonly #catalogue = new Query(
    this,
    () => (this.#runner.outcome.kind === "ran" ? [engine] : undefined),
    (source) => source.catalogue(),
  );
  readonly #absence = new Query(
    this,
    () => {
      const outcome = this.#outcome;
      // An open editor's text is meant to change, so its step need not be there yet.
      const applies = !this.#edited && this.settings.editable !== "open" && !this.#runner.busy;
      return applies && outcome.kind === "ran" ? [outcome.run, this.settings] : undefined;
    },
    absenceIn,
  );
  /** The text as the host gave it, once it has. */
  #original?: string;
  #fetching?: AbortController;
  #announced?: Outcome;
  #typingTimer?: number;
  #takesFocus = false;

  constructor(host: HTMLElement, codeBlock: HTMLElement) {
    super();
    this.#host = host;
    this.#codeBlock = codeBlock;
    this.addEventListener("mirstep-fault", (event) => {
      this.#runner.fail((event as EventOf<"mirstep-fault">).detail);
    });
  }

  /** Takes up the attributes that have changed, and leaves the rest as the reader has them. */
  configure(next: Attributes): void {
    const changes = (meaning: (attributes: Attributes) => unknown): boolean =>
      JSON.stringify(meaning(next)) !== JSON.stringify(meaning(this.settings));
    const reruns = changes(optionsIn);
    if (changes(bookmarkIn)) this.bookmark = bookmarkIn(next);
    if (changes(viewIn)) this.view = viewIn(next);
    if (next.editable === undefined) this.editing = false;
    const opens = next.editable === "open" && this.settings.editable !== "open";
    if (changes(misspelling)) {
      const message = misspelling(next);
      this.misspelt = message ? refusal("bad-option", message) : undefined;
    }
    this.settings = next;
    if (opens) void this.#openEditor();
    if (!reruns) return;
    this.tried = {};
    this.#run();
  }

  open(text: string): void {
    this.#fetching?.abort();
    this.unfetched = undefined;
    this.text = this.#original = text;
    this.tried = {};
    this.bookmark = bookmarkIn(this.settings);
    this.editor?.load(text);
    this.#run();
  }

  /** Changes the text as the reader would, so that Reset returns to what was opened. */
  edit(text: string): void {
    if (text !== this.text) this.editor?.load(text);
    this.text = text;
    this.#run();
  }

  /** Leaves a figure for the stepper. The focus follows, since the figure's buttons go. */
  async explore({ step, edit }: Wish): Promise<void> {
    this.exploring = this.#takesFocus = true;
    if (step !== undefined) this.bookmark = { ...this.bookmark, position: step };
    if (edit) await this.#openEditor();
  }

  async fetch(address: string): Promise<void> {
    this.#fetching?.abort();
    const { signal } = (this.#fetching = new AbortController());
    this.#original = undefined;
    this.text = "";
    this.editor?.load("");
    try {
      const response = await fetch(address, { signal });
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      this.open(await response.text());
    } catch (error) {
      if (signal.aborted) return;
      const message = `\`${address}\` could not be loaded: ${(error as Error).message}.`;
      this.unfetched = refusal("unfetched", message);
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.#run();
  }

  /** A site that swaps its pages in place would otherwise fill the worker with old runs. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#typingTimer);
    this.#runner.request({ text: "", options: {} });
  }

  override render(): TemplateResult {
    const outcome = this.#outcome;
    if (outcome.kind === "ran" && this.settings.show && !this.exploring && !this.editing) {
      return this.#renderFigure(outcome.run);
    }
    const absent = this.#absence.current;
    return html`
      <div
        class="frame ${outcome.kind} ${this.#editable ? "editable" : ""}"
        style=${styleMap(extentOf(this.text))}
        role="group"
        aria-label="MIR stepper"
        tabindex="-1"
        ?hidden=${outcome.kind === "loading"}
        @keydown=${this.#onKey}
        @keypress=${keepFromHost}
        @keyup=${keepFromHost}
        @mirstep-bookmark=${this.#onBookmark}
        @mirstep-view=${({ detail }: EventOf<"mirstep-view">) => (this.view = detail)}
        @mirstep-remedy=${this.#onRemedy}
        @mirstep-options=${({ detail }: EventOf<"mirstep-options">) => {
          this.#setOptions(detail);
        }}
        @mirstep-lanes=${({ detail }: EventOf<"mirstep-lanes">) => {
          this.#setOptions({ lanes: withLanes(this.#options.lanes, detail) });
        }}
        @mirstep-locate=${async ({ detail }: EventOf<"mirstep-locate">) => {
          (await this.#openEditor())?.locate(detail);
        }}
      >
        ${this.#renderBar()} ${this.noEditor}
        ${absent ? html`<p class="mistake" role="alert">${prose(absent)}</p>` : nothing}
        ${
          this.editing
            ? html`<mirstep-editor
                .notes=${guard([outcome], () => notesOf(outcome))}
                @mirstep-edit=${this.#onEdit}
              ></mirstep-editor>`
            : nothing
        }
        <mirstep-outcome
          compact
          aria-busy=${this.#runner.busy}
          .outcome=${outcome}
          .bookmark=${this.bookmark}
          .view=${this.view}
        ></mirstep-outcome>
        ${renderWarnings(outcome)}
      </div>
    `;
  }

  override updated(): void {
    const outcome = this.#outcome;
    const isLoading = outcome.kind === "loading";
    this.#codeBlock.hidden =
      outcome.kind === "ran" || (!isLoading && (this.editing || this.#edited));
    if (this.#takesFocus && !isLoading) {
      this.#takesFocus = false;
      this.result?.focus({ preventScroll: true });
    }
    if (outcome === this.#announced || this.#runner.busy || this.#typingTimer) return;
    this.#announced = outcome;
    if (!this.isConnected) return;
    announceRun(this.#host, this.text, outcome).catch((fault: unknown) => {
      reportFault(this, fault);
    });
  }

  get #outcome(): Outcome {
    return this.misspelt ?? this.unfetched ?? this.#runner.outcome;
  }

  get #options(): Partial<Options> {
    return { ...optionsIn(this.settings), ...this.tried };
  }

  get #editable(): boolean {
    return this.settings.editable !== undefined;
  }

  get #edited(): boolean {
    return this.text !== (this.#original ?? "") || Object.keys(this.tried).length > 0;
  }

  #setOptions(change: Partial<Options>): void {
    this.tried = { ...this.tried, ...change };
    this.#run();
  }

  #renderFigure(run: Run): TemplateResult {
    const onUse = (event: MouseEvent | KeyboardEvent): void => {
      const wish = operate(event, this.#host);
      if (wish) void this.explore(wish);
    };
    return html`<mirstep-figure-view
      .run=${run}
      .text=${this.text}
      .settings=${this.settings}
      @click=${onUse}
      @keydown=${onUse}
    ></mirstep-figure-view>`;
  }

  #renderBar(): TemplateResult {
    const toggle = async (): Promise<void> => {
      if (this.editing) this.editing = false;
      else await this.#openEditor();
    };
    const restore = (): void => {
      this.open(this.#original ?? "");
    };
    const { text, bookmark, view, editing } = this;
    const options = this.#options;
    return renderBar({
      outcome: this.#outcome,
      snapshot: { text, options, example: null, compare: null, ...stepperSettings(bookmark, view) },
      catalogue: this.#catalogue.value,
      playground: playgroundIn(this.settings),
      editor: this.#editable ? { editing, edited: this.#edited, toggle, restore } : undefined,
    });
  }

  async #openEditor(): Promise<EditorElement | null> {
    if (this.editing || !this.#editable) return this.editor;
    try {
      await import("../components/input/editor.js");
    } catch {
      this.noEditor = downloadNotice("editor");
      return null;
    }
    this.editing = true;
    await this.updateComplete;
    this.editor?.load(this.text);
    return this.editor;
  }

  #onEdit(): void {
    this.text = this.editor?.text ?? this.text;
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(this.#run, TYPING_PAUSE_MS);
  }

  async #onRemedy({ detail: { edits, options } }: EventOf<"mirstep-remedy">): Promise<void> {
    // The places of the edits are those of the text that was run.
    if (this.#runner.busy || this.#typingTimer) return;
    if (edits.length > 0) {
      const editor = await this.#openEditor();
      editor?.apply(edits);
      this.text = editor?.text ?? this.text;
    }
    this.bookmark = { ...this.bookmark, miss: null };
    this.#setOptions(options ?? {});
  }

  #onBookmark({ detail }: EventOf<"mirstep-bookmark">): void {
    const before = this.bookmark;
    this.bookmark = detail;
    const outcome = this.#outcome;
    if (outcome.kind !== "ran") return;
    const { functions } = outcome.run;
    const index = functionAt(detail, functions);
    const outline = functions[index];
    const moved =
      index !== functionAt(before, functions) ||
      detail.position !== before.position ||
      detail.miss !== before.miss;
    if (outline && moved) announceStep(this.#host, outline, detail);
  }

  #onKey(event: KeyboardEvent): void {
    this.result?.stepper?.handleKey(event);
    keepFromHost(event);
  }

  readonly #run = (): void => {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = undefined;
    if (this.#original === undefined && this.text === "") return;
    this.unfetched = undefined;
    this.#runner.request({ text: this.text, options: { ...this.#options, check: true } });
  };
}

function refusal(code: string, message: string): Outcome {
  return { kind: "refused", note: errorNote(code, message) };
}

async function absenceIn(run: Run, attributes: Attributes): Promise<string | null> {
  if (run.functions.length === 0) return null;
  const bookmark = bookmarkIn(attributes);
  const index = functionAt(bookmark, run.functions);
  const missCount = bookmark.miss === null ? 0 : await run.ask("missCount", index);
  return absence(attributes, run.functions, missCount) ?? null;
}

/** How many lines a text has, and about how many rows they wrap to on a phone. */
function extentOf(text: string): Record<string, number> {
  const lines = text.split("\n");
  const rows = lines.reduce((sum, line) => sum + Math.ceil((line.length + 1) / PHONE_COLUMNS), 0);
  return { "--input-lines": lines.length, "--wrapped-lines": rows };
}

/** Sites turn pages on arrows and search on letters, and cannot see that a shadow root has focus. */
function keepFromHost(event: KeyboardEvent): void {
  if (event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
}

/** Remarks on how the input was read are for its author, who sees them in the playground. */
function renderWarnings(outcome: Outcome): TemplateResult | typeof nothing {
  const warnings = notesOf(outcome).filter(({ severity }) => severity === "warning");
  if (warnings.length === 0) return nothing;
  return html`<mirstep-notes
    role="group"
    aria-label="Notes on the input"
    tabindex="0"
    .notes=${warnings}
  ></mirstep-notes>`;
}
