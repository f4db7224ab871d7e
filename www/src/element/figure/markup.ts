/** The few pieces of HTML that a figure adds to the core's. Like those, each is one line of valid XML. */

import { tokenise, type TokenKind } from "../../syntax/tokens.js";

/** The classes of the core's style sheet. */
const COLOURS: Partial<Record<TokenKind, string>> = {
  opcode: "opcode",
  label: "opcode",
  register: "register",
  number: "number",
};

/** Site generators give meanings to newlines and braces too. */
export function escaped(text: string): string {
  return text.replace(/[&<>"{\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `inside` is HTML. An attribute that is undefined is left out. */
export function tag(
  name: string,
  attributes: Readonly<Record<string, string | undefined>>,
  inside: string,
): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escaped(value)}"`,
  );
  return `<${name}${pairs.join("")}>${inside}</${name}>`;
}

/** A sentence with its code between backticks. */
export function prose(sentence: string): string {
  return escaped(sentence).replace(/`([^`]+)`/g, "<code>$1</code>");
}

/** Each line is an element, so that it wraps with a hanging indent. */
export function coloured(mir: string): string {
  const lines = mir.split(/(?<=\n)/).map((line) => {
    let [html, done] = ["", 0];
    for (const { kind, from, to } of tokenise(line)) {
      const token = escaped(line.slice(from, to));
      html += escaped(line.slice(done, from));
      html += tag("span", { class: `mirstep-${COLOURS[kind] ?? "aside"}` }, token);
      done = to;
    }
    return tag("span", {}, html + escaped(line.slice(done)));
  });
  return lines.join("");
}
