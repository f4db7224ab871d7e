/** Links, drafts, and taking the result away. */

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, input, test } from "./playground.js";

const MIR = input("two-pairs.mir");
const saved = (name: string) =>
  readFileSync(new URL(`saved/${name}.txt`, import.meta.url), "utf8").trim();

const linkOf = (data: unknown) => `#v1=${deflateSync(JSON.stringify(data)).toString("base64url")}`;
const message = (page: Page) => page.getByRole("status", { name: "Links and drafts" });
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

async function reloadWithDraft(page: Page, draft: string) {
  await page.evaluate((text) => localStorage.setItem("mirstep-draft", text), draft);
  await page.reload();
}

async function downloaded(page: Page, button: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("a draft and a link of format 1 open, and the link spares the draft", async ({
  page,
  playground,
  site,
}) => {
  await reloadWithDraft(page, saved("draft-1"));
  await expect(playground.picker("Function")).toContainText("drafted · gfx90a");
  await expect(playground.counter).toHaveText("Step 2 of 2");

  await page.goto(site + saved("link-1"));
  await page.reload();
  await expect(playground.picker("Function")).toContainText("linked · gfx1030");
  await expect(playground.counter).toHaveText("Step 2 of 2");
  await expect(playground.editor).toContainText("</mir-step>");
  await expect(playground.editor).toContainText("é → 🙂");
  await expect(playground.body).toContainText("ds_read2_b32");
  await expect(playground.steps.first()).toBeVisible();
  await expect(playground.picker("Rules").locator(":checked")).toContainText(/safe/i);
  await expect(page).toHaveTitle(/^mirstep/);

  await playground.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("# mine\n");
  await expect(page).not.toHaveURL(site + saved("link-1"));
  await page.reload();
  await expect(playground.editor).toContainText("# mine");
  expect(await stored(page)).toEqual({ "mirstep-draft": saved("draft-1") });

  await playground.press("Back to my input");
  await expect(playground.editor).toContainText("name: drafted");
  await page.goBack();
  await expect(playground.editor).toContainText("# mine");
});

test("the draft survives a reload, and is shared, copied and downloaded", async ({
  page,
  playground,
}) => {
  await playground.paste(MIR);
  await playground.choose("Processor", "gfx1100");
  await playground.next.click();
  await page.reload();
  await expect(playground.picker("Function")).toContainText("two_pairs · gfx1100");
  await expect(playground.counter).toHaveText("Step 2 of 2");

  await playground.press("Share");
  const result = await downloaded(page, "Download the result");
  expect(result).toContain("DS_READ2_B32_gfx9 %0, 16, 17, 0");
  await playground.press("Copy the result");
  await expect.poll(() => clipboard(page)).toBe(result);
  await playground.press("Copy the link");
  await expect.poll(() => clipboard(page)).toContain("#v1=");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const link = await clipboard(page);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${link}).`);
  await page.reload();
  await expect(playground.picker("Function")).toContainText("two_pairs · gfx1100");
  await expect(playground.counter).toHaveText("Step 2 of 2");
});

test("a link that cannot be opened says why, and leaves the text", async ({
  page,
  playground,
  site,
}) => {
  await playground.paste(MIR);
  for (const [link, cause] of [
    [saved("link-1").slice(0, -3), "damaged"],
    [linkOf({ text: 7 }), "damaged"],
    [linkOf({ text: " ".repeat(17 * 2 ** 20) }), "too large"],
    [`#v1=${"A".repeat(500_001)}`, "too large"],
    ["#v2=AAAA", "newer release"],
  ]) {
    await page.goto(site + link);
    await expect(message(page)).toContainText(cause);
    await message(page).getByRole("button", { name: "Dismiss" }).click();
  }
  await expect(playground.editor).toContainText("name: two_pairs");

  await playground.paste(
    `${MIR}${randomBytes(400_000).toString("hex").replace(/.{80}/g, "# $&\n")}`,
  );
  await playground.press("Share");
  await expect(page.getByRole("dialog", { name: "Share" })).toContainText("too large for a link");
});

test("an unreadable draft is kept, and full storage is said", async ({ page, playground }) => {
  const newer = '{"format":2,"sheets":["precious"]}';
  await reloadWithDraft(page, newer);
  await expect(message(page)).toContainText("newer release");
  expect(await downloaded(page, "Download it")).toBe(newer);
  await playground.paste(MIR);
  await expect.poll(async () => (await stored(page))["mirstep-draft"]).toContain("two_pairs");
  expect(Object.values(await stored(page))).toContain(newer);

  const tooLong = `${MIR}${`# ${"x".repeat(998)}\n`.repeat(5500)}`;
  await playground.paste(tooLong);
  await expect(message(page)).toContainText("storage is full");
  expect((await downloaded(page, "Download my input")).length).toBe(tooLong.length);
});

test("a step does not write the draft again until the page is left", async ({
  page,
  playground,
}) => {
  const draft = async () => JSON.parse((await stored(page))["mirstep-draft"] ?? "{}");
  await playground.paste(MIR);
  await expect.poll(draft).toMatchObject({ text: MIR, step: 1 });
  await page.clock.install();
  await playground.next.click();
  await page.clock.runFor(5000);
  expect(await draft()).toMatchObject({ step: 1 });
  await page.reload();
  expect(await draft()).toMatchObject({ text: MIR, step: 2 });
});

test("stepping in an old tab does not undo what was typed in another", async ({
  page,
  playground,
}) => {
  await reloadWithDraft(page, saved("draft-1"));
  await expect(playground.counter).toHaveText("Step 2 of 2");
  const typedElsewhere = saved("draft-1").replaceAll("drafted", "later");
  await page.evaluate((text) => localStorage.setItem("mirstep-draft", text), typedElsewhere);
  await playground.previous.click();
  await page.reload();
  await expect(playground.editor).toContainText("name: later");
});

test("blocked storage is said", async ({ page, playground }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await page.reload();
  await expect(playground.counter).toHaveText(/^Step 1 of/);
  await playground.paste(MIR);
  await expect(message(page)).toContainText("storage is blocked");
});
