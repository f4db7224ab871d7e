import { css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  /** The heading under which it is listed, if any. */
  readonly group?: string;
}

export interface Picker<Value> {
  readonly name: string;
  readonly choices: readonly Choice<Value>[];
  readonly isChosen: (value: Value) => boolean;
  readonly choose: (value: Value) => void;
}

export const pickerStyles = css`
  .picker {
    display: grid;
    gap: 0.28em;
    min-width: 0;
  }
  .picker select {
    width: 100%;
    min-width: 0;
    padding-inline: 0.72em 28px;
    text-overflow: ellipsis;
    /* The arrow is two gradients, so that it needs no image and takes the theme's colour. */
    appearance: none;
    background-image:
      linear-gradient(45deg, transparent 50%, var(--muted) 50%),
      linear-gradient(135deg, var(--muted) 50%, transparent 50%);
    background-position:
      right 15px center,
      right 10px center;
    background-size: 5px 5px;
    background-repeat: no-repeat;
  }
`;

/** A labelled drop-down list of typed values. */
export function picker<Value>({ name, choices, isChosen, choose }: Picker<Value>): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const choice = choices[Number((target as HTMLSelectElement).value)];
    if (choice) choose(choice.value);
  };
  const groups = new Map<string | undefined, TemplateResult[]>();
  choices.forEach(({ value, label, group }, index) => {
    const options = groups.get(group) ?? [];
    options.push(html`<option value=${index} .selected=${live(isChosen(value))}>${label}</option>`);
    groups.set(group, options);
  });
  return html`
    <label class="picker">
      <span class="caption">${name}</span>
      <select @change=${onChange}>
        ${[...groups].map(([group, options]) => (group === undefined ? options : html`<optgroup label=${group}>${options}</optgroup>`))}
      </select>
    </label>
  `;
}
