import { css } from "lit";

/** The playground's layout: input beside steps in a wide window, one column in a narrow one. */
export const layout = css`
  :host {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.9rem;
    box-sizing: border-box;
    height: 100dvh;
    min-height: 38rem;
    padding: 0.8rem 1.5rem 1.25rem;
    background: var(--paper);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 1.1rem;
  }
  h1 {
    font: 600 1.6rem/1.2 var(--serif);
    letter-spacing: -0.015em;
  }
  h1 img {
    width: 1.7rem;
    height: 1.7rem;
    margin-right: 0.55rem;
    vertical-align: -0.3rem;
  }
  header p {
    flex: 1 1 18rem;
    padding-top: 0.3rem;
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
      "example outcome" auto
      "input outcome" minmax(0, 1fr)
      "options outcome" auto
      / minmax(21rem, 3fr) minmax(0, 7fr);
    gap: 0.8rem 1.5rem;
  }

  .example {
    grid-area: example;
  }
  .input {
    grid-area: input;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  mirstep-editor {
    flex: 1;
    min-height: 6rem;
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
  mirstep-options {
    grid-area: options;
  }

  .results {
    grid-area: outcome;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    grid-template-rows: minmax(0, 1fr);
    gap: 0.8rem;
  }
  .chosen {
    line-height: 2.5;
  }
  .chosen .caption {
    margin-right: 0.7em;
  }

  /* For a projector: larger type, and no editor. */
  @media (width >= 56rem) {
    main.presenting {
      --text-size: max(0.9rem, min(1.2vw, 2.1vh));
      grid-template: "example outcome" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 3fr);
      font-size: var(--text-size);
    }
    .presenting .example {
      align-content: start;
      gap: 1em;
    }
    main.presenting:is(:has(mirstep-comparison), :not(:has(.context))) {
      grid-template: "outcome" minmax(0, 1fr) / minmax(0, 1fr);
    }
    .presenting > :is(.input, mirstep-options),
    .presenting:is(:has(mirstep-comparison), :not(:has(.context))) .example {
      display: none;
    }
  }

  @media (width < 56rem) {
    :host {
      --least-listing-height: 21rem;
      height: auto;
      min-height: 100dvh;
      padding: 0.9rem 0.6rem 1.5rem;
    }
    main {
      grid-template: "example" auto "outcome" auto "input" 28rem "options" auto / minmax(0, 1fr);
      gap: 1rem;
    }
    .results {
      grid-auto-flow: row;
      grid-template-rows: none;
    }
    .present {
      display: none;
    }
  }
`;
