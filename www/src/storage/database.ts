/**
 * The saved inputs in IndexedDB.
 *
 * Each edit is stored under a new key, its revision, and deletes the revision that it was made
 * from. So two tabs that edit one input never overwrite each other, and a write need not read
 * first, which a page that is closing would have no time for.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** What is stored beside a text. It is small, so listing and stepping never touch the text. */
export interface Entry {
  readonly format: number;
  readonly revision: string;
  /** The same in every revision of an input. */
  readonly id: string;
  readonly name: string;
  /** When the text last changed, in milliseconds since 1970. */
  readonly edited: number;
  readonly settings: unknown;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  texts: { key: string; value: string };
}

/** Its methods throw the browser's own error when storage is blocked or full. */
export class Database {
  /** Once it is at hand, a write starts at once, which is in time even as the page closes. */
  #connection?: IDBPDatabase<Schema>;
  #opening?: Promise<IDBPDatabase<Schema>>;

  async entries(): Promise<Entry[]> {
    const transaction = (await this.#open()).transaction(["entries", "texts"], "readwrite");
    const store = transaction.objectStore("entries");
    const read = async (): Promise<Entry[]> => {
      const revisions = new Set(await transaction.objectStore("texts").getAllKeys());
      const entries = await store.getAll();
      // Stepping through a revision that another tab has replaced leaves an entry with no text.
      const orphans = entries.filter(({ revision }) => !revisions.has(revision));
      await Promise.all(orphans.map(({ revision }) => store.delete(revision)));
      return entries.filter(({ revision }) => revisions.has(revision));
    };
    const [entries] = await Promise.all([read(), transaction.done]);
    return entries;
  }

  async text(revision: string): Promise<string | undefined> {
    return (await this.#open()).get("texts", revision);
  }

  /** Makes the whole change or none of it. Returns whether any revision to remove was there. */
  async write(change: { entry?: Entry; text?: string; remove?: string[] }): Promise<boolean> {
    const { entry, text, remove = [] } = change;
    const connection = this.#connection ?? (await this.#open());
    const transaction = connection.transaction(["entries", "texts"], "readwrite");
    const [entries, texts] = [transaction.objectStore("entries"), transaction.objectStore("texts")];
    const outcome = Promise.all([
      Promise.all(remove.map((revision) => texts.count(revision))),
      ...remove.flatMap((revision) => [entries.delete(revision), texts.delete(revision)]),
      entry && entries.put(entry),
      entry && text !== undefined && texts.put(text, entry.revision),
      transaction.done,
    ]);
    transaction.commit();
    const [counts] = await outcome;
    return counts.some((count) => count > 0);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    try {
      this.#opening ??= openDB<Schema>("mirstep", 1, {
        upgrade(connection) {
          connection.createObjectStore("entries", { keyPath: "revision" });
          connection.createObjectStore("texts");
        },
        // A later release in another tab is waiting to upgrade the database.
        blocking: this.#close,
        terminated: this.#close,
      });
      return (this.#connection = await this.#opening);
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  readonly #close = (): void => {
    this.#connection?.close();
    this.#connection = this.#opening = undefined;
  };
}
