/** Links, the options that they bring, and taking the result away. */

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, input, type Playground, saved, test } from "./playground.js";

const MIR = input("two-pairs.mir");

const linkOf = (data: unknown, format = 2) =>
  `#v${format}=${deflateSync(JSON.stringify(data)).toString("base64url")}`;
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const chosen = (playground: Playground, name: string) =>
  playground.picker(name).locator(":checked");

async function shareAndOpen({ page }: Playground) {
  await page.getByRole("button", { name: "Share" }).click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#v2=/);
  const link = await field.inputValue();
  await page.goto("about:blank");
  await page.goto(link);
}

test("a link of format 1 opens as it was made", async ({ page, playground, site }) => {
  await page.goto(site + saved("link-1.txt"));
  await page.reload();
  await expect(playground.picker("Function")).toContainText("linked · gfx1030");
  await expect(playground.counter).toHaveText("Step 2 of 2");
  await expect(playground.editor).toContainText("</mir-step>");
  expect(await playground.text()).toContain("é → 🙂");
  await expect(playground.body).toContainText("ds_read2_b32");
  await expect(playground.steps.first()).toBeVisible();
  await expect(chosen(playground, "Rules")).toContainText(/proved/);
  await expect(page).toHaveTitle(/^mirstep/);
});

test("absent rules and alias mean what they meant in the link's format", async ({
  page,
  playground,
  site,
}) => {
  const text = readFileSync("www/examples/40-miscompile.mir", "utf8");
  const data = { text, options: { cpu: "gfx900" } };
  await page.goto(site + linkOf(data, 1));
  for (const open of [async () => undefined, shareAndOpen]) {
    await open(playground);
    await expect(playground.verdict).toContainText("Wrong");
    await expect(chosen(playground, "Rules")).toContainText("LLVM 22");
    await expect(playground.chips).toHaveText(["--alias=basic"]);
  }

  await page.goto(site + linkOf(data, 2));
  await expect(chosen(playground, "Rules")).toContainText(/proved/);
  await expect(playground.chips).toHaveCount(0);
});

test("a link of format 2 opens as it was made", async ({ page, playground, site }) => {
  await page.goto(site + saved("link-2.txt"));
  await expect(playground.picker("Function").first()).toContainText("add_bytes · gfx90a");
  await expect(playground.chips).toHaveText(["-mattr=-xnack"]);
  await expect(playground.panel("Values").getByRole("textbox", { name: "%0" })).toHaveValue(
    /^0x0*500$/,
  );
  await playground.press("Ask why");
  await expect(playground.panel("Ask why").locator(".instruction")).toHaveText([/v_add_u32_sdwa/]);
});

test("fields that a later release adds are passed over", async ({ page, playground, site }) => {
  await page.goto(site + linkOf({ text: MIR, options: { cpu: "gfx90a", new: 1 }, new: [] }));
  await expect(playground.picker("Function")).toContainText("two_pairs · gfx90a");
});

test("a link opens when its = was escaped", async ({ page, playground, site }) => {
  for (const escaped of ["%3D", "%3d", "%253D"]) {
    await page.goto("about:blank");
    await page.goto(site + saved("link-1.txt").replace("=", escaped));
    await expect(playground.picker("Function")).toContainText("linked · gfx1030");
  }
});

test("a link carries the question in Ask why", async ({ playground }) => {
  await playground.choose("Example", "A gap of one dword");
  await playground.pick("GLOBAL_LOAD_DWORD %10, 0");
  await playground.pick("GLOBAL_LOAD_DWORD %10, 8");
  await expect(playground.panel("Ask why")).toContainText("a gap of 4 bytes");
  await shareAndOpen(playground);
  await expect(playground.panel("Ask why")).toContainText("a gap of 4 bytes");
});

