/** The strip at the top of an embed: its editor's buttons, what is being run, and the way to the playground. */

import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { Catalogue, Options } from "../api/index.js";
import type { Outcome } from "../engine/runner.js";
import { writeLink } from "../storage/link.js";
import type { Snapshot } from "../storage/snapshot.js";

interface EditorControls {
  readonly editing: boolean;
  readonly edited: boolean;
  readonly toggle: () => unknown;
  readonly restore: () => void;
}

interface Bar {
  readonly outcome: Outcome;
  readonly snapshot: Snapshot;
  readonly catalogue?: Catalogue;
  /** The playground's address, if there is to be a link. */
  readonly playground?: string;
  readonly editor?: EditorControls;
}

export function renderBar({
  outcome,
  snapshot,
  catalogue,
  playground,
  editor,
}: Bar): TemplateResult {
  return html`<div class="bar">
    ${editor && renderEditorButtons(editor)} ${renderSettings(outcome, snapshot.options, catalogue)}
    ${playground ? renderPlaygroundLink(playground, snapshot) : nothing}
  </div>`;
}

function renderEditorButtons({ editing, edited, toggle, restore }: EditorControls): TemplateResult {
  return html`<button aria-expanded=${editing} @click=${toggle}>Edit</button>
    <button class="quiet" ?disabled=${!edited} @click=${restore}>Reset</button>`;
}

/** The rules and the alias analysis are named where they are not the default. */
function renderSettings(
  outcome: Outcome,
  { rules, alias }: Partial<Options>,
  catalogue?: Catalogue,
): TemplateResult {
  const functions = outcome.kind === "ran" ? outcome.run.functions : [];
  const otherRuleSets = catalogue?.ruleSets.slice(1) ?? [];
  const settings = [
    ...new Set(functions.map(({ cpu }) => cpu)),
    ...otherRuleSets.filter(({ name }) => name === rules).map(({ label }) => label),
    ...(alias === "pipeline" ? ["full alias analysis"] : []),
    ...(alias === "basic" ? ["basic alias analysis"] : []),
  ];
  return html`<span class="settings">${settings.join(" · ")}</span>`;
}

/** An input that is too large for a link leaves it without an address. */
function renderPlaygroundLink(playground: string, snapshot: Snapshot): TemplateResult {
  const address = writeLink(snapshot).then(
    (fragment) => playground + fragment,
    () => nothing,
  );
  return html`<a href=${until(address)} target="_blank" rel="noopener">Open in playground</a>`;
}
