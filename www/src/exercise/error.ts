/** The exercise itself is wrong. Its message is for the teacher. */
export class ExerciseError extends Error {
  override readonly name = "ExerciseError";
}
