import { html, type TemplateResult } from "lit";
import { icon } from "../components/common/icons.js";
import type { Run } from "../engine/engine.js";
import type { Sheet } from "./sheet.js";
import "./export-menu.js";
import "./share-menu.js";

interface Toolbar {
  readonly sheet: Sheet;
  readonly run?: Run;
  readonly presenting: boolean;
  /** Each switches its mode on or off. */
  readonly compare: () => void;
  readonly present: () => void;
}

export function renderToolbar({
  sheet,
  run,
  presenting,
  compare,
  present,
}: Toolbar): TemplateResult {
  return html`
    <div class="tools">
      <button class="quiet" aria-pressed=${sheet.rival !== null} @click=${compare}>
        ${icon("columns")}<span>Compare</span>
      </button>
      <button class="quiet present" aria-pressed=${presenting} @click=${present}>
        ${icon("screen")}<span>Present</span>
      </button>
      <mirstep-share-menu .sheet=${sheet} .run=${run}></mirstep-share-menu>
      <mirstep-export-menu .run=${run}></mirstep-export-menu>
    </div>
  `;
}
