/** An exercise as a URL's fragment: `#e1=`, then its JSON, packed as the playground's links are. */

import * as v from "valibot";
import { damaged, pack, unpack } from "../storage/packing.js";
import type { Exercise, LinkedExercise } from "./types.js";

const FORMAT = 1;

const words = v.optional(v.string(), "");

/** The task and the options are checked later, so that their teacher can open a wrong one to mend it. */
const schema = v.object({
  name: words,
  title: words,
  question: words,
  hints: v.optional(v.array(v.string()), []),
  text: words,
  options: v.optional(v.record(v.string(), v.string()), {}),
  task: v.optional(
    v.custom<Exercise["task"]>(() => true),
    "",
  ),
});

/**
 * The fragment to put after the address of `course/exercise.html`.
 * @throws {LinkError} if the exercise is too large.
 */
export function writeExerciseLink(exercise: Exercise & Partial<LinkedExercise>): Promise<string> {
  return pack("e", FORMAT, exercise);
}

/**
 * Takes a whole link, or its fragment.
 * @throws {LinkError} if it is damaged, too large or of a later format.
 */
export async function readExerciseLink(link: string): Promise<LinkedExercise> {
  const { data } = await unpack("e", FORMAT, link.slice(link.indexOf("#")));
  const parsed = v.safeParse(schema, data);
  if (!parsed.success) throw damaged();
  return parsed.output;
}
