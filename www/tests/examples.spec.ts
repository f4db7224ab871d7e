import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./playground.js";

const folder = new URL("../examples/", import.meta.url);
const files = readdirSync(folder);

test("each example opens on a picture, and does what its group says", async ({
  page,
  playground,
}) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 844 });
  for (const file of files.filter((name) => name.endsWith(".mir"))) {
    await test.step(file, async () => {
      const text = readFileSync(new URL(file, folder), "utf8");
      const field = (name: string) => text.match(new RegExp(`^${name}: +(.*)`, "m"))[1];
      const [refused, wrong] = [/Refusals/, /wrong/].map((word) => word.test(field("# group")));
      await playground.choose("Example", field("# title"));
      await expect(playground.picker("Function")).toContainText(field("name"));
      await expect(playground.counter).toHaveText(refused ? "No steps" : /^Step 1 of/);
      await expect(playground.verdict).toHaveText(refused ? "" : wrong ? "Wrong" : /Proved/);
      await expect(playground.picture).not.toContainText("…");
      await expect(playground.lines(refused ? "subject" : "added").first()).toBeVisible();
      await expect(page.locator("mirstep-notes li")).toHaveCount(wrong ? 1 : 0);
      const isCompiled = files.includes(file.replace(/mir$/, "cl"));
      await expect(page.locator(".program")).toHaveText(isCompiled ? [/\w\(/] : []);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    });
  }
});
