/**
 * Students' work on exercises and examples, in `localStorage`, which a closing page can still write.
 *
 * Each change is stored under a new key, and deletes the version that it was made from. So two tabs
 * never write over each other: each leaves a version of its own.
 */

import * as v from "valibot";

const PREFIX = "mirstep-work:";

const schema = v.object({
  format: v.literal(1),
  name: v.string(),
  page: v.string(),
  title: v.string(),
  given: v.string(),
  text: v.nullable(v.string()),
  choice: v.nullable(v.string()),
  solved: v.boolean(),
  edited: v.number(),
});

export type Version = v.InferOutput<typeof schema> & { readonly key: string };

/** The exercise or example that work belongs to. */
export type Subject = Pick<Version, "name" | "page" | "title" | "given">;

/** What cannot be read, such as a later format, is passed over and left in place. */
function read(key: string): Version[] {
  try {
    return [{ ...v.parse(schema, JSON.parse(localStorage.getItem(key) ?? "")), key }];
  } catch {
    return [];
  }
}

/** All the work on this site, the latest first. There is none where storage is blocked. */
export function savedWork(): Version[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(read).sort((a, b) => b.edited - a.edited);
  } catch {
    return [];
  }
}

export function forget({ key }: Version): void {
  localStorage.removeItem(key);
}

/** Whether it has text that the student wrote. */
export function hasOwnText({ text, given }: Version): boolean {
  return text !== null && text.trim() !== "" && text.trim() !== given.trim();
}

/** This tab's work on one subject. */
export class Work {
  /** The version on show. */
  current?: Version;
  /** Whether the last change could not be stored. */
  unsaved = false;
  readonly #subject: Subject;
  /** The stored version that the next change takes the place of. */
  #replaces?: Version;

  constructor(subject: Subject) {
    this.#subject = subject;
    this.current = this.#replaces = this.#versions()[0];
  }

  /** Whether the subject's code has changed since the version on show was written. */
  get outdated(): boolean {
    const { current } = this;
    return !!current && hasOwnText(current) && current.given.trim() !== this.#subject.given.trim();
  }

  /** The student's other texts: from other tabs, or from before one was replaced. */
  others(): Version[] {
    const texts = new Set([this.current?.text]);
    return this.#versions().filter((version) => {
      const isNew = hasOwnText(version) && !texts.has(version.text);
      texts.add(version.text);
      return isNew;
    });
  }

  /** Stores an edit of the text on show. */
  type(text: string): void {
    this.#change({ text, choice: null });
  }

  /** Stores a text that takes the place of the one on show, which stays among the others. */
  replace(text: string): void {
    const own = this.#replaces && hasOwnText(this.#replaces);
    const copy = this.#versions().find((version) => version.text === text);
    if (own) this.#replaces = copy;
    this.type(text);
  }

  choose(choice: string): void {
    this.#change({ text: null, choice });
  }

  /** Once solved, an exercise stays so, whatever is tried next. */
  solve(): void {
    if (this.current && !this.current.solved) this.#store({ ...this.current, solved: true });
  }

  /** A site may use a name on several pages. So the page or the code must agree too, but either may change. */
  #versions(): Version[] {
    const { name, page, given } = this.#subject;
    return savedWork().filter(
      (version) => version.name === name && (version.page === page || version.given === given),
    );
  }

  #change(answer: Pick<Version, "text" | "choice">): void {
    const solved = this.current?.solved ?? false;
    // A clock that has been set back must not bury the latest version.
    const edited = Math.max(Date.now(), (this.current?.edited ?? 0) + 1);
    this.#store({ format: 1, ...this.#subject, ...answer, solved, edited });
  }

  #store(version: Omit<Version, "key">): void {
    const key = PREFIX + crypto.getRandomValues(new BigUint64Array(1)).join();
    this.current = { ...version, key };
    try {
      localStorage.setItem(key, JSON.stringify({ ...version, key: undefined }));
      if (this.#replaces) forget(this.#replaces);
      this.#replaces = this.current;
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
  }
}
