import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { css, LitElement, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Note, Place, TextEdit } from "../../api/index.js";
import { headerFolding } from "../../syntax/editor-folding.js";
import { mirHighlighting } from "../../syntax/editor-highlighting.js";
import { emit } from "../common/events.js";
import { base } from "../common/theme.js";
import { MOST_NOTES_SHOWN } from "./notes.js";

/** Marks a change that the program made, and not the user. */
const loaded = Annotation.define<true>();

const editorTheme = EditorView.theme({
  "&": { position: "absolute !important", inset: 0, fontSize: "calc(0.87 * var(--text-size))" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: 1.65 },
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

/** The text editor for MIR. It underlines the places of its notes. */
@customElement("mirstep-editor")
export class EditorElement extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: block;
        overflow: hidden;
      }
    `,
  ];

  @property({ attribute: false }) notes: readonly Note[] = [];

  readonly #view = new EditorView({
    extensions: [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      placeholder("Paste MIR here"),
      mirHighlighting,
      headerFolding,
      editorTheme,
      EditorView.contentAttributes.of({ "aria-label": "MIR input", tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        this.#onUpdate(update);
      }),
    ],
    // Without a root of its own, CodeMirror would put its styles into the document.
    root: this.attachShadow({ mode: "open" }),
  });

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Replaces the text, as one change that the user can undo. */
  load(text: string): void {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: [
        loaded.of(true),
        isolateHistory.of("full"),
        Transaction.addToHistory.of(this.#view.state.doc.length > 0),
      ],
    });
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** Makes a remedy's edits, as one change that the user can undo, and scrolls to the first. */
  apply(edits: readonly TextEdit[]): void {
    const { state } = this.#view;
    const changes = edits.map(({ place, text }) => ({
      ...offsets(state.doc, place),
      insert: text,
    }));
    if (changes.length === 0) return;
    const first = Math.min(...changes.map(({ from }) => from));
    this.#view.dispatch({
      changes,
      selection: { anchor: first },
      effects: EditorView.scrollIntoView(state.doc.lineAt(first).from),
      annotations: [loaded.of(true), isolateHistory.of("full")],
    });
  }

  /** Replaces the text as if the user had pasted over all of it. */
  paste(text: string): void {
    this.load(text);
    emit(this, "mirstep-edit", { replacesAll: true });
  }

  /** Selects a place and scrolls to it. */
  locate(place: Place): void {
    const { from, to } = offsets(this.#view.state.doc, place);
    this.#view.focus();
    this.#view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
  }

  override render(): HTMLElement {
    return this.#view.dom;
  }

  override updated(changes: PropertyValues<this>): void {
    if (!changes.has("notes")) return;
    const { state } = this.#view;
    const diagnostics = this.notes
      .slice(0, MOST_NOTES_SHOWN)
      .flatMap((note) => diagnose(state.doc, note));
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  #onUpdate({ docChanged, startState, transactions }: ViewUpdate): void {
    if (!docChanged || transactions.some((transaction) => transaction.annotation(loaded))) return;
    const { from, to } = startState.selection.main;
    emit(this, "mirstep-edit", { replacesAll: to - from === startState.doc.length });
  }
}

function diagnose(text: Text, { severity, message, place }: Note): Diagnostic[] {
  return place ? [{ ...offsets(text, place), severity, message }] : [];
}

/** The text may have been edited since the place was worked out, so it is kept inside the text. */
function offsets(text: Text, { line, column, endColumn }: Place): { from: number; to: number } {
  const { from, to } = text.line(Math.min(line, text.lines));
  return { from: Math.min(from + column - 1, to), to: Math.min(from + endColumn - 1, to) };
}
