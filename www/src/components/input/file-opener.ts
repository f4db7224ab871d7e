import { html, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import { MOST_BYTES, TOO_LARGE } from "../../engine/runner.js";
import { emit } from "../common/events.js";

/** Sends `mirstep-file` for a file that is chosen, or dropped anywhere on the page. */
export class FileOpener implements ReactiveController {
  /** Why the last file was not opened. */
  complaint?: string;
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  // Capturing, or the editor would insert the file wherever it fell.
  hostConnected(): void {
    document.addEventListener("dragover", this.#onDrag, true);
    document.addEventListener("drop", this.#onDrag, true);
  }

  hostDisconnected(): void {
    document.removeEventListener("dragover", this.#onDrag, true);
    document.removeEventListener("drop", this.#onDrag, true);
  }

  renderButton(): TemplateResult {
    const choose = (): void => {
      this.#host.renderRoot.querySelector<HTMLElement>('[type="file"]')?.click();
    };
    return html`
      <button title="Or drop one anywhere on the page" @click=${choose}>Open a file…</button>
      <input type="file" hidden @change=${this.#onChosen} />
    `;
  }

  readonly #onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") this.#read(event.dataTransfer.files[0]);
  };

  readonly #onChosen = ({ target }: Event): void => {
    const chooser = target as HTMLInputElement;
    this.#read(chooser.files?.[0]);
    // So that the same file can be opened again.
    chooser.value = "";
  };

  #read(file?: File): void {
    if (!file) return;
    if (file.size > MOST_BYTES) {
      this.#complain(`${file.name} was not opened. ${TOO_LARGE}`);
      return;
    }
    // Unlike `file.text()`, this heeds a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => {
      emit(this.#host, "mirstep-file", reader.result as string);
    };
    reader.onerror = () => {
      this.#complain(`${file.name} could not be read.`);
    };
    reader.readAsText(file);
  }

  #complain(complaint: string): void {
    this.complaint = complaint;
    this.#host.requestUpdate();
  }
}
