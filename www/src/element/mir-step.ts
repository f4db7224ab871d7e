/**
 * `<mir-step>`: the only script that a host page loads up front. Around a figure, it fetches the
 * stepper when the reader asks for it. Around a code block, it does so when it comes into view.
 */

import { downloadNotice } from "./download-notice.js";
import type { EmbedElement } from "./embed.js";
import { operate, type Wish } from "./figure/controls.js";
import { SETTINGS } from "./names.js";
import { SchemeFollower } from "./scheme.js";
import type { MirStepElement } from "./types.js";

export type { MirStepElement, RunDetail, StepDetail } from "./types.js";

const styles = new CSSStyleSheet();
styles.replaceSync(`
  :host, div { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) }
  :host { min-width: 0; min-height: 1px; margin-block: 1em }
  div { grid-template-rows: minmax(0, auto) minmax(0, 1fr); height: 100% }
  slot { display: block; overflow: auto }
  slot[hidden] { display: none }
  slot + * { grid-row: 2 }
  @media print { div { color-scheme: light !important } }
  :host([hidden]) { display: none }
`);

class MirStep extends HTMLElement implements MirStepElement {
  static readonly observedAttributes = ["src", ...SETTINGS];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #frame = document.createElement("div");
  readonly #codeBlock = document.createElement("slot");
  readonly #scheme = new SchemeFollower(this, this.#frame);
  readonly #watcher = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) this.#onVisible();
  });
  #hasConnected = false;
  #seen = false;
  #loading?: Promise<void>;
  #embed?: EmbedElement;
  /** Text from the host's script, which beats `src` and the code block. */
  #given?: string;
  /** An edit that waits for the stepper. */
  #edited?: string;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styles];
    this.#root.append(this.#scheme.probe, this.#frame);
    this.#frame.append(this.#codeBlock);
    this.#codeBlock.addEventListener("click", this.#onUse);
    this.#codeBlock.addEventListener("keydown", this.#onUse);
    this.addEventListener("mirstep-run", this.#onLoaded);
    // Text that was set before the element was defined would hide the accessors.
    if (Object.hasOwn(this, "text")) {
      this.#given = this.text;
      Reflect.deleteProperty(this, "text");
    }
  }

  get text(): string {
    return this.#embed?.text ?? this.#edited ?? this.#given ?? this.#wrappedText();
  }

  set text(text: string) {
    this.#given = text;
    this.#edited = undefined;
    this.#embed?.open(text);
    this.#dropFigure();
  }

  edit(text: string): void {
    this.#edited = text;
    this.#embed?.edit(text);
    this.#dropFigure();
  }

  connectedCallback(): void {
    this.#hasConnected = true;
    if (this.#given !== undefined) this.#dropFigure();
    this.#watcher.observe(this);
    this.#scheme.start();
  }

  disconnectedCallback(): void {
    this.#watcher.disconnect();
    this.#scheme.stop();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "src" && this.#embed) this.#given = undefined;
    this.#embed?.configure(this.#attributes());
    if (name === "src") this.#open();
    if (this.#hasConnected) this.#dropFigure();
  }

  get #figure(): Element | null {
    return this.querySelector(".mirstep-figure");
  }

  #onVisible(): void {
    this.#scheme.follow();
    this.#seen = true;
    if (!this.#figure || this.getAttribute("editable") === "open") this.#loading ??= this.#load();
  }

  readonly #onUse = (event: MouseEvent | KeyboardEvent): void => {
    const wish = operate(event, this);
    if (wish) void this.#grant(wish);
  };

  async #grant(wish: Wish): Promise<void> {
    if (!this.#loading) this.#figure?.setAttribute("aria-busy", "true");
    await (this.#loading ??= this.#load());
    await this.#embed?.explore(wish);
  }

  /** The figure stays if the stepper fails. */
  readonly #onLoaded = (): void => {
    this.#figure?.removeAttribute("aria-busy");
  };

  /** A figure is of the text and the attributes that it came with. If they change, its input stays. */
  #dropFigure(): void {
    const input = this.querySelector(".mirstep-figure .mirstep-input");
    if (!input) return;
    input.removeAttribute("hidden");
    this.#figure?.replaceWith(input);
    if (this.#seen) this.#loading ??= this.#load();
  }

  async #load(): Promise<void> {
    try {
      const { EmbedElement } = await import("./embed.js");
      this.#embed = new EmbedElement(this, this.#codeBlock);
    } catch (error) {
      this.#frame.append(downloadNotice("stepper"));
      this.#onLoaded();
      throw error;
    }
    this.#embed.configure(this.#attributes());
    this.#open();
    if (this.#edited !== undefined) this.#embed.edit(this.#edited);
    this.#frame.append(this.#embed);
  }

  #open(): void {
    const address = this.getAttribute("src")?.trim();
    if (address && this.#given === undefined) void this.#embed?.fetch(address);
    else this.#embed?.open(this.#given ?? this.#wrappedText());
  }

  #attributes(): Record<string, string> {
    return Object.fromEntries(Array.from(this.attributes, ({ name, value }) => [name, value]));
  }

  /** Site generators put captions, copy buttons and line numbers around the code itself. */
  #wrappedText(): string {
    const block =
      this.querySelector(".mirstep-input") ??
      this.querySelector("pre code") ??
      this.querySelector("pre:not(.linenos *)");
    const code = (block ?? this).cloneNode(true) as Element;
    for (const number of code.querySelectorAll(".linenos")) number.remove();
    return code.textContent;
  }
}

if (!customElements.get("mir-step")) customElements.define("mir-step", MirStep);
