/** The instructions that the user asks about, as they stand in one run. */

import type { Line, Moment } from "../api/index.js";
import type { Run } from "../engine/engine.js";
import type { PickedInstruction } from "./view.js";

export interface Subject extends PickedInstruction {
  readonly readable: string;
  readonly hasLanes: boolean;
  readonly moment: Moment;
  readonly line: number;
}

/** Leaves out the picks that this run does not have, as after an edit. */
export async function fetchSubjects(
  run: Run,
  index: number,
  question: readonly PickedInstruction[],
): Promise<Subject[]> {
  const stepCount = run.functions[index]?.stepCount ?? -1;
  const found = question
    .filter(({ position }) => position <= stepCount)
    .map(async (pick) => {
      const moment = { function: index, position: pick.position };
      const versions: [number, Line][] = [...(await run.ask("versionsOf", moment, pick.id))];
      const match = versions.find(([, { text }]) => text.trim() === pick.text.trim());
      if (!match) return [];
      const [line, { readable, hasLanes }] = match;
      return [{ ...pick, moment, line, readable, hasLanes }];
    });
  return (await Promise.all(found)).flat();
}

/** A question is about one or two instructions, so a third takes the place of the second. */
export function toggled(
  question: readonly PickedInstruction[],
  pick: PickedInstruction,
): PickedInstruction[] {
  const others = question.filter(({ id }) => id !== pick.id);
  const next = others.length < question.length ? others : [...others.slice(0, 1), pick];
  return next.map(({ id, position, text }) => ({ id, position, text }));
}
