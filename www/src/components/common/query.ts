import type { LitElement, ReactiveController } from "lit";
import { RunClosed } from "../../engine/engine.js";
import { emit } from "./events.js";

/**
 * Keeps an answer from the worker in step with a component's properties. One question is out at a
 * time and overtaken ones are never asked, so scrubbing or hovering builds up no queue.
 */
export class Query<const Key extends readonly unknown[], Value> implements ReactiveController {
  /** The latest answer. It stays until the next arrives, so that nothing flickers. */
  value?: Value;
  readonly #host: LitElement;
  readonly #key: () => Key | undefined;
  readonly #fetch: (...key: Key) => Promise<Value>;
  #wanted?: Key;
  #answered?: Key;
  #busy = false;

  /** `fetch` is called whenever a part of the key changes. Without a key there is no value. */
  constructor(
    host: LitElement,
    key: () => Key | undefined,
    fetch: (...key: Key) => Promise<Value>,
  ) {
    this.#host = host;
    this.#key = key;
    this.#fetch = fetch;
    host.addController(this);
  }

  /** The answer, unless it is to an earlier question. */
  get current(): Value | undefined {
    return this.#answered === this.#wanted ? this.value : undefined;
  }

  hostUpdate(): void {
    const key = this.#key();
    if (key?.every((part, index) => part === this.#wanted?.[index])) return;
    this.#wanted = key;
    if (!key) this.value = undefined;
    else if (!this.#busy) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    for (let key = this.#wanted; key && key !== this.#answered; key = this.#wanted) {
      const value = await this.#fetch(...key).catch((fault: unknown) => {
        reportFault(this.#host, fault);
        return undefined;
      });
      this.#answered = key;
      if (this.#wanted && value !== undefined) this.value = value;
      this.#host.requestUpdate();
    }
    this.#busy = false;
  }
}

/** A closed run is no fault: a view may still be asking about it when its successor arrives. */
export function reportFault(host: EventTarget, fault: unknown): void {
  if (!(fault instanceof RunClosed)) emit(host, "mirstep-fault", fault);
}
