/** Expected instructions are those that llc-22 gives for the same inputs. */

import { expect, input, test } from "./playground.js";

const instructions = (lines: string[]) => lines.map((line) => line.trim()).filter(Boolean);
const bodyOf = (mir: string) =>
  instructions(
    mir
      .split(/^body:.*$/m)[1]
      .split(/^\.\.\.$/m)[0]
      .split("\n"),
  );

async function expectInput(playground, mir: string) {
  await expect(playground.counter).toHaveText("Input");
  await expect
    .poll(async () => instructions(await playground.lines().allTextContents()))
    .toEqual(bodyOf(mir));
  await expect(playground.lines("added")).toHaveCount(0);
  await expect(playground.lines("removed")).toHaveCount(0);
}

test("llc's output gives two merges and an SDWA conversion, and steps back to the input", async ({
  playground,
}) => {
  const mir = input("taps.mir");
  await playground.pasteKernel(mir);
  await expect(playground.counter).toHaveText("Step 1 of 3");
  await playground.press("Steps");
  await expect(playground.steps).toContainText([
    "Input",
    "si-load-store-opt",
    "si-load-store-opt",
    "si-peephole-sdwa",
  ]);
  await expect(playground.lines("removed")).toContainText([
    "DS_READ_B32_gfx9 %0, 0, 0",
    "DS_READ_B32_gfx9 %0, 8, 0",
  ]);
  await expect(playground.lines("added")).toContainText(["DS_READ2_B32_gfx9 %0, 0, 2, 0"]);

  await playground.next.click();
  await expect(playground.lines("removed")).toContainText(["%0, 4000, 0", "%0, 4016, 0"]);
  await expect(playground.lines("added")).toContainText([
    "S_MOV_B32 3072",
    /DS_READ2_B32_gfx9 .*, 232, 236, 0/,
  ]);

  await playground.next.click();
  await expect(playground.summary).toContainText("si-peephole-sdwa");
  await expect(playground.lines("removed")).toContainText(["V_ADD_U32_e64"]);
  await expect(playground.lines("added")).toContainText([
    /V_ADD_U32_sdwa 0, %3, 0, %7, 0, 6, 0, 0, 5/,
  ]);
  await expect(playground.next).toBeDisabled();
  await playground.press("Steps");

  for (let step = 3; step > 0; step--) await playground.previous.click();
  await expectInput(playground, mir);
  await expect(playground.previous).toBeDisabled();
});

test("R600 operands fold one by one, and step back to the input", async ({ playground }) => {
  const mir = input("r600-scale.mir");
  await playground.choose("Processor", "cypress");
  await playground.paste(mir);
  await expect(playground.counter).toHaveText("Step 1 of 3");
  await playground.next.click();
  await playground.next.click();
  await expect(playground.lines("added")).toContainText([
    "MUL_IEEE 0, 0, 1, 0, 0, 0, $alu_const, 1, 0, 0, 2058, $alu_literal_x, 0, 0, 0, -1, 1, $pred_sel_off, 1078984704, 0",
  ]);
  for (let step = 3; step > 0; step--) await playground.previous.click();
  await expectInput(playground, mir);
});

test("arrow keys step both ways, except in the editor", async ({ page, playground }) => {
  await page.keyboard.press("ArrowRight");
  await expect(playground.counter).toHaveText("Step 2 of 3");
  await playground.editor.press("ArrowRight");
  await playground.next.press("ArrowLeft");
  await expect(playground.counter).toHaveText("Step 1 of 3");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(playground.counter).toHaveText("Input");
});

test("the list of steps leads to any step", async ({ page, playground }) => {
  await playground.press("Steps");
  await playground.steps.nth(3).click();
  await expect(playground.counter).toHaveText("Step 3 of 3");
  await page.keyboard.press("ArrowUp");
  await expect(playground.steps.nth(2)).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("Home");
  await expect(playground.counter).toHaveText("Input");
});

test("the next step is whole, with its verdict, in the first frame after the key", async ({
  page,
  playground,
}) => {
  await playground.pasteKernel(input("taps.mir"));
  await expect(playground.verdict).toContainText("Proved");
  // The worker answers in order, so after these it has read the next step and its verdict.
  await playground.press("Steps");
  await expect(playground.steps.last()).toContainText("si-peephole-sdwa");
  await playground.press("Values");
  await expect(playground.panel("Values")).toContainText("One lane's memory");

  const figure = page.locator("mirstep-stage mirstep-figure");
  const parts = [playground.summary, figure, playground.body, playground.verdict];
  const elements = await Promise.all(parts.map((part) => part.elementHandle()));
  const [sentence, picture, code, verdict] = await page.evaluate(async (shown) => {
    const key = new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true });
    // With the worker cut off, only what is at hand can be drawn.
    Worker.prototype.postMessage = () => undefined;
    document.dispatchEvent(key);
    await new Promise(requestAnimationFrame);
    return shown.map((element) => (element.shadowRoot ?? element).textContent);
  }, elements);
  expect(sentence).toContain("4016");
  expect(picture).toContain("232 and 236");
  expect(code).toContain("232, 236");
  expect(verdict).toContain("Proved");
});
