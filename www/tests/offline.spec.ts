import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildServiceWorker } from "../build/offline.js";
import { Embed, expect, test } from "./hosts.js";
import { Playground } from "./playground.js";

test.use({ serviceWorkers: "allow" });

test("it works offline after one visit, yet picks up a new release", async ({
  context,
  page,
  serve,
}, testInfo) => {
  const folder = testInfo.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  writeFileSync(join(folder, "neighbour.html"), "<title>Not ours</title>");
  const site = await serve(folder);
  const strays = [];
  context.on("request", (request) => request.url().startsWith(site) || strays.push(request.url()));

  await page.goto(site);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await page.goto(`${site}neighbour.html`);
  await expect(page).toHaveTitle("Not ours");

  const index = join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<title>", "<title>Second "));
  const stepOffline = async (title: RegExp) => {
    const tab = await context.newPage();
    await context.setOffline(true);
    // Without the files, nothing can come from the server even if a request gets through.
    renameSync(folder, `${folder}-away`);
    await tab.goto(`${site}?from=bookmark`);
    await expect(tab).toHaveTitle(title);
    const playground = new Playground(tab);
    await playground.next.click();
    await expect(playground.counter).toHaveText(/^Step 2 of/);
    await tab.goto(`${site}course/merging.html`);
    const embed = new Embed(tab.locator("mir-step").first());
    await embed.element.scrollIntoViewIfNeeded();
    await expect(embed.body).toBeVisible();
    renameSync(`${folder}-away`, folder);
    await context.setOffline(false);
    await tab.close();
  };
  await stepOffline(/^mirstep/);

  await buildServiceWorker(folder);
  await page.goto(site);
  await expect(page).toHaveTitle(/^Second/);
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  await page.goto("about:blank");
  await stepOffline(/^Second/);
  expect(strays).toEqual([]);
});
