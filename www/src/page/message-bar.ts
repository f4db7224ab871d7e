import { css, html, nothing, type TemplateResult } from "lit";
import { icon } from "../components/common/icons.js";

/** A line about links or saving. */
export interface Message {
  readonly text: string;
  readonly warns?: boolean;
  readonly action?: { readonly label: string; readonly act: () => void };
}

export const messageStyles = css`
  .message-bar {
    flex: 1 0 100%;
  }
  .message-bar > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.6em;
    margin-top: 0.5em;
    padding: 0.25em 0.25em 0.25em 1em;
    border-radius: 0.7em;
    background: var(--accent-wash);
  }
  .message-bar > .warns {
    background: var(--warning-wash);
  }
  .message-bar span {
    flex: 1 1 16em;
    padding-block: 0.3em;
  }
  .message-bar button {
    min-height: 2.1em;
  }
`;

/** `warning` is about a state of affairs, and goes by itself when that is over. */
export function renderMessages(
  warning: Message | undefined,
  message: Message | undefined,
  dismiss: () => void,
): TemplateResult {
  return html`<div class="message-bar" role="status" aria-label="Links and saved inputs">
    ${warning && renderMessage(warning)} ${message && renderMessage(message, dismiss)}
  </div>`;
}

function renderMessage({ text, warns, action }: Message, dismiss?: () => void): TemplateResult {
  return html`<div class=${warns ? "warns" : ""}>
    <span>${warns ? icon("warning") : nothing} ${text}</span>
    ${action && html`<button @click=${action.act}>${action.label}</button>`}
    ${dismiss && html`<button class="quiet" aria-label="Dismiss" @click=${dismiss}>${icon("close")}</button>`}
  </div>`;
}
