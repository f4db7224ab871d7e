import type { FunctionOutline, Verdict } from "../api/index.js";
import type { Run } from "../engine/engine.js";
import type { SceneContent } from "../engine/scene.js";

/** What is on show at one moment. It changes as a whole, so words, picture and code always agree. */
export interface Scene extends SceneContent {
  readonly run: Run;
  readonly outline: FunctionOutline;
}

export async function fetchScene(
  run: Run,
  index: number,
  position: number,
  rank: number | null,
): Promise<Scene | undefined> {
  const outline = run.functions[index];
  if (!outline) return undefined;
  const request = { function: index, stepCount: outline.stepCount, position, rank };
  return { ...(await run.ask("scene", request)), run, outline };
}

const verdicts = new WeakMap<Scene, Promise<Verdict | null>>();

/** For a scene that has a step, which is checked only once. */
export function fetchVerdict(scene: Scene): Promise<Verdict | null> {
  const { run, moment } = scene;
  const verdict = verdicts.get(scene) ?? run.ask("verdict", moment.function, moment.position - 1);
  verdicts.set(scene, verdict);
  return verdict;
}
