/** No text is ever lost: the list of saved inputs, the history, and undo. */

import { randomBytes } from "node:crypto";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, input, Playground, saved, test } from "./playground.js";

const MIR = input("two-pairs.mir");
const named = (name: string) => MIR.replace("two_pairs", name);
/** Comments that no browser can compress much. */
const padding = (bytes: number) =>
  randomBytes((bytes * 3) / 4)
    .toString("base64")
    .replace(/.{1,100}/g, "# $&\n");

const shows = (playground: Playground, text: string) =>
  expect.poll(() => playground.text()).toBe(text);

async function openTab(page: Page, site: string) {
  const tab = new Playground(await page.context().newPage());
  await tab.page.goto(site);
  await expect(tab.counter).toBeVisible();
  return tab;
}

/** Until the browser has heard of a new entry in the history, it would reload the one before. */
async function typeIntoCopy(playground: Playground, text: string) {
  const browser = await playground.page.context().newCDPSession(playground.page);
  const place = async () => (await browser.send("Page.getNavigationHistory")).currentIndex;
  const before = await place();
  await playground.prepend(text);
  await expect.poll(place).toBe(before + 1);
}

async function reloadWithLocalStorage(page: Page, items: Record<string, string>) {
  await page.evaluate((all) => void Object.assign(localStorage, all), items);
  await page.goto(`${page.url()}?again`);
}

test("typing in an example saves a copy, and spares the other inputs", async ({
  page,
  playground,
}) => {
  await playground.paste(MIR);
  await playground.choose("Example", "Add two bytes");
  const example = await playground.text();
  await typeIntoCopy(playground, " ");
  await page.reload();
  await shows(playground, ` ${example}`);
  await expect(playground.savedInputs).toHaveText([/^add_bytes · \d/, /^two_pairs · \d/]);

  await page.goBack();
  await shows(playground, example);
  await page.goBack();
  await shows(playground, MIR);
  await page.goForward();
  await page.goForward();
  await shows(playground, ` ${example}`);
});

test("an input keeps its options and its place", async ({ page, playground, site }) => {
  await playground.paste(MIR);
  await playground.choose("Processor", "gfx1100");
  await playground.next.click();
  await page.goto("about:blank");
  await page.goto(site);
  await expect(playground.picker("Function")).toContainText("two_pairs · gfx1100");
  await expect(playground.counter).toHaveText("Step 2 of 2");
});

test("a paste in a second tab spares the first tab's input", async ({ page, playground, site }) => {
  await playground.paste(named("first"));
  const other = await openTab(page, site);
  await other.paste(named("second"));
  await expect(playground.savedInputs).toHaveText([/^second/, /^first/]);
  await page.reload();
  await shows(playground, named("first"));
});

test("two tabs that edit one input both keep their text", async ({ page, playground, site }) => {
  await playground.paste(MIR);
  const other = await openTab(page, site);
  await other.prepend("# there\n");
  await expect(playground.savedInputs).toHaveCount(2);
  await playground.prepend("# here\n");
  await expect(playground.message).toContainText("saved as a copy");
  await Promise.all([page.reload(), other.page.reload()]);
  await shows(playground, `# here\n${MIR}`);
  await shows(other, `# there\n${MIR}`);
  await expect(other.savedInputs).toHaveCount(2);
});

test("stepping in an old tab does not undo what was typed in another", async ({
  page,
  playground,
  site,
}) => {
  await playground.paste(MIR);
  const other = await openTab(page, site);
  await other.prepend("# there\n");
  await expect(playground.savedInputs).toHaveCount(2);
  await playground.next.click();
  await page.reload();
  await shows(playground, `# there\n${MIR}`);
  await expect(playground.savedInputs).toHaveCount(1);
});

