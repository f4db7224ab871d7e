import { html, type TemplateResult } from "lit";
import { icon } from "../components/common/icons.js";
import type { Run } from "../engine/engine.js";
import type { Workspace } from "./workspace.js";
import "./export-menu.js";
import "./share-menu.js";

interface Toolbar {
  readonly workspace: Workspace;
  readonly run?: Run;
  readonly presenting: boolean;
  /** Each switches its mode on or off. */
  readonly compare: () => void;
  readonly present: () => void;
}

export function renderToolbar({
  workspace,
  run,
  presenting,
  compare,
  present,
}: Toolbar): TemplateResult {
  return html`
    <div class="tools">
      <button class="quiet" aria-pressed=${workspace.compare !== null} @click=${compare}>
        ${icon("columns")}<span>Compare</span>
      </button>
      <button class="quiet present" aria-pressed=${presenting} @click=${present}>
        ${icon("screen")}<span>Present</span>
      </button>
      <mirstep-share-menu .workspace=${workspace} .run=${run}></mirstep-share-menu>
      <mirstep-export-menu .run=${run}></mirstep-export-menu>
    </div>
  `;
}
