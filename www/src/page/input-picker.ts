import { css, html, nothing, type TemplateResult } from "lit";
import { type Choice, picker } from "../components/common/picker.js";
import type { SavedInput } from "../storage/saved-inputs.js";
import { prose } from "../syntax/highlight.js";
import { type Example, exampleNamed, examples } from "./examples.js";
import type { Navigation } from "./navigation.js";
import { editedAt } from "./saved-inputs-menu.js";

/** The older saved inputs are only in their own menu, so that the examples stay in reach. */
const MOST_LISTED = 8;

export const inputPickerStyles = css`
  .example {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55em;
  }
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3em;
  }
  .choice select {
    font-weight: 550;
  }
  .choice .caption {
    position: absolute;
    clip-path: inset(50%);
  }
  .context {
    font: 1.05em/1.35 var(--serif);
  }
  .program {
    margin: 0;
    padding: 0.2em 0 0.2em 0.9em;
    border-left: 3px solid var(--control-rule);
    /* Small enough for the longest line of any example. */
    font: min(0.84em, 3.8cqi) / 1.45 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .program::after {
    content: "OpenCL C";
    float: right;
    color: var(--muted);
    font-family: var(--sans);
  }
`;

/** Chooses among the saved inputs and the examples, and gives an example's context. */
export function renderInputPicker(navigation: Navigation, startNew: () => void): TemplateResult {
  const { workspace, saved, link } = navigation.current;
  const origin = exampleNamed(workspace.example);
  const chosen = saved ?? (link ? "link" : (origin ?? "new"));
  const recent = navigation.inputs.list.slice(0, MOST_LISTED);
  if (saved && !recent.includes(saved)) recent.push(saved);
  const choices: Choice<SavedInput | Example | "link" | "new">[] = [
    ...(link ? [{ value: "link" as const, label: "From a link" }] : []),
    { value: "new", label: "New input" },
    ...recent.map((value) => ({
      value,
      label: `${value.name} · ${editedAt(value)}`,
      group: "Your inputs",
    })),
    ...examples.map((value) => ({ value, label: value.title, group: value.group })),
  ];
  const choose = (value: typeof chosen): void => {
    if (value === "link") return;
    if (value === "new") startNew();
    else if ("title" in value) navigation.openExample(value);
    else void navigation.openSaved(value);
  };
  return html`
    <div class="example">
      <div class="choice">
        ${picker({ name: "Input or example", choices, isChosen: (value) => value === chosen, choose })}
        <mirstep-saved-inputs-menu
          .navigation=${navigation}
          .inputs=${navigation.inputs.list}
        ></mirstep-saved-inputs-menu>
      </div>
      ${origin ? html`<p class="context">${prose(origin.context)}</p>` : nothing}
      ${origin?.source ? html`<pre class="program">${origin.source}</pre>` : nothing}
    </div>
  `;
}
