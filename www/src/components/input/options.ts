import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Catalogue, Options } from "../../api/index.js";
import type { Run } from "../../engine/engine.js";
import { emit } from "../common/events.js";
import { icon } from "../common/icons.js";
import { type Choice, picker, pickerStyles } from "../common/picker.js";
import { base } from "../common/theme.js";

const ALIAS_ANALYSES: Choice<Options["alias"]>[] = [
  { value: "auto", label: "Automatic" },
  { value: "pipeline", label: "As in a full compile" },
  { value: "basic", label: "Basic, as llc -run-pass" },
];

/** The options that are behind "More", as the command spells them. */
const FLAGS = {
  passes: "-run-pass",
  triple: "-mtriple",
  features: "-mattr",
  alias: "--alias",
  dump: "--dump",
} as const;

/**
 * The options of a run. The processor and the rules are always on show. Each of the others has a
 * chip while it is set, which clears it.
 */
@customElement("mirstep-options")
export class OptionsElement extends LitElement {
  static override styles = [
    base,
    pickerStyles,
    css`
      :host {
        display: grid;
        gap: 0.45rem;
        font-size: 0.8rem;
      }
      .row {
        display: grid;
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
        align-items: end;
        gap: 0.45rem;
      }
      .row.usual {
        grid-template-columns: minmax(0, 4fr) minmax(0, 5fr) auto;
      }
      .picker {
        gap: 0.1em;
      }
      .picker select {
        padding-inline: 0.5em 22px;
      }
      button,
      select,
      input {
        min-height: 2.2em;
      }
      input {
        min-width: 0;
        padding: 0 0.72em;
        border: 1px solid var(--control-rule);
        border-radius: var(--radius);
        background: var(--surface);
        color: inherit;
        font: inherit;
      }
      .chips {
        display: flex;
        flex-wrap: wrap;
        gap: 0.25rem;
      }
      .chips button {
        min-height: 1.6rem;
        padding: 0 0.5em;
        border-color: transparent;
        background: var(--accent-wash);
        text-align: start;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) catalogue?: Catalogue;
  @property({ attribute: false }) options: Partial<Options> = {};
  @property({ attribute: false }) run?: Run;

  @state() private expanded = false;

  @query("[aria-expanded]") private readonly more!: HTMLElement;

  override render(): TemplateResult {
    const { processors = [], ruleSets = [] } = this.catalogue ?? {};
    const found = new Set(this.run?.functions.map(({ cpu }) => cpu));
    const detected = found.size === 1 && !this.options.cpu ? [...found].join() : undefined;
    return html`
      <div class="row usual">
        ${this.#picker("Processor", "cpu", [
          { value: null, label: detected ? `Auto: ${detected}` : "Auto" },
          ...processors.map(({ name, architecture }) => ({
            value: name,
            label: name,
            group: architecture,
          })),
        ])}
        ${this.#picker(
          "Rules",
          "rules",
          ruleSets.map(({ name, label }) => ({ value: name, label })),
        )}
        <label class="picker">
          <span class="caption">More</span>
          <button
            aria-label="More options"
            aria-expanded=${this.expanded}
            @click=${() => (this.expanded = !this.expanded)}
          >
            ${icon("unfold")}
          </button>
        </label>
      </div>
      ${this.expanded ? this.#renderMore() : nothing} ${this.#renderChips()}
    `;
  }

  #renderMore(): TemplateResult {
    return html`<div class="row">
      ${this.#picker("Passes", "passes", [
        { value: null, label: this.run?.presets.length ? "From the RUN line" : "Default pipeline" },
        ...(this.catalogue?.pipelines ?? []).map(({ passes, architecture }) => ({
          value: passes,
          label: passes.join(", "),
          group: architecture,
        })),
      ])}
      ${this.#picker("Alias analysis", "alias", ALIAS_ANALYSES)}
      ${this.#field("Triple", "triple", "amdgcn-amd-amdhsa")}
      ${this.#field("Features", "features", "+wavefrontsize64")}
    </div>`;
  }

  #renderChips(): TemplateResult | typeof nothing {
    const flags = flagsOf(this.options);
    if (flags.length === 0) return nothing;
    const chips = flags.map(([key, flag]) => {
      const clear = (): void => {
        this.more.focus();
        emit(this, "mirstep-options", { [key]: undefined });
      };
      return html`<button aria-label="Clear ${flag}" title="Clear this option" @click=${clear}>
        <code>${flag}</code>${icon("close")}
      </button>`;
    });
    return html`<div class="chips" role="group" aria-label="Options in force">${chips}</div>`;
  }

  /** The first choice is the default. A value that is none of the choices is added to them. */
  #picker<Key extends "cpu" | "rules" | "passes" | "alias">(
    name: string,
    key: Key,
    listed: Choice<Options[Key]>[],
  ): TemplateResult {
    const given: Options[Key] | undefined = this.options[key];
    const isChosen = (value: unknown): boolean =>
      JSON.stringify(value) === JSON.stringify(given ?? listed[0]?.value);
    const isUnlisted = given && !listed.some(({ value }) => isChosen(value));
    return picker({
      name,
      choices: isUnlisted ? [...listed, { value: given, label: spelt(given) }] : listed,
      isChosen,
      choose: (value) => {
        emit(this, "mirstep-options", { [key]: value === listed[0]?.value ? undefined : value });
      },
    });
  }

  #field(name: string, key: "triple" | "features", example: string): TemplateResult {
    const change = ({ target }: Event): void => {
      emit(this, "mirstep-options", { [key]: (target as HTMLInputElement).value.trim() });
    };
    return html`<label class="picker">
      <span class="caption">${name}</span>
      <input
        placeholder="e.g. ${example}"
        spellcheck="false"
        autocapitalize="off"
        .value=${this.options[key] ?? ""}
        @change=${change}
      />
    </label>`;
  }
}

/** Each option that has a chip, with its flags. */
function flagsOf(options: Partial<Options>): [keyof Options, string][] {
  const flags = (Object.keys(FLAGS) as (keyof typeof FLAGS)[])
    .filter((key) => options[key])
    .map((key): [keyof Options, string] => [key, `${FLAGS[key]}=${spelt(options[key])}`]);
  const { workgroup, set = {} } = options.lanes ?? {};
  const lanes = Object.entries(set).map(([name, value]) => `--set ${name}=${value}`);
  if (workgroup) lanes.unshift(`--workgroup ${workgroup.join("x")}`);
  return lanes.length > 0 ? [...flags, ["lanes", lanes.join(" ")]] : flags;
}

/** The only value that is spelt with no letters is an empty list of passes. */
function spelt(value: Options[keyof typeof FLAGS] | undefined): string {
  return String(value) || "none";
}
