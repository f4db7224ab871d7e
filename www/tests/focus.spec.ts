/** When a control goes away, the focus stays near it, where it can be seen. */

import type { Locator, Page } from "@playwright/test";
import { mergeablePair, mirFunction } from "./mir.js";
import { expect, test } from "./playground.js";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first();
const stage = (page: Page) => page.getByRole("group", { name: "The step" });

async function expectVisibleFocus(locator: Locator) {
  await expect(locator).toBeFocused();
  await expect(locator).toBeInViewport();
  await expect(locator).toHaveCSS("outline-style", "solid");
}

test("after Try it, Undo and Dismiss", async ({ page, playground }) => {
  await playground.choose("Example", "A store in the way");
  for (const [name, counter] of [
    ["Undo", "No steps"],
    ["Dismiss", "Step 1 of 1"],
  ]) {
    await button(page, "Try it").press("Enter");
    await expect(playground.counter).toHaveText("Step 1 of 1");
    await expectVisibleFocus(stage(page));
    await button(page, name).press("Enter");
    await expect(playground.counter).toHaveText(counter);
    await expectVisibleFocus(page.locator("mirstep-outcome"));
  }
});

test("after Stop asking", async ({ page, playground }) => {
  await playground.pick("DS_READ2");
  await button(page, "Stop asking").press("Enter");
  await expect(button(page, "Stop asking")).toBeHidden();
  await expectVisibleFocus(playground.panel("Ask why"));
});

test("after an arrow key on the verdict or on an operand", async ({ page, playground }) => {
  await button(page, "Proved correct").press("ArrowLeft");
  await expect(playground.verdict).toHaveText("");
  await expectVisibleFocus(stage(page));

  await page.keyboard.press("ArrowRight");
  await button(page, /about removed/).focus();
  await page.locator(".part").first().press("ArrowRight");
  await expect(playground.lines("added").first()).toContainText("16, 17");
  await expectVisibleFocus(playground.body);
});

test("Try it shows the step that it made, among others", async ({ playground }) => {
  const [base, first, second] = mergeablePair(10);
  const blocked = [base, first, second.replace("(load", "(volatile load")];
  await playground.choose("Processor", "gfx900");
  await playground.paste(
    mirFunction("three", [...mergeablePair(0), ...blocked, ...mergeablePair(20)]),
  );
  await expect(playground.counter).toHaveText("Step 1 of 2");
  await playground.body.locator(".line", { hasText: "volatile" }).locator(".missed").click();
  await playground.press("Try it");
  await expect(playground.counter).toHaveText("Step 2 of 3");
  await expect(playground.lines("added").first()).toContainText("DS_READ2_B32_gfx9 %10");
});
