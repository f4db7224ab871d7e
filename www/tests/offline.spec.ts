import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { preview } from "vite";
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
    await embed.button("Explore").click();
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

test("a reader of the course alone has it offline, and when the host fails", async ({
  context,
  page,
}) => {
  let failing = false;
  const server = await preview({
    configFile: false,
    appType: "mpa",
    logLevel: "warn",
    preview: { host: "127.0.0.1", port: 0 },
    plugins: [
      {
        name: "failing-host",
        configurePreviewServer({ middlewares }) {
          middlewares.use((_, response, next) =>
            failing ? response.writeHead(503).end() : next(),
          );
        },
      },
    ],
  });
  try {
    const course = `${server.resolvedUrls.local[0]}course/`;
    const readLesson = async (name: string) => {
      await page.goto(`${course}${name}.html`);
      const embed = new Embed(page.locator("mir-step").first());
      await embed.button("Explore").click();
      await expect(embed.body).toBeVisible();
    };
    await page.goto(course);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    failing = true;
    await readLesson("merging");
    await context.setOffline(true);
    await readLesson("sdwa");
  } finally {
    await server.close();
  }
});
