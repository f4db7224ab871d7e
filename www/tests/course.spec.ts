import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

test("a reader goes from the playground to a lesson, and solves its exercises", async ({
  playground: { page },
}) => {
  test.slow();
  await page.getByRole("link", { name: "Course" }).click();
  await page.getByRole("link", { name: "Base, offset and width" }).click();

  const edit = page.getByRole("region", { name: "Close the gap" });
  const editor = edit.getByRole("textbox");
  await edit.scrollIntoViewIfNeeded();
  await expect(edit.locator(".feedback")).toHaveText(/^Edit the numbered lines/);
  await editor.locator(".token-number", { hasText: "12" }).dblclick();
  await page.keyboard.type("8");
  await expect(edit.locator(".feedback")).toHaveText("Solved.");
  await expect(edit.locator(".goals .met")).toHaveCount(1);

  const prediction = page.getByRole("region", { name: "Lay them on the ruler" });
  for (const [choice, feedback] of [
    ["There is a gap", /^Not quite/],
    ["They overlap", /^Right/],
  ] as const) {
    await prediction.getByRole("radio", { name: choice }).check();
    await prediction.getByRole("button", { name: "Run and see" }).click();
    await expect(prediction.locator(".feedback")).toHaveText(feedback);
  }

  const given = page.getByRole("region", { name: "One base for both" });
  await given.getByText("Solution", { exact: true }).click();
  await given.getByRole("button", { name: "Try the solution" }).click();
  await expect(given.locator(".feedback")).toHaveText("Solved.");

  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test.describe("on a phone without JavaScript", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 800 } });

  test("every lesson can be reached and read", async ({ page, site }) => {
    await page.goto(`${site}course/`);
    const titles = await page
      .getByRole("list", { name: "Lessons" })
      .getByRole("link")
      .allInnerTexts();
    expect(titles).toHaveLength(10);
    await page.getByRole("link", { name: titles[0] }).click();
    for (const title of titles) {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await expect(page.locator("mir-step pre").first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await page.getByRole("link", { name: /^Next/ }).click();
    }
  });
});
