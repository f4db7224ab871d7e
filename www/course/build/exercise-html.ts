/** An exercise as HTML that can be read without JavaScript. The elements in ../page mark it. */

import type { Edit, Prediction } from "../schema.js";
import type { Exercise } from "./lessons.js";
import { attributes, codeBlock, escapeHtml, markdown, optionAttributes } from "./markdown.js";

function reveal(label: string, html: string): string {
  return `<details><summary>${label}</summary>${html}</details>`;
}

function help({ hints, explanation }: Exercise, action = ""): string {
  const label = (index: number): string => (hints.length > 1 ? `Hint ${index + 1}` : "Hint");
  return `<div class="help">
    ${hints.map((hint, index) => reveal(label(index), hint)).join("")}
    ${reveal("Solution", explanation + action)}
  </div>`;
}

function edit(exercise: Exercise, task: Edit): string {
  const { text, options, solved } = exercise;
  const data = { "data-task": JSON.stringify(task), "data-given": text, "data-solved": solved };
  const goals = task.goals.map(({ say }) => `<li>${markdown.renderInline(say)}</li>`);
  return `<course-edit ${attributes(data)}>
    <mir-step ${attributes(optionAttributes(options))} step="miss-1" editable="open">${codeBlock(text, "mir")}</mir-step>
    <ul class="goals" aria-label="Goals">${goals.join("")}</ul>
    <p class="feedback" role="status"></p>
    ${help(exercise, `<button class="scripted solve">Try the solution</button>`)}
  </course-edit>`;
}

function prediction(exercise: Exercise, task: Prediction): string {
  const { text, options } = exercise;
  const block = codeBlock(text, "mir");
  const step = task.ask === "miss" ? "miss-1" : "last";
  const choices = Object.entries(task.choices).map(
    ([value, label]) => `<label>
      <input type="radio" name="choice" ${attributes({ value })} required />
      <span>${markdown.renderInline(label)}</span>
    </label>`,
  );
  return `<course-prediction ${attributes({ "data-task": JSON.stringify(task) })}>
    ${block}
    <form>
      <fieldset><legend>Your prediction</legend>${choices.join("")}</fieldset>
      <button class="scripted">Run and see</button>
    </form>
    <p class="feedback" role="status"></p>
    <mir-step ${attributes({ ...optionAttributes(options), step })} hidden>${block}</mir-step>
    ${help(exercise)}
  </course-prediction>`;
}

export function exerciseHtml(exercise: Exercise, number: string): string {
  const { title, question, task } = exercise;
  const id = `exercise-${number}`;
  return `<section class="exercise" aria-labelledby="${id}">
    <h3 id="${id}"><span class="number">${number}</span> ${escapeHtml(title)}</h3>
    ${question}
    ${"goals" in task ? edit(exercise, task) : prediction(exercise, task)}
  </section>`;
}
