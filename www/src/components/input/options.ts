import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Catalogue, Options } from "../../api/index.js";
import { emit } from "../common/events.js";
import { type Choice, picker, pickerStyles } from "../common/picker.js";
import { base } from "../common/theme.js";

const RULES: Choice<Options["rules"]>[] = [
  { value: "llvm-22", label: "LLVM 22, faults and all" },
  { value: "safe", label: "Safe: without the faults" },
];

const ALIAS_ANALYSES: Choice<Options["alias"]>[] = [
  { value: "basic", label: "Basic, as llc -run-pass" },
  { value: "pipeline", label: "As in a full compile" },
];

/** Pickers for the options of a run. In each, the first choice is the default. */
@customElement("mirstep-options")
export class OptionsElement extends LitElement {
  static override styles = [
    base,
    pickerStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 0.6rem 0.75rem;
        font-size: 0.85rem;
      }
    `,
  ];

  @property({ attribute: false }) catalogue?: Catalogue;
  @property({ attribute: false }) options: Partial<Options> = {};

  override render(): TemplateResult {
    const { processors = [], pipelines = [] } = this.catalogue ?? {};
    return html`
      ${this.#picker("Processor", "cpu", [
        { value: null, label: "From the input" },
        ...processors.map(({ name, architecture }) => ({
          value: name,
          label: name,
          group: architecture,
        })),
      ])}
      ${this.#picker("Passes", "passes", [
        { value: null, label: "Default pipeline" },
        ...pipelines.map(({ passes, architecture }) => ({
          value: passes,
          label: passes.join(", "),
          group: architecture,
        })),
      ])}
      ${this.#picker("Rules", "rules", RULES)}
      ${this.#picker("Alias analysis", "alias", ALIAS_ANALYSES)}
    `;
  }

  #picker<Key extends keyof Options>(
    name: string,
    key: Key,
    choices: Choice<Options[Key]>[],
  ): TemplateResult {
    const chosen = JSON.stringify(this.options[key] ?? choices[0]?.value);
    return picker({
      name,
      choices,
      isChosen: (value) => JSON.stringify(value) === chosen,
      choose: (value) => {
        emit(this, "mirstep-options", { [key]: value });
      },
    });
  }
}
