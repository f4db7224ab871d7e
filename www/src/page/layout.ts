import { css } from "lit";

/** The playground's layout: input beside steps in a wide window, one column in a narrow one. */
export const layout = css`
  :host {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1.2rem;
    box-sizing: border-box;
    height: 100dvh;
    min-height: 38rem;
    padding: 1rem 1.5rem 1.5rem;
    background: var(--paper);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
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
    color: var(--muted);
  }

  main {
    display: grid;
    grid-template:
      "example outcome" auto
      "input outcome" minmax(0, 1fr)
      "options outcome" auto
      / minmax(22rem, 1fr) minmax(0, 2fr);
    gap: 0.8rem 1.5rem;
  }

  .example {
    grid-area: example;
    display: grid;
    gap: 0.5rem;
  }
  .example select {
    font-weight: 550;
  }
  .context {
    font: 1rem/1.4 var(--serif);
  }
  .input {
    grid-area: input;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  mirstep-editor {
    flex: 1;
    min-height: 8rem;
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

  mirstep-editor,
  mirstep-outcome {
    border: 1px solid var(--rule);
    border-radius: 0.7rem;
    background: var(--surface);
  }
  mirstep-outcome {
    grid-area: outcome;
    overflow: hidden auto;
    box-shadow:
      0 1px 2px #0000000a,
      0 8px 28px #0000000d;
  }

  /* An out-of-date result fades, but only once the wait is long enough to notice. */
  mirstep-outcome[aria-busy="true"] {
    opacity: 0.5;
    transition: opacity 0s 0.4s;
  }

  @media (width < 56rem) {
    :host {
      height: auto;
      min-height: 100dvh;
      padding: 0.9rem 0.6rem 1.5rem;
    }
    main {
      grid-template: "example" auto "outcome" auto "input" 22rem "options" auto / minmax(0, 1fr);
      gap: 1rem;
    }
    mirstep-outcome {
      --least-listing-height: 21rem;
    }
  }
`;
