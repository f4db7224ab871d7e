import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./playground.js";

const sample = (name: string) =>
  readFileSync(new URL(`../../core/tests/pastes/${name}`, import.meta.url), "utf8");

const button = (page: Page, name: string) => page.getByRole("button", { name });

test("a guessed processor shows its evidence, and can be changed", async ({ page, playground }) => {
  await playground.paste(sample("10-dump.txt"));
  await expect(playground.counter).toHaveText("Step 1 of 3");
  await expect(page.locator(".evidence")).toContainText("DS_READ_B32_gfx9 means gfx9 or later");
  await expect(playground.picker("Processor").locator(":checked")).toHaveText("Auto: gfx900");
  await playground.choose("Processor", "gfx1100");
  await expect(playground.counter).toHaveText("Step 1 of 2");
});

test("a lit test's RUN lines are presets", async ({ page, playground }) => {
  await playground.paste(sample("05-lit-test.mir"));
  const presets = page.getByRole("group", { name: "RUN lines" }).getByRole("button");
  await expect(presets.first()).toHaveAttribute("aria-pressed", "true");
  await expect(playground.counter).toHaveText("Step 1 of 3");
  await presets.last().click();
  await expect(presets.last()).toHaveAttribute("aria-pressed", "true");
  await expect(playground.counter).toHaveText("Step 1 of 2");
});

test("a note's remedy edits the text, and can be undone", async ({ page, playground }) => {
  await playground.paste(sample("27-cut-off.txt"));
  await button(page, "Leave this line out and run the rest").click();
  await expect(playground.counter).toHaveText("Step 1 of 2");
  await expect(playground.editor).not.toContainText("DS_WRITE");
  await playground.editor.press("ControlOrMeta+z");
  await expect(playground.editor).toContainText("DS_WRITE");
});

test("another dump of the paste is a click away", async ({ page, playground }) => {
  await playground.paste(sample("11-dump-several.txt"));
  await page.getByText("on how the input was read").click();
  await button(page, "Start from dump 2").click();
  await expect(playground.counter).toHaveText("Step 1 of 1");
});

test("an opened file may be UTF-16", async ({ page, playground }) => {
  const buffer = Buffer.from(`\ufeff${sample("29-dump-loop.txt")}`, "utf16le");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await chooser).setFiles({ name: "dump.txt", mimeType: "text/plain", buffer });
  await expect(playground.editor).toContainText("function rows");
  await expect(playground.counter).toHaveText("Step 1 of 1");
});

test("a dropped file opens, unless it is too large", async ({ page, playground }) => {
  await playground.drop(sample("20-bare-lines.txt"));
  await expect(playground.counter).toHaveText("Step 1 of 2");
  await playground.drop("x", 64 * 2 ** 20 + 1);
  await expect(page.getByRole("alert")).toContainText("64 MiB");
  await expect(playground.editor).toContainText("DS_READ_B32_gfx9");
});

test("a run that does not end shows progress, and can be cancelled", async ({
  page,
  playground,
}) => {
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => undefined;
  });
  await playground.editor.fill(sample("20-bare-lines.txt"));
  await expect(page.getByRole("progressbar", { name: "Running the passes" })).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "Run again").click();
  await expect(playground.counter).toHaveText("Step 1 of 2");
  await expect(playground.counter).toBeVisible();
});

test("the page recovers when its worker dies", async ({ page, playground }) => {
  await page.workers()[0].evaluate(() => {
    // The worker keeps each run in a map.
    Map.prototype.set = () => {
      throw new Error("out of memory");
    };
  });
  await playground.paste(sample("20-bare-lines.txt"));
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  await button(page, "Run again").click();
  await expect(playground.counter).toHaveText("Step 1 of 2");
  await expect(playground.counter).toBeVisible();
});

test("assembly is stepped through as assembly, on its own processor", async ({
  page,
  playground,
}) => {
  await playground.paste(sample("../lifting/rows.s"));
  await expect(playground.counter).toHaveText("Step 1 of 2");
  await expect(playground.picker("Processor").locator(":checked")).toHaveText("Auto: gfx942");
  await expect(playground.lines("removed").last()).toContainText("ds_read_b32 v1, v1 offset:128");
  await expect(playground.verdict).toHaveText(/Proved/);
  await expect(button(page, "Readable")).toBeHidden();
  await playground.press("Fold");
  await expect(page.locator("mirstep-listing")).not.toContainText("s0 = COPY");
  await playground.press("SSA");
  await expect(page.locator("mirstep-listing")).toContainText("s0 = COPY s0");
  await playground.press("Share");
  expect((await playground.download("Download the result")).text).toMatch(/^ {2}ds_read2_b32 /m);
});

test("two lines of the readable notation are a whole example", async ({ page, playground }) => {
  await playground.paste("ds_read_b32 %a, %p\nds_read_b32 %b, %p offset:4");
  await expect(playground.lines("added").first()).toContainText("ds_read2_b32");
  await expect(page.locator("mirstep-notes li")).toHaveText([/gfx900 is assumed/]);
});
