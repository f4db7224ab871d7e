/** Figures from dist/prerender.mjs, in a page of another origin under a strict security policy. */

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Route } from "@playwright/test";
import { settingsIn } from "../src/element/figure/fence.js";
import { block, expect, heard, MIR, ONE_PAIR, test } from "./embeds.js";
import { input } from "./playground.js";

function prerender(...blocks: [settings: string, text?: string][]) {
  const request = blocks.map(([settings, text = MIR], line) => ({
    text,
    settings,
    file: "page.md",
    line,
  }));
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/prerender.mjs"], {
    input: JSON.stringify(request),
    encoding: "utf8",
  });
  return { status, html: status === 0 ? JSON.parse(stdout).join("") : stdout, errors: stderr };
}

const read = (index: number) =>
  `%r${index}:vgpr_32 = DS_READ_B32_gfx9 %p, ${4 * index}, 0, implicit $exec :: (load (s32), addrspace 3)`;
const TEN_PAIRS = Array.from({ length: 20 }, (_, index) => read(index)).join("\n");
const example = (name: string) => readFileSync(`www/examples/${name}.mir`, "utf8");

test("a reader pages through the steps without the module, then explores", async ({
  page,
  visit,
}) => {
  const embed = (await visit(prerender(["cpu=gfx900"]).html))();
  const { height } = await embed.element.boundingBox();
  await embed.button("Next step").click();
  await expect(embed.frame).toContainText("DS_READ2_B32_gfx9 %0, 16, 17");
  await expect(embed.button("Next step")).toBeDisabled();
  expect(await embed.element.boundingBox()).toMatchObject({ height });
  expect(await heard(page, "mirstep-step")).toEqual([
    { function: "two_pairs", step: 2, miss: null },
  ]);
  expect(await embed.text()).toBe(MIR);
  expect(page.workers()).toEqual([]);
  await expect(embed.button("Edit")).toHaveCount(0);
  for (const scheme of ["light", "dark"]) {
    await expect(embed.frame).toHaveCSS("color-scheme", scheme);
    // Preloading would copy the style sheet into the page, against its policy.
    const axe = new AxeBuilder({ page }).options({ preload: false });
    expect((await axe.analyze()).violations).toEqual([]);
    await page.evaluate(() => document.body.classList.add("night"));
  }

  await embed.button("Explore").click();
  await expect(embed.counter).toHaveText("Step 2 of 2");
  await expect(embed.frame).toBeHidden();
  await page.keyboard.press("ArrowLeft");
  await expect(embed.counter).toHaveText("Step 1 of 2");
  expect(await heard(page, "mirstep-run")).toMatchObject([{ text: MIR }]);
  await expect(page).toHaveTitle("Host");
});

test("a step that was not rendered opens in the stepper", async ({ page, visit }) => {
  const embed = (await visit(prerender(["cpu=gfx900", TEN_PAIRS]).html))();
  for (let step = 1; step < 8; step++) await embed.button("Next step").click();
  expect(page.workers()).toEqual([]);
  await embed.button("Next step").click();
  await expect(embed.counter).toHaveText("Step 9 of 10");
});

test("a figure stays while the module loads, and if that fails", async ({
  page,
  visit,
  problems,
}) => {
  const embed = (await visit(prerender(["cpu=gfx900"]).html))();
  const request = new Promise<Route>((resolve) => void page.context().route("**/*.wasm", resolve));
  await embed.button("Explore").click();
  const route = await request;
  await expect(embed.element.locator(".mirstep-figure[aria-busy]")).toBeVisible();
  await route.abort();
  await expect(embed.alert).toBeVisible();
  await expect(embed.element.locator(".mirstep-figure:not([aria-busy])")).toBeVisible();
  problems.splice(0);
});

test("a figure gives way when its text or an attribute changes", async ({ page, visit }) => {
  await page.setViewportSize({ width: 1000, height: 2000 });
  const embed = await visit(prerender(["cpu=gfx900"], ["cpu=gfx900 show=diff step=1"]).html);
  await embed().element.evaluate((it, text) => Object.assign(it, { text }), ONE_PAIR);
  await expect(embed().counter).toHaveText("Step 1 of 1");
  await embed(1).set("step", "2");
  await expect(embed(1).frame).toContainText("DS_READ2_B32_gfx9 %0, 16, 17");
  expect(await embed(1).text()).toBe(MIR);
});

const FORMS = {
  picture: ["picture"],
  diff: ["diff"],
  "sentence picture": ["sentence", "picture"],
  "input diff": ["input", "diff"],
};
const MAKERS = {
  "when the site is built": (show: string) =>
    prerender([`cpu=gfx900 show="${show}"`, ONE_PAIR]).html,
  "in the browser": (show: string) => block(`cpu="gfx900" show="${show}"`, ONE_PAIR),
};

