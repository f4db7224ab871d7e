/** Runs the passes in a worker, so that a large input never freezes the page. */

import { type Remote, wrap } from "comlink";
import type {
  Catalogue,
  DecodedInstruction,
  Figure,
  FunctionOutline,
  History,
  Line,
  Listing,
  LlcCommand,
  Moment,
  Note,
  Options,
  Range,
  RegisterLines,
  Step,
} from "../api/index.js";
import type { Opened, Refused, Service } from "./worker.js";

/** A finished run that stays in the worker: the asynchronous counterpart of the API's stepper. */
export interface Run {
  readonly functions: readonly FunctionOutline[];
  readonly notes: readonly Note[];
  steps(functionIndex: number, range: Range): Promise<Step[]>;
  stepFigure(functionIndex: number, step: number): Promise<Figure | null>;
  missFigure(functionIndex: number, miss: number): Promise<Figure | null>;
  listing(moment: Moment): Promise<Listing | undefined>;
  lines(moment: Moment, range: Range): Promise<Line[]>;
  decode(moment: Moment, line: number): Promise<DecodedInstruction | null>;
  registerLines(moment: Moment, line: number, operand: number): Promise<RegisterLines | null>;
  history(moment: Moment, line: number): Promise<History | null>;
  debugLines(moment: Moment): Promise<number[]>;
  linesOf(moment: Moment, ids: readonly number[]): Promise<(number | null)[]>;
  llcCommand(file: string): Promise<LlcCommand | undefined>;
  inputForLlc(): Promise<string | undefined>;
  litTest(): Promise<string | undefined>;
  close(): void;
}

/** One worker, from its start to its first fault. */
class Connection {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #service = wrap<Service>(this.#worker);
  readonly #waiting = new Set<(fault: Error) => void>();
  fault?: Error;

  constructor() {
    this.#worker.addEventListener("error", () => {
      this.#abandon(new Error("The worker could not be loaded"));
    });
  }

  ask<Answer>(question: (service: Remote<Service>) => Promise<Answer>): Promise<Answer> {
    if (this.fault) return Promise.reject(this.fault);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void question(this.#service)
        .then(resolve, (thrown: unknown) => {
          this.#abandon(thrown instanceof Error ? thrown : new Error(String(thrown)));
        })
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** After a fault the module's memory cannot be trusted, so the whole worker goes. */
  #abandon(fault: Error): void {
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
    const { id, functions, notes } = opened;
    return {
      functions,
      notes,
      steps: (index, range) => connection.ask((service) => service.steps(id, index, range)),
      stepFigure: (index, step) => connection.ask((service) => service.stepFigure(id, index, step)),
      missFigure: (index, miss) => connection.ask((service) => service.missFigure(id, index, miss)),
      listing: (moment) => connection.ask((service) => service.listing(id, moment)),
      lines: (moment, range) => connection.ask((service) => service.lines(id, moment, range)),
      decode: (moment, line) => connection.ask((service) => service.decode(id, moment, line)),
      registerLines: (moment, line, operand) =>
        connection.ask((service) => service.registerLines(id, moment, line, operand)),
      history: (moment, line) => connection.ask((service) => service.history(id, moment, line)),
      debugLines: (moment) => connection.ask((service) => service.debugLines(id, moment)),
      linesOf: (moment, ids) => connection.ask((service) => service.linesOf(id, moment, ids)),
      llcCommand: (file) => connection.ask((service) => service.llcCommand(id, file)),
      inputForLlc: () => connection.ask((service) => service.inputForLlc(id)),
      litTest: () => connection.ask((service) => service.litTest(id)),
      close: () => {
        // A worker that has failed has already let go of everything.
        connection.ask((service) => service.close(id)).catch(() => undefined);
      },
    };
  }

  #connect(): Connection {
    if (!this.#connection || this.#connection.fault) this.#connection = new Connection();
    return this.#connection;
  }
}
