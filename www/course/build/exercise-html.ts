/** An exercise as a `<mir-exercise>`, which can also be read without JavaScript. */

import type { Exercise } from "./lessons.js";
import { attributes, codeBlock, escapeHtml, markdown, optionAttributes } from "./markdown.js";

function reveal(label: string, html: string): string {
  return `<details><summary>${label}</summary>${html}</details>`;
}

function help({ hints, explanation, task }: Exercise): string {
  const label = (index: number): string => (hints.length > 1 ? `Hint ${index + 1}` : "Hint");
  const action = "goals" in task ? `<button name="solution">Try the solution</button>` : "";
  return `<div class="help">
    ${hints.map((hint, index) => reveal(label(index), hint)).join("")}
    ${reveal("Solution", explanation + action)}
  </div>`;
}

function list(items: readonly string[]): string {
  return `<ul>${items.map((item) => `<li>${markdown.renderInline(item)}</li>`).join("")}</ul>`;
}

function stepper({ text, options, task }: Exercise): string {
  const block = codeBlock(text, "mir");
  const settings = attributes({ ...optionAttributes(options), step: options.step });
  if ("goals" in task) {
    return `<mir-step ${settings} editable="open">${block}</mir-step>
      <noscript>${list(task.goals.map(({ say }) => say))}</noscript>`;
  }
  return `<mir-step ${settings} hidden>${block}</mir-step>
    <noscript>${block}${list(Object.values(task.choices))}</noscript>`;
}

export function exerciseHtml(exercise: Exercise, number: string): string {
  const { name, title, question, task } = exercise;
  const id = `exercise-${number}`;
  // JSON is YAML. A `<` could end the script.
  const yaml = JSON.stringify(task).replaceAll("<", "\\u003c");
  return `<section class="exercise" aria-labelledby="${id}">
    <h3 id="${id}"><span class="number">${number}</span> ${escapeHtml(title)}</h3>
    <mir-exercise ${attributes({ name, label: title })}>
      ${question} ${stepper(exercise)} ${help(exercise)}
      <script type="application/yaml">${yaml}</script>
    </mir-exercise>
  </section>`;
}
