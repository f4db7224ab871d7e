/** mirstep's JavaScript API. Await {@link init} once, then call anything else. */

import instantiate, * as wasm from "../../wasm/mirstep.js";
import type {
  Answer,
  Catalogue,
  DecodedInstruction,
  Evaluation,
  Figure,
  FunctionOutline,
  History,
  Input,
  Line,
  Listing,
  LlcCommand,
  Milestone,
  Miss,
  Note,
  Options,
  Preset,
  RegisterLines,
  Remedy,
  Report,
  Step,
  Verdict,
} from "./types.js";

export type * from "./types.js";

/** The input or the options were refused. The note says why, and where. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(readonly note: Note) {
    super(note.message);
  }
}

/** A trap or an exhausted stack, after which the module cannot be trusted. */
function isFault(thrown: unknown): thrown is Error {
  return thrown instanceof Error && thrown.constructor !== Error;
}

/** The facade throws a note for refused input, and a plain error for malformed options. */
function noteIn(thrown: unknown): Note {
  if (!(thrown instanceof Error)) return thrown as Note;
  const message = `An option is wrong: ${thrown.message}.`;
  return { severity: "error", code: "bad-option", message, place: null, remedy: null };
}

let loaded = false;

function needModule(): void {
  if (!loaded) throw new Error("mirstep is not loaded yet: await init() first");
}

/** Loads the WebAssembly module: by default from beside this script, else from `source`. */
export async function init(source?: URL | string | BufferSource): Promise<void> {
  await instantiate({ module_or_path: source });
  loaded = true;
}

/** The processors and passes that options may name. */
export function catalogue(): Catalogue {
  needModule();
  return wasm.catalogue();
}

/**
 * Runs the passes over MIR and reports every step, as `mirstep --emit json` does.
 * @throws {InputError} if the input is refused.
 */
export function run(text: string, options: Partial<Options> = {}): Report {
  const stepper = new Stepper(text, options);
  try {
    return stepper.report();
  } finally {
    stepper.free();
  }
}

/** A point in one function's history. */
export interface Moment {
  /** An index into {@link Stepper.outline}. */
  readonly function: number;
  /** 0 is the input; k is the body after step k, with that step's removed lines still in place. */
  readonly position: number;
}

/** The indices from `start` up to, but not including, `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/**
 * One run of the passes, to walk in either direction. It lives in WebAssembly's memory and copies
 * out only what is asked for, so call {@link Stepper.free} when done.
 */
export class Stepper {
  readonly #session: wasm.Session;
  #current?: { readonly moment: Moment; readonly listing: Listing };

  /** @throws {InputError} if the input is refused. */
  constructor(text: string, options: Partial<Options> = {}) {
    needModule();
    try {
      this.#session = new wasm.Session(new TextEncoder().encode(text), options);
    } catch (thrown) {
      throw isFault(thrown) ? thrown : new InputError(noteIn(thrown));
    }
  }

  /** Warnings and remarks about the input. */
  notes(): Note[] {
    return this.#session.notes();
  }

  /** The RUN lines of a lit test, as options. */
  presets(): Preset[] {
    return this.#session.presets();
  }

  /** Every step of every function. */
  report(): Report {
    return this.#session.report();
  }

  /** The result of all the steps, as llc prints it. */
  mir(): string {
    return this.#session.mir();
  }

  /** The functions, in the order of the input. */
  outline(): FunctionOutline[] {
    return this.#session.outline();
  }

  /** Some of a function's steps. The step at index i leads to position i + 1. */
  steps(functionIndex: number, { start, end }: Range): Step[] {
    return this.#session.steps(functionIndex, start, end);
  }

  /** Each of a function's steps in brief, with what has been saved by then. */
  milestones(functionIndex: number): Milestone[] {
    return this.#session.milestones(functionIndex);
  }

  /** How many rewrites of a function did not happen. */
  missCount(functionIndex: number): number {
    return this.#session.missCount(functionIndex);
  }

