import { css, html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement, property } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { Query } from "../../components/common/query.js";
import type { Run } from "../../engine/engine.js";
import { prose } from "../../syntax/highlight.js";
import type { Attributes } from "../attributes.js";
import { mistakeStyles } from "../styles.js";
import frameStyles from "./figure.css?inline";

/** The core's styles, which come with the first figure. */
const coreStyles = new CSSStyleSheet();

/** A figure that was not rendered when its site was built, and so is rendered now. */
@customElement("mirstep-figure-view")
export class FigureViewElement extends LitElement {
  static override styles = [
    coreStyles,
    unsafeCSS(frameStyles),
    mistakeStyles,
    css`
      :host {
        display: block;
        overflow: auto;
      }
    `,
  ];

  @property({ attribute: false }) run?: Run;
  @property({ attribute: false }) text = "";
  @property({ attribute: false }) settings: Attributes = {};

  readonly #figure = new Query(
    this,
    () => this.run && [this.run, this.text, this.settings],
    async (run, text, settings) => {
      const figure = await run.ask("figure", text, settings);
      if ("styles" in figure && coreStyles.cssRules.length === 0) {
        coreStyles.replaceSync(figure.styles);
      }
      return figure;
    },
  );

  override render(): TemplateResult | typeof nothing {
    const figure = this.#figure.value;
    if (!figure) return nothing;
    // The user's text has been escaped in it.
    if ("html" in figure) return html`${unsafeHTML(figure.html)}`;
    return html`<p class="mistake" role="alert">${prose(figure.mistake)}</p>`;
  }
}
