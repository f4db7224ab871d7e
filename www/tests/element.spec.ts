/** `<mir-step>` in a page of another origin than its script's, under a strict security policy. */

import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { block, expect, heard, MIR, ONE_PAIR, test } from "./embeds.js";
import { input } from "./playground.js";

test("twenty embeds load nothing until seen, then one worker and one module", async ({
  page,
  visit,
}) => {
  const responses = [];
  page.context().on("response", (response) => responses.push(response));
  const fetched = (pattern: RegExp) => responses.filter((response) => pattern.test(response.url()));
  const embed = await visit(`<div class="far"></div>${block('cpu="gfx900"').repeat(20)}`);
  await page.waitForLoadState("networkidle");

  const upFront = await Promise.all(fetched(/(?<!host)\.(js|wasm)$/).map((each) => each.body()));
  const gzipped = upFront.reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(gzipped).toBeGreaterThan(0);
  expect(gzipped).toBeLessThanOrEqual(40_000);
  await expect(embed().element.locator("pre")).toBeVisible();

  for (let index = 0; index < 20; index++) {
    await embed(index).element.scrollIntoViewIfNeeded();
    await expect(embed(index).counter).toHaveText("Step 1 of 2");
  }
  expect(fetched(/\.wasm$/)).toHaveLength(1);
  expect(page.workers()).toHaveLength(1);
  expect(fetched(/editor/)).toHaveLength(0);
});

