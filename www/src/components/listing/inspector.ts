import { html, type LitElement, nothing, type ReactiveController, type TemplateResult } from "lit";
import type { DecodedInstruction, RegisterLines } from "../../api/index.js";
import { highlight, prose } from "../../syntax/highlight.js";
import { Query } from "../common/query.js";
import { counted } from "../common/words.js";
import type { Scene } from "../../model/scene.js";
import type { Marks } from "./lines.js";
import type { Part } from "./text.js";

/** Between the card and what it describes, and between the card and the window's edge. */
const CARD_GAP = 6;

interface Register extends RegisterLines {
  /** The text of its only definition, if that is another line. */
  readonly definition?: string;
}

/** Follows the pointer and the focus over a listing, and explains the operand or opcode there. */
export class Inspector implements ReactiveController {
  readonly #host: LitElement;
  readonly #decoded: Query<[Scene, number], { line: number; decoded: DecodedInstruction | null }>;
  readonly #register: Query<[Scene, number, number], Register | null>;
  #line?: number;
  #part?: Part;
  #anchor?: Element;
  /** Where the pointer is, unless the keyboard was used last. */
  #pointer?: { x: number; y: number };

  constructor(host: LitElement, scene: () => Scene | undefined) {
    this.#host = host;
    this.#decoded = new Query(
      host,
      () => {
        const shown = scene();
        return shown && this.#line !== undefined ? [shown, this.#line] : undefined;
      },
      async ({ run, moment }, line) => ({ line, decoded: await run.ask("decode", moment, line) }),
    );
    this.#register = new Query(
      host,
      () => {
        const [shown, line, part] = [scene(), this.#line, this.#part];
        return shown && line !== undefined && typeof part === "number"
          ? [shown, line, part]
          : undefined;
      },
      fetchRegister,
    );
    host.addController(this);
  }

  marks(line: number): Pick<Marks, "decoded" | "relation"> {
    const { definitions = [], uses = [] } = this.#register.current ?? {};
    return {
      decoded: line === this.#line ? (this.#decoded.current?.decoded ?? undefined) : undefined,
      relation: definitions.includes(line) ? "defined" : uses.includes(line) ? "used" : undefined,
    };
  }

  readonly onPointer = (event: PointerEvent): void => {
    this.#pointer = { x: event.clientX, y: event.clientY };
    this.#aim(event.target as Element);
  };

  readonly onFocus = ({ target }: FocusEvent): void => {
    if (!(target as Element).matches(":focus-visible")) return;
    this.#pointer = undefined;
    this.#aim(target as Element);
  };

  /** Hides the card. The line keeps its parts, as one of them may have the focus. */
  readonly dismiss = (): void => {
    this.#pointer = undefined;
    if (this.#part === undefined) return;
    this.#part = this.#anchor = undefined;
    this.#host.requestUpdate();
  };

  /** A finger leaves as soon as it lifts, and its card should stay. */
  readonly onPointerLeave = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== "touch") this.dismiss();
  };

  renderCard(): TemplateResult {
    return html`<div id="card" role="tooltip" popover="manual">${this.#renderContent()}</div>`;
  }

  hostConnected(): void {
    document.addEventListener("keydown", this.#onKey);
  }

  hostDisconnected(): void {
    document.removeEventListener("keydown", this.#onKey);
  }

  /** A card that the pointer opened must close wherever the focus is. */
  readonly #onKey = ({ key }: KeyboardEvent): void => {
    if (key === "Escape") this.dismiss();
  };

  hostUpdated(): void {
    // A line's parts arrive after the pointer does, which may now be resting on one.
    if (this.#pointer) {
      const { x, y } = this.#pointer;
      this.#aim(this.#host.shadowRoot?.elementFromPoint(x, y) ?? null);
    }
    const card = this.#host.renderRoot.querySelector<HTMLElement>("#card");
    if (!card?.isConnected) return;
    const anchor = this.#anchor?.isConnected && this.#decoded.current ? this.#anchor : undefined;
    card.togglePopover(anchor !== undefined);
    if (anchor) place(card, anchor.getBoundingClientRect());
  }

  #aim(target: Element | null): void {
    const line = target?.closest<HTMLElement>("[data-line]")?.dataset.line;
    const anchor = target?.closest<HTMLElement>("[data-part]") ?? undefined;
    const name = anchor?.dataset.part;
    const part = name === undefined || name === "opcode" ? name : Number(name);
    const index = line === undefined ? this.#line : Number(line);
    if (index === this.#line && part === this.#part && anchor === this.#anchor) return;
    [this.#line, this.#part, this.#anchor] = [index, part, anchor];
    this.#host.requestUpdate();
  }

  #renderContent(): TemplateResult | typeof nothing {
    const decoded = this.#decoded.current?.decoded;
    if (!decoded || this.#part === undefined) return nothing;
    if (this.#part === "opcode") return renderOpcode(decoded);
    const operand = decoded.operands[this.#part];
    if (!operand) return nothing;
    const register = this.#register.current;
    return html`
      <p class="title"><code>${operand.name}</code> <strong>${operand.value}</strong></p>
      <p>${prose(operand.meaning)}</p>
      ${register ? renderRegister(register) : nothing}
    `;
  }
}

async function fetchRegister(
  { run, moment }: Scene,
  line: number,
  operand: number,
): Promise<Register | null> {
  const found = await run.ask("registerLines", moment, line, operand);
  const [start, ...others] = found?.definitions ?? [];
  if (!found || start === undefined || start === line || others.length > 0) return found;
  const [definition] = await run.ask("lines", moment, { start, end: start + 1 });
  return { ...found, definition: definition?.readable.trim() };
}

function renderOpcode({ opcode, access }: DecodedInstruction): TemplateResult {
  return html`
    <p class="title"><strong>${opcode.family}</strong> ${opcode.mode}</p>
    ${opcode.formula && html`<p class="formula"><code>${opcode.formula}</code></p>`}
    ${access && html`<p>${prose(access.summary)}</p>`}
  `;
}

function renderRegister({ uses, definition }: Register): TemplateResult {
  return html`
    ${definition && html`<p class="formula"><code>${highlight(definition)}</code></p>`}
    <p class="aside">Used on ${counted(uses.length, "line")}.</p>
  `;
}

/** Above the anchor if there is room, as a register's uses are mostly below. */
function place(card: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = card;
  const left = Math.min(anchor.left, document.documentElement.clientWidth - width - CARD_GAP);
  const above = anchor.top - height - CARD_GAP;
  card.style.left = `${Math.max(left, CARD_GAP)}px`;
  card.style.top = `${above >= 0 ? above : anchor.bottom + CARD_GAP}px`;
}
