/**
 * `<mir-step>`: the only script that a host page loads up front. It shows the code block that it
 * wraps until it comes into view, and only then fetches the stepper.
 */

import type { EmbedElement } from "./embed.js";
import { SchemeFollower } from "./scheme.js";
import type { MirStepElement } from "./types.js";

export type { MirStepElement, RunDetail, StepDetail } from "./types.js";

const ATTRIBUTES = [
  ...["src", "cpu", "features", "passes", "rules", "alias", "workgroup", "set"],
  ...["function", "step", "view", "editable", "playground"],
];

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
  static readonly observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #frame = document.createElement("div");
  readonly #codeBlock = document.createElement("slot");
  readonly #scheme = new SchemeFollower(this, this.#frame);
  readonly #watcher = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) void this.#onVisible();
  });
  #seen = false;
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
  }

  edit(text: string): void {
    this.#edited = text;
    this.#embed?.edit(text);
  }

  connectedCallback(): void {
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
  }

  async #onVisible(): Promise<void> {
    this.#scheme.follow();
    if (this.#seen) return;
    this.#seen = true;
    try {
      const { EmbedElement } = await import("./embed.js");
      this.#embed = new EmbedElement(this, this.#codeBlock);
    } catch (error) {
      const notice = document.createElement("p");
      notice.textContent = "The stepper for this example could not be loaded.";
      this.#frame.append(notice);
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
    const block = this.querySelector("pre code") ?? this.querySelector("pre:not(.linenos *)");
    const code = (block ?? this).cloneNode(true) as Element;
    for (const number of code.querySelectorAll(".linenos")) number.remove();
    return code.textContent;
  }
}

if (!customElements.get("mir-step")) customElements.define("mir-step", MirStep);
