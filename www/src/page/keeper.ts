/** Keeps the user's work across visits: their draft in storage, and a link's text in the address. */

import type { LitElement, ReactiveController } from "lit";
import { download } from "../components/common/files.js";
import { DraftStore, type Found } from "../storage/draft.js";
import { isLink, LinkError, readLink, writeLink } from "../storage/link.js";
import type { Message } from "./message-bar.js";
import { onlyMoved, type Sheet } from "./sheet.js";
import { sheetOf, snapshotOf } from "./snapshots.js";

/** Saving waits this long, so that typing saves a few times a second at most. */
const SAVE_DELAY_MS = 400;

interface Desk extends LitElement {
  readonly sheet: Sheet;
  /** What the user last wrote. */
  draft: Sheet;
  open(sheet: Sheet): void;
}

export class Keeper implements ReactiveController {
  message?: Message;
  /** Whether the sheet came from a link. Edits to it go to the address, and spare the draft. */
  linked = false;
  readonly #desk: Desk;
  readonly #store = new DraftStore();
  #savedDraft?: Sheet;
  /** The sheet that the address holds. */
  #addressed?: Sheet;
  /** The fragment that was last read or written. Any other is one that the user has gone to. */
  #fragment = "";
  #timer?: number;
  /** A failure to save is said once, and again only after a success. */
  #failing = false;

  constructor(desk: Desk) {
    this.#desk = desk;
    desk.addController(this);
  }

  /** Opens the link in the address, or else the draft, or else `fallback`. */
  async restore(fallback: Sheet): Promise<void> {
    this.#readDraft();
    const openOwn = (): void => {
      const { draft } = this.#desk;
      this.#desk.open(draft.text.trim() === "" ? fallback : draft);
    };
    if (!(await this.#openLink())) openOwn();

    addEventListener("hashchange", () => {
      if (isLink(location.hash)) void this.#openLink();
      else if (this.linked) {
        this.#unlink();
        openOwn();
      }
    });
    addEventListener("pagehide", this.#saveAll);
    document.addEventListener("visibilitychange", this.#saveAll);
  }

  /** The link stays in the browser's history, so Back returns to it. */
  leaveLink(): void {
    if (!this.linked) return;
    this.#unlink();
    history.pushState(null, "", location.pathname + location.search);
  }

  readonly dismiss = (): void => {
    this.#say(undefined);
  };

  hostUpdated(): void {
    if (!this.#savedDraft) return;
    // Compressing a long text takes several frames, so the address waits for stepping to pause.
    if (this.linked && onlyMoved(this.#desk.sheet, this.#addressed)) this.#cancelSave();
    this.#timer ??= setTimeout(this.#save, SAVE_DELAY_MS);
  }

  #unlink(): void {
    this.linked = false;
    this.dismiss();
  }

  #say(message?: Message): void {
    this.message = message;
    this.#desk.requestUpdate();
  }

  #readDraft(): void {
    try {
      const found = this.#store.read();
      if (found.kind === "draft") this.#desk.draft = sheetOf(found.snapshot);
      else if (found.kind !== "none") this.#say(unreadable(found));
    } catch {
      // Storage is blocked. That is said when there is something to save.
    }
    this.#savedDraft = this.#desk.draft;
  }

  async #openLink(): Promise<boolean> {
    const fragment = location.hash;
    if (!isLink(fragment)) return false;
    try {
      this.#addressed = sheetOf(await readLink(fragment));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      // A link that was open until now keeps its address, where its edits are saved.
      if (this.linked) history.replaceState(null, "", this.#fragment);
      this.#say({ text: error.message, warns: true });
      return false;
    }
    this.#fragment = fragment;
    this.linked = true;
    this.#desk.open(this.#addressed);
    const back = (): void => {
      this.leaveLink();
      this.#desk.open(this.#desk.draft);
    };
    const hasDraft = this.#desk.draft.text.trim() !== "";
    const text = "This came from a link. Your own input is untouched.";
    if (hasDraft) this.#say({ text, action: { label: "Back to my input", act: back } });
    return true;
  }

  #cancelSave(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** A step is not worth writing the whole text again: the draft's place is saved on leaving. */
  readonly #save = (): void => {
    this.#cancelSave();
    const { draft, sheet } = this.#desk;
    if (!onlyMoved(draft, this.#savedDraft)) this.#saveDraft(draft);
    if (this.linked && sheet !== this.#addressed) void this.#saveInAddress(sheet);
  };

  readonly #saveAll = (): void => {
    this.#save();
    if (this.#desk.draft !== this.#savedDraft) this.#saveDraft(this.#desk.draft);
  };

  #saveDraft(draft: Sheet): void {
    this.#savedDraft = draft;
    try {
      this.#store.write(snapshotOf(draft));
      this.#failing = false;
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#warnUnsaved(`The browser's storage is ${full ? "full" : "blocked"}.`);
    }
  }

  async #saveInAddress(sheet: Sheet): Promise<void> {
    this.#addressed = sheet;
    try {
      const fragment = await writeLink(snapshotOf(sheet));
      if (sheet !== this.#addressed || location.hash !== this.#fragment) return;
      history.replaceState(null, "", (this.#fragment = fragment));
      this.#failing = false;
    } catch (error) {
      this.#warnUnsaved((error as Error).message);
    }
  }

  #warnUnsaved(cause: string): void {
    if (this.#failing) return;
    this.#failing = true;
    const act = (): void => {
      download("input.mir", this.#desk.sheet.text);
    };
    const text = `${cause} Your changes will not survive a reload.`;
    this.#say({ text, warns: true, action: { label: "Download my input", act } });
  }
}

function unreadable({ kind, stored }: Extract<Found, { stored: string }>): Message {
  const cause = kind === "newer" ? "is from a newer release of mirstep" : "is damaged";
  const act = (): void => {
    download("mirstep-draft.json", stored, "application/json");
  };
  const text = `Your saved draft ${cause}, and cannot be opened. It has been kept.`;
  return { text, warns: true, action: { label: "Download it", act } };
}
