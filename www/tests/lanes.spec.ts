import type { Page } from "@playwright/test";
import { expect, test } from "./playground.js";

const CONFLICT = "A column of a tile, all in one bank";
const PADDED = "One more column, and no conflict";

const read = (name: string) => `%p:vgpr_32 = IMPLICIT_DEF
%${name}:vgpr_32 = DS_READ_B32_gfx9 %p, 0, 0, implicit $exec :: (load (s32), addrspace 3)`;

const pictures = (page: Page) => page.locator("mirstep-wave svg");

test("a merge is drawn before and after, and a finding opens its picture", async ({
  page,
  playground,
}) => {
  await playground.choose("Example", CONFLICT);
  await expect(playground.counter).toHaveText("Step 1 of 5");
  await playground.timeline.press("End");
  await expect(playground.panel("Lanes")).toContainText("128 before the step, 128 after");
  await expect(pictures(page)).toHaveCount(3);
  await playground.press("Missed");
  await page.getByRole("option", { name: /conflicts 32 ways/ }).click();
  await expect(playground.summary).toContainText("from 128 to 132");
  await playground.press("See the lanes");
  await expect(pictures(page)).toHaveCount(1);
  await expect(pictures(page)).toHaveAccessibleName(/^32-way bank conflict/);
});

test("a lane's arithmetic follows the pointer and the keyboard", async ({ page, playground }) => {
  await playground.paste(read("a"));
  await playground.pick("%a:");
  await playground.press("See the lanes");
  const lane = page.getByRole("status", { name: "The lane" });
  await page.locator('[data-lane="37"] text').first().hover();
  await expect(lane).toContainText("at 148, in bank 148 / 4 mod 32 = 5");
  await page.getByRole("slider", { name: "Lane" }).press("ArrowRight");
  await expect(lane).toContainText("Lane 38 ");
  await expect(page.getByRole("table", { name: "The lane's arithmetic" })).toContainText("152");
});

test("inputs can be set, a wrong one is named, and a link carries them", async ({
  page,
  playground,
}) => {
  await playground.paste(read("a"));
  await playground.press("Lanes");
  await expect(pictures(page)).toHaveAccessibleName(/^No bank conflict/);
  await playground.setLaneInput(/^%p/, "lane *");
  await expect(playground.panel("Lanes").getByRole("alert")).toContainText("is not a number");
  await playground.setLaneInput(/^%p/, "lane * 32");
  await expect(pictures(page)).toHaveAccessibleName(/^8-way/);

  await playground.press("Share");
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#v2=/);
  const link = await field.inputValue();
  const other = await page.context().newPage();
  await other.goto(link);
  await expect(pictures(other)).toHaveAccessibleName(/^8-way/);
  await other.getByRole("button", { name: "Back to the defaults" }).click();
  await expect(pictures(other)).toHaveAccessibleName(/^No bank conflict/);
});

test("the workgroup's shape changes the verdict", async ({ page, playground }) => {
  await playground.choose("Example", PADDED);
  await expect(playground.panel("Lanes")).toContainText(/ds_read.*32×8×1/);
  await expect(pictures(page).last()).toHaveAccessibleName(/^No bank conflict/);
  await playground.setLaneInput(/^Workgroup/, "16x16");
  await expect(pictures(page).last()).toHaveAccessibleName(/^2-way/);
});

test("a wrong input stays marked until it is mended or reset", async ({ page, playground }) => {
  await playground.paste(read("a"));
  await playground.press("Lanes");
  await expect(page.getByRole("textbox", { name: /^%p/ })).toBeVisible();
  await playground.setLaneInput(/^Workgroup/, "wide");
  await playground.setLaneInput(/^%p/, "lane * 8");
  await expect(pictures(page)).toHaveAccessibleName(/^2-way/);
  const workgroup = page.getByRole("textbox", { name: /^Workgroup/ });
  await expect(workgroup).toHaveValue("wide");
  await expect(playground.panel("Lanes").getByRole("alert")).toContainText("one to three numbers");

  await playground.press("Back to the defaults");
  await expect(workgroup).toHaveValue("256x1x1");
  await expect(playground.panel("Lanes").getByRole("alert")).toHaveCount(0);
});

test("inputs that are set have a chip, which clears them", async ({ page, playground }) => {
  await playground.paste(read("a"));
  await playground.press("Lanes");
  await playground.setLaneInput(/^%p/, "lane * 32");
  await playground.setLaneInput(/^Workgroup/, "16x16");
  await expect(playground.chips).toHaveText(["--workgroup 16x16x1 --set %p=lane * 32"]);
  await playground.chips.click();
  await expect(pictures(page)).toHaveAccessibleName(/^No bank conflict/);
  await expect(playground.chips).toHaveCount(0);

  await playground.setLaneInput(/^%p/, "lane * 8");
  await expect(pictures(page)).toHaveAccessibleName(/^2-way/);
  await playground.setLaneInput(/^%p/, "");
  await expect(playground.chips).toHaveCount(0);
});

test("an embed in a lesson has its inputs, and they can be changed", async ({
  page,
  playground,
}) => {
  await page.goto(new URL("course/banks-padding-and-swizzling.html", playground.page.url()).href);
  const embed = page.locator("mir-step").first();
  await embed.getByRole("button", { name: "Explore" }).click();
  await expect(embed.locator("mirstep-wave svg")).toHaveAccessibleName(/^32-way/);
  await embed.getByRole("textbox", { name: /^Workgroup/ }).fill("16x16");
  await page.keyboard.press("Enter");
  await expect(embed.locator("mirstep-wave svg")).toHaveAccessibleName(/^16-way/);
});

test("a merge runs on values", async ({ page, playground }) => {
  await playground.paste(`${read("a")}\n${read("b").split("\n")[1].replace("0, 0", "8, 0")}`);
  await playground.press("Values");
  await expect(page.getByRole("table", { name: "Memory" }).locator("tbody tr")).toHaveText([
    /\+0\s+0xa0a0a0a0\s+%a\s+%\d+\.sub0 → %a/,
    /\+8\s+0xa1a1a1a1\s+%b\s+%\d+\.sub1 → %b/,
  ]);
});
