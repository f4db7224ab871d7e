/** The worker's side of the engine: it keeps the steppers, and knows each by a number. */

import { expose } from "comlink";
import { catalogue, init, InputError } from "../api/index.js";
import type { Catalogue, FunctionOutline, Note, Options, Preset } from "../api/index.js";
import { ExerciseError } from "../exercise/error.js";
import { Marker } from "../exercise/marking/marker.js";
import type { Mark, ParsedExercise } from "../exercise/types.js";
import { NotDownloaded } from "./download.js";
import { SceneStepper } from "./scene.js";

export type Question = Exclude<keyof SceneStepper, "free">;

export interface Opened {
  readonly id: number;
  readonly functions: readonly FunctionOutline[];
  readonly notes: readonly Note[];
  readonly presets: readonly Preset[];
}

export interface Refused {
  readonly refusal: Note;
}

class Service {
  readonly #ready = init(self.name).catch((cause: unknown) => {
    throw new NotDownloaded(String(cause));
  });
  readonly #steppers = new Map<number, SceneStepper>();
  #nextId = 0;

  async catalogue(): Promise<Catalogue> {
    await this.#ready;
    return catalogue();
  }

  async open(text: string, options: Partial<Options>): Promise<Opened | Refused> {
    await this.#ready;
    try {
      const stepper = new SceneStepper(text, options);
      const id = this.#nextId++;
      this.#steppers.set(id, stepper);
      return {
        id,
        functions: stepper.outline(),
        notes: stepper.notes(),
        presets: stepper.presets(),
      };
    } catch (error) {
      if (error instanceof InputError) return { refusal: error.note };
      throw error;
    }
  }

  async mark(exercise: ParsedExercise, answer: string): Promise<Mark | { mistake: string }> {
    await this.#ready;
    try {
      return new Marker(exercise).mark(answer);
    } catch (error) {
      if (error instanceof ExerciseError) return { mistake: error.message };
      throw error;
    }
  }

  /** Gives nothing if the run has been closed. */
  ask(id: number, name: Question, parameters: unknown[]): { answer: unknown } | undefined {
    const stepper = this.#steppers.get(id);
    return stepper && { answer: Reflect.apply(stepper[name], stepper, parameters) };
  }

  close(id: number): void {
    this.#steppers.get(id)?.free();
    this.#steppers.delete(id);
  }
}

export type { Service };

expose(new Service());