  /** Some of the rewrites that did not happen. The ones that matter most come first. */
  misses(functionIndex: number, { start, end }: Range): Miss[] {
    return this.#session.misses(functionIndex, start, end);
  }

  /** The ids of the instructions that each miss is about. */
  missSubjects(functionIndex: number): number[][] {
    return this.#session.missSubjects(functionIndex);
  }

  /** For a function without steps: why that is, and what to try. */
  advice(functionIndex: number): Remedy | null {
    return this.#session.advice(functionIndex);
  }

  /** Every condition for merging two instructions, or for folding one. They are named by id. */
  why(functionIndex: number, ids: readonly number[]): Answer[] {
    return this.#session.why(functionIndex, Uint32Array.from(ids));
  }

  /** Whether the step at an index kept the meaning of the code. It needs no `check` among the options. */
  verdict(functionIndex: number, step: number): Verdict | null {
    return this.verdicts(functionIndex, { start: step, end: step + 1 })[0] ?? null;
  }

  /** The verdicts on some of a function's steps. */
  verdicts(functionIndex: number, { start, end }: Range): Verdict[] {
    return this.#session.verdicts(functionIndex, start, end);
  }

  /**
   * Runs the code before and after a step for one lane. An input that is not given has the value of
   * the counterexample, or else a default. Null for a step that merges or readdresses accesses.
   */
  evaluate(functionIndex: number, step: number, inputs: readonly Input[] = []): Evaluation | null {
    const names = inputs.map(({ name }) => name);
    const values = Uint32Array.from(inputs, ({ value }) => value);
    return this.#session.evaluate(functionIndex, step, names, values);
  }

  /** What to draw for the step at an index, if there is anything. */
  stepFigure(functionIndex: number, step: number): Figure | null {
    return this.#session.stepFigure(functionIndex, step);
  }

  /** What to draw for the miss at an index, if there is anything. */
  missFigure(functionIndex: number, miss: number): Figure | null {
    return this.#session.missFigure(functionIndex, miss);
  }

  /** How many lines the body has at a moment, and which of them that step changed. */
  listing(moment: Moment): Listing {
    const current = this.#current;
    if (
      current?.moment.function === moment.function &&
      current.moment.position === moment.position
    ) {
      return current.listing;
    }
    const listing = this.#session.seek(moment.function, moment.position);
    this.#current = { moment: { ...moment }, listing };
    return listing;
  }

  /** Some lines of the body at a moment. */
  lines(moment: Moment, { start, end }: Range): Line[] {
    this.listing(moment);
    return this.#session.lines(start, end);
  }

  /** The instruction on a line, with its operands by name. The spans are in that line's text. */
  decode(moment: Moment, line: number): DecodedInstruction | null {
    this.listing(moment);
    return this.#session.decode(line);
  }

  /** The lines that define and use the register in one of a decoded line's operands. */
  registerLines(moment: Moment, line: number, operand: number): RegisterLines | null {
    this.listing(moment);
    return this.#session.registerLines(line, operand);
  }

  /** The input instructions and the steps that the instruction on a line came from. */
  history(moment: Moment, line: number): History | null {
    this.listing(moment);
    return this.#session.history(line);
  }

  /** The lines that hold debug instructions. */
  debugLines(moment: Moment): number[] {
    this.listing(moment);
    return this.#session.debugLines();
  }

  /** The line of each of these instructions, or null for one that is not there at this moment. */
  linesOf(moment: Moment, ids: readonly number[]): (number | null)[] {
    this.listing(moment);
    return this.#session.linesOf(Uint32Array.from(ids));
  }

  /** The llc command that reproduces the run on a file that holds {@link Stepper.inputForLlc}. */
  llcCommand(file: string): LlcCommand {
    return this.#session.llcCommand(file);
  }

  /** The input as a MIR file that llc-22 can read. */
  inputForLlc(): string {
    return this.#session.inputForLlc();
  }

  /** The input as a lit test, with the result as its CHECK lines. */
  litTest(): string {
    return this.#session.litTest();
  }

  /** Releases the run's memory. The stepper cannot be used afterwards. */
  free(): void {
    this.#session.free();
  }
}
