import { html, type TemplateResult } from "lit";
import { icon } from "../components/common/icons.js";
import type { Run } from "../engine/engine.js";
import type { Panes } from "./layout.js";
import type { Workspace } from "./workspace.js";
import "./export-menu.js";
import "./share-menu.js";

interface Toolbar {
  readonly workspace: Workspace;
  readonly run?: Run;
  readonly panes: Panes;
  /** Switches Compare on or off, once the rule sets are known. */
  readonly compare?: () => void;
}

export function renderToolbar({ workspace, run, panes, compare }: Toolbar): TemplateResult {
  return html`
    <div class="tools">
      <button
        class="quiet wide-only"
        title="Show or hide the editor and its options"
        aria-pressed=${panes.showsInput}
        @click=${() => {
          panes.showInput(!panes.showsInput);
        }}
      >
        ${icon("sidebar")}<span>Editor</span>
      </button>
      <button
        class="quiet"
        aria-pressed=${workspace.compare !== null}
        ?disabled=${!compare}
        @click=${compare}
      >
        ${icon("columns")}<span>Compare</span>
      </button>
      <button
        class="quiet wide-only"
        aria-pressed=${panes.presenting}
        @click=${() => {
          panes.togglePresenting();
        }}
      >
        ${icon("screen")}<span>Present</span>
      </button>
      <mirstep-share-menu .workspace=${workspace} .run=${run}></mirstep-share-menu>
      <mirstep-export-menu .bookmark=${workspace.bookmark} .run=${run}></mirstep-export-menu>
    </div>
  `;
}
