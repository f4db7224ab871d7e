import { css, html, nothing, type TemplateResult } from "lit";
import { type Choice, picker } from "../components/common/picker.js";
import { prose } from "../syntax/highlight.js";
import { type Example, examples } from "./examples.js";

export const exampleStyles = css`
  .example {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55em;
  }
  .example select {
    font-weight: 550;
  }
  .context {
    font: 1.1em/1.4 var(--serif);
  }
  .program {
    margin: 0;
    padding: 0.65em 0.9em;
    border-left: 3px solid var(--control-rule);
    /* Small enough for the longest line of any example. */
    font: min(0.84em, 3.8cqi) / 1.55 var(--mono);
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

/** `listed` is the entry that is chosen, and `origin` the example that the text started as. */
export function renderExampleChoice(
  listed: Example | "link" | undefined,
  origin: Example | undefined,
  choose: (example?: Example) => void,
): TemplateResult {
  const choices: Choice<typeof listed>[] = [
    ...(listed === "link" ? [{ value: listed, label: "From a link" }] : []),
    { value: undefined, label: "Your own input" },
    ...examples.map((value) => ({ value, label: value.title, group: value.group })),
  ];
  return html`
    <div class="example">
      ${picker({
        name: "Example",
        choices,
        isChosen: (value) => value === listed,
        choose: (value) => {
          if (value !== "link") choose(value);
        },
      })}
      ${origin ? html`<p class="context">${prose(origin.context)}</p>` : nothing}
      ${origin?.source ? html`<pre class="program">${origin.source}</pre>` : nothing}
    </div>
  `;
}
