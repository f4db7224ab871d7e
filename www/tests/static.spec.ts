/** The core's SVG and HTML in a browser, with no script and none of the page's styles. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { type Fragment, init, Stepper, stylesheet } from "../src/api/index.js";

const INK = { light: "rgb(13, 106, 80)", dark: "rgb(127, 216, 184)" };
/** One of each kind of picture. */
const EXAMPLES = ["01-tour", "20-bytes", "30-modifiers"];

test.use({ javaScriptEnabled: false });
test.beforeAll(() => init(readFileSync(new URL("../wasm/mirstep_bg.wasm", import.meta.url))));

function open(example: string): Stepper {
  const text = readFileSync(new URL(`../examples/${example}.mir`, import.meta.url), "utf8");
  return new Stepper(text, { cpu: /# cpu: (\S+)/.exec(text)?.[1] });
}

function figure({ origin, sentence, detail, verdict, picture, diff }: Fragment): string {
  const words = `<div class="mirstep-words">${origin}${sentence}${detail}${verdict}</div>`;
  return `<div class="mirstep">${words}${picture}${diff}</div>`;
}

function address(type: string, text: string): string {
  return `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
}

test("a picture and a page follow light and dark, also as XML", async ({ page }) => {
  const stepper = open("01-tour");
  for (const [type, text] of [
    ["image/svg+xml", stepper.svg(0, { step: 0 }) ?? ""],
    ["application/xhtml+xml", stepper.html()],
  ] as const) {
    await page.goto(address(type, text));
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator("text", { hasText: "DS_READ2" }).first()).toHaveCSS(
        "fill",
        INK[colorScheme],
      );
    }
  }
});

test("a picture has its size as an image", async ({ page }) => {
  const svg = open("01-tour").svg(0, { step: 0 }, { width: 330 }) ?? "";
  await page.setContent(`<img alt="" src="${address("image/svg+xml", svg)}">`);
  expect(await page.locator("img").boundingBox()).toMatchObject({ width: 354, height: 238 });
});

test("a figure is light in a page that has no dark, whatever the reader prefers", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setContent(
    `<style>${stylesheet()}</style>${figure(open("01-tour").fragment(0, { step: 0 }))}`,
  );
  await expect(page.locator("text", { hasText: "DS_READ2" })).toHaveCSS("fill", INK.light);
  await expect(page.locator(".mirstep")).toHaveCSS("background-color", "rgb(255, 254, 251)");
});

test("a whole figure is under 300 px tall, and twenty of them are light", async ({ page }) => {
  const fragments = EXAMPLES.map((example) => open(example).fragment(0, { step: 0 }));
  const figures = fragments.map(figure);
  await page.setViewportSize({ width: 716, height: 800 });
  await page.setContent(`<!doctype html><style>${stylesheet()}</style>${figures.join("")}`);
  await expect(page.getByRole("img")).toHaveCount(EXAMPLES.length);
  for (const shown of await page.locator(".mirstep").all()) {
    expect((await shown.boundingBox())?.height).toBeLessThan(300);
  }
  // Each is compressed alone, so that their likeness does not count.
  const sizes = figures.map((html) => gzipSync(html).length);
  expect(20 * Math.max(...sizes) + gzipSync(stylesheet()).length).toBeLessThan(50_000);
});

test("a run's page fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.setContent(open("52-bank-conflict").html());
  await expect(page.getByRole("group", { name: /-way bank conflict/ }).first()).toBeVisible();
  await expect(page.locator("html")).toHaveJSProperty("scrollWidth", 360);
});
