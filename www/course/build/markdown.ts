/** Markdown as HTML, with coloured code and live examples. */

import { createHash } from "node:crypto";
import hljs from "highlight.js/lib/core";
import c from "highlight.js/lib/languages/c";
import MarkdownIt, { type Token } from "markdown-it";
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import "../../build/module.js";
import { prerender } from "../../src/element/figure/prerender.js";
import { tokenClass } from "../../src/syntax/highlight.js";
import { tokenise } from "../../src/syntax/tokens.js";
import { ExampleSettings, type Options } from "../schema.js";

hljs.registerLanguage("c", c);

export const markdown = new MarkdownIt({ typographer: true });
export const { escapeHtml } = markdown.utils;

export function render(tokens: Token[]): string {
  return markdown.renderer.render(tokens, markdown.options, {});
}

/** A fence's language, and the YAML that may follow it. */
export function infoOf({ info }: Token): { language: string; settings: string } {
  const [language = "", ...rest] = info.trim().split(" ");
  return { language, settings: rest.join(" ") };
}

/** What makes a fence a live example, if it is one. */
export function exampleSettings(token: Token): ExampleSettings | null {
  const { language, settings } = infoOf(token);
  const live = token.type === "fence" && language === "mir" && settings !== "";
  return live ? v.parse(ExampleSettings, parseYaml(settings)) : null;
}

export function attributes(values: Record<string, string | undefined>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}="${escapeHtml(value)}"`))
    .join(" ");
}

/** A block that sets inputs of the lanes opens on their picture, and leaves SDWA out. */
export function optionAttributes({
  cpu,
  rules,
  workgroup,
  set,
}: Options): Record<string, string | undefined> {
  return { cpu, rules, workgroup, set, view: set && "lanes", passes: set && "si-load-store-opt" };
}

function colourMir(line: string): string {
  let html = "";
  let done = 0;
  for (const { kind, from, to } of tokenise(line)) {
    html += escapeHtml(line.slice(done, from));
    html += `<span class="${tokenClass(kind)}">${escapeHtml(line.slice(from, to))}</span>`;
    done = to;
  }
  return html + escapeHtml(line.slice(done));
}

function colourDiff(line: string): string {
  const tag = { "-": "del", "+": "ins" }[line.charAt(0)] ?? "span";
  return `<${tag}>${line.charAt(0)} ${colourMir(line.slice(1))}</${tag}>`;
}

function colour(code: string, language: string): string {
  if (language === "c") return hljs.highlight(code, { language }).value;
  const colourLine = { mir: colourMir, diff: colourDiff }[language] ?? escapeHtml;
  return code
    .split("\n")
    .map((line) => colourLine(line))
    .join("\n");
}

/** It takes the focus so that long lines can be scrolled from the keyboard. */
export function codeBlock(code: string, language: string): string {
  return `<pre tabindex="0"><code class="language-${language}">${colour(code.trimEnd(), language)}</code></pre>\n`;
}

/** What a reader's edits are saved under. It does not depend on where the example stands. */
function exampleName(text: string, options: object): string {
  const digest = createHash("sha256")
    .update(JSON.stringify([text, options]))
    .digest("hex");
  return `course/example-${digest.slice(0, 12)}`;
}

markdown.renderer.rules.fence = (tokens, index) => {
  const token = tokens[index];
  if (!token) return "";
  const settings = exampleSettings(token);
  if (!settings) return codeBlock(token.content, infoOf(token).language);
  const options = optionAttributes(settings);
  return prerender(token.content.trimEnd(), {
    ...options,
    // The diff of a miss would only repeat the input.
    show: `input sentence picture ${settings.steps.length > 0 ? "diff" : ""}`.trim(),
    editable: "",
    "data-name": exampleName(token.content, options),
  });
};
