import { RangeSetBuilder } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { tokenClass } from "./highlight.js";
import { tokenise } from "./tokens.js";

function decorateViewport({ state, viewportLineBlocks }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  for (const block of viewportLineBlocks) {
    const line = state.doc.lineAt(block.from);
    for (const { kind, from, to } of tokenise(line.text)) {
      builder.add(line.from + from, line.from + to, Decoration.mark({ class: tokenClass(kind) }));
    }
  }
  return builder.finish();
}

/** The CodeMirror extension that colours the visible lines. */
export const mirHighlighting = ViewPlugin.define(
  (view) => ({
    decorations: decorateViewport(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.decorations = decorateViewport(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
