import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Catalogue, Note, Options } from "../api/index.js";
import type { EditorElement } from "../components/editor.js";
import type { EventOf } from "../components/events.js";
import type { OutcomeElement } from "../components/outcome.js";
import { type Choice, picker, pickerStyles } from "../components/picker.js";
import { base, theme } from "../components/theme.js";
import { Engine } from "../engine/engine.js";
import { type Outcome, Runner } from "../engine/runner.js";
import { prose } from "../syntax/highlight.js";
import { type Example, examples } from "./examples.js";
import icon from "./icon.svg";
import { layout } from "./layout.js";
import "../components/editor.js";
import "../components/notes.js";
import "../components/options.js";
import "../components/outcome.js";

/** How long typing must pause before the passes run again. */
const TYPING_PAUSE_MS = 200;

/** The text in the editor, with where it came from and how it is to be run. */
interface Sheet {
  readonly text: string;
  /** The example that the text started as. Its options apply until the text is replaced. */
  readonly example?: Example;
  /** The options that the user picked, which beat the example's. */
  readonly picked: Partial<Options>;
}

/** The whole page. */
@customElement("mirstep-playground")
export class PlaygroundElement extends LitElement {
  static override styles = [theme, base, pickerStyles, layout];

  @state() private catalogue?: Catalogue;
  @state() private sheet: Sheet = { text: "", picked: {} };

  @query("mirstep-editor") private readonly editor!: EditorElement;
  @query("mirstep-outcome") private readonly result!: OutcomeElement;

  readonly #engine = new Engine();
  readonly #runner = new Runner(this, this.#engine);
  /** What the user last wrote, kept while they look at examples. */
  #draft: Sheet = this.sheet;
  #typingTimer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("keydown", this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.#onKey);
  }

  override firstUpdated(): void {
    void this.updateComplete.then(() => {
      this.#choose(examples[0]);
    });
  }

  override render(): TemplateResult {
    const { outcome, busy } = this.#runner;
    return html`
      <header>
        <h1><img src=${icon} alt="" />mirstep</h1>
        <p>Watch LLVM optimise AMD GPU code, one rewrite at a time. It all runs in your browser.</p>
      </header>
      <main
        @mirstep-locate=${({ detail }: EventOf<"mirstep-locate">) => {
          this.editor.locate(detail);
        }}
      >
        <div class="example">${this.#renderExamples()}</div>
        <div class="input">
          <mirstep-editor
            .notes=${guard([outcome], () => notesOf(outcome))}
            @mirstep-edit=${this.#onEdit}
          ></mirstep-editor>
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
          .options=${optionsOf(this.sheet)}
          @mirstep-options=${this.#onOptions}
        ></mirstep-options>
        <mirstep-outcome
          aria-busy=${busy}
          .outcome=${outcome}
          @mirstep-fault=${({ detail }: EventOf<"mirstep-fault">) => {
            this.#runner.fail(detail);
          }}
        ></mirstep-outcome>
      </main>
    `;
  }

  #renderExamples(): TemplateResult {
    const { example } = this.sheet;
    const listed = this.sheet === this.#draft ? undefined : example;
    const choices: Choice<Example | undefined>[] = [
      { value: undefined, label: "Your own input" },
      ...examples.map((value) => ({ value, label: value.title, group: value.group })),
    ];
    return html`
      ${picker({
        name: "Example",
        choices,
        isChosen: (value) => value === listed,
        choose: (value) => {
          this.#choose(value);
        },
      })}
      ${example && html`<p class="context">${prose(example.context)}</p>`}
    `;
  }

  /** Opens an example or, given none, the user's own input. */
  #choose(example?: Example): void {
    this.sheet = example ? { text: example.text, example, picked: {} } : this.#draft;
    this.editor.load(this.sheet.text);
    this.result.stepper?.forgetPlace();
    this.#run();
  }

  #onEdit({ detail: { replacesAll } }: EventOf<"mirstep-edit">): void {
    const example = replacesAll ? undefined : this.sheet.example;
    this.sheet = this.#draft = { ...this.sheet, text: this.editor.text, example };
    if (replacesAll) this.result.stepper?.forgetPlace();
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(
      () => {
        this.#run();
      },
      replacesAll ? 0 : TYPING_PAUSE_MS,
    );
  }

  #onOptions({ detail }: EventOf<"mirstep-options">): void {
    const isDraft = this.sheet === this.#draft;
    this.sheet = { ...this.sheet, picked: { ...this.sheet.picked, ...detail } };
    if (isDraft) this.#draft = this.sheet;
    this.#run();
  }

  /** The page is all one stepper, so the arrow keys work wherever the focus is. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (this.#runner.outcome.kind === "ran") this.result.stepper?.handleKey(event);
  };

  #run(): void {
    clearTimeout(this.#typingTimer);
    this.#runner.request({ text: this.sheet.text, options: optionsOf(this.sheet) });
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

function optionsOf({ example, picked }: Sheet): Partial<Options> {
  return { ...example?.options, ...picked };
}

function notesOf(outcome: Outcome): readonly Note[] {
  if (outcome.kind === "refused") return [outcome.note];
  return outcome.kind === "ran" ? outcome.run.notes : [];
}
