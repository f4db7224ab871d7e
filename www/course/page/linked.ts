/** Shows the exercise in the page's address. Anyone can write a link, so all of it stays text. */

import { html, nothing, render, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { keyed } from "lit/directives/keyed.js";
import { ExerciseError } from "../../src/exercise/error.js";
import { readExerciseLink } from "../../src/exercise/link.js";
import "../../src/exercise/mir-exercise.js";
import { parseExercise } from "../../src/exercise/schema.js";
import type { LinkedExercise } from "../../src/exercise/types.js";
import { registerServiceWorker } from "../../src/offline/register.js";
import { LinkError } from "../../src/storage/packing.js";
import { prose } from "../../src/syntax/highlight.js";
import "./saved-work.js";

function paragraphs(text: string): TemplateResult[] {
  return text.split(/\n\s*\n/).map((paragraph) => html`<p>${prose(paragraph)}</p>`);
}

function renderExercise(exercise: LinkedExercise): TemplateResult {
  const { name, title, question, hints, text, options } = exercise;
  const { task } = parseExercise(exercise);
  const script = document.createElement("script");
  script.type = "application/yaml";
  script.textContent = JSON.stringify(task);
  const solution = html`<details>
    <summary>Solution</summary>
    <button name="solution">Try the solution</button>
  </details>`;
  return html`<mir-exercise name=${name || `${title}\n${text}`} label=${title || "Exercise"}>
    ${paragraphs(question)}
    <mir-step
      cpu=${ifDefined(options.cpu)}
      features=${ifDefined(options.features)}
      passes=${ifDefined(options.passes)}
      rules=${ifDefined(options.rules)}
      alias=${ifDefined(options.alias)}
      workgroup=${ifDefined(options.workgroup)}
      set=${ifDefined(options.set)}
      view=${options.set ? "lanes" : nothing}
    >
      <pre><code>${text}</code></pre>
    </mir-step>
    <div class="help">
      ${hints.map(
        (hint, index) =>
          html`<details>
            <summary>Hint ${hints.length > 1 ? index + 1 : ""}</summary>
            ${paragraphs(hint)}
          </details>`,
      )}
      ${"solution" in task ? solution : nothing}
    </div>
    ${script}
  </mir-exercise>`;
}

async function open(fragment: string): Promise<{ title: string; content: TemplateResult }> {
  try {
    if (!fragment) throw new LinkError("This address holds no exercise. Ask for the whole link.");
    const exercise = await readExerciseLink(fragment);
    return { title: exercise.title, content: renderExercise(exercise) };
  } catch (error) {
    if (!(error instanceof LinkError || error instanceof ExerciseError)) throw error;
    const mend = html`If it is yours, <a href="teach.html${fragment}">mend it</a>.`;
    const isWrong = error instanceof ExerciseError;
    const content = html`<p class="notice" role="alert">
      ${isWrong ? "This exercise is not set up right." : ""} ${prose(error.message)}
      ${isWrong ? mend : nothing}
    </p>`;
    return { title: "", content };
  }
}

async function show(): Promise<void> {
  const fragment = location.hash;
  const { title, content } = await open(fragment);
  const [heading, place] = ["h1", ".linked"].map((name) =>
    document.querySelector<HTMLElement>(name),
  );
  if (fragment !== location.hash || !heading || !place) return;
  heading.textContent = title || "Exercise";
  document.title = `${heading.textContent} · mirstep`;
  render(keyed(fragment, content), place);
}

addEventListener("hashchange", () => void show());
void show();
registerServiceWorker("../");
