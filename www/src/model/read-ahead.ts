import type { Run } from "../engine/engine.js";
import { fetchScene, fetchVerdict, type Scene } from "./scene.js";

/** Long enough for the step on show to be painted, and shorter than a held key's repeat. */
const PAUSE_MS = 20;

/**
 * Fetches scenes, each time with the step that lies beyond, and keeps the one behind. A browser
 * paints after a key press or a click before it reads any message, so only a step that is at hand
 * can be drawn in the first frame.
 */
export class ReadAhead {
  #last?: { readonly run: Run; readonly index: number; readonly position: number };
  /** By position. */
  readonly #scenes = new Map<number, Promise<Scene | undefined>>();
  #timer?: number;

  readonly fetch: typeof fetchScene = (run, index, position, rank) => {
    clearTimeout(this.#timer);
    if (rank !== null) return fetchScene(run, index, position, rank);
    const last = this.#last?.run === run && this.#last.index === index ? this.#last : undefined;
    this.#last = { run, index, position };
    for (const kept of this.#scenes.keys()) {
      if (!last || Math.abs(kept - position) > 1) this.#scenes.delete(kept);
    }
    const beyond = position + (last && last.position > position ? -1 : 1);
    if (beyond > 0 && beyond <= (run.functions[index]?.stepCount ?? 0)) {
      this.#timer = setTimeout(() => {
        // A fault is reported if the user comes to that step.
        this.#scene(run, index, beyond)
          .then((scene) => scene && fetchVerdict(scene))
          .catch(() => undefined);
      }, PAUSE_MS);
    }
    return this.#scene(run, index, position);
  };

  #scene(run: Run, index: number, position: number): Promise<Scene | undefined> {
    const scene = this.#scenes.get(position) ?? fetchScene(run, index, position, null);
    this.#scenes.set(position, scene);
    return scene;
  }
}
