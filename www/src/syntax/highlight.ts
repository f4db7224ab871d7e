import { css, html, type TemplateResult } from "lit";
import { tokenise, type TokenKind } from "./tokens.js";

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

/** A line of MIR as coloured text. */
export function highlight(line: string): (TemplateResult | string)[] {
  const parts: (TemplateResult | string)[] = [];
  let done = 0;
  for (const { kind, from, to } of tokenise(line)) {
    parts.push(
      line.slice(done, from),
      html`<span class=${tokenClass(kind)}>${line.slice(from, to)}</span>`,
    );
    done = to;
  }
  return [...parts, line.slice(done)];
}

/** A sentence in which registers, opcodes and anything between backticks are set as code. */
export function prose(sentence: string): (TemplateResult | string)[] {
  const code = /(`[^`]+`|[%$]\w+(?:\.\w+)*|\b[A-Z][A-Z0-9]*_\w+)/;
  return sentence
    .split(code)
    .map((part, index) =>
      index % 2 ? html`<code>${highlight(part.replaceAll("`", ""))}</code>` : part,
    );
}
