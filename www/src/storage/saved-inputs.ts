/** The list of the user's inputs. Each is persisted as it changes, and restored on a later visit. */

import { Database, type Entry } from "./database.js";
import { oldDrafts } from "./old-draft.js";
import { FORMAT, parseSettings, type Settings, type Snapshot } from "./snapshot.js";

/** A shorter text is written on every edit. A longer one takes a frame or more, so it waits. */
const LONG_TEXT = 200_000;
const LONG_TEXT_DELAY_MS = 400;

/** Why an input is not in storage. */
export type Failure = "full" | "blocked" | "newer";

/** Only `SavedInputs` changes one. */
export interface SavedInput {
  id: string;
  name: string;
  edited: number;
  settings: Settings;
  /** Absent until it is first needed. */
  text?: string;
  failure?: Failure;
  /** Those that are in storage or on their way there, oldest first. */
  revisions: string[];
  /** Whether any of its revisions has arrived there. */
  stored: boolean;
  /** Whether the text has changed since the last revision. */
  dirty: boolean;
}

interface Listener {
  changed(): void;
  notify(text: string): void;
}

export class SavedInputs {
  readonly #database = new Database();
  readonly #inputs = new Set<SavedInput>();
  readonly #otherTabs = new BroadcastChannel("mirstep-inputs");
  readonly #listener: Listener;
  #timer?: number;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#otherTabs.onmessage = () => void this.#refresh();
  }

  /** The last edited comes first. */
  get list(): SavedInput[] {
    return [...this.#inputs].reverse().sort((a, b) => b.edited - a.edited);
  }

  /** Whether closing the page now could lose text. */
  get unsaved(): boolean {
    return this.list.some(isUnsaved);
  }

  /** Reads the list, and moves the draft of format 1 into it. */
  async restore(): Promise<void> {
    await this.#refresh();
    for (const { snapshot, damaged, remove } of oldDrafts()) {
      if (snapshot.text.trim() === "") continue;
      const input = this.#create(snapshot);
      if (damaged) {
        input.name = "Damaged draft";
        this.#listener.notify("Your old draft is damaged. What was stored is now a saved input.");
      }
      await this.#write(input);
      if (input.stored) remove();
    }
  }

  /** Gives nothing if storage fails, or another tab has just replaced or deleted the input. */
  async load(input: SavedInput): Promise<Snapshot | undefined> {
    input.text ??= await this.#database.text(input.revisions[0] ?? "").catch(() => undefined);
    return input.text === undefined ? undefined : { ...input.settings, text: input.text };
  }

  add(snapshot: Snapshot): SavedInput {
    const input = this.#create(snapshot);
    void this.#write(input);
    return input;
  }

  persist(input: SavedInput, { text, ...settings }: Snapshot): void {
    input.settings = settings;
    if (text !== input.text) {
      Object.assign(input, { text, edited: Date.now(), dirty: true });
      this.#inputs.add(input);
    }
    if (input.dirty && text.length > LONG_TEXT) {
      this.#timer ??= setTimeout(this.flush, LONG_TEXT_DELAY_MS);
    } else void this.#write(input);
  }

  rename(input: SavedInput, name: string): void {
    if (name === input.name) return;
    input.name = name;
    if (!input.dirty) void this.#write(input);
    this.#listener.changed();
  }

  async remove(input: SavedInput): Promise<void> {
    this.#inputs.delete(input);
    this.#listener.changed();
    if (input.revisions.length === 0) return;
    try {
      await this.#database.write({ remove: input.revisions });
      this.#otherTabs.postMessage(null);
    } catch {
      this.#inputs.add(input);
      this.#listener.notify(`The browser would not delete ${input.name}.`);
    }
    // There may now be room for what did not fit.
    this.flush();
  }

  /** Writes every text that waits, or that failed. */
  readonly flush = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const input of this.#inputs) if (input.dirty) void this.#write(input);
  };

  #create({ text, ...settings }: Snapshot): SavedInput {
    const name = /^name: +(\S{1,200})/m.exec(text)?.[1] ?? "Untitled";
    const unwritten = { revisions: [], stored: false, dirty: true };
    const input = { id: randomKey(), name, edited: Date.now(), settings, text, ...unwritten };
    this.#inputs.add(input);
    return input;
  }

  async #write(input: SavedInput): Promise<void> {
    if (input.dirty) await this.#writeText(input);
    // A step or an option is not worth a warning. The next edit gives one if storage still fails.
    else await this.#database.write({ entry: entryOf(input) }).catch(() => undefined);
  }

  async #writeText(input: SavedInput): Promise<void> {
    const { text, stored, revisions: earlier } = input;
    const revision = randomKey();
    input.revisions = [...earlier, revision];
    input.dirty = false;
    try {
      const found = await this.#database.write({ entry: entryOf(input), text, remove: earlier });
      input.revisions = input.revisions.filter((key) => !earlier.includes(key));
      input.stored = true;
      input.failure = undefined;
      if (stored && !found) this.#separate(input);
      this.#otherTabs.postMessage(null);
    } catch (error) {
      input.revisions = input.revisions.filter((key) => key !== revision);
      input.dirty = true;
      input.failure = failureOf(error);
    }
    this.#listener.changed();
  }

  #separate(input: SavedInput): void {
    input.id = randomKey();
    void this.#write(input);
    this.#listener.notify("Another tab changed this input, so your edit is saved as a copy.");
  }

  /** Takes up what other tabs have added, edited and deleted. */
  async #refresh(): Promise<void> {
    // Blocked storage is reported when there is something to save.
    const entries = await this.#database.entries().catch(() => undefined);
    if (!entries) return;
    const others = new Map(entries.map((entry) => [entry.revision, entry]));
    for (const input of this.#inputs) {
      const present = input.revisions.filter((revision) => others.delete(revision));
      if (present.length === 0 && !isUnsaved(input)) this.#inputs.delete(input);
    }
    for (const entry of others.values()) this.#inputs.add(inputOf(entry));
    this.#listener.changed();
  }
}

function isUnsaved({ dirty, stored, revisions }: SavedInput): boolean {
  return dirty || !stored || revisions.length > 1;
}

function entryOf({ id, name, edited, settings, revisions }: SavedInput): Entry {
  return { format: FORMAT, revision: revisions.at(-1) ?? "", id, name, edited, settings };
}

function inputOf({ format, revision, id, name, edited, settings }: Entry): SavedInput {
  const written = { revisions: [revision], stored: true, dirty: false };
  return { id, name, edited, settings: parseSettings(settings, format), ...written };
}

function failureOf(error: unknown): Failure {
  const name = error instanceof DOMException ? error.name : undefined;
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "blocked";
}

/** `crypto.randomUUID` exists only over HTTPS. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
