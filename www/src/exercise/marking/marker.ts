/** Marks answers to one exercise. It always runs under the exercise's own options. */

import { type Report, run } from "../../api/index.js";
import { ExerciseError } from "../error.js";
import type { Edit, Mark, ParsedExercise, Prediction } from "../types.js";
import { compare } from "./changes.js";
import { costsOf, meets, missesOf, rightChoice } from "./goals.js";
import { mentions, type Program, registersOf } from "./program.js";
import { renamed, type Renames, reversed } from "./program.js";
import { addition, breach, validProgram } from "./rules.js";

function list(words: Iterable<string>): string {
  return [...new Set(words)].map((word) => `\`${word}\``).join(", ") || "none";
}

function expect(
  key: string,
  words: readonly string[],
  known: readonly string[],
  what: string,
): void {
  const unknown = words.find((word) => !known.includes(word));
  if (unknown === undefined) return;
  throw new ExerciseError(`\`${key}\` names \`${unknown}\`, but ${what} are: ${list(known)}.`);
}

export class Marker {
  readonly #exercise: ParsedExercise;
  readonly #given: Program;
  readonly #report: Report;

  /** @throws {ExerciseError} if the task does not fit the code. */
  constructor(exercise: ParsedExercise) {
    const { text, options, task } = (this.#exercise = exercise);
    const given = validProgram(text, options);
    if (typeof given === "string") throw new ExerciseError(`The code is not valid. ${given}`);
    this.#given = given;
    this.#report = this.#run(text);
    const unusable = this.#report.notes.find(({ code }) =>
      /^(lane-options|unknown-lane-input)$/.test(code),
    );
    if (unusable) throw new ExerciseError(unusable.message);
    if ("goals" in task) this.#checkEdit(task);
    else this.#checkPrediction(task);
  }

  /** `answer` is the student's code, or the key of their choice. */
  mark(answer: string): Mark {
    const { task } = this.#exercise;
    if ("goals" in task) return this.#markEdit(task, answer);
    const choice = answer.trim();
    const problem = Object.hasOwn(task.choices, choice)
      ? null
      : `The choices are ${list(Object.keys(task.choices))}.`;
    return { solved: choice === rightChoice(task, this.#report), met: [], problem };
  }

  /** The lanes' inputs follow their registers to the names that the student has given them. */
  #run(text: string, renames: Renames = new Map()): Report {
    const { lanes, ...options } = this.#exercise.options;
    const set = Object.entries(lanes?.set ?? {}).map(
      ([name, value]) => [renamed(name, reversed(renames)), value] as const,
    );
    return run(text, {
      ...options,
      lanes: lanes && { ...lanes, set: Object.fromEntries(set) },
      check: true,
    });
  }

  #markEdit(task: Edit, text: string): Mark {
    const refuse = (problem: string): Mark => ({
      solved: false,
      met: task.goals.map(() => false),
      problem,
    });
    const answer = validProgram(text, this.#exercise.options);
    if (typeof answer === "string") return refuse(answer);
    const added = addition(this.#given, answer);
    if (added) return refuse(added);
    const comparison = compare(this.#given, answer);
    const problem = breach(task, this.#given, comparison);
    if (problem) return refuse(problem);

    const { renames } = comparison;
    const report = this.#run(text, renames);
    const met = task.goals.map(
      (goal) =>
        meets(report, goal, renames) ||
        // A run of assembly has no words of MIR.
        ("makes" in goal && meets(this.#run(answer.mir, renames), goal, renames)),
    );
    return { solved: met.every(Boolean), met, problem: null };
  }

  #checkEdit(task: Edit): void {
    const { instructions } = this.#given;
    const { goals, only = [], keep = [], apart = [], solution } = task;
    const operands = instructions.flatMap((each) => each.operands.map(({ name }) => name));
    const results = instructions.flatMap(({ writes }) => writes.slice(0, 1));
    const reasons = missesOf(this.#report).map(({ reason }) => reason);
    const awaited = goals.flatMap((goal) => ("noMiss" in goal ? goal.noMiss : []));
    expect("only", only, ["opcode", "ir", ...operands, ...results], "the parts of the code");
    expect("apart", apart, instructions.flatMap(registersOf), "the code's registers");
    expect("noMiss", awaited, reasons, "the reasons of the code's misses");
    if (goals.some((goal) => "cheapest" in goal)) this.#checkCosts("cheapest");

    const absent = keep.find((words) => !instructions.some((each) => mentions(each, words)));
    if (absent) throw new ExerciseError(`\`keep\` names \`${absent}\`, which no instruction has.`);
    if (this.#markEdit(task, this.#exercise.text).solved) {
      throw new ExerciseError("The code meets every goal as it is given.");
    }
    if (solution === undefined) return;
    const { met, problem } = this.#markEdit(task, solution);
    const unmet = goals.find((_, index) => !met[index]);
    if (!unmet) return;
    throw new ExerciseError(`The solution fails. ${problem ?? `It does not meet “${unmet.say}”.`}`);
  }

  #checkPrediction(task: Prediction): void {
    if (task.ask === "cost") this.#checkCosts("cost");
    const right = rightChoice(task, this.#report);
    if (Object.hasOwn(task.choices, right)) return;
    throw new ExerciseError(`The run's answer is \`${right}\`, which is not a key of \`choices\`.`);
  }

  #checkCosts(key: string): void {
    const costs = costsOf(this.#report);
    if (costs.length > 0 && !costs.includes(0)) return;
    throw new ExerciseError(
      `\`${key}\` needs accesses whose addresses are known. Give them with \`set\`.`,
    );
  }
}
