import type { ReactiveControllerHost } from "lit";
import type { Note, Options } from "../api/index.js";
import { NotDownloaded } from "./download.js";
import { Cancelled, type Engine, type Run } from "./engine.js";

export const MOST_BYTES = 64 * 2 ** 20;
export const TOO_LARGE = "The page reads up to 64 MiB; the mirstep command reads up to 256 MiB.";

export interface Input {
  readonly text: string;
  readonly options: Partial<Options>;
}

export type Outcome =
  | { readonly kind: "loading" }
  | { readonly kind: "empty" }
  | { readonly kind: "cancelled" }
  | { readonly kind: "ran"; readonly run: Run }
  | { readonly kind: "refused"; readonly note: Note }
  | { readonly kind: "failed"; readonly message: string; readonly downloading: boolean };

export function notesOf(outcome: Outcome): readonly Note[] {
  if (outcome.kind === "refused") return [outcome.note];
  return outcome.kind === "ran" ? outcome.run.notes : [];
}

/** Keeps a component's outcome in step with its input. Only the latest input is ever shown. */
export class Runner {
  outcome: Outcome = { kind: "loading" };
  readonly #host: ReactiveControllerHost;
  readonly #engine: Engine;
  #next?: Input;
  #busy = false;

  constructor(host: ReactiveControllerHost, engine: Engine) {
    this.#host = host;
    this.#engine = engine;
  }

  /** Whether the outcome is that of an earlier input. */
  get busy(): boolean {
    return this.#busy;
  }

  /** Runs `input` as soon as the worker is free, skipping inputs that it has overtaken. */
  request(input: Input): void {
    this.#next = input;
    if (!this.#busy) void this.#drain();
  }

  /** Stops the run in progress, and forgets any input that waits for it. */
  cancel(): void {
    this.#next = undefined;
    this.#engine.cancel();
    this.#show({ kind: "cancelled" });
  }

  /** Shows a fault that a view met while reading the current run. */
  fail(fault: unknown): void {
    this.#show(failure(fault));
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    this.#host.requestUpdate();
    while (this.#next) {
      const input = this.#next;
      const outcome = await this.#run(input);
      if (this.#next !== input) {
        release(outcome);
        continue;
      }
      this.#next = undefined;
      this.#show(outcome);
    }
    this.#busy = false;
    this.#host.requestUpdate();
  }

  async #run({ text, options }: Input): Promise<Outcome> {
    if (text.trim() === "") return { kind: "empty" };
    if (text.length > MOST_BYTES) {
      const message = `The input is too large. ${TOO_LARGE}`;
      return {
        kind: "refused",
        note: { severity: "error", code: "too-large", message, place: null, remedy: null },
      };
    }
    try {
      const result = await this.#engine.open(text, options);
      return "refusal" in result
        ? { kind: "refused", note: result.refusal }
        : { kind: "ran", run: result };
    } catch (fault) {
      return failure(fault);
    }
  }

  #show(outcome: Outcome): void {
    release(this.outcome);
    this.outcome = outcome;
    this.#host.requestUpdate();
  }
}

function failure(fault: unknown): Outcome {
  if (fault instanceof Cancelled) return { kind: "cancelled" };
  const message = fault instanceof Error ? fault.message : String(fault);
  return { kind: "failed", message, downloading: fault instanceof NotDownloaded };
}

function release(outcome: Outcome): void {
  if (outcome.kind === "ran") outcome.run.close();
}
