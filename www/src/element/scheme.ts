/** Text lighter than this, in Oklab, stands on a dark page. */
const LIGHT_TEXT = 0.6;

/**
 * Keeps an element's `color-scheme` in step with the page around it. Sites switch themes by class,
 * attribute, style sheet or media query, but all of these change the colour of the text.
 */
export class SchemeFollower {
  /** To be put in the element's shadow root. Its transition tells of each change of colour. */
  readonly probe = document.createElement("span");
  readonly #themed: HTMLElement;

  constructor(themed: HTMLElement) {
    this.#themed = themed;
    this.probe.style.cssText = `position: absolute; transition: color 1ms;
      background-color: color-mix(in oklab, currentcolor, currentcolor)`;
    this.probe.addEventListener("transitionend", () => {
      this.follow();
    });
  }

  follow(): void {
    const [, lightness] =
      /^oklab\(([\d.]+)/.exec(getComputedStyle(this.probe).backgroundColor) ?? [];
    this.#themed.style.colorScheme = Number(lightness) > LIGHT_TEXT ? "dark" : "light";
  }
}