test("a link carries the typed values", async ({ playground }) => {
  await playground.choose("Example", "Add two bytes");
  await playground.press("Values");
  const values = playground.panel("Values");
  await values.getByRole("textbox", { name: "%0" }).fill("0x0500");
  await values.getByRole("textbox", { name: "%1" }).fill("0x07000000");
  await shareAndOpen(playground);
  await expect(values.getByRole("list")).toContainText(["0x0000000c", "0x0000000c"]);
});

test("a link's options are on show, can be cleared, and go with it", async ({
  page,
  playground,
  site,
}) => {
  const reordered = ["si-peephole-sdwa", "si-load-store-opt"];
  await page.goto(site + linkOf({ text: MIR, options: { cpu: "gfx900", passes: reordered } }));
  await expect(playground.chips).toHaveText([`-run-pass=${reordered.join()}`]);
  await playground.showMoreOptions();
  await expect(chosen(playground, "Passes")).toHaveText(reordered.join());

  const options = { cpu: "gfx1030", features: "+wavefrontsize64", passes: [] };
  await page.goto(site + linkOf({ text: MIR, options }));
  await expect(playground.chips).toHaveText(["-run-pass=none", "-mattr=+wavefrontsize64"]);
  await expect(playground.counter).toHaveText("No steps");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await playground.press("Clear -run-pass");
  await expect(playground.counter).toHaveText("Step 1 of 2");
  await page.reload();
  await expect(playground.counter).toHaveText("Step 1 of 2");
  await expect(playground.chips).toHaveText(["-mattr=+wavefrontsize64"]);

  await playground.paste(input("taps.mir"));
  await expect(playground.picker("Function")).toContainText("taps · gfx900");
  await expect(playground.chips).toHaveCount(0);
});

test("a RUN line's options are on show, and go with its input", async ({ page, playground }) => {
  await playground.choose("Processor", "gfx803");
  await playground.paste(readFileSync("core/tests/pastes/05-lit-test.mir", "utf8"));
  await expect(page.getByText("A RUN line still chooses the passes.")).toBeVisible();
  await page.getByRole("group", { name: "RUN lines" }).getByRole("button").last().click();
  const flags = [/^\s*-run-pass/, /-mtriple=amdgcn/, /-mattr=\+wavefrontsize64/];
  await expect(playground.chips).toHaveText(flags);

  await playground.paste(MIR);
  for (const again of [async () => undefined, () => page.reload()]) {
    await again();
    await expect(playground.picker("Function")).toContainText("two_pairs · gfx900");
    await expect(playground.chips).toHaveCount(0);
  }
  await page.goBack();
  await expect(playground.chips).toHaveText(flags);
});

test("an input is shared, copied and downloaded", async ({ page, playground }) => {
  await playground.paste(MIR);
  await playground.choose("Processor", "gfx1100");
  await playground.next.click();
  await playground.press("Share");
  const result = (await playground.download("Download the result")).text;
  expect(result).toContain("DS_READ2_B32_gfx9 %0, 16, 17, 0");
  await playground.press("Copy the result");
  await expect.poll(() => clipboard(page)).toBe(result);
  await playground.press("Copy the link");
  await expect.poll(() => clipboard(page)).toContain("#v2=");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.goto(`${await clipboard(page)}).`);
  await page.reload();
  await expect(chosen(playground, "Input")).toHaveText("From a link");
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
    [saved("link-1.txt").slice(0, -3), "damaged"],
    [linkOf({ text: 7 }), "damaged"],
    [linkOf({ text: " ".repeat(17 * 2 ** 20) }), "too large"],
    [`#v2=${"A".repeat(500_001)}`, "too large"],
    ["#v3=AAAA", "newer release"],
  ]) {
    await page.goto(site + link);
    await expect(playground.message).toContainText(cause);
    await playground.message.getByRole("button", { name: "Dismiss" }).click();
  }
  expect(await playground.text()).toBe(MIR);

  await playground.paste(
    `${MIR}${randomBytes(400_000).toString("hex").replace(/.{80}/g, "# $&\n")}`,
  );
  await playground.press("Share");
  await expect(page.getByRole("dialog", { name: "Share" })).toContainText("too large for a link");
});
