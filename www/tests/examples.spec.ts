import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

const folder = new URL("../examples/", import.meta.url);

for (const file of readdirSync(folder)) {
  const text = readFileSync(new URL(file, folder), "utf8");
  const field = (name: string) => text.match(new RegExp(`${name}: (.*)`))[1];

  test(`${file} opens at a step, and is read without complaint`, async ({ page, playground }) => {
    await playground.choose("Example", field("# title"));
    await expect(playground.picker("Function")).toContainText(field("name"));
    await expect(playground.counter).toHaveText(/^Step 1 of/);
    await expect(playground.lines("added").first()).toBeInViewport();
    await expect(page.locator("mirstep-notes li")).toHaveCount(file.includes("miscompile") ? 1 : 0);
  });
}

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 390],
]) {
  test(`the page is accessible and fits, ${colorScheme} at ${width} pixels`, async ({
    page,
    playground,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await expect(playground.lines("added").first()).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
