// Prints two median times in Chromium, in milliseconds: of a step in the given file, and from an edit to its result.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { preview } from "vite";

const ROUNDS = 21;

/**
 * In the page: the time from the next key press until the element is no longer busy, or else until its content changes.
 * @param {Element} element
 */
function watch(element) {
  globalThis.elapsed = new Promise((resolve) => {
    const start = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (element.getAttribute("aria-busy") === "true") return;
        observer.disconnect();
        resolve(performance.now() - timeStamp);
      });
      if (element.hasAttribute("aria-busy")) observer.observe(element, { attributeFilter: ["aria-busy"] });
      else observer.observe(element.shadowRoot, { subtree: true, childList: true, characterData: true });
    };
    addEventListener("keydown", start, { once: true, capture: true });
  });
}

/**
 * @param {import("@playwright/test").Locator} watched
 * @param {(round: number) => string} key
 */
async function median(watched, key) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await watched.page().waitForTimeout(100);
    await watched.evaluate(watch);
    await watched.page().keyboard.press(key(round));
    times.push(await watched.evaluate(() => globalThis.elapsed));
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, permissions: ["clipboard-read", "clipboard-write"] });
await page.goto(server.resolvedUrls.local[0]);
const editor = page.getByRole("textbox", { name: "MIR input" });
const counter = page.locator(".counter");
await counter.getByText(/^Step 1 of/).waitFor();

await editor.press("ControlOrMeta+End");
const edit = await median(page.locator("mirstep-outcome").first(), (round) => (round % 2 ? "Backspace" : "Enter"));

await page.evaluate((text) => navigator.clipboard.writeText(text), readFileSync(process.argv[2], "utf8"));
await editor.press("ControlOrMeta+a");
await editor.press("ControlOrMeta+v");
await counter.getByText(/^Step 1 of \d.?\d{3}/).waitFor();
await page.getByRole("button", { name: "Next step" }).focus();
const step = await median(page.locator("mirstep-listing"), () => "ArrowRight");

console.log(JSON.stringify([step, edit]));
await browser.close();
await server.close();
