/** The course's pages: the contents, one for each lesson, and two for teachers' own exercises. */

import { readFileSync } from "node:fs";
import { exerciseHtml } from "./exercise-html.js";
import { type Lesson, readLesson, readLessons } from "./lessons.js";
import { escapeHtml, markdown } from "./markdown.js";

/** The playground's own, so that the site has one policy. */
function securityPolicy(): string {
  const playground = readFileSync("index.html", "utf8");
  const [tag] = /<meta\s+http-equiv="Content-Security-Policy"[^>]*>/.exec(playground) ?? [];
  if (!tag) throw new Error("index.html has no Content-Security-Policy.");
  return tag;
}

type Opening = Pick<Lesson, "title" | "summary" | "body">;

/** `script` is a file of ../page. */
function page(
  { title, summary, body }: Opening,
  caption: string,
  rest: string,
  script: string,
): string {
  const description = markdown.utils.unescapeAll(summary.replace(/<[^>]*>/g, ""));
  return `<!doctype html>
<html lang="en-GB">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    ${securityPolicy()}
    <meta name="color-scheme" content="light dark" />
    <meta name="description" content="${escapeHtml(description.trim())}" />
    <title>${escapeHtml(title)} · mirstep</title>
    <link rel="icon" href="/www/src/page/icon.svg" />
    <link rel="stylesheet" href="/www/course/page/course.css" />
    <script type="module" src="/www/course/page/${script}.ts"></script>
  </head>
  <body>
    <header>
      <a class="brand" href="../index.html"><img src="/www/src/page/icon.svg" alt="" />mirstep</a>
      <nav aria-label="Site">
        <a href="index.html">Contents</a>
        <a href="../index.html">Playground</a>
      </nav>
    </header>
    <main>
      <p class="caption">${caption}</p>
      <h1>${escapeHtml(title)}</h1>
      <div class="summary">${summary}</div>
      <noscript><p>With JavaScript, the examples run and the exercises mark themselves.</p></noscript>
      ${body}
      ${rest}
    </main>
  </body>
</html>`;
}

function contentsPage(lessons: Lesson[]): string {
  const entries = lessons.map(
    ({ slug, title, summary, exercises }) =>
      `<li>
        <a href="${slug}.html">${escapeHtml(title)}</a>
        <span class="progress" data-names="${exercises.map(({ name }) => name).join(" ")}"></span>
        ${summary}
      </li>`,
  );
  const list = `<ol class="contents" aria-label="Lessons">${entries.join("")}</ol>`;
  const rest = `${list}
    <course-saved-work></course-saved-work>
    <p>Teaching? <a href="teach.html">Set an exercise of your own</a>.</p>`;
  return page(readLesson("index.md"), "A short course", rest, "contents");
}

/** Shows the exercise that its address holds. */
function linkedExercisePage(): string {
  const rest = `<div class="linked"></div><course-saved-work></course-saved-work>`;
  return page({ title: "Exercise", summary: "", body: "" }, "Set by a teacher", rest, "linked");
}

function teachingPage(): string {
  const form = readFileSync("www/course/page/teach.html", "utf8");
  return page(readLesson("teach.md"), "For teachers", form, "teach");
}

function neighbour(lesson: Lesson | undefined, rel: string, label: string): string {
  const { slug, title } = lesson ?? { slug: "index", title: "Contents" };
  return `<a rel="${rel}" href="${slug}.html">
    <span class="caption">${label}</span> ${escapeHtml(title)}
  </a>`;
}

function lessonPage(lesson: Lesson, index: number, lessons: Lesson[]): string {
  const exercises = lesson.exercises.map((exercise, i) =>
    exerciseHtml(exercise, `${index + 1}.${i + 1}`),
  );
  const pager = `<nav class="pager" aria-label="Lessons">
    ${neighbour(lessons[index - 1], "prev", "Previous")}
    ${neighbour(lessons[index + 1], "next", "Next")}
  </nav>`;
  const caption = `Lesson ${index + 1} of ${lessons.length}`;
  return page(lesson, caption, exercises.join("") + pager, "lesson");
}

/** Each page's HTML, by its path in the site. */
export function pages(): Map<string, string> {
  const lessons = readLessons();
  const site = new Map([
    ["course/index.html", contentsPage(lessons)],
    ["course/exercise.html", linkedExercisePage()],
    ["course/teach.html", teachingPage()],
  ]);
  for (const [index, lesson] of lessons.entries()) {
    site.set(`course/${lesson.slug}.html`, lessonPage(lesson, index, lessons));
  }
  return site;
}
