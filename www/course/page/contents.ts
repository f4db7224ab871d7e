/** Shows in the contents how far the student has come. */

import { registerServiceWorker } from "../../src/offline/register.js";
import { savedWork } from "../../src/storage/work.js";
import "./saved-work.js";

function showProgress(): void {
  const work = savedWork();
  for (const label of document.querySelectorAll<HTMLElement>(".progress")) {
    const names = label.dataset.names?.split(" ") ?? [];
    const versions = work.filter(({ name }) => names.includes(name));
    const solved = new Set(versions.filter((each) => each.solved).map(({ name }) => name)).size;
    label.textContent = versions.length > 0 ? `${solved} of ${names.length} solved` : "";
    label.classList.toggle("done", solved === names.length);
  }
}

showProgress();
// Another tab, the Back button and the list of saved work can each change it.
for (const event of ["storage", "pageshow", "change"]) addEventListener(event, showProgress);
registerServiceWorker("../");
