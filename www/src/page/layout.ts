import { css, type ReactiveControllerHost } from "lit";

/** Below this width the page is one column, which scrolls. */
export const NARROW = css`56rem`;

/** Whether two runs and the input fit side by side. */
const hasRoomForThree = (): boolean => matchMedia("(width >= 88rem)").matches;

/** Which parts of the page are on show. It belongs to the window, and is not saved. */
export class Panes {
  presenting = false;
  readonly #host: ReactiveControllerHost;
  readonly #isComparing: () => boolean;
  /** The user's choice, which holds until the mode changes. */
  #chosen?: { readonly mode: string; readonly showsInput: boolean };

  constructor(host: ReactiveControllerHost, isComparing: () => boolean) {
    this.#host = host;
    this.#isComparing = isComparing;
  }

  get showsInput(): boolean {
    if (this.#chosen?.mode === this.#mode) return this.#chosen.showsInput;
    return !this.presenting && (!this.#isComparing() || hasRoomForThree());
  }

  /** For the page's main element. */
  get classes(): Record<string, boolean> {
    const { presenting, showsInput } = this;
    return { presenting, comparing: this.#isComparing(), "without-input": !showsInput };
  }

  get #mode(): string {
    return [this.presenting, this.#isComparing()].join();
  }

  showInput(showsInput: boolean): void {
    this.#chosen = { mode: this.#mode, showsInput };
    this.#host.requestUpdate();
  }

  togglePresenting(): void {
    this.presenting = !this.presenting;
    this.#chosen = undefined;
    this.#host.requestUpdate();
  }
}

/** The playground's layout: input beside steps in a wide window, one column in a narrow one. */
export const layout = css`
  :host {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.35rem;
    box-sizing: border-box;
    height: 100dvh;
    min-height: 32rem;
    padding: 0.35rem 0.85rem;
    background: var(--paper);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1rem;
  }
  h1 {
    margin-right: auto;
    font: 600 1.35rem/1.2 var(--serif);
    letter-spacing: -0.015em;
  }
  h1 img {
    width: 1.45rem;
    height: 1.45rem;
    margin-right: 0.5rem;
    vertical-align: -0.27rem;
  }
  header > p {
    flex: 1;
    padding-top: 0.15rem;
    color: var(--muted);
  }
  header > a {
    color: var(--accent);
    font-weight: 550;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
  }

  main {
    display: grid;
    grid-template:
      "input edge results" minmax(0, 1fr)
      / minmax(15rem, var(--input-width, clamp(18.5rem, 28%, 38rem))) 0.9rem minmax(30rem, 1fr);
  }
  main.comparing {
    grid-template-columns: minmax(15rem, var(--input-width, 21%)) 0.9rem minmax(30rem, 1fr);
  }
  main > mirstep-splitter {
    grid-area: edge;
  }
  mirstep-results {
    grid-area: results;
  }

  .input {
    grid-area: input;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    /* Room for a focus ring, which the scrolling would cut off. */
    margin: -4px;
    padding: 4px;
    overflow: hidden auto;
  }
  mirstep-editor {
    flex: 1;
    min-height: 12rem;
    border: 1px solid var(--rule);
    border-radius: 0.7rem;
    background: var(--surface);
  }
  mirstep-editor:focus-within {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  mirstep-notes {
    flex: none;
    max-height: 8rem;
    overflow: auto;
    font-size: 0.82rem;
  }

  @media (width < 76rem) {
    header > p {
      display: none;
    }
  }

  @media (width >= ${NARROW}) {
    main {
      --tallest-picture: 33vh;
    }
    main.without-input {
      grid-template: "results" minmax(0, 1fr) / minmax(0, 1fr);
    }
    .without-input > :not(mirstep-results) {
      display: none;
    }
    /* For a projector: the type grows with the screen, whatever its pixels. */
    .presenting {
      --reading-size: max(1rem, min(1.9vw, 2.8vh));
    }
    .presenting.comparing {
      --reading-size: max(0.95rem, min(1.3vw, 2.3vh));
    }
  }

  @media (width < ${NARROW}) {
    :host {
      --least-listing-height: min(19rem, 42vh);
      --stage-splitter: hidden;
      height: auto;
      min-height: 100dvh;
      /* A step that changes in height must not drag the window along with the editor below it. */
      overflow-anchor: none;
      padding: 0.7rem 0.6rem 1.5rem;
    }
    header {
      row-gap: 0.2rem;
    }
    main,
    main.comparing {
      display: flex;
      flex-direction: column;
      gap: 0.7rem;
    }
    /* The choice of input comes before the steps, and its text after them. */
    .input {
      display: contents;
    }
    .input > :not(:first-child) {
      order: 1;
    }
    mirstep-editor {
      flex: none;
      height: 22rem;
    }
    main > mirstep-splitter,
    .wide-only {
      display: none;
    }
  }
`;
