import { codeFolding, foldEffect } from "@codemirror/language";
import { type ChangeSet, EditorState, type Extension, type Text } from "@codemirror/state";

/** A header of fewer lines is not worth folding. */
const FEWEST_LINES = 4;
/** Each fold costs more than the last, and nobody scrolls through more functions than this. */
const MOST_FOLDS = 200;

/** The line after which a fold opens, and the one before which it closes. */
const STRETCHES = [
  { opens: /^--- \|/, closes: /^(?:\.\.\.|---)/ },
  { opens: /^name:/, closes: /^(?:body:|\.\.\.|---)/ },
];

/** Folds the embedded IR and each function's header whenever the whole text is replaced. */
export const headerFolding: Extension = [
  codeFolding({
    preparePlaceholder: ({ doc }, { from, to }) => {
      const first = doc.lineAt(from);
      const count = doc.lineAt(to).number - first.number;
      return `${count} lines of ${first.text.startsWith("name") ? "header" : "LLVM IR"}`;
    },
    placeholderDOM: (_, unfold, label: string) => {
      const button = Object.assign(document.createElement("button"), { textContent: label });
      button.className = "folded";
      button.addEventListener("click", unfold);
      return button;
    },
  }),
  EditorState.transactionExtender.of((transaction) =>
    transaction.docChanged && isWhole(transaction.changes)
      ? { effects: headers(transaction.newDoc).map((range) => foldEffect.of(range)) }
      : null,
  ),
];

/** Whether the changes leave nothing of the text. */
function isWhole(changes: ChangeSet): boolean {
  let kept = 0;
  changes.iterGaps((_before, _after, length) => (kept += length));
  return kept === 0;
}

function headers(text: Text): { from: number; to: number }[] {
  const found = [];
  let open: { closes: RegExp; line: number } | undefined;
  let line = 0;
  for (const content of text.iterLines()) {
    line++;
    if (open?.closes.test(content)) {
      const range = { from: text.line(open.line).to, to: text.line(line - 1).to };
      if (line - open.line > FEWEST_LINES && found.push(range) === MOST_FOLDS) break;
      open = undefined;
    }
    const stretch = STRETCHES.find(({ opens }) => opens.test(content));
    if (stretch && !open) open = { closes: stretch.closes, line };
  }
  return found;
}
