/** Reads the lessons. Their headings give their structure: see docs/course.md. */

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Token } from "markdown-it";
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import { parseTask } from "../../src/exercise/schema.js";
import type { Task } from "../../src/exercise/types.js";
import { type ExampleSettings, Options } from "../schema.js";
import { exampleSettings, infoOf, markdown, render } from "./markdown.js";

export const LESSONS = resolve("www/course/lessons");

export interface Example {
  readonly text: string;
  readonly settings: ExampleSettings;
}

/** The question, the hints and the explanation are HTML. */
export interface Exercise {
  /** What students' work is saved under. It stays when the title or the number changes. */
  readonly name: string;
  readonly title: string;
  readonly question: string;
  readonly text: string;
  readonly options: Options;
  readonly task: Task;
  readonly hints: readonly string[];
  readonly explanation: string;
}

/** The summary and the body are HTML. */
export interface Lesson {
  /** The file's name without its number, which may change while addresses may not. */
  readonly slug: string;
  readonly title: string;
  readonly summary: string;
  readonly body: string;
  readonly examples: readonly Example[];
  readonly exercises: readonly Exercise[];
}

interface Section {
  readonly title: string;
  readonly tokens: Token[];
}

/** The tokens before the first heading of a level, and those under each such heading. */
function split(tokens: Token[], tag: string): [Token[], Section[]] {
  const starts = tokens.flatMap((token, i) =>
    token.type === "heading_open" && token.tag === tag ? i : [],
  );
  const sections = starts.map((start, i) => ({
    title: tokens[start + 1]?.content ?? "",
    tokens: tokens.slice(start + 3, starts[i + 1]),
  }));
  return [tokens.slice(0, starts[0]), sections];
}

function fenceIn(tokens: Token[], language: string): Token | undefined {
  return tokens.find((token) => token.type === "fence" && infoOf(token).language === language);
}

function applyDiff(text: string, diff: string): string {
  const lines = diff.trimEnd().split("\n");
  const without = (sign: string): string =>
    lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1))).join("\n");
  if (!text.includes(without("+"))) throw new Error(`This diff does not fit:\n${diff}`);
  return text.replace(without("+"), () => without("-"));
}

function readExercise({ title: heading, tokens }: Section): Exercise {
  const [, title, id] = /^(.+) \{#([a-z0-9-]+)\}$/.exec(heading) ?? [];
  if (!title || !id) throw new Error(`"${heading}" needs a name at its end, such as {#the-gap}.`);
  const [opening, parts] = split(tokens, "h4");
  const [code, task] = [fenceIn(opening, "mir"), fenceIn(opening, "yaml")];
  const solution = parts.pop();
  if (!code || !task || solution?.title !== "Solution") {
    throw new Error(`"${title}" needs a mir block, a yaml block and, last, a solution.`);
  }
  const text = code.content.trimEnd();
  const diff = fenceIn(solution.tokens, "diff");
  const solved = diff && { solution: applyDiff(text, diff.content) };
  return {
    name: `course/${id}`,
    title,
    question: render(opening.filter((token) => token !== code && token !== task)),
    text,
    options: v.parse(Options, parseYaml(infoOf(code).settings)),
    task: { ...parseTask(task.content), ...solved },
    hints: parts.map((hint) => render(hint.tokens)),
    explanation: render(solution.tokens),
  };
}

export function readLesson(file: string): Lesson {
  try {
    const [, [page]] = split(markdown.parse(readFileSync(join(LESSONS, file), "utf8"), {}), "h1");
    if (!page) throw new Error("It has no title.");
    const [prose, exercises] = split(page.tokens, "h3");
    const [summary, body] = [prose.slice(0, 3), prose.slice(3)];
    return {
      slug: file.replace(/^\d+-|\.md$/g, ""),
      title: page.title,
      summary: render(summary),
      body: render(body),
      examples: body.flatMap((token) => {
        const settings = exampleSettings(token);
        return settings ? { text: token.content, settings } : [];
      }),
      exercises: exercises.map(readExercise),
    };
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

/** The numbered lessons, in order. */
export function readLessons(): Lesson[] {
  return readdirSync(LESSONS)
    .filter((file) => /^\d+-.*\.md$/.test(file))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map(readLesson);
}
