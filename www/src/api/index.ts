/** mirstep's JavaScript API. Await {@link init} once, then call anything else. */

import instantiate, * as wasm from "../../wasm/mirstep.js";
import { checkBits, checkIds, checkIndex, checkText } from "./arguments.js";
import { type DrawOptions, drawing, type Subject } from "./drawing.js";
import type {
  Accesses,
  Answer,
  Catalogue,
  DecodedInstruction,
  Evaluation,
  Figure,
  Fragment,
  FunctionOutline,
  History,
  Input,
  LaneOptions,
  LanePicture,
  Line,
  Listing,
  LlcCommand,
  MemoryRun,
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

export type { DrawOptions, Subject } from "./drawing.js";
export type * from "./types.js";

/** The input or the options were refused. The note says why, and where. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(readonly note: Note) {
    super(note.message);
  }
}

/** A panic or an exhausted stack, after which the module cannot be trusted. */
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

/** The CSS for {@link Stepper.fragment}s inside an element of the class `mirstep`. */
export function stylesheet(): string {
  needModule();
  return wasm.stylesheet();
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

/** The indices from `start` up to, but not including, `end`. An `end` of `Infinity` means "to the end". */
export interface Range {
  readonly start: number;
  readonly end: number;
}

function place(moment: Moment): [number, number] {
  return [
    checkIndex("moment.function", moment.function),
    checkIndex("moment.position", moment.position),
  ];
}

function bounds({ start, end }: Range): [number, number] {
  return [checkIndex("start", start), checkIndex("end", end)];
}

/**
 * One run of the passes, to walk in either direction. It lives in WebAssembly's memory and copies
 * out only what is asked for, so call {@link Stepper.free} when done.
 */
export class Stepper {
  #live?: wasm.Session;

  /** @throws {InputError} if the input is refused. */
  constructor(text: string, options: Partial<Options> = {}) {
    needModule();
    const utf8 = new TextEncoder().encode(checkText("text", text));
    try {
      this.#live = new wasm.Session(utf8, options);
    } catch (thrown) {
      throw isFault(thrown) ? thrown : new InputError(noteIn(thrown));
    }
  }

  get #session(): wasm.Session {
    if (!this.#live) throw new Error("This stepper cannot be used after free()");
    return this.#live;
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

  /** The same in the style of assembly. Input that was assembly keeps its registers and labels. */
  assembly(): string {
    return this.#session.assembly();
  }

  /** The functions, in the order of the input. */
  outline(): FunctionOutline[] {
    return this.#session.outline();
  }

  /** Some of a function's steps. The step at index i leads to position i + 1. */
  steps(functionIndex: number, range: Range): Step[] {
    return this.#session.steps(checkIndex("functionIndex", functionIndex), ...bounds(range));
  }

  /** Each of a function's steps in brief, with what has been saved by then. */
  milestones(functionIndex: number): Milestone[] {
    return this.#session.milestones(checkIndex("functionIndex", functionIndex));
  }

  /** How many rewrites of a function did not happen. */
  missCount(functionIndex: number): number {
    return this.#session.missCount(checkIndex("functionIndex", functionIndex));
  }

  /** Some of the rewrites that did not happen. The ones that matter most come first. */
  misses(functionIndex: number, range: Range): Miss[] {
    return this.#session.misses(checkIndex("functionIndex", functionIndex), ...bounds(range));
  }

  /** The ids of the instructions that each miss is about. */
  missSubjects(functionIndex: number): number[][] {
    return this.#session.missSubjects(checkIndex("functionIndex", functionIndex));
  }

  /** For a function without steps: why that is, and what to try. */
  advice(functionIndex: number): Remedy | null {
    return this.#session.advice(checkIndex("functionIndex", functionIndex));
  }

  /** Every condition for merging two instructions, or for folding one. They are named by id. */
  why(functionIndex: number, ids: readonly number[]): Answer[] {
    return this.#session.why(checkIndex("functionIndex", functionIndex), checkIds(ids));
  }

  /** Whether the step at an index kept the meaning of the code. It needs no `check` among the options. */
  verdict(functionIndex: number, step: number): Verdict | null {
    const start = checkIndex("step", step);
    return this.verdicts(functionIndex, { start, end: start + 1 })[0] ?? null;
  }

  /** The verdicts on some of a function's steps. */
  verdicts(functionIndex: number, range: Range): Verdict[] {
    return this.#session.verdicts(checkIndex("functionIndex", functionIndex), ...bounds(range));
  }

  /**
   * Runs the code before and after a step for one lane. An input that is not given has the value of
   * the counterexample, or else a default. Null for a step that merges or readdresses accesses.
   */
  evaluate(functionIndex: number, step: number, inputs: readonly Input[] = []): Evaluation | null {
    const names = inputs.map(({ name }) => checkText("An input's name", name));
    const values = Uint32Array.from(inputs, ({ name, value }) => checkBits(name, value));
    return this.#session.evaluate(
      checkIndex("functionIndex", functionIndex),
      checkIndex("step", step),
      names,
      values,
    );
  }

  /** What to draw for the step at an index, if there is anything. */
  stepFigure(functionIndex: number, step: number): Figure | null {
    return this.#session.stepFigure(
      checkIndex("functionIndex", functionIndex),
      checkIndex("step", step),
    );
  }

  /** What to draw for the miss at an index, if there is anything. */
  missFigure(functionIndex: number, miss: number): Figure | null {
    return this.#session.missFigure(
      checkIndex("functionIndex", functionIndex),
      checkIndex("miss", miss),
    );
  }

  /**
   * The picture of a step, a miss or an access, as SVG. Null if it has nothing to draw.
   * @throws {RangeError} if there is no such function, step, miss or access.
   */
  svg(functionIndex: number, subject: Subject, options: DrawOptions = {}): string | null {
    const inline = options.inline ?? false;
    return this.#session.svg(...drawing(functionIndex, subject, options), inline) ?? null;
  }

  /**
   * The same subject as parts of HTML, which {@link stylesheet} styles.
   * @throws {RangeError} as {@link Stepper.svg} does.
   */
  fragment(functionIndex: number, subject: Subject, options: DrawOptions = {}): Fragment {
    const readable = options.readable ?? false;
    return this.#session.fragment(...drawing(functionIndex, subject, options), readable);
  }

  /** The whole run as one static HTML document, as from `mirstep --emit html`. */
  html(): string {
    return this.#session.html();
  }

  /** Runs the accesses that a step merges for one lane, on made-up values. */
  memoryRun(functionIndex: number, step: number): MemoryRun | null {
    return this.#session.memoryRun(
      checkIndex("functionIndex", functionIndex),
      checkIndex("step", step),
    );
  }

  /** What each access to LDS or global memory costs a wave, at a moment. */
  accesses(moment: Moment, options: LaneOptions = {}): Accesses | null {
    return this.#session.accesses(...place(moment), options);
  }

  /** One of those accesses lane by lane, with its picture as SVG. */
  lanes(moment: Moment, id: number, options: LaneOptions = {}): LanePicture | null {
    return this.#session.lanes(...place(moment), checkIndex("id", id), options);
  }

  /** How many lines the body has at a moment, and which of them that step changed. */
  listing(moment: Moment): Listing {
    return this.#session.listing(...place(moment));
  }

  /** Some lines of the body at a moment. */
  lines(moment: Moment, range: Range): Line[] {
    return this.#session.lines(...place(moment), ...bounds(range));
  }

  /** The instruction on a line, with its operands by name. The spans are in that line's text. */
  decode(moment: Moment, line: number): DecodedInstruction | null {
    return this.#session.decode(...place(moment), checkIndex("line", line));
  }

  /** The lines that define and use the register in one of a decoded line's operands. */
  registerLines(moment: Moment, line: number, operand: number): RegisterLines | null {
    return this.#session.registerLines(
      ...place(moment),
      checkIndex("line", line),
      checkIndex("operand", operand),
    );
  }

  /** The input instructions and the steps that the instruction on a line came from. */
  history(moment: Moment, line: number): History | null {
    return this.#session.history(...place(moment), checkIndex("line", line));
  }

  /** The lines that hold debug instructions. */
  debugLines(moment: Moment): number[] {
    return this.#session.debugLines(...place(moment));
  }

  /** The line of each of these instructions, or null for one that is not there at this moment. */
  linesOf(moment: Moment, ids: readonly number[]): (number | null)[] {
    return this.#session.linesOf(...place(moment), checkIds(ids));
  }

  /** The llc command that reproduces the run on a file that holds {@link Stepper.inputForLlc}. */
  llcCommand(file: string): LlcCommand {
    return this.#session.llcCommand(checkText("file", file));
  }

  /** The input as a MIR file that llc-22 can read. */
  inputForLlc(): string {
    return this.#session.inputForLlc();
  }

  /** The input as a lit test, with the result as its CHECK lines. */
  litTest(): string {
    return this.#session.litTest();
  }

  /** The step at an index, cut down to a lit test of a few dozen lines. */
  litTestOfStep(functionIndex: number, step: number): string | null {
    const index = checkIndex("functionIndex", functionIndex);
    return this.#session.litTestOfStep(index, checkIndex("step", step)) ?? null;
  }

  /** The same for the miss at an index. */
  litTestOfMiss(functionIndex: number, miss: number): string | null {
    const index = checkIndex("functionIndex", functionIndex);
    return this.#session.litTestOfMiss(index, checkIndex("miss", miss)) ?? null;
  }

  /** The same for what {@link Stepper.why} says. Null if no rewrite concerns the instructions. */
  litTestAbout(functionIndex: number, ids: readonly number[]): string | null {
    const index = checkIndex("functionIndex", functionIndex);
    return this.#session.litTestAbout(index, checkIds(ids)) ?? null;
  }

  /** Releases the run's memory. The stepper cannot be used afterwards. */
  free(): void {
    this.#live?.free();
    this.#live = undefined;
  }
}
