/** The form in which a teacher writes an exercise. Each change is checked, and kept in the address. */

import { html, render, type TemplateResult } from "lit";
import { stringify } from "yaml";
import { engine } from "../../src/engine/shared.js";
import { ExerciseError } from "../../src/exercise/error.js";
import { onFault } from "../../src/exercise/feedback.js";
import { readExerciseLink, writeExerciseLink } from "../../src/exercise/link.js";
import { parseExercise } from "../../src/exercise/schema.js";
import type { LinkedExercise } from "../../src/exercise/types.js";
import { registerServiceWorker } from "../../src/offline/register.js";
import { LinkError } from "../../src/storage/packing.js";
import { prose } from "../../src/syntax/highlight.js";

/** Safari refuses to change the address more than about three times a second. */
const TYPING_PAUSE_MS = 400;
const OPTIONS = ["cpu", "rules", "workgroup", "set"] as const;

/** What the address held, including any parts that the form has no field for. */
let opened: LinkedExercise | undefined;
let timer: number | undefined;
let latest: object | undefined;

function field(name: string): HTMLInputElement {
  return document.forms[0]?.elements.namedItem(name) as HTMLInputElement;
}

function fill({ title, question, text, task, hints, options }: LinkedExercise): void {
  const yaml = typeof task === "string" ? task : stringify(task);
  const values = { title, question, text, task: yaml, hints: hints.join("\n\n") };
  for (const [name, value] of Object.entries(values)) field(name).value = value;
  for (const name of OPTIONS) field(name).value = options[name] ?? "";
}

function read(): LinkedExercise {
  const typed = Object.fromEntries(OPTIONS.map((name) => [name, field(name).value.trim()]));
  const options = Object.entries({ ...opened?.options, ...typed }).filter(([, value]) => value);
  return {
    name: opened?.name ?? "",
    title: field("title").value,
    question: field("question").value,
    text: field("text").value,
    options: Object.fromEntries(options),
    task: field("task").value,
    hints: field("hints")
      .value.split(/\n\s*\n/)
      .filter((hint) => hint.trim()),
  };
}

function renderLink(fragment: string): TemplateResult {
  const link = new URL(`exercise.html${fragment}`, location.href).href;
  const select = ({ target }: Event): void => {
    (target as HTMLInputElement).select();
  };
  return html`<label
      >The link for students <input readonly .value=${link} @focus=${select}
    /></label>
    <a href=${link} target="_blank">Try it as a student</a>`;
}

function renderProblem(error: unknown): TemplateResult {
  const isMistake = error instanceof ExerciseError || error instanceof LinkError;
  const { message } = isMistake ? error : onFault(error, () => undefined);
  return html`<p class="notice" role="alert">
    ${prose(message)} ${isMistake ? "" : html`<button @click=${update}>Try again</button>`}
  </p>`;
}

function show(content: TemplateResult): void {
  const place = document.querySelector<HTMLElement>(".result");
  if (place) render(content, place);
}

async function update(): Promise<void> {
  const exercise = (latest = read());
  try {
    const fragment = await writeExerciseLink(exercise);
    if (exercise === latest) history.replaceState(null, "", fragment);
    await engine.mark(parseExercise(exercise), "");
    if (exercise === latest) show(renderLink(fragment));
  } catch (error) {
    if (exercise === latest) show(renderProblem(error));
  }
}

async function open(): Promise<void> {
  try {
    opened = location.hash ? await readExerciseLink(location.hash) : undefined;
    if (opened) fill(opened);
    await update();
  } catch (error) {
    show(renderProblem(error));
  }
}

addEventListener("input", () => {
  show(html`<p>Checking…</p>`);
  latest = undefined;
  clearTimeout(timer);
  timer = setTimeout(() => void update(), TYPING_PAUSE_MS);
});
addEventListener("hashchange", () => void open());
void open();
registerServiceWorker("../");
