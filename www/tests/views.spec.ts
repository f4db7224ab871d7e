/** Finding one's way: the timeline, the forms of the listing, edits and comparisons. */

import { mergeablePair, mirFunction } from "./mir.js";
import { expect, test } from "./playground.js";

test("the timeline jumps, scrubs and plays, with running totals", async ({ page, playground }) => {
  const totals = page.locator(".totals dd");
  await playground.press("si-peephole-sdwa");
  await expect(playground.counter).toHaveText("Step 3 of 3");
  await expect(totals).toHaveText(["−2", "−3"]);
  await playground.timeline.fill("0");
  await expect(playground.counter).toHaveText("Input");
  await expect(totals).toHaveText(["±0", "±0"]);

  await page.clock.install();
  await playground.press("Play");
  await page.clock.runFor(3000);
  await expect(playground.counter).not.toHaveText("Input");
  await page.clock.runFor(9000);
  await expect(playground.counter).toHaveText("Step 3 of 3");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});

test("side by side, the new line stands beside the old", async ({ playground }) => {
  await playground.press("Side by side");
  const row = playground.body.locator(".row", { hasText: "DS_READ2" });
  await expect(row.locator(".line")).toHaveClass([/removed/, /added/]);
});

test("source lines show, and debug instructions only on request", async ({ playground }) => {
  await playground.choose("Example", "Four floats in one load");
  await expect(playground.body).toContainText("det.cl:2");
  await expect(playground.body).not.toContainText("DBG_VALUE");
  await playground.press("Debug");
  await expect(playground.body).toContainText("DBG_VALUE");
});

test("the embedded IR and untouched stretches are folded until opened", async ({ playground }) => {
  await expect(playground.editor).not.toContainText("getelementptr");
  await playground.press("\\d+ lines of LLVM IR");
  await expect(playground.editor).toContainText("getelementptr");

  const [base, first, second] = mergeablePair();
  const between = Array.from({ length: 30 }, (_, n) => `%${n + 3}:sreg_32 = S_MOV_B32 ${100 + n}`);
  await playground.choose("Processor", "gfx900");
  await playground.paste(mirFunction("apart", [base, first, ...between, second]));
  await expect(playground.lines("removed")).toHaveCount(2);
  await expect(playground.body).not.toContainText("S_MOV_B32 104");
  await playground.press("22 untouched lines");
  await expect(playground.body).toContainText("S_MOV_B32 104");
});

test("an edit keeps the place, even through an error", async ({ page, playground }) => {
  await playground.next.click();
  await playground.editor.getByText("68", { exact: true }).dblclick();
  await page.keyboard.type("?");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("72");
  await expect(playground.summary).toContainText("Offsets 64 and 72");
  await expect(playground.counter).toHaveText("Step 2 of 3");
});

test("two processors, or the two rule sets, step side by side", async ({ page, playground }) => {
  await playground.choose("Example", "Three stores to a buffer");
  await playground.press("Compare");
  await page.getByRole("combobox", { name: "Compare with" }).selectOption({ label: "gfx600" });
  await expect(playground.counter).toHaveText(["Step 1 of 2", "Step 1 of 1"]);
  await playground.next.first().click();
  await expect(playground.counter).toHaveText(["Step 2 of 2", "Step 1 of 1"]);
  // The half with more steps leads, wherever the focus is.
  await playground.previous.last().press("ArrowLeft");
  await expect(playground.counter).toHaveText(["Step 1 of 2", "Step 1 of 1"]);

  await playground.choose("Example", "A real miscompile");
  await playground.press("Compare");
  await expect(playground.counter).toHaveText(["Step 1 of 1", "No steps"]);
});

test("of 50,000 lines, only those in view are in the page", async ({ page, playground }) => {
  test.slow();
  const filler = (first: number) =>
    Array.from({ length: 47 }, (_, n) => `%${first + n}:sreg_32 = S_MOV_B32 ${n}`);
  const blocks = Array.from({ length: 1000 }, (_, index) => [
    ...mergeablePair(50 * index),
    ...filler(50 * index + 3),
  ]);
  await playground.choose("Processor", "gfx900");
  await playground.press("Fold");
  await playground.press("Steps");
  await playground.paste(mirFunction("long", blocks.flat()));
  await expect(playground.counter).toHaveText("Step 1 of 1000");
  await playground.steps.first().click();
  await page.keyboard.press("End");
  await expect(playground.lines("added").filter({ hasText: "gfx9 %49950" })).toBeInViewport();
  await expect(playground.steps.last()).toHaveAttribute("aria-selected", "true");

  await playground.body.evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight / 2));
  await expect(playground.body).toContainText(/%2[45]\d{3}:sreg_32/);
  expect(await playground.lines().count()).toBeLessThan(60);
  expect(await playground.steps.count()).toBeLessThan(30);
  await playground.press("5 changed lines below");
  await expect(playground.lines("removed").first()).toBeInViewport();
});
