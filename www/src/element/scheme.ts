/** Lightnesses in Oklab. Text that is paler than the last could not be read on white. */
const MIDDLE = 0.6;
const PALE = 0.8;

/**
 * Keeps an element's `color-scheme` in step with the page behind it. Sites switch themes by class,
 * attribute, style sheet or media query, so only the colours themselves can tell.
 */
export class SchemeFollower {
  /** To be put in the element's shadow root. Its transition tells of each change of the text's colour. */
  readonly probe = document.createElement("span");
  readonly #host: HTMLElement;
  readonly #themed: HTMLElement;
  /** A theme may change the background alone. */
  readonly #switches = new MutationObserver(() => {
    this.follow();
  });

  constructor(host: HTMLElement, themed: HTMLElement) {
    this.#host = host;
    this.#themed = themed;
    this.probe.style.cssText = "position: absolute; transition: color 1ms";
    this.probe.addEventListener("transitionend", this.follow);
  }

  start(): void {
    this.follow();
    document.addEventListener("transitionend", this.#onTransition);
    for (const root of document.querySelectorAll("html, body")) {
      this.#switches.observe(root, { attributes: true });
    }
  }

  stop(): void {
    document.removeEventListener("transitionend", this.#onTransition);
    this.#switches.disconnect();
  }

  readonly follow = (): void => {
    const text = this.#lightness("currentcolor") ?? 0;
    const behind = this.#background();
    const isDark = behind === undefined ? text > MIDDLE : behind < MIDDLE || text > PALE;
    this.#themed.style.colorScheme = isDark ? "dark" : "light";
  };

  /** A background may fade to its new colour. */
  readonly #onTransition = ({ target, propertyName }: TransitionEvent): void => {
    if (propertyName === "background-color" && (target as Node).contains(this.#host)) this.follow();
  };

  /** That of an image is not known. */
  #background(): number | undefined {
    for (let box: Element | undefined = this.#host; box; box = parentOf(box)) {
      const { backgroundColor, backgroundImage } = getComputedStyle(box);
      const lightness = this.#lightness(backgroundColor);
      if (lightness !== undefined || backgroundImage !== "none") return lightness;
    }
    return this.#lightness("Canvas");
  }

  /** A colour that is mostly transparent has none. */
  #lightness(colour: string): number | undefined {
    this.probe.style.backgroundColor = `color-mix(in oklab, ${colour}, ${colour})`;
    const mixed = getComputedStyle(this.probe).backgroundColor;
    const [, lightness, alpha = 1] = /^oklab\((\S+) [^/]*(?:\/ (.+))?\)$/.exec(mixed) ?? [];
    return lightness && Number(alpha) > 0.5 ? Number(lightness) : undefined;
  }
}

function parentOf(element: Element): Element | undefined {
  return element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
}
