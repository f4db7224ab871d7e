/** Colours one line of MIR or assembly by the shape of its words. The editor and the listing share it. */

/** Tried in this order at each place in a line. */
const PATTERNS = {
  comment: /(?<!\S)(?:[#;]|\/\/).*|\/\*.*?\*\/|^(?:---|\.\.\.)/,
  memory: /(?::: \(|\bdebug-location ).*/,
  label: /%?\bbb\.\d+[\w.-]*|\.LBB\w+/,
  key: /^\s*(?:- )?[a-zA-Z_]\w*:(?!\S)/,
  string: /"[^"]*"|'[^']*'/,
  implicit: /\bimplicit(?:-def)?\b(?: (?:dead|killed|undef))?(?: \$\w+)?/,
  flag: /\b(?:killed|dead|undef|renamable|early-clobber|nofpexcept|nuw|nsw|disjoint|exact)\b/,
  register:
    /[%$][\w.-]+|\bKC\d\[\d+\]\.[XYZW]+|(?<![(\w])[vsa](?:\d+(?:\.[lh])?\b|\[\d+:\d+\])|\b(?:vcc|exec)(?:_lo|_hi)?\b/,
  class: /(?<=%[\w.]+):\w+/,
  opcode: /\b[A-Z][A-Z0-9_]\w*|^\s*[a-z]+_\w+/,
  number: /(?<![\w.!])-?(?:0x[\dA-Fa-f]+|\d+(?:\.\d+(?:e[+-]?\d+)?)?)\b/,
};

/** The source of a pattern for an instruction's name in assembly. */
export const MNEMONIC = /(?:[sv]|ds|global|flat|scratch|t?buffer|image)_\w+/.source;

export type TokenKind = keyof typeof PATTERNS;

export interface Token {
  readonly kind: TokenKind;
  readonly from: number;
  readonly to: number;
}

const KINDS = Object.keys(PATTERNS) as TokenKind[];
const ANY_TOKEN = new RegExp(
  KINDS.map((kind) => `(?<${kind}>${PATTERNS[kind].source})`).join("|"),
  "g",
);

/** The rest of a longer line stays plain, which bounds the work on any paste. */
const LONGEST_COLOURED_LINE = 2000;

/** The coloured stretches of a line, in order. */
export function* tokenise(line: string): Generator<Token> {
  for (const match of line.slice(0, LONGEST_COLOURED_LINE).matchAll(ANY_TOKEN)) {
    const kind = KINDS.find((name) => match.groups?.[name] !== undefined);
    if (kind) yield { kind, from: match.index, to: match.index + match[0].length };
  }
}
