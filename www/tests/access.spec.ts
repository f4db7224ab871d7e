import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 390],
] as const) {
  test(`each view is accessible and fits, ${colorScheme} at ${width} pixels`, async ({
    page,
    playground,
  }) => {
    test.slow();
    const audit = async () => {
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await playground.press("Steps");
    await expect(playground.steps).toHaveCount(4);
    await audit();

    await playground.choose("Example", "A store in the way");
    await playground.pick("GLOBAL_LOAD_DWORD %15, 0");
    await playground.pick("GLOBAL_LOAD_DWORD %15, 4");
    await expect(playground.panel("Ask why")).toContainText("stay apart");
    await audit();

    await playground.choose("Example", "A real miscompile");
    await playground.press("Ask why");
    await expect(playground.panel("What goes wrong")).toContainText("The step changes");
    await audit();

    await playground.press("Conditions");
    await playground.press("Compare");
    await expect(page.locator(".second .line.subject").first()).toBeVisible();
    await playground.press("To LLVM");
    await audit();
  });
}

test("the keyboard reaches lines, their operands and the questions", async ({
  page,
  playground,
}) => {
  await expect(playground.lines("added").first()).toBeVisible();
  await playground.body.focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: /about removed ds_read_b32 %1,/ })).toBeFocused();
  await expect(page.locator(".part").first()).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(playground.card).toContainText("vdst");
  await page.keyboard.press("Escape");
  await expect(playground.card).toBeHidden();

  await page.keyboard.press("Shift+Tab");
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(playground.panel("Ask why")).toContainText("Step 1 does this");
});

test("a change is marked by a sign as well as by colour", async ({ playground }) => {
  const signs = (change: string) => playground.body.locator(`.${change} .pick`).first();
  await expect(signs("removed")).toHaveAttribute("data-sign", "−");
  await expect(signs("added")).toHaveAttribute("data-sign", "+");
});