test("a bad embed shows its error and its code, and spares the others", async ({
  page,
  visit,
  problems,
}) => {
  await page.setViewportSize({ width: 1000, height: 3000 });
  const embed = await visit(
    [
      block('cpu="gfx900"'),
      block('cpu="gfx900"', "This is <b>not</b> MIR."),
      block('cpu="gfx900" rules="strict"'),
      '<mir-step src="missing.mir"></mir-step>',
      '<mir-step src="two-pairs.mir" cpu="gfx900" step="last"></mir-step>',
    ].join(""),
  );
  await expect(embed(1).element.getByRole("alert")).toContainText("cannot run");
  await expect(embed(1).element.locator("> pre")).toBeVisible();
  await expect(embed(2).element.getByRole("alert")).toContainText(/strict.*safe.*llvm-22/);
  await expect(embed(3).element.getByRole("alert")).toContainText(/missing\.mir.*404/);
  await expect(embed(4).counter).toHaveText("Step 2 of 2");
  await embed().button("Next step").click();
  await expect(embed().body).toContainText("DS_READ2_B32_gfx9 %0, 16, 17");

  const codes = (await heard(page, "mirstep-run")).map(({ refusal }) => refusal?.code);
  expect(codes).toHaveLength(5);
  expect(codes).toEqual(expect.arrayContaining(["bad-option", "unfetched", undefined]));
  expect(problems.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("it follows its attributes and the host's theme, and takes keys only in focus", async ({
  page,
  visit,
}) => {
  const embed = (await visit(block('cpu="gfx900" step="0" view="readable"')))();
  await expect(embed.counter).toHaveText("Input");
  await expect(embed.body).toContainText("ds_read_b32");
  await expect(embed.body).toHaveCSS("text-transform", "none");
  await expect(embed.element.locator("> pre")).toBeHidden();
  await expect(embed.button("Edit")).toHaveCount(0);

  await page.keyboard.press("ArrowRight");
  await embed.body.press("ArrowRight");
  await expect(embed.counter).toHaveText("Step 1 of 2");
  expect(await heard(page, "keydown")).toEqual(["ArrowRight"]);
  expect(await heard(page, "mirstep-step")).toEqual([
    { function: "two_pairs", step: 1, miss: null },
  ]);

  await embed.expectScheme("light");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.evaluate(() => document.body.classList.add("night"));
  await embed.expectScheme("dark");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await embed.element.evaluate((element) => element.setAttribute("passes", "si-peephole-sdwa"));
  await expect
    .poll(async () => (await heard(page, "mirstep-run")).map((run) => run.report.functions[0]))
    .toMatchObject([{ steps: [{}, {}] }, { steps: [] }]);
});

test("edits rerun, reach the host and the playground, and can be reset", async ({
  page,
  visit,
}) => {
  const embed = (await visit(block('cpu="gfx900" editable')))();
  const edited = MIR.replace("%0, 4,", "%0, 8,");
  await embed.button("Edit").click();
  await embed.editor.fill(edited);
  await expect(embed.body).toContainText("DS_READ2_B32_gfx9 %0, 0, 2");
  expect(await embed.text()).toBe(edited);
  await expect
    .poll(async () => (await heard(page, "mirstep-run")).map(({ text }) => text))
    .toEqual([MIR, edited]);

  await embed.button("Next step").click();
  await expect(embed.counter).toHaveText("Step 2 of 2");
  const opening = page.context().waitForEvent("page");
  await embed.link.click();
  const playground = await opening;
  await expect(playground).toHaveURL(/#v2=/);
  await expect(playground.locator(".counter")).toHaveText("Step 2 of 2");
  await expect(playground.getByRole("textbox", { name: "MIR input" })).toContainText("%0, 8,");
  await playground.close();

  await embed.button("Reset").click();
  await expect(embed.body).toContainText("DS_READ2_B32_gfx9 %0, 0, 1");
  await embed.element.evaluate((element, text) => Object.assign(element, { text }), edited);
  await expect(embed.editor).toContainText("%0, 8,");
  await expect(page).toHaveTitle("Host");
});

test("on a phone, the editor wraps long lines", async ({ page, visit }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const embed = (await visit(block('cpu="gfx900" editable="open"')))();
  await expect(embed.editor).toContainText("addrspace 3");
  const overflow = () =>
    embed.element.locator(".cm-scroller").evaluate((it) => it.scrollWidth - it.clientWidth);
  await expect.poll(overflow).toBe(0);
});

test("it opens at a miss, whose remedy only an editable embed offers", async ({ visit }) => {
  const blocked = ONE_PAIR.replace(":: (load", ":: (volatile load");
  const embed = await visit(block('cpu="gfx900" step="miss-1"', blocked));
  await expect(embed().counter).toHaveText(/^Miss 1 of/);
  await expect(embed().button("Try it")).toHaveCount(0);
  await embed().element.evaluate((element) => element.toggleAttribute("editable"));
  await embed().button("Try it").first().click();
  await expect(embed().counter).toHaveText("Step 1 of 1");
  expect(await embed().text()).toBe(ONE_PAIR);
});

test("an embed follows the safe rules, says where LLVM 22 differs, and shows that step", async ({
  visit,
}) => {
  const embed = (
    await visit(block('cpu="gfx900" function="late_fault"', input("late-fault.mir")))
  )();
  const verdict = embed.element.getByRole("status", { name: "Verdict" });
  await expect(embed.counter).toHaveText("Step 1 of 1");
  await expect(embed.element.getByRole("group", { name: "LLVM 22 differs" })).toContainText(
    "is wrong",
  );
  await embed.button("Watch LLVM 22 do it").click();
  await expect(embed.counter).toHaveText("Step 2 of 2");
  await expect(verdict).toHaveText("Wrong");
  await expect(embed.element.locator(".settings")).toContainText("LLVM 22");
  await embed.button("Use the safe rules").click();
  await expect(verdict).toHaveText("Wrong in LLVM 22");
  await expect(embed.element.getByRole("group", { name: "What goes wrong" })).toContainText("%4");
});

test("a wrong function, step, view or feature is named", async ({ page, visit }) => {
  await page.setViewportSize({ width: 1000, height: 6000 });
  const cases = [
    ['function="two_pears"', "There is no function two_pears. The input has two_pairs."],
    ['step="3"', "There is no step 3: two_pairs has 2."],
    ['step="miss-9"', "There is no miss 9"],
    ['step="first"', "step cannot be first"],
    ['view="lane"', "view cannot be lane"],
    ['features="+dpp,+wave64"', "LLVM 22 has no feature +wave64"],
  ];
  const right = block('cpu="gfx900" features="+dpp, -xnack" function="two_pairs" step="2"');
  const embed = await visit(cases.map(([each]) => block(`cpu="gfx900" ${each}`)).join("") + right);
  for (const [index, [, message]] of cases.entries()) {
    await expect(embed(index).alert).toContainText(message);
  }
  await expect(embed(cases.length).counter).toHaveText("Step 2 of 2");
  await expect(embed(cases.length).alert).toHaveCount(0);

  await embed(3).set("step", "2");
  await expect(embed(3).counter).toHaveText("Step 2 of 2");
  await expect(embed(3).alert).toHaveCount(0);
});

test("an empty src is none, and a missing file never shows the one before", async ({
  page,
  visit,
  problems,
}) => {
  const embed = (await visit(block('cpu="gfx900" src=""')))();
  await expect(embed.counter).toHaveText("Step 1 of 2");
  await embed.set("src", "two-pairs.mir");
  await expect.poll(async () => (await heard(page, "mirstep-run")).length).toBe(2);
  await embed.set("src", "missing.mir");
  await expect(embed.alert).toContainText("404");
  await embed.set("cpu", "gfx1030");
  await expect(embed.alert).toContainText("404");
  expect(await embed.text()).toBe("");
  expect(problems.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("one step has no timeline and no Play", async ({ page, visit }) => {
  await page.setViewportSize({ width: 1000, height: 2000 });
  const embed = await visit(block('cpu="gfx900"', ONE_PAIR) + block('cpu="gfx900"'));
  for (const count of [0, 1]) {
    await expect(embed(count).counter).toHaveText(`Step 1 of ${count + 1}`);
    await expect(embed(count).button("Play")).toHaveCount(count);
    await expect(embed(count).element.locator("mirstep-timeline")).toHaveCount(count);
  }
});

test("it takes its share of a flex row or a table, and keeps to a set height", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 1000, height: 6000 });
  const sized = (style = "") => block(`cpu="gfx900" style="${style}"`);
  const embed = await visit(`
    <div style="display: flex">${sized()}</div>
    <table><tr><td>${sized()}</td></tr></table>
    <div style="display: flex">${sized()}${sized()}</div>
    ${sized("height: 300px")} ${sized("max-height: 300px")} ${sized("display: block; height: 300px")}`);
  const frames = page.getByRole("group", { name: "MIR stepper" });
  for (let index = 0; index < 7; index++) await expect(embed(index).body).toBeVisible();
  const boxes = await Promise.all((await frames.all()).map((frame) => frame.boundingBox()));
  for (const { width } of boxes.slice(0, 2)) expect(width).toBeGreaterThanOrEqual(700);
  expect(boxes.slice(2, 4).map(({ width }) => width)).toEqual([380, 380]);
  expect(boxes.slice(4).map(({ height }) => height)).toEqual([300, 300, 300]);

  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("it is as light or dark as the background, whatever grey the text is", async ({
  page,
  visit,
}) => {
  const embed = (await visit(`<div class="grey fading">${block('cpu="gfx900"')}</div>`))();
  await embed.expectScheme("light");
  await page.locator(".fading").evaluate((box) => box.classList.add("dusk"));
  await embed.expectScheme("dark");
  await page.emulateMedia({ media: "print" });
  await embed.expectScheme("light");
});
