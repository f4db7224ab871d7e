// Prints two median times in Chromium, in milliseconds: of a step in the given file, and from an edit to its result.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { preview } from "vite";

const ROUNDS = 21;

/**
 * In the page: the time from the next key press until the last change within the element has been painted.
 * @param {Element} element
 */
function watch(element) {
  /** A change that has no other this soon after it is taken for the last. */
  const QUIET_MS = 200;
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  globalThis.elapsed = new Promise((resolve) => {
    let pressed, timer, painting;
    const observer = new MutationObserver(async () => {
      if (pressed === undefined || painting) return;
      painting = true;
      clearTimeout(timer);
      await new Promise(requestAnimationFrame);
      const painted = await globalThis.scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
      painting = false;
      timer = setTimeout(() => {
        observer.disconnect();
        resolve(painted - pressed);
      }, QUIET_MS);
    });
    const observeWithin = ({ shadowRoot }) => {
      if (!shadowRoot) return;
      observer.observe(shadowRoot, changes);
      shadowRoot.querySelectorAll("*").forEach(observeWithin);
    };
    observer.observe(element, changes);
    observeWithin(element);
    addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true });
  });
}

/**
 * @param {import("@playwright/test").Locator} watched
 * @param {(round: number) => string} key
 */
async function median(watched, key) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await watched.evaluate(watch);
    await watched.page().keyboard.press(key(round));
    times.push(await watched.evaluate(() => globalThis.elapsed));
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
// Frames are drawn on demand, so that the wait for the screen's next refresh is not counted as work.
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-frame-rate-limit"] });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, permissions: ["clipboard-read", "clipboard-write"] });
await page.goto(server.resolvedUrls.local[0]);
const editor = page.getByRole("textbox", { name: "MIR input" });
const outcome = page.locator("mirstep-outcome");
const counter = page.locator(".counter");
await counter.getByText(/^Step 1 of/).waitFor();

await editor.press("ControlOrMeta+End");
const edit = await median(outcome, (round) => (round % 2 ? "Backspace" : "Enter"));

await page.evaluate((text) => navigator.clipboard.writeText(text), readFileSync(process.argv[2], "utf8"));
await editor.press("ControlOrMeta+a");
await editor.press("ControlOrMeta+v");
await counter.getByText(/^Step 1 of \d.?\d{3}/).waitFor();
await page.getByRole("button", { name: "Next step" }).focus();
const step = await median(outcome, () => "ArrowRight");

console.log(JSON.stringify([step, edit]));
await browser.close();
await server.close();
