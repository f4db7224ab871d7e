import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, type ChangeSet, EditorState, type Text, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { css, LitElement, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Note, Place, TextEdit } from "../../api/index.js";
import { headerFolding } from "../../syntax/editor-folding.js";
import { mirHighlighting } from "../../syntax/editor-highlighting.js";
import { emit } from "../common/events.js";
import { base } from "../common/theme.js";
import { editorTheme } from "./editor-theme.js";
import { firstInstruction } from "./first-instruction.js";
import { MOST_NOTES_SHOWN } from "./notes.js";

/** Marks a change that the program made, and not the user. */
const loaded = Annotation.define<true>();

/** Puts a line second from the top. CodeMirror's own way would move the page too. */
const scrollOnlyEditor = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "start") return false;
  const { top } = view.lineBlockAt(head);
  view.scrollDOM.scrollTo(0, top > 0 ? top + view.documentPadding.top - view.defaultLineHeight : 0);
  return true;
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

  readonly #blank = EditorState.create({
    extensions: [
      lineNumbers(),
      history(),
      keymap.of([
        ...defaultKeymap,
        ...historyKeymap,
        // Reached only when there is nothing left to undo.
        { key: "Mod-z", run: () => this.#undoReplacement() },
      ]),
      placeholder("Paste MIR or assembly here"),
      mirHighlighting,
      headerFolding,
      editorTheme,
      scrollOnlyEditor,
      EditorView.contentAttributes.of({ "aria-label": "MIR input", tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        this.#onUpdate(update);
      }),
    ],
  });
  readonly #view = new EditorView({
    state: this.#blank,
    // Without a root of its own, CodeMirror would put its styles into the document.
    root: this.attachShadow({ mode: "open" }),
  });

  /** Each input that `show` was given, as the user left it, with its own undo history. */
  readonly #states = new WeakMap<object, EditorState>();
  #input?: object;
  /** What takes back the last `apply`, until the user edits the same place. */
  #inverse?: ChangeSet;

  get text(): string {
    return this.#view.state.doc.toString();
  }

  get canRevert(): boolean {
    return this.#inverse !== undefined;
  }

  /** Switches to another input. `text` is used the first time that it is shown. */
  show(input: object, text: string): void {
    const state =
      this.#states.get(input) ??
      this.#blank.update({
        changes: { from: 0, insert: text },
        annotations: Transaction.addToHistory.of(false),
      }).state;
    const isNew = !this.#states.has(input);
    this.#input = input;
    this.#inverse = undefined;
    this.#view.setState(state);
    this.#states.set(input, state);
    // A single line is one that the user has started to type.
    if (isNew && state.doc.lines === 1) this.#view.dispatch({ selection: { anchor: text.length } });
    this.#scrollTo(state.selection.main.from || firstInstruction(state.doc));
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
    const changes = state.changes(
      edits.map(({ place, text }) => ({ ...offsets(state.doc, place), insert: text })),
    );
    this.#change(changes);
    this.#inverse = changes.invert(state.doc);
  }

  /** Takes back the last `apply`, and leaves whatever was typed since. */
  revert(): void {
    if (this.#inverse) this.#change(this.#inverse);
    this.#inverse = undefined;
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

  #change(changes: ChangeSet): void {
    const [first] = rangesOf(changes);
    if (!first) return;
    this.#view.dispatch({
      changes,
      selection: { anchor: first.from },
      annotations: [loaded.of(true), isolateHistory.of("full")],
    });
    this.#scrollTo(first.from);
  }

  #scrollTo(offset: number): void {
    this.#view.dispatch({ effects: EditorView.scrollIntoView(offset, { y: "start" }) });
  }

  #undoReplacement(): boolean {
    emit(this, "mirstep-undo", undefined);
    return true;
  }

  #onUpdate(update: ViewUpdate): void {
    const { changes, docChanged, state, transactions } = update;
    const byUser = docChanged && !transactions.some((made) => made.annotation(loaded));
    const replacesAll = byUser && isReplacement(update);
    // What replaces an input is a new one, so the old one keeps its state.
    if (this.#input && !replacesAll) this.#states.set(this.#input, state);
    if (!byUser) return;
    const inverse = this.#inverse;
    const touched = inverse && rangesOf(inverse).some((at) => changes.touchesRange(at.from, at.to));
    this.#inverse = touched ? undefined : inverse?.map(changes);
    emit(this, "mirstep-edit", { replacesAll });
  }
}

/** Whether the user typed or pasted over the whole text, give or take blanks at its ends. */
function isReplacement({ startState, transactions }: ViewUpdate): boolean {
  if (!transactions.some((made) => made.isUserEvent("input") || made.isUserEvent("delete"))) {
    return false;
  }
  const { from, to } = startState.selection.main;
  const [before, after] = [startState.doc.iterRange(0, from), startState.doc.iterRange(to)];
  return [before, after].every((pieces) => {
    for (const piece of pieces) if (piece.trim() !== "") return false;
    return true;
  });
}

/** The ranges that changes replace. */
function rangesOf(changes: ChangeSet): { from: number; to: number }[] {
  const ranges: { from: number; to: number }[] = [];
  changes.iterChangedRanges((from, to) => ranges.push({ from, to }));
  return ranges;
}

function diagnose(text: Text, { severity, message, place }: Note): Diagnostic[] {
  return place ? [{ ...offsets(text, place), severity, message }] : [];
}

/** The text may have been edited since the place was worked out, so it is kept inside the text. */
function offsets(text: Text, { line, column, endColumn }: Place): { from: number; to: number } {
  const { from, to } = text.line(Math.min(line, text.lines));
  return { from: Math.min(from + column - 1, to), to: Math.min(from + endColumn - 1, to) };
}
