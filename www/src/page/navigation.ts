/**
 * Which input is on show: an example, a link, or one of the user's own. Each has an entry in the
 * browser's history, so Back, Forward and a reload find it again. Text is never written over:
 * replacing all of it starts a new input, and editing an example or a link saves a copy.
 */

import type { ReactiveControllerHost } from "lit";
import type { Options } from "../api/index.js";
import { isLink, LinkError, readLink } from "../storage/link.js";
import { type SavedInput, SavedInputs } from "../storage/saved-inputs.js";
import { FORMAT, parseSettings, type Settings } from "../storage/snapshot.js";
import { type Example, exampleNamed, examples } from "./examples.js";
import type { Message } from "./message-bar.js";
import {
  BLANK_WORKSPACE,
  settingsOf,
  snapshotOf,
  type Workspace,
  workspaceOf,
  workspaceOfExample,
} from "./workspace.js";

/** Safari refuses to change the history more than about three times a second. */
const HISTORY_DELAY_MS = 500;

/** With neither `saved` nor `link`, it is an example or a new input that is still blank. */
export interface OpenInput {
  workspace: Workspace;
  saved?: SavedInput;
  /** The fragment of the link that it came from, until it is edited. */
  link?: string;
}

/** What an entry of the history holds: a saved input's id, or how anything else was set. */
interface HistoryState {
  readonly format?: number;
  readonly id?: string;
  readonly settings?: Settings;
}

export class Navigation {
  current: OpenInput = { workspace: BLANK_WORKSPACE };
  message?: Message;
  readonly inputs = new SavedInputs({
    changed: () => {
      this.#host.requestUpdate();
    },
    notify: (text) => {
      this.say({ text, warns: true });
    },
  });

  readonly #host: ReactiveControllerHost;
  readonly #onOpen: () => void;
  /** The editor knows an input's undo history by its object, so each saved input keeps one. */
  readonly #opened = new WeakMap<SavedInput, OpenInput>();
  /** What is being fetched to be shown. Anything that is opened meanwhile overtakes it. */
  #loading?: Promise<OpenInput | undefined>;
  /** Whether the input on show took the place of the one before it in the history. */
  #replaced = false;
  #timer?: number;

  constructor(host: ReactiveControllerHost, onOpen: () => void) {
    this.#host = host;
    this.#onOpen = onOpen;
  }

