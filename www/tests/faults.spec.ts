/** Where LLVM 22 would do otherwise than the default rules, the page says so first. */

import { expect, input, test } from "./playground.js";

test("a fault in any function is the headline, and one click shows LLVM's step", async ({
  page,
  playground,
}) => {
  const banner = page.getByRole("group", { name: "LLVM 22 differs" });
  await playground.choose("Processor", "gfx900");
  await playground.paste(input("late-fault.mir"));
  await expect(playground.verdict).toHaveText("Proved correct");
  await expect(banner).toContainText("LLVM 22 makes a rewrite in late_fault that is wrong");

  await playground.press("See why");
  await expect(playground.summary).toContainText("LLVM 22 makes this rewrite, and it is wrong");
  await expect(playground.verdict).toHaveText("Wrong in LLVM 22");
  await expect(playground.panel("What goes wrong")).toContainText("The step changes %4");

  await playground.choose("Function", "sound · gfx900 · 1 step");
  await banner.getByRole("button", { name: "Watch LLVM 22 do it" }).click();
  await expect(playground.counter).toHaveText("Step 2 of 2");
  await expect(playground.verdict).toHaveText("Wrong");
  await expect(playground.lines("added")).toContainText(["V_ADD_U32_sdwa"]);

  await playground.press("Use the safe rules");
  await expect(playground.verdict).toHaveText("Wrong in LLVM 22");
  await playground.press("Watch LLVM 22 do it");
  await expect(playground.counter).toHaveText("Step 2 of 2");
});

test("a verdict leads to its assumptions", async ({ playground }) => {
  await playground.choose("Example", "A vertex from a typed buffer");
  await playground.press("on \\d assumption");
  await expect(playground.panel("Conditions").locator(".assumptions li").first()).toContainText(
    /\w/,
  );
});

test("in Compare, changing the rules swaps the halves", async ({ page, playground }) => {
  await playground.choose("Example", "A real miscompile");
  await playground.press("Compare");
  await expect(playground.verdict).toHaveText(["Wrong", "Wrong in LLVM 22"]);
  await playground.press("Use the safe rules");
  await expect(playground.verdict).toHaveText(["Wrong in LLVM 22", "Wrong"]);

  // The left half has no steps.
  await page.keyboard.press("ArrowLeft");
  await expect(playground.counter.last()).toHaveText("Input");
  await page.keyboard.press("ArrowRight");
  await expect(playground.counter.last()).toHaveText("Step 1 of 1");
});
