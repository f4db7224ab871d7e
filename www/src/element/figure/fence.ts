/** Reads the settings after the language of a fenced block. */

import type { Attributes } from "../attributes.js";
import { Mistake } from "../mistakes.js";

/** A value without quotes ends at a space, or at a comma that another setting follows. */
const SETTING =
  /[\s,]*([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s"']*?)))?(?=\s|$|,\s*(?:$|[\w-]+=|editable\b))/gy;

/**
 * Such as `cpu=gfx900 show="sentence picture" editable`, or with commas for spaces, as is usual in
 * mdBook. A name that is repeated makes a list.
 * @throws {Mistake} if some of it is no setting.
 */
export function settingsIn(words: string): Attributes {
  const settings = new Map<string, string>();
  let done = 0;
  for (const [whole, name = "", double, single, bare] of words.matchAll(SETTING)) {
    const [earlier, value] = [settings.get(name), double ?? single ?? bare ?? ""];
    settings.set(name, earlier ? earlier + (name === "set" ? ";" : ",") + value : value);
    done += whole.length;
  }
  const rest = words.slice(done).replace(/^[\s,]+/, "");
  if (rest) throw new Mistake(`\`${rest}\` is no setting. Write \`name=value\` or \`name="a b"\`.`);
  return Object.fromEntries(settings);
}
