import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { writeLink } from "../storage/link.js";
import type { Snapshot } from "../storage/snapshot.js";

/** An input that is too large for a link leaves it without an address. */
export function renderPlaygroundLink(playground: string, snapshot: Snapshot): TemplateResult {
  const address = writeLink(snapshot).then(
    (fragment) => playground + fragment,
    () => nothing,
  );
  return html`<a href=${until(address)} target="_blank" rel="noopener">Open in playground</a>`;
}
