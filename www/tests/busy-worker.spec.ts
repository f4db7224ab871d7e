/** The worker can lag behind the user, whose next action must count from their last one. */

import type { Page } from "@playwright/test";
import { expect, input, test } from "./playground.js";

/** Holds back the page's messages to the worker, from the next one that asks `question`. */
async function holdFrom(page: Page, question: string) {
  const hold = await page.evaluateHandle((first) => {
    const original = Object.getOwnPropertyDescriptor(Worker.prototype, "postMessage").value;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      const send = () => original.call(this, message);
      if (held.length > 0 || message.argumentList.some(({ value }) => value === first))
        held.push(send);
      else send();
    };
    const release = () => {
      Worker.prototype.postMessage = original;
      for (const send of held) send();
    };
    return { held, release };
  }, question);
  return {
    begun: () => expect.poll(() => hold.evaluate(({ held }) => held.length)).toBeGreaterThan(0),
    release: () => hold.evaluate(({ release }) => release()),
  };
}

const read = (name: string, base: string, offset: number) =>
  `%${name}:vgpr_32 = DS_READ_B32_gfx9 %${base}, ${offset}, 0, implicit $exec :: (load (s32), addrspace 3)\n`;

test("keys in the list of steps count from the step that was chosen", async ({
  page,
  playground,
}) => {
  await playground.press("Steps");
  await expect(playground.steps.last()).toContainText("si-");
  const hold = await holdFrom(page, "scene");
  await playground.steps.nth(3).click();
  await page.keyboard.press("ArrowUp");
  await hold.release();
  await expect(playground.counter).toHaveText("Step 2 of 3");
  await expect(playground.steps.nth(2)).toHaveAttribute("aria-selected", "true");
});

for (const control of ["timeline", "list"]) {
  test(`End in the ${control} leads to the last step of a new run`, async ({
    page,
    playground,
  }) => {
    await expect(playground.summary).toContainText("si-");
    const hold = await holdFrom(page, "scene");
    await playground.choose("Example", "A column of a tile, all in one bank");
    await expect(playground.counter).toHaveText("Step 1 of 5");
    if (control === "list") await playground.press("Steps");
    await (control === "list" ? page.getByRole("listbox") : playground.timeline).press("End");
    await hold.release();
    await expect(playground.counter).toHaveText("Step 5 of 5");
  });
}

for (const key of ["ArrowDown", "ArrowRight"]) {
  test(`${key} counts from the miss that was chosen`, async ({ page, playground }) => {
    const pair = (base: string, offset: number) =>
      read(`${base}0`, base, 0) + read(`${base}1`, base, offset);
    // An offset of 6 is no whole number of elements, so only the first pair merges.
    await playground.paste(pair("p", 8) + pair("q", 6) + pair("r", 6) + pair("s", 6));
    await expect(playground.counter).toHaveText("Step 1 of 1");
    await playground.press("Missed");
    await expect(playground.misses).toHaveCount(3);
    const hold = await holdFrom(page, "scene");
    await playground.misses.first().click();
    await page.keyboard.press(key);
    await page.keyboard.press(key);
    await hold.release();
    await expect(playground.counter).toHaveText("Miss 3 of 3");
    await expect(playground.misses.nth(2)).toHaveAttribute("aria-selected", "true");
  });
}

test("a key is not overruled by a remedy that is still finding its step", async ({
  page,
  playground,
}) => {
  await playground.paste(input("late-fault.mir"));
  await playground.picker("Function").selectOption({ index: 1 });
  await playground.press("Missed");
  await playground.misses.first().click();
  const hold = await holdFrom(page, "arrive");
  await playground.press("Watch LLVM 22 do it");
  await hold.begun();
  await playground.timeline.press("Home");
  await hold.release();
  // The worker answers in order, so the remedy has its answer before the sentence changes.
  await expect(playground.summary).not.toContainText("LLVM 22");
  await expect(playground.counter).toHaveText("Input");
});

for (const [when, question] of [
  ["before the first is checked", "accesses"],
  ["before the first is drawn", "scene"],
]) {
  test(`a second input of the lanes, typed ${when}, adds to it`, async ({ page, playground }) => {
    await playground.paste(`%p:vgpr_32 = IMPLICIT_DEF
%q:vgpr_32 = IMPLICIT_DEF
%sum:vgpr_32 = V_ADD_U32_e64 %p, %q, 0, implicit $exec
${read("a", "sum", 0)}`);
    await playground.press("Lanes");
    const hold = await holdFrom(page, question);
    await playground.setLaneInput(/^%p/, "lane * 100");
    await hold.begun();
    await playground.setLaneInput(/^%q/, "lane * 28");
    await hold.release();
    // Only the two together make a stride of 128 bytes, which is all 32 banks.
    await expect(page.locator("mirstep-wave svg")).toHaveAccessibleName(/^32-way/);
  });
}