test("a link is edited and pasted over, and nothing is lost", async ({
  page,
  playground,
  site,
}) => {
  await playground.paste(named("mine"));
  await page.goto(site + saved("link-1.txt"));
  await expect(playground.picker("Function")).toContainText("linked");
  const linked = await playground.text();
  // With its timers stopped, the page has only the moment of the edit in which to save.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await typeIntoCopy(playground, "# edited\n");
  await page.reload();
  await page.clock.resume();
  await shows(playground, `# edited\n${linked}`);

  await page.goBack();
  await shows(playground, linked);
  await playground.paste(named("pasted"));
  await expect(playground.savedInputs).toHaveText([/^pasted/, /^linked/, /^mine/]);
  await playground.openSaved("mine");
  await shows(playground, named("mine"));
});

test("each input has its own undo history", async ({ playground }) => {
  await playground.paste(MIR);
  await playground.prepend("# typed\n");
  await playground.choose("Example", "Add two bytes");
  const example = await playground.text();
  await playground.editor.press("ControlOrMeta+z");
  await shows(playground, example);

  await playground.openSaved("two_pairs");
  for (let times = 0; times < 3; times++) await playground.editor.press("ControlOrMeta+z");
  await shows(playground, MIR);
  await playground.editor.press("ControlOrMeta+Shift+Z");
  await shows(playground, `# typed\n${MIR}`);
});

test("a wrong file, or deleting everything, is undone", async ({ page, playground }) => {
  await playground.paste(MIR);
  await playground.drop("Dear diary,\n");
  await shows(playground, "Dear diary,\n");
  await playground.editor.press("ControlOrMeta+z");
  await shows(playground, MIR);
  await expect(playground.savedInputs).toHaveText([/^Untitled/, /^two_pairs/]);

  await playground.editor.press("ControlOrMeta+a");
  await playground.editor.press("Delete");
  await page.keyboard.type("name: typed");
  await page.reload();
  await shows(playground, "name: typed");
  await page.goBack();
  await shows(playground, MIR);
});

test("Undo takes back the remedy, and nothing that was done since", async ({ playground }) => {
  await playground.choose("Example", "A store in the way");
  const example = await playground.text();
  await playground.press("Try it");
  await expect.poll(() => playground.text()).toContain("noalias %in");
  await playground.prepend("# typed since\n");
  await playground.choose("Processor", "gfx90a");
  await playground.press("Readable");
  await playground.press("Undo");
  await shows(playground, `# typed since\n${example}`);
  await expect(playground.picker("Function")).toContainText("gfx90a");
  await expect(playground.counter).toHaveText("No steps");
  await expect(playground.body).toContainText("global_load_dword");
});

test("Undo restores the option that a remedy set", async ({ playground }) => {
  await playground.choose("Example", "A real miscompile");
  await playground.choose("Rules", "LLVM 22, faults and all");
  await playground.press("Use the safe rules");
  await expect(playground.picker("Rules").locator(":checked")).toHaveText(/proved/);
  await playground.choose("Processor", "gfx90a");
  await playground.press("Undo");
  await expect(playground.picker("Rules").locator(":checked")).toHaveText(/^LLVM 22/);
  await expect(playground.picker("Function")).toContainText("gfx90a");
  await expect(playground.savedInputs).toHaveCount(0);
});

test("an input is downloaded, deleted and brought back", async ({ page, playground }) => {
  await playground.paste(named("older"));
  await playground.paste(named("newer"));
  await playground.press("Saved");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await playground.download("Download older")).toEqual({
    name: "older.mir",
    text: named("older"),
  });
  await playground.press("Delete newer");
  await shows(playground, named("older"));
  await page.keyboard.press("Escape");
  await playground.press("Undo");
  await shows(playground, named("newer"));

  await playground.press("Saved");
  await playground.press("Delete older");
  await expect(playground.message).toContainText("Deleted older");
  await page.reload();
  await expect(playground.savedInputs).toHaveText([/^newer/]);
});

