/** Marks submissions without a page: `mirstep/marking` in the npm package. Await `init` first. */

import { checkText } from "../api/arguments.js";
import { Marker } from "./marking/marker.js";
import { parseExercise } from "./schema.js";
import type { Exercise, Mark } from "./types.js";

export { LinkError } from "../storage/packing.js";
export { ExerciseError } from "./error.js";
export { readExerciseLink, writeExerciseLink } from "./link.js";
export type { Edit, Exercise, Goal, LinkedExercise, Mark, Prediction, Task } from "./types.js";

/**
 * Marks an answer as the page does: the student's code, or the key of their choice.
 * @throws {ExerciseError} if the exercise itself is wrong. A wrong answer never throws.
 */
export function mark(exercise: Exercise, answer: string): Mark {
  return new Marker(parseExercise(exercise)).mark(checkText("answer", answer));
}
