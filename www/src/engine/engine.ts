/** Runs the passes in a worker, so that a large input never freezes the page. */

import { type Remote, wrap } from "comlink";
import type { Catalogue, FunctionOutline, Note, Options, Preset } from "../api/index.js";
import { ExerciseError } from "../exercise/error.js";
import type { Mark, ParsedExercise } from "../exercise/types.js";
import { NotDownloaded } from "./download.js";
import type { SceneStepper } from "./scene.js";
import { startWorker } from "./start-worker.js";
import type { Opened, Question, Refused, Service } from "./worker.js";

/** A finished run that stays in the worker: the asynchronous counterpart of the API's stepper. */
export interface Run {
  readonly options: Partial<Options>;
  readonly functions: readonly FunctionOutline[];
  readonly notes: readonly Note[];
  readonly presets: readonly Preset[];
  /**
   * Calls the stepper's method of that name.
   * @throws {RunClosed} if the run was closed first.
   */
  ask<Name extends Question>(
    name: Name,
    ...parameters: Parameters<SceneStepper[Name]>
  ): Promise<ReturnType<SceneStepper[Name]>>;
  close(): void;
}

export class RunClosed extends Error {}

/** What everything that waits for the worker is told when the user stops it. */
export class Cancelled extends Error {}

/** An error loses its class on the way from the worker. */
function revived(thrown: unknown): Error {
  if (!(thrown instanceof Error)) return new Error(String(thrown));
  return thrown.name === "NotDownloaded" ? new NotDownloaded(thrown.message) : thrown;
}

/** One worker, from its start to its first fault. */
class Connection {
  readonly #worker = startWorker();
  readonly #service = wrap<Service>(this.#worker);
  readonly #waiting = new Set<(fault: Error) => void>();
  fault?: Error;

  constructor() {
    this.#worker.addEventListener("error", (event) => {
      // Only an error in a script that did load has a message.
      const hasLoaded = event instanceof ErrorEvent;
      this.abandon(
        hasLoaded ? new Error(event.message) : new NotDownloaded("The worker could not be fetched"),
      );
    });
  }

  ask<Answer>(question: (service: Remote<Service>) => Promise<Answer>): Promise<Answer> {
    if (this.fault) return Promise.reject(this.fault);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void question(this.#service)
        .then(resolve, (thrown: unknown) => {
          this.abandon(revived(thrown));
        })
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** After a fault the module's memory cannot be trusted, so the whole worker goes. */
  abandon(fault: Error): void {
    this.fault = fault;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(fault);
  }
}

/** Starts its worker when first needed, and again after a fault. Many views can share one. */
export class Engine {
  #connection?: Connection;

  catalogue(): Promise<Catalogue> {
    return this.#connect().ask((service) => service.catalogue());
  }

  async open(text: string, options: Partial<Options>): Promise<Run | Refused> {
    const connection = this.#connect();
    const opened = await connection.ask<Opened | Refused>((service) => service.open(text, options));
    if ("refusal" in opened) return opened;
    const { id, functions, notes, presets } = opened;
    return {
      options,
      functions,
      notes,
      presets,
      ask: async (name, ...parameters) => {
        const reply = await connection.ask((service) => service.ask(id, name, parameters));
        if (!reply) throw new RunClosed();
        return reply.answer as ReturnType<SceneStepper[typeof name]>;
      },
      close: () => {
        // A worker that has failed has already let go of everything.
        connection.ask((service) => service.close(id)).catch(() => undefined);
      },
    };
  }

  /** @throws {ExerciseError} if the exercise itself is wrong. */
  async mark(exercise: ParsedExercise, answer: string): Promise<Mark> {
    const reply = await this.#connect().ask<Mark | { mistake: string }>((service) =>
      service.mark(exercise, answer),
    );
    if ("mistake" in reply) throw new ExerciseError(reply.mistake);
    return reply;
  }

  /** A run cannot be interrupted, so this ends the worker, and every run in it. */
  cancel(): void {
    this.#connection?.abandon(new Cancelled());
  }

  #connect(): Connection {
    if (!this.#connection || this.#connection.fault) this.#connection = new Connection();
    return this.#connection;
  }
}