test("an input of 8 MB survives a reload, with its last edit", async ({ page, playground }) => {
  const text = MIR + padding(8 * 2 ** 20);
  await playground.drop(text);
  await expect(playground.picker("Function")).toContainText("two_pairs");
  await playground.prepend("# last\n");
  // While a write is under way the page asks before it is left.
  const asksToStay = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await expect.poll(() => page.evaluate(asksToStay)).toBe(false);
  await page.reload();
  await expect(playground.picker("Function")).toContainText("two_pairs");
  expect((await playground.text()) === `# last\n${text}`).toBe(true);
});

test("full storage is said until the input is saved", async ({ context, page, playground }) => {
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await page.reload();
  const text = MIR + padding(2 ** 20);
  await playground.drop(text);
  await expect(playground.message).toContainText("storage is full");

  await playground.choose("Example", "Add two bytes");
  await expect(playground.message).toContainText("changes to two_pairs will not survive");
  expect((await playground.download("Download my input")).text === text).toBe(true);
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await asked;

  await playground.openSaved("two_pairs");
  await expect(playground.message).toContainText("storage is full");
  // A shorter text would not do: Chromium at times goes on counting a write that it refused.
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 50_000_000 });
  await playground.prepend("# edited\n");
  await expect(playground.message).toBeEmpty();
  await page.reload();
  await expect.poll(async () => (await playground.text()) === `# edited\n${text}`).toBe(true);
});

test("blocked storage is said, and the inputs last as long as the tab", async ({
  page,
  playground,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await expect(playground.counter).toHaveText(/^Step 1 of/);
  await playground.paste(MIR);
  await expect(playground.message).toContainText("storage is blocked");
  await playground.choose("Example", "Add two bytes");
  await page.goBack();
  await shows(playground, MIR);
});

test("a draft of format 1 becomes a saved input, once", async ({ page, playground }) => {
  await reloadWithLocalStorage(page, { "mirstep-draft": saved("draft-1.txt") });
  for (const again of [async () => undefined, () => page.reload()]) {
    await again();
    await shows(playground, JSON.parse(saved("draft-1.txt")).text);
    await expect(playground.picker("Function")).toContainText("drafted · gfx90a");
    await expect(playground.counter).toHaveText("Step 2 of 2");
    await expect(playground.picker("Rules").locator(":checked")).toHaveText(/^LLVM 22/);
    await expect(playground.chips).toHaveText(["--alias=basic"]);
    await expect(playground.savedInputs).toHaveCount(1);
  }
});

test("a draft that cannot be read is kept as text", async ({ page, playground }) => {
  const cut = saved("draft-1.txt").slice(0, 100);
  await reloadWithLocalStorage(page, { "mirstep-draft": cut });
  await expect(playground.message).toContainText("damaged");
  await shows(playground, cut);
  await reloadWithLocalStorage(page, { "mirstep-draft-kept-1": "{" });
  await shows(playground, "{");
  await expect(playground.savedInputs).toHaveText([/^Damaged draft/, /^Damaged draft/]);
});

test("saved inputs of format 2 open", async ({ page, playground, site }) => {
  await page.evaluate(
    ({ entries, texts }) =>
      new Promise((done) => {
        const opening = indexedDB.open("mirstep");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(["entries", "texts"], "readwrite");
          for (const entry of entries) {
            transaction.objectStore("entries").put(entry);
            transaction.objectStore("texts").put(texts[entry.revision], entry.revision);
          }
          transaction.oncomplete = () => done(null);
        };
      }),
    JSON.parse(saved("inputs-2.txt")),
  );
  await page.goto(`${site}?again`);
  await expect(playground.savedInputs).toHaveText([/^stored/]);
  await expect(playground.picker("Function")).toContainText("stored · gfx90a");
  await expect(playground.counter).toHaveText("Step 2 of 2");
  await expect(playground.chips).toHaveText(["-mattr=-xnack"]);
  await expect(playground.body).toContainText("ds_read2_b32");
});
