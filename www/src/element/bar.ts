/** The strip at the top of an embed: what is being run, and the way to the playground. */

import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { Options } from "../api/index.js";
import type { Outcome } from "../engine/runner.js";
import { writeLink } from "../storage/link.js";
import type { Snapshot } from "../storage/snapshot.js";

export function renderSettings(outcome: Outcome, options: Partial<Options>): TemplateResult {
  const functions = outcome.kind === "ran" ? outcome.run.functions : [];
  const settings = [
    ...new Set(functions.map(({ cpu }) => cpu)),
    ...(options.rules === "safe" ? ["safe rules"] : []),
    ...(options.alias === "pipeline" ? ["full alias analysis"] : []),
  ];
  return html`<span class="settings">${settings.join(" · ")}</span>`;
}

/** An input that is too large for a link leaves it without an address. */
export function renderPlaygroundLink(playground: string, snapshot: Snapshot): TemplateResult {
  const address = writeLink(snapshot).then(
    (fragment) => playground + fragment,
    () => nothing,
  );
  return html`<a href=${until(address)} target="_blank" rel="noopener">Open in playground</a>`;
}
