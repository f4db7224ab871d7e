import { css } from "lit";

/**
 * The stepper's layout. It follows the element's own width, in ems of the type that the step is
 * read in, so it suits a page, half of one, a projector or a narrow embed.
 */
export const stepperStyles = css`
  :host {
    --gutter: calc(1.25 * var(--text-size));
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    min-height: 0;
    font-size: var(--reading-size, 1em);
  }
  :host([compact]) {
    --gutter: var(--text-size);
    --sentence-size: 1.15em;
  }
  /* Present enlarges what is read, and not what is operated. */
  .controls,
  mirstep-view-bar {
    font-size: var(--text-size);
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.1em 1em;
    padding: 0.45em var(--gutter);
  }
  .function {
    min-width: 17em;
    max-width: 22em;
  }
  .picker {
    grid-template-columns: minmax(0, 1fr);
  }
  .picker .caption {
    position: absolute;
    clip-path: inset(50%);
  }
  .picker select {
    width: auto;
    max-width: calc(100% + 0.4em);
    justify-self: start;
    field-sizing: content;
    min-height: 1.75em;
    margin-left: -0.4em;
    padding-left: 0.35em;
    font-weight: 600;
  }
  .picker select:not(:hover) {
    border-color: transparent;
  }
  mirstep-timeline {
    flex: 1 1 0;
    min-width: 0;
  }

  /* The step takes the height that it needs, and the code the rest. */
  .body {
    --panel-column: 0;
    flex: 1;
    display: grid;
    grid-template:
      "stage stage stage" minmax(0, var(--stage-height, max-content))
      "lower lower lower" 0
      "bar bar bar" auto
      "code side panel" minmax(var(--least-listing-height, 7em), 1fr)
      / minmax(0, 1fr) 0 var(--panel-column);
    min-height: 0;
    border-top: 1px solid var(--rule);
  }
  .body.with-panel {
    --panel-column: var(--panel-width, min(42%, 26em));
  }
  .body.with-evidence {
    --panel-column: var(--panel-width, 52%);
  }
  mirstep-stage {
    grid-area: stage;
  }
  /* A host that is as high as its contents has no height to share out. */
  mirstep-splitter[pane="top"] {
    visibility: var(--stage-splitter, visible);
    grid-area: lower;
  }
  mirstep-view-bar {
    grid-area: bar;
    padding: 0.2em calc(var(--gutter) - 0.6em);
    border-block: 1px solid var(--rule);
    background: var(--paper);
  }
  mirstep-listing {
    grid-area: code;
  }
  mirstep-splitter[pane="right"] {
    grid-area: side;
  }
  mirstep-panel {
    grid-area: panel;
    min-height: var(--least-panel-height, 0);
    border-left: 1px solid var(--rule);
  }

  /* With room to spare, a panel is a column of its own, for long lists. */
  @container (width >= 76em) {
    .body.with-panel {
      grid-template-areas: "stage side panel" "lower side panel" "bar side panel" "code side panel";
    }
  }
  /* A wave's picture needs both width and height. */
  @container (width >= 44em) {
    .body.with-lanes {
      --panel-column: var(--panel-width, min(60%, 46em));
      grid-template-areas: "stage side panel" "lower side panel" "bar side panel" "code side panel";
    }
    .with-lanes mirstep-stage {
      --sentence-size: 1em;
      max-height: 16em;
    }
  }
  @container (30em <= width < 44em) {
    .body.with-lanes {
      --panel-column: var(--panel-width, 68%);
    }
  }
  .with-lanes mirstep-panel {
    min-height: var(--least-lanes-height, var(--least-panel-height, 0));
  }
  @container (width < 52em) {
    .function {
      flex: 1 1 9em;
      min-width: 0;
    }
    mirstep-timeline {
      display: var(--narrow-timeline-display, block);
      flex-basis: 100%;
      order: 1;
    }
  }
  @container (width < 30em) {
    * {
      --gutter: 0.85em;
      --code-size: 0.82em;
      --sentence-size: 1.18em;
    }
    .function,
    mirstep-transport {
      flex: 1 0 100%;
      max-width: 100%;
    }
    .controls {
      row-gap: 0.4em;
    }
    .body {
      grid-template:
        "stage" minmax(0, max-content)
        "bar" auto
        "code" minmax(var(--least-listing-height, 7em), 1fr)
        "panel" auto / minmax(0, 1fr);
    }
    .body.with-evidence {
      grid-template:
        "stage" auto "panel" 25em "bar" auto "code" minmax(var(--least-listing-height, 7em), 1fr)
        / minmax(0, 1fr);
    }
    mirstep-splitter {
      display: none;
    }
    .with-panel mirstep-panel {
      height: min(17em, 36vh);
    }
    .with-lanes mirstep-panel {
      height: min(26em, 60vh);
    }
    mirstep-panel {
      min-height: 0;
      border-top: 1px solid var(--rule);
      border-left: 0;
    }
  }
`;
