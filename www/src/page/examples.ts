/** The examples: each file of www/examples, in the order of their names. */

import type { Options, Pass } from "../api/index.js";

export interface Example {
  readonly group: string;
  readonly title: string;
  /** A sentence or two on what to look for. */
  readonly context: string;
  readonly options: Partial<Options>;
  readonly text: string;
}

const HEADER_LINE = /^# (\w+): (.*)\r?\n/gm;

/** A file opens with `# field: value` lines: group, title, context, and optionally cpu and passes. */
function parseExample(file: string): Example {
  const header = new Map([...file.matchAll(HEADER_LINE)].map(([, field, value]) => [field, value]));
  return {
    group: header.get("group") ?? "",
    title: header.get("title") ?? "",
    context: header.get("context") ?? "",
    options: {
      cpu: header.get("cpu"),
      passes: header.get("passes")?.split(",") as Pass[] | undefined,
    },
    text: file.replace(HEADER_LINE, ""),
  };
}

const files = import.meta.glob<string>("../../examples/*.mir", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const examples: readonly Example[] = Object.values(files).map(parseExample);
