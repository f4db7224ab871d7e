import { EditorView } from "@codemirror/view";

export const editorTheme = EditorView.theme({
  "&": { position: "absolute !important", inset: 0, fontSize: "calc(0.87 * var(--text-size))" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: 1.55 },
  ".cm-content": { padding: "0.6rem 0", caretColor: "var(--ink)", outline: "none" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.5rem 0 0.7rem" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".folded": {
    minHeight: 0,
    marginLeft: "0.8em",
    padding: "0 0.6em",
    borderColor: "var(--rule)",
    background: "var(--paper)",
    color: "var(--muted)",
    fontFamily: "var(--sans)",
  },
  ".cm-tooltip": { background: "var(--surface)", border: "1px solid var(--control-rule)" },
  // CodeMirror's own underline is a data: image, which a strict security policy blocks.
  ".cm-lintRange": {
    backgroundImage: "none !important",
    textDecoration: "underline wavy var(--warning)",
  },
  ".cm-lintRange-info": { textDecoration: "underline dotted var(--accent)" },
  ".cm-lintRange-error": {
    backgroundColor: "var(--removed-wash)",
    textDecorationColor: "var(--removed)",
  },
  // CodeMirror notices by itself that its lines have started to wrap.
  "@media (width < 38em)": {
    ".cm-content": { flexShrink: 1, whiteSpace: "break-spaces", overflowWrap: "anywhere" },
  },
});
