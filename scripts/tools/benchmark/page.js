// Prints four median times in Chromium, in milliseconds: of a step in the given file, from an edit to its result, and
// from choosing an access to its picture, with an ordinary address and with the longest.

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
 * @param {(round: number) => string | Promise<string>} key
 */
async function median(watched, key) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const pressed = await key(round);
    await watched.evaluate(watch);
    await watched.page().keyboard.press(pressed);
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

// The addresses of %a, %b and %d depend on all the adds, and those of %e and %f on 20.
const chain = Array.from({ length: 10_000 }, (_, i) => `%${i + 1}:vgpr_32 = V_ADD_U32_e64 %${i}, %0, 0, implicit $exec`);
const reads = Object.entries({ a: 10_000, b: 9_999, d: 9_998, e: 20, f: 21 }).map(
  ([name, base]) => `%${name}:vgpr_32 = DS_READ_B32_gfx9 %${base}, 0, 0, implicit $exec :: (load (s32), addrspace 3)`,
);
const merging = reads[0].replace("%a", "%c").replace(", 0, 0", ", 8, 0");
// The page may fold what lies between two merged reads, so the others follow them.
const text = ["%0:vgpr_32 = COPY $vgpr0", ...chain, merging, ...reads].join("\n");
await page.evaluate((text) => navigator.clipboard.writeText(text), text);
await editor.press("ControlOrMeta+a");
await editor.press("ControlOrMeta+v");
await counter.getByText("Step 1 of 1", { exact: true }).waitFor();
await page.getByRole("button", { name: "Lanes" }).click();
await page.locator("mirstep-wave svg").first().waitFor();
const choose = (names) =>
  median(outcome, async (round) => {
    await page.locator(".line", { hasText: names[round % 2] }).locator(".pick").focus();
    return "Enter";
  });
const [ordinary, longest] = [await choose(["%e:", "%f:"]), await choose(["%b:", "%d:"])];

console.log(JSON.stringify([step, edit, ordinary, longest]));
await browser.close();
await server.close();
