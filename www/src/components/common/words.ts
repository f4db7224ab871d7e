import { html, type TemplateResult } from "lit";
import type { SourceLocation } from "../../api/index.js";

const numbers = new Intl.NumberFormat("en-GB");

export const dates = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** `counted(2, "step")` is "2 steps". */
export function counted(count: number, noun: string): string {
  return `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `axpy.hip:10:15`, without the file's folders. */
export function shortPlace({ file, line, column }: SourceLocation): string {
  return [file.split(/[\\/]/).at(-1), line, ...(column > 0 ? [column] : [])].join(":");
}

/** What a sentence calls a function. Bare instructions are given the name `pasted`. */
export function renderFunctionName(name: string): TemplateResult | string {
  const part = /^pasted(\d*)$/.exec(name)?.[1];
  if (part === undefined) return html`<code>${name}</code>`;
  return part ? `part ${part} of the pasted code` : "the pasted code";
}
