/** Pictures, misses, questions, operands and verdicts. */

import { mirFunction } from "./mir.js";
import { expect, test } from "./playground.js";

test("each kind of picture shows its step's facts", async ({ playground }) => {
  await playground.choose("Example", "Offsets too large to encode");
  await expect(playground.picture).toContainText(/3072.*4000.*4016.*new base/s);
  await expect(playground.picture).toContainText("offsets 232 and 236, × 4 bytes");

  await playground.choose("Example", "Add two bytes");
  await expect(playground.picture).toHaveAccessibleName(/reads BYTE_1 of %0 and BYTE_3 of %1/);

  await playground.choose("Example", "Negation for free");
  await expect(playground.picture).toContainText("neg 1");
  await expect(playground.picture).not.toContainText("abs 1");
  await playground.next.click();
  await expect(playground.picture).toContainText("abs 1");
});

test("the picture turns dark with the page", async ({ page, playground }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const result = playground.picture.locator("text", { hasText: "DS_READ2_B32" });
  await expect(result).toHaveCSS("fill", "rgb(127, 216, 184)");
});

test("a picture downloads as a file that stands alone", async ({ page, playground }) => {
  const { name, text } = await playground.download("Download the picture");
  expect(name).toBe("four_reads-step-1.svg");
  const alone = await page.context().newPage();
  await alone.goto(`data:image/svg+xml,${encodeURIComponent(text)}`);
  await expect(alone.locator("text", { hasText: "DS_READ2_B32" })).toHaveCSS(
    "fill",
    await playground.picture
      .locator("text", { hasText: "DS_READ2_B32" })
      .evaluate((shown) => getComputedStyle(shown).fill),
  );
});

test("a miss is in the margin and in the list, with its picture", async ({ page, playground }) => {
  await playground.choose("Example", "Three constants, two ports");
  await playground.body.getByRole("button", { name: "miss 1" }).first().click();
  await expect(playground.counter).toHaveText("Miss 1 of 1");
  await expect(playground.picture).toContainText("constant ports full");
  await expect(playground.lines("subject").first()).toContainText("CONST_COPY 2052");
  await expect(playground.lines("removed")).toHaveCount(0);

  await playground.press("Back to the steps");
  await expect(playground.counter).toHaveText("Step 1 of 2");
  await playground.press("Missed");
  await page.getByRole("option", { name: /constant-ports-full/ }).click();
  await playground.press("Conditions");
  await expect(playground.panel("Conditions")).toContainText(/Fails:.*ports/s);
});

test("a remedy makes the rewrite happen, and can be undone", async ({ playground }) => {
  await playground.choose("Example", "A store in the way");
  await expect(playground.lines("blocker")).toContainText("GLOBAL_STORE_DWORD");
  await playground.press("Try it");
  await expect(playground.lines("added").first()).toContainText("GLOBAL_LOAD_DWORDX2");
  await expect(playground.editor).toContainText("noalias %in");
  await playground.press("Undo");
  await expect(playground.counter).toHaveText("No steps");
});

test("two picked instructions get every condition, and one its history", async ({ playground }) => {
  await playground.choose("Example", "A gap of one dword");
  await playground.pick("GLOBAL_LOAD_DWORD %10, 0");
  await playground.pick("GLOBAL_LOAD_DWORD %10, 8");
  const answer = playground.panel("Ask why");
  await expect(answer.locator(".fails")).toHaveText([/a gap of 4 bytes/]);
  await expect(answer.locator(".holds").first()).toBeVisible();

  await playground.choose("Example", "Four floats in one load");
  await expect(playground.timeline).toHaveAttribute("max", "3");
  await playground.timeline.press("End");
  await playground.pick("GLOBAL_LOAD_DWORDX4");
  await expect(answer).toContainText("It came from 4 instructions");
  await answer.getByRole("button", { name: "step 2", exact: true }).click();
  await expect(playground.counter).toHaveText("Step 2 of 3");
});

test("pointing names an operand, an opcode, and a register's lines", async ({ playground }) => {
  await playground.timeline.press("End");
  const line = playground.lines("added").filter({ hasText: "V_ADD_U32_sdwa" });
  await line.getByText("5", { exact: true }).last().hover();
  await expect(playground.card).toContainText(/src0_sel\s+WORD_1/);

  await playground.lines().getByText("DS_READ2_B32_gfx9").last().hover();
  await expect(playground.card).toContainText("offset0");
  await playground.timeline.press("Escape");
  await expect(playground.card).toBeHidden();

  await line.getByText("%2", { exact: true }).last().hover();
  await expect(playground.lines("defined")).toContainText(["%2:vgpr_32 = COPY"]);
  await expect(playground.lines("used")).toContainText(["V_ADD_U32_e64", "V_ADD_U32_sdwa"]);

  await playground.press("Readable");
  await expect(playground.lines("added")).toContainText([/v_add_u32_sdwa .*src0_sel:WORD_1/]);
});

test("the way back to LLVM is a command and a test", async ({ page, playground }) => {
  await playground.press("To LLVM");
  await playground.press("Copy the command");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^llc-22 .*-mcpu=gfx900 -run-pass=\S*si-load-store-opt,si-peephole-sdwa .*input\.mir$/,
  );
  expect((await playground.download("input.mir")).text).toContain("DS_READ_B32_gfx9 %0, 8");
  expect((await playground.download("test.mir")).text).toMatch(/RUN: llc .*CHECK-NEXT: .*READ2/s);
});

test("markup stays text in a card, a question and a saved picture", async ({
  page,
  playground,
}) => {
  const load = (n: number) =>
    `%${n}:vgpr_32 = DS_READ_B32_gfx9 %0, ${4 * n}, 0, implicit $exec :: (load (s32), addrspace 3)`;
  await playground.choose("Processor", "gfx900");
  await playground.paste(
    mirFunction("'<hr>'", ["%0:vgpr_32 = IMPLICIT_DEF", load(1), 'INLINEASM &"<hr>", 1', load(2)]),
  );
  await playground.pick("INLINEASM");
  await expect(playground.panel("Ask why")).toContainText("<hr>");
  await playground.lines().getByText("<hr>").last().hover();
  await expect(playground.card).toBeVisible();
  await expect(page.locator("hr")).toHaveCount(0);
  expect((await playground.download("Download the picture")).text).not.toContain("<hr");
});
