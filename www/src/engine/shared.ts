import { Engine } from "./engine.js";

/** One worker, and so one copy of the module, serves every embed and exercise on a page. */
export const engine = new Engine();
