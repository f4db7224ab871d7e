import { mergeablePair, mirFunction } from "./mir.js";
import { expect, input, test } from "./playground.js";

test("a paste opens the first function that has steps", async ({ playground }) => {
  await playground.choose("Processor", "gfx900");
  await playground.paste(mirFunction("idle", []) + mirFunction("busy", mergeablePair()));
  await expect(playground.picker("Function").locator(":checked")).toHaveText(/busy/);
  await expect(playground.counter).toHaveText("Step 1 of 1");
  await playground.picker("Function").selectOption({ index: 0 });
  await expect(playground.summary).toContainText("change nothing in idle");
});

test("an error gives its place, keeps the text, and goes when mended", async ({
  page,
  playground,
}) => {
  await playground.choose("Processor", "gfx900");
  await playground.paste(mirFunction("f", [...mergeablePair(), "%3:vgpr_32 = COPY ?%1"]));
  await expect(playground.editor).toContainText("COPY ?%1");
  await page.getByRole("button", { name: "Line 8, column 23" }).click();
  await expect(playground.editor).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(playground.counter).toHaveText("Step 1 of 1");
  await expect(playground.counter).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an empty editor says how to get MIR", async ({ page, playground }) => {
  await playground.editor.press("ControlOrMeta+a");
  await playground.editor.press("Delete");
  await expect(page.getByRole("alert")).toContainText("the command that compiles it");
});

test("looking at an example does not lose the user's text", async ({ playground }) => {
  await playground.pasteKernel(input("taps.mir"));
  await playground.choose("Example", "Add two bytes");
  await expect(playground.editor).toContainText("add_bytes");
  await playground.openSaved("taps");
  await expect(playground.editor).toContainText("DS_READ_B32");
  await expect(playground.counter).toHaveText("Step 1 of 3");
});

test("an example's options do not outlive its text", async ({ playground }) => {
  await playground.choose("Example", "Unfold, then fold again");
  await playground.paste(input("taps.mir"));
  await expect(playground.picker("Function")).toContainText("taps · gfx900 · 3 steps");
});

test("the options choose what runs", async ({ playground }) => {
  await playground.choose("Passes", "si-load-store-opt");
  await expect(playground.counter).toHaveText("Step 1 of 2");

  await playground.choose("Example", "Three stores to a buffer");
  await expect(playground.picker("Function")).toContainText("buffer_stores · gfx900 · 2 steps");
  await playground.choose("Processor", "gfx600");
  await expect(playground.counter).toHaveText("Step 1 of 1");

  await playground.choose("Example", "A real miscompile");
  await playground.choose("Rules", "LLVM 22, faults and all");
  await expect(playground.verdict).toContainText("Wrong");
  await playground.choose("Rules", "Only proved steps");
  await expect(playground.picker("Function")).toContainText("0 steps");
});

test("markup in the input stays text", async ({ page, playground }) => {
  await playground.choose("Processor", "gfx900");
  await playground.paste(mirFunction("'<hr>'", ['INLINEASM &"<hr>", 0']));
  await expect(playground.summary).toContainText("<hr>");
  await expect(playground.body).toContainText("<hr>");
  await expect(page.locator("hr")).toHaveCount(0);
});

test("the editor opens at the first instruction, with room for more", async ({
  page,
  playground,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.reload();
  const line = (text: string) => playground.editor.locator(".cm-line", { hasText: text }).first();
  await expect(line("= COPY")).toBeInViewport();
  await expect(line("DS_READ_B32")).toBeInViewport();
  await playground.paste(input("taps.mir"));
  await expect(line("= COPY")).toBeInViewport();
  await expect(line("--- |")).not.toBeInViewport();
});
