import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { counted, dates } from "../../src/components/common/words.js";
import { forget, hasOwnText, savedWork, type Version } from "../../src/storage/work.js";

/** Every text that the student has written here, even for an exercise that has since gone. */
@customElement("course-saved-work")
export class SavedWorkElement extends LitElement {
  constructor() {
    super();
    for (const event of ["storage", "pageshow", "mirstep-mark"]) {
      addEventListener(event, () => {
        this.requestUpdate();
      });
    }
  }

  override createRenderRoot(): HTMLElement {
    return this;
  }

  override render(): TemplateResult | typeof nothing {
    const work = savedWork();
    if (work.length === 0) return nothing;
    const texts = work.filter(hasOwnText);
    return html`<details>
      <summary>Your work in this browser: ${counted(texts.length, "text")}</summary>
      ${texts.map(renderVersion)}
      <p><button @click=${this.#forgetAll}>Delete all answers and marks</button></p>
    </details>`;
  }

  #forgetAll(): void {
    if (!confirm("Delete all your answers and marks from this browser?")) return;
    savedWork().forEach(forget);
    this.requestUpdate();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

function renderVersion({ title, edited, text }: Version): TemplateResult {
  return html`<p><strong>${title}</strong>, ${dates.format(edited)}</p>
    <pre tabindex="0"><code>${text}</code></pre>`;
}
