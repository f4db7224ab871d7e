/** The worker's side of the engine: it keeps the steppers, and knows each by a number. */

import { expose } from "comlink";
import { catalogue, init, InputError, Stepper } from "../api/index.js";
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

  stepFigure(id: number, functionIndex: number, step: number): Figure | null {
    return this.#steppers.get(id)?.stepFigure(functionIndex, step) ?? null;
  }

  missFigure(id: number, functionIndex: number, miss: number): Figure | null {
    return this.#steppers.get(id)?.missFigure(functionIndex, miss) ?? null;
  }

  listing(id: number, moment: Moment): Listing | undefined {
    return this.#steppers.get(id)?.listing(moment);
  }

  lines(id: number, moment: Moment, range: Range): Line[] {
    return this.#steppers.get(id)?.lines(moment, range) ?? [];
  }

  decode(id: number, moment: Moment, line: number): DecodedInstruction | null {
    return this.#steppers.get(id)?.decode(moment, line) ?? null;
  }

  registerLines(id: number, moment: Moment, line: number, operand: number): RegisterLines | null {
    return this.#steppers.get(id)?.registerLines(moment, line, operand) ?? null;
  }

  history(id: number, moment: Moment, line: number): History | null {
    return this.#steppers.get(id)?.history(moment, line) ?? null;
  }

  debugLines(id: number, moment: Moment): number[] {
    return this.#steppers.get(id)?.debugLines(moment) ?? [];
  }

  linesOf(id: number, moment: Moment, ids: readonly number[]): (number | null)[] {
    return this.#steppers.get(id)?.linesOf(moment, ids) ?? [];
  }

  llcCommand(id: number, file: string): LlcCommand | undefined {
    return this.#steppers.get(id)?.llcCommand(file);
  }

  inputForLlc(id: number): string | undefined {
    return this.#steppers.get(id)?.inputForLlc();
  }

  litTest(id: number): string | undefined {
    return this.#steppers.get(id)?.litTest();
  }

  close(id: number): void {
    this.#steppers.get(id)?.free();
    this.#steppers.delete(id);
  }
}

export type { Service };

expose(new Service());