  /** Opens what the address or the history names, or else the last edited input, or an example. */
  async restore(): Promise<void> {
    addEventListener("popstate", () => {
      this.message = undefined;
      void this.#load(this.#fromHistory(), "replace");
    });
    addEventListener("beforeunload", (event) => {
      this.#flush();
      if (this.inputs.unsaved) event.preventDefault();
    });
    addEventListener("pagehide", this.#flush);
    document.addEventListener("visibilitychange", this.#flush);
    const restoring = async (): Promise<OpenInput> => {
      await this.inputs.restore();
      return (await this.#fromHistory()) ?? (await this.#latest());
    };
    await this.#load(restoring(), "replace");
  }

  openExample(example: Example): void {
    const { view } = this.current.workspace;
    const workspace = workspaceOfExample(example);
    const panel = workspace.view.panel ?? view.panel;
    this.#open({ workspace: { ...workspace, view: { ...view, panel } } }, "push");
  }

  async openSaved(saved: SavedInput): Promise<void> {
    this.#updateHistory();
    await this.#load(this.#fromSaved(saved), "push");
  }

  /** Starts a new input in place of the one on show. */
  openText(text: string, options: Partial<Options>): void {
    const { workspace: before, saved: wasSaved } = this.current;
    if (wasSaved && text === before.text) {
      this.#onOpen();
      return;
    }
    const wasBlank = !wasSaved && before.text.trim() === "";
    const replaced = !wasBlank || this.#replaced;
    const { compare, view } = before;
    const input: OpenInput = { workspace: { ...BLANK_WORKSPACE, text, options, compare, view } };
    if (text.trim() !== "") this.#save(input);
    this.#open(input, wasBlank ? "replace" : "push");
    this.#replaced = replaced;
  }

  /** Returns to the input that the one on show has just replaced, if it has. Both are kept. */
  undoReplacement(): void {
    if (this.#replaced) history.back();
    this.#replaced = false;
  }

  change(change: Partial<Workspace>): void {
    const input = this.current;
    const before = input.workspace;
    const workspace = { ...before, ...change };
    const forks = !input.saved && workspace.text !== before.text && workspace.text.trim() !== "";
    if (forks) this.#updateHistory();
    input.workspace = workspace;
    if (forks) {
      this.#save(input);
      this.#record(before.text.trim() === "" ? "replace" : "push");
    } else if (input.saved) this.inputs.persist(input.saved, snapshotOf(workspace));
    this.#timer ??= setTimeout(this.#updateHistory, HISTORY_DELAY_MS);
    this.#host.requestUpdate();
  }

  /** Deletes a saved input, and offers it back. */
  async remove(saved: SavedInput): Promise<void> {
    const snapshot = await this.inputs.load(saved);
    await this.inputs.remove(saved);
    if (this.inputs.list.includes(saved)) return;
    if (this.current.saved === saved) await this.#load(this.#latest(), "replace");
    if (!snapshot) return;
    const act = (): void => void this.openSaved(this.inputs.add(snapshot));
    this.say({ text: `Deleted ${saved.name}.`, action: { label: "Undo", act } });
  }

  say(message?: Message): void {
    this.message = message;
    this.#host.requestUpdate();
  }

  #save(input: OpenInput): void {
    input.saved = this.inputs.add(snapshotOf(input.workspace));
    input.link = undefined;
    this.#opened.set(input.saved, input);
  }

  /** If there turns out to be nothing to open, what is on show stays. */
  async #load(loading: Promise<OpenInput | undefined>, how: "push" | "replace"): Promise<void> {
    this.#loading = loading;
    const input = await loading;
    if (this.#loading !== loading) return;
    this.#loading = undefined;
    if (input) this.#open(input, how);
    else this.#updateHistory();
  }

  #open(input: OpenInput, how: "push" | "replace"): void {
    if (how === "push") {
      this.#updateHistory();
      this.message = undefined;
    }
    this.#loading = undefined;
    this.#replaced = false;
    this.current = input;
    this.#onOpen();
    this.#host.requestUpdate();
    this.#record(how);
  }

  #record(how: "push" | "replace"): void {
    const { workspace, saved, link = "" } = this.current;
    const state: HistoryState = saved
      ? { id: saved.id }
      : { format: FORMAT, settings: settingsOf(workspace) };
    history[`${how}State`](state, "", location.pathname + location.search + link);
  }

  /** While an input loads, the history may already be at that input's entry. */
  readonly #updateHistory = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#loading) this.#record("replace");
  };

  readonly #flush = (): void => {
    this.inputs.flush();
    if (this.#timer !== undefined) this.#updateHistory();
  };

  async #fromHistory(): Promise<OpenInput | undefined> {
    const { format = FORMAT, id, settings: stored } = (history.state ?? {}) as HistoryState;
    const settings = stored && parseSettings(stored, format);
    if (isLink(location.hash)) return this.#fromLink(location.hash, settings);
    if (settings) {
      const text = exampleNamed(settings.example)?.text ?? "";
      return { workspace: workspaceOf({ ...settings, text }) };
    }
    const saved = this.inputs.list.find((input) => input.id === id);
    return saved && this.#fromSaved(saved);
  }

  async #fromLink(link: string, settings?: Settings): Promise<OpenInput | undefined> {
    try {
      return { workspace: workspaceOf({ ...(await readLink(link)), ...settings }), link };
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.say({ text: error.message, warns: true });
      return undefined;
    }
  }

  async #fromSaved(saved: SavedInput): Promise<OpenInput | undefined> {
    const snapshot = await this.inputs.load(saved);
    if (!snapshot) {
      this.say({ text: `${saved.name} could not be read from storage.`, warns: true });
      return undefined;
    }
    const input = this.#opened.get(saved) ?? { workspace: workspaceOf(snapshot), saved };
    this.#opened.set(saved, input);
    return input;
  }

  async #latest(): Promise<OpenInput> {
    const [[saved], [example]] = [this.inputs.list, examples];
    const input = saved && (await this.#fromSaved(saved));
    return input ?? { workspace: example ? workspaceOfExample(example) : BLANK_WORKSPACE };
  }
}
