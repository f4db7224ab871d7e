import "../../src/exercise/mir-exercise.js";
import { VersionsElement } from "../../src/exercise/versions.js";
import type { MirStepElement } from "../../src/element/types.js";
import { registerServiceWorker } from "../../src/offline/register.js";
import { Work } from "../../src/storage/work.js";

const title = `An example in “${document.querySelector("h1")?.textContent ?? ""}”`;
for (const example of document.querySelectorAll<MirStepElement>("mir-step[data-name]")) {
  const name = example.dataset.name ?? "";
  const work = new Work({ name, title, page: location.pathname, given: example.text });
  example.after(new VersionsElement(example, work));
}
registerServiceWorker("../");
