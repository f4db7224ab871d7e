import wasm from "../../wasm/mirstep_bg.wasm?url";
import script from "./worker.ts?worker&url";

export function startWorker(): Worker {
  // The worker's name is the module's address. A bundler that takes in the npm package may move
  // the module, and would not tell the worker, which is a mere file to it.
  const options = { type: "module", name: new URL(wasm, import.meta.url).href } as const;
  const { origin, href } = new URL(script, import.meta.url);
  if (origin === location.origin) return new Worker(href, options);
  // A page may only start workers of its own origin, but these may import from another.
  const relay = new Blob([`import ${JSON.stringify(href)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(relay), options);
}