for (const [when, make] of Object.entries(MAKERS)) {
  test(`each compact form has only its parts, rendered ${when}`, async ({ page, visit }) => {
    await page.setViewportSize({ width: 1000, height: 2000 });
    const embed = await visit(Object.keys(FORMS).map(make).join(""));
    for (const [index, parts] of Object.values(FORMS).entries()) {
      const { element, frame } = embed(index);
      await expect(frame).toBeVisible();
      for (const part of ["input", "sentence", "picture", "diff"]) {
        const count = Number(parts.includes(part));
        await expect(element.locator(`.mirstep-${part}:visible`)).toHaveCount(count);
      }
      await expect(element.getByRole("button")).toHaveCount(0);
      await expect(frame).toHaveCSS("text-transform", "none");
    }
    for (const index of [0, 1, 2]) {
      expect((await embed(index).element.boundingBox()).height).toBeLessThan(300);
    }
  });
}

test("a figure that is rendered in the browser pages, edits and names mistakes", async ({
  visit,
}) => {
  const embed = await visit(
    block('cpu="gfx900" show="diff" editable') + block('cpu="gfx900" show="diff" step="7"'),
  );
  await expect(embed(1).alert).toContainText("There is no step 7");
  await embed().button("Next step").click();
  await expect(embed().frame).toContainText("%0, 16, 17");
  await embed().button("Edit").click();
  await expect(embed().editor).toContainText("two_pairs");
  await expect(embed().counter).toHaveText("Step 2 of 2");
});

test("a figure sizes like a block", async ({ page, visit }) => {
  const { html } = prerender(["cpu=gfx900 step=1"]);
  const embed = await visit(`<div style="display: flex">${html}</div>
    <table><tr><td>${html}</td></tr></table>${html.replace(" ", ' style="height: 120px" ')}`);
  await expect(page.locator("mir-step:defined")).toHaveCount(3);
  for (const index of [0, 1]) {
    expect((await embed(index).frame.boundingBox()).width).toBeGreaterThan(700);
  }
  expect(await embed(2).element.evaluate((it) => it.scrollHeight)).toBe(120);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("no form lets a fault of LLVM's pass unsaid", () => {
  const text = input("late-fault.mir");
  const figure = (settings: string) =>
    prerender([`cpu=gfx900 function=late_fault show=diff ${settings}`, text]).html;
  expect(figure("step=1")).toMatch(/mirstep-note">In late_fault, LLVM 22/);
  expect(figure("step=2 rules=llvm-22")).toContain("mirstep-wrong");
  expect(figure("step=miss-1")).toContain("Wrong in LLVM 22");
  expect(figure("step=miss-1") + figure("step=2 rules=llvm-22")).not.toContain("mirstep-note");
});

test("view=lanes draws a wave, with the inputs that are set", () => {
  const text = `%p:vgpr_32 = COPY $vgpr0\n${read(0)}`;
  const figure = (stride: number) =>
    prerender([`cpu=gfx942 view=lanes set="$vgpr0=lane * ${stride}"`, text]).html;
  expect(figure(128).match(/data-lane=/g)).toHaveLength(64);
  expect(figure(128)).toContain("32-way");
  expect(figure(4)).not.toContain("32-way");
});

test("every mistake is told with its place, and nothing is written", () => {
  const cases: [string, string, string?][] = [
    ["step=3", "There is no step 3: `two_pairs` has 2."],
    ["step=last passes=none", "There is no last step"],
    ["step=miss-7", "There is no miss 7"],
    ["function=two", "There is no function `two`. The input has `two_pairs`."],
    ["features=wave64", "LLVM 22 has no feature `wave64`"],
    ["show=pictures", "`show` cannot be `pictures`"],
    ["editable=false", "`editable` cannot be `false`"],
    ["src=kernel.mir", "There is no setting `src`"],
    ["cpu=gfx9000", "gfx9000"],
    ['cpu="gfx900', "is no setting"],
    ["view=lanes", "no access", example("20-bytes")],
    ["cpu=gfx900", "line 2 of the block", `${read(0)}\n%x:vgpr_32 = V_MOV_B32_e32 (`],
  ];
  const { status, html, errors } = prerender(...cases.map(([words, , text]) => [words, text]));
  expect({ status, html }).toEqual({ status: 1, html: "" });
  const told = errors.split(/^page\.md:\d+: mir-step: /m).slice(1);
  expect(told).toEqual(cases.map(([, message]) => expect.stringContaining(message)));
});

test("a fence's settings mean the same however they are quoted and separated", () => {
  const settings = { cpu: "gfx900", features: "+dpp,-xnack", set: "n=1;m=2", editable: "" };
  for (const words of [
    'cpu="gfx900" features="+dpp,-xnack" set="n=1;m=2" editable',
    " cpu=gfx900  features=+dpp,-xnack set='n=1;m=2' editable ",
    ",cpu=gfx900,features=+dpp,features=-xnack,set=n=1,set=m=2,editable",
    ", editable, cpu=gfx900, features=+dpp,-xnack, set=n=1;m=2",
  ]) {
    expect(settingsIn(words)).toEqual(settings);
  }
});
