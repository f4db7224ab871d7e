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
