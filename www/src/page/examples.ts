/** The examples: each `.mir` and `.s` file of www/examples, in the order of their names. */

import type { Options, Pass, Rules } from "../api/index.js";

export interface Example {
  /** Its file's name without the number, so that it survives a change of order. */
  readonly name: string;
  readonly group: string;
  readonly title: string;
  /** A sentence or two on what to look for. */
  readonly context: string;
  readonly options: Partial<Options>;
  /** The words for its view, as in a link. */
  readonly view: readonly string[];
  readonly text: string;
  /** The program that it was compiled from. */
  readonly source?: string;
}

const HEADER_LINE = /^# (\w+): (.*)\r?\n/gm;

const files = import.meta.glob<string>("../../examples/*.{mir,s,cl}", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A file opens with `# field: value` lines: group, title, context, cpu, and optionally passes, rules and view. */
function parseExample([path, file]: [string, string]): Example {
  const header = new Map([...file.matchAll(HEADER_LINE)].map(([, field, value]) => [field, value]));
  return {
    name: path.replace(/.*\/\d+-|\.\w+$/g, ""),
    group: header.get("group") ?? "",
    title: header.get("title") ?? "",
    context: header.get("context") ?? "",
    options: {
      cpu: header.get("cpu"),
      passes: header.get("passes")?.split(",") as Pass[] | undefined,
      rules: header.get("rules") as Rules | undefined,
    },
    view: header.get("view")?.split(",") ?? [],
    text: file.replace(HEADER_LINE, ""),
    source: files[path.replace(/\w+$/, "cl")]?.trimEnd(),
  };
}

export const examples: readonly Example[] = Object.entries(files)
  .filter(([path]) => !path.endsWith(".cl"))
  .map(parseExample);

export function exampleNamed(name: string | null): Example | undefined {
  return examples.find((example) => example.name === name);
}
