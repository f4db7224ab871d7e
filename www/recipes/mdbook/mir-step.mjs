// A preprocessor that makes a figure of each block fenced as ```mir-step,cpu=gfx900,editable.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { json } from "node:stream/consumers";

/** Any fenced block, so that a sample inside a longer fence is left alone. It may be in a list or a quote. */
const BLOCK =
  /^(?<lead>(?:[ \t>]|[-*+] |\d+[.)] )*)(?<fence>(?<mark>[`~])\k<mark>{2,})(?<info>[^`\n]*)\n(?<body>(?:.*\n)*?)[ \t>]*\k<fence>\k<mark>*[ \t]*$/gm;
const OURS = /^\s*mir-step(?![^\s,])/;

function chaptersOf(items) {
  return items.flatMap(({ Chapter }) =>
    Chapter ? [Chapter, ...chaptersOf(Chapter.sub_items)] : [],
  );
}

function blocksOf({ content, source_path }, source) {
  const matches = [...content.matchAll(BLOCK)].filter(({ groups }) => OURS.test(groups.info));
  return matches.map(({ index, groups: { lead, info, body } }) => ({
    text: body.replace(new RegExp(`^[ \\t>]{0,${lead.length}}`, "gm"), ""),
    settings: info.replace(OURS, ""),
    file: join(source, source_path ?? ""),
    line: content.slice(0, index).split("\n").length,
  }));
}

// mdBook first asks whether a renderer is supported.
if (process.argv[2] === "supports") process.exit(process.argv[3] === "html" ? 0 : 1);

const [{ root, config }, book] = await json(process.stdin);
const source = config.book.src ?? "src";
const chapters = chaptersOf(book.items);
for (const chapter of chapters) chapter.content = chapter.content.replaceAll("\r\n", "\n");

const program = join(root, source, "mirstep/prerender.mjs");
const { status, stdout } = spawnSync(process.execPath, [program], {
  input: JSON.stringify(chapters.flatMap((chapter) => blocksOf(chapter, source))),
  stdio: ["pipe", "pipe", "inherit"],
  maxBuffer: Infinity,
});
if (status !== 0) process.exit(1);

const figures = JSON.parse(stdout);
for (const chapter of chapters) {
  chapter.content = chapter.content.replace(BLOCK, (block, lead, fence, mark, info) =>
    // The div makes it a block of HTML, which lasts until an empty line.
    OURS.test(info)
      ? `${lead}<div>${figures.shift()}</div>\n${lead.replace(/[^>\t]/g, " ")}`
      : block,
  );
}
process.stdout.write(JSON.stringify(book));
