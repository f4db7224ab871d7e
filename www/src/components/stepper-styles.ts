import { css } from "lit";

/** The stepper's layout. It follows the element's own width, so it suits a page or a narrow embed. */
export const stepperStyles = css`
  :host {
    --gutter: 1.5em;
    container-type: inline-size;
    display: flex;
    flex-direction: column;
  }
  :host([compact]) {
    --gutter: 1em;
    --sentence-size: 1.15em;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.6em 1.5em;
    padding: 0.9em var(--gutter) 0.7em;
  }
  .picker {
    display: flex;
    align-items: center;
    gap: 0.7em;
    max-width: 25em;
    margin-right: auto;
  }
  mirstep-timeline {
    flex: 1 0 100%;
  }

  /* Tall enough for most steps, so that the code below stays still while stepping. */
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    align-items: center;
    gap: 0.8em 2em;
    min-height: 18.3em;
    padding: 0.9em var(--gutter);
    border-top: 1px solid var(--rule);
  }
  .stage:not(:has(mirstep-figure)) {
    grid-template-columns: minmax(0, 1fr);
  }
  .words {
    display: grid;
    justify-items: start;
    gap: 0.55em;
  }
  .onward {
    min-height: 1.8em;
    padding: 0;
    border: 0;
    color: var(--accent);
    font-weight: 550;
    text-align: left;
  }
  .onward:hover {
    text-decoration: underline;
  }

  mirstep-view-bar {
    padding: 0.3em calc(var(--gutter) - 0.6em);
    border-block: 1px solid var(--rule);
    background: var(--paper);
  }
  .code {
    flex: 1;
    display: flex;
  }
  mirstep-listing {
    flex: 1;
    min-height: var(--least-listing-height, 12em);
  }
  mirstep-panel {
    width: 24em;
    border-left: 1px solid var(--rule);
  }

  @container (width < 52em) {
    .stage {
      grid-template-columns: minmax(0, 1fr);
      align-content: space-between;
      min-height: 0;
    }
    .words {
      align-content: start;
      min-height: 8em;
    }
    .code {
      flex-direction: column-reverse;
    }
    mirstep-panel {
      width: auto;
      height: 15em;
      border-left: 0;
      border-bottom: 1px solid var(--rule);
    }
  }
  @container (width < 38em) {
    * {
      --gutter: 0.85em;
      --sentence-size: 1.18em;
    }
    .picker,
    mirstep-transport {
      flex: 1 0 100%;
      max-width: 100%;
    }
  }
`;
