import { css, html, type TemplateResult } from "lit";
import { MNEMONIC, tokenise, type TokenKind } from "./tokens.js";

const CODE_IN_PROSE = new RegExp(
  String.raw`(\`[^\`]+\`|(?:\B-)?[%$]\w+(?:\.\w+)*|\b[A-Z][A-Z0-9]*_\w+|\b${MNEMONIC}|KC\d\[\d+\]\.[XYZW]+)`,
);

export function tokenClass(kind: TokenKind): string {
  return `token-${kind}`;
}

/** Opcodes, registers and numbers carry the meaning; the bookkeeping around them recedes. */
export const tokenStyles = css`
  .token-opcode {
    font-weight: 650;
  }
  .token-register {
    color: var(--register);
  }
  .token-number {
    color: var(--number);
  }
  .token-label {
    font-weight: 650;
    color: var(--register);
  }
  .token-comment,
  .token-memory,
  .token-key,
  .token-implicit,
  .token-flag,
  .token-class {
    color: var(--muted);
  }
`;

/** A line of MIR as coloured text, or a part of it in the colours that it has in the whole. */
export function highlight(
  line: string,
  { start, end } = { start: 0, end: line.length },
): (TemplateResult | string)[] {
  const parts: (TemplateResult | string)[] = [];
  let done = start;
  for (const token of tokenise(line)) {
    const [from, to] = [Math.max(token.from, start), Math.min(token.to, end)];
    if (from >= to) continue;
    parts.push(
      line.slice(done, from),
      html`<span class=${tokenClass(token.kind)}>${line.slice(from, to)}</span>`,
    );
    done = to;
  }
  return [...parts, line.slice(done, end)];
}

/** A sentence in which registers, opcodes and anything between backticks are set as code. */
export function prose(sentence: string): (TemplateResult | string)[] {
  return sentence
    .split(CODE_IN_PROSE)
    .map((part, index) =>
      index % 2 ? html`<code>${highlight(part.replaceAll("`", ""))}</code>` : part,
    );
}
