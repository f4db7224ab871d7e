/** The examples, as their files describe them. */

import { existsSync, readdirSync, readFileSync } from "node:fs";

const folder = new URL("../examples/", import.meta.url);

export const examples = readdirSync(folder)
  .filter((file) => /\.(mir|s)$/.test(file))
  .map((file) => {
    const text = readFileSync(new URL(file, folder), "utf8");
    const field = (name: string) => text.match(new RegExp(`^${name}: +(.*)`, "m"))[1];
    return {
      file,
      title: field("# title"),
      group: field("# group"),
      name: file.endsWith(".s") ? text.match(/^(\w+):$/m)[1] : field("name"),
      opensOnLanes: text.includes("# view: lanes"),
      isCompiled: existsSync(new URL(file.replace(/\w+$/, "cl"), folder)),
    };
  });
