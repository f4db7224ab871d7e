/** The worker's side of the engine: it keeps the steppers, and knows each by a number. */

import { expose } from "comlink";
import { catalogue, init, InputError, Stepper } from "../api/index.js";
import type {
  Catalogue,
  FunctionOutline,
  Line,
  Listing,
  Moment,
  Note,
  Options,
  Range,
  Step,
} from "../api/index.js";

export interface Opened {
  readonly id: number;
  readonly functions: readonly FunctionOutline[];
  readonly notes: readonly Note[];
}

export interface Refused {
  readonly refusal: Note;
}

class Service {
  readonly #ready = init();
  readonly #steppers = new Map<number, Stepper>();
  #nextId = 0;

  async catalogue(): Promise<Catalogue> {
    await this.#ready;
    return catalogue();
  }

  async open(text: string, options: Partial<Options>): Promise<Opened | Refused> {
    await this.#ready;
    try {
      const stepper = new Stepper(text, options);
      const id = this.#nextId++;
      this.#steppers.set(id, stepper);
      return { id, functions: stepper.outline(), notes: stepper.notes() };
    } catch (error) {
      if (error instanceof InputError) return { refusal: error.note };
      throw error;
    }
  }

  // A view may still ask about a run that has just been closed; it then finds nothing.

  steps(id: number, functionIndex: number, range: Range): Step[] {
    return this.#steppers.get(id)?.steps(functionIndex, range) ?? [];
  }

  listing(id: number, moment: Moment): Listing | undefined {
    return this.#steppers.get(id)?.listing(moment);
  }

  lines(id: number, moment: Moment, range: Range): Line[] {
    return this.#steppers.get(id)?.lines(moment, range) ?? [];
  }

  close(id: number): void {
    this.#steppers.get(id)?.free();
    this.#steppers.delete(id);
  }
}

export type { Service };

expose(new Service());
