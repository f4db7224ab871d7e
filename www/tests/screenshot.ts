import { expect, test } from "./playground.js";

test.use({ viewport: { width: 1440, height: 900 }, colorScheme: "light" });

test("the README's screenshot", async ({ page, playground }) => {
  await expect(playground.lines("added").first()).toBeVisible();
  await expect(playground.verdict).toHaveText(/Proved/);
  await page.screenshot({ path: "docs/screenshot.png" });
});
