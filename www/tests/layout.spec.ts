/** What is in view, at the sizes of a projector, a small laptop and a phone. */

import type { Locator } from "@playwright/test";
import { examples } from "./example-files.js";
import { expect, test } from "./playground.js";

const SIZES = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];
const PHONE = { width: 360, height: 740 };

/** Short of 1, as edges fall on fractions of a pixel. */
const WHOLLY = { ratio: 0.97 };

const fontSize = (locator: Locator) =>
  locator.first().evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

/** The text of each element that the window or a scrolling pane cuts off. */
function cutOff(elements: Element[], { ratio }): Promise<string[]> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      observer.disconnect();
      const cut = entries.filter(({ intersectionRatio }) => intersectionRatio < ratio);
      resolve(cut.map(({ target }) => target.textContent.replace(/\s+/g, " ")));
    });
    for (const element of elements) observer.observe(element);
  });
}

/** The sentence, the picture, the verdict and every line that they are about. */
async function expectStepInView(run: Locator, pictureAndVerdict = "mirstep-figure svg, .footer") {
  const marked = run.locator(".line:is(.removed, .added, .subject, .blocker)");
  const parts = run.locator(`mirstep-step-summary, ${pictureAndVerdict}`).or(marked);
  await expect(async () => {
    expect(await marked.count()).toBeGreaterThan(0);
    expect(await parts.evaluateAll(cutOff, WHOLLY)).toEqual([]);
    // Lines far out of view are not in the page, but these buttons then lead to them.
    expect(await run.locator(".jump").count()).toBe(0);
  }).toPass({ timeout: 20_000 });
}

for (const size of SIZES) {
  const name = `${size.width}x${size.height}`;

  test.describe(`at ${name}`, () => {
    test.use({ viewport: size });

    test("every step of every example is whole, with and without Present", async ({
      page,
      playground,
    }) => {
      test.setTimeout(600_000);
      const run = page.locator("mirstep-outcome");
      const sentence = playground.summary.locator(".sentence");
      let shown = "";
      for (const { file, title, opensOnLanes } of examples) {
        await playground.choose("Example", title);
        if (opensOnLanes) {
          // The panel takes most of the width, and has a test of its own.
          await expect(run.locator("mirstep-wave svg").first()).toBeVisible();
          await run.getByRole("button", { name: "Lanes", exact: true }).click();
        }
        for (let step = 1; ; step++) {
          await expect(sentence).not.toHaveText(shown);
          shown = await sentence.textContent();
          for (const mode of ["plain", "present"]) {
            await test.step(`${file}, step ${step}, ${mode}`, () => expectStepInView(run));
            const { SCREENSHOTS } = process.env;
            if (SCREENSHOTS && step === 1) {
              await page.screenshot({ path: `${SCREENSHOTS}/${name}-${mode}-${file}.png` });
            }
            await page.locator(".tools").getByText("Present").click();
          }
          if (await playground.next.isDisabled()) break;
          await page.keyboard.press("ArrowRight");
        }
      }
    });

    test("so is the first step of an example about lanes, beside its lanes", async ({
      page,
      playground,
    }) => {
      const picture = page.locator("mirstep-wave svg").first();
      let shown = "";
      for (const { file, title } of examples.filter(({ opensOnLanes }) => opensOnLanes)) {
        await playground.choose("Example", title);
        await expect(picture).not.toHaveText(shown);
        shown = await picture.textContent();
        await expectStepInView(page.locator("mirstep-outcome"), "mirstep-wave svg, .footer .badge");
        const { SCREENSHOTS } = process.env;
        if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${name}-${file}.png` });
      }
    });

    test("so is a rewrite that only LLVM 22 makes", async ({ page, playground }) => {
      await playground.choose("Example", "A real miscompile");
      await playground.press("Use the safe rules");
      await expect(playground.verdict).toHaveText("Wrong in LLVM 22");
      await expectStepInView(page.locator("mirstep-outcome"));
      await playground.press("Dismiss");
      await playground.press("Present");
      await expectStepInView(page.locator("mirstep-outcome"));
    });

    test("the editor shows instructions, and Present has type for the back row", async ({
      playground,
    }) => {
      await expect(playground.editor.getByText("DS_READ_B32_gfx9").first()).toBeInViewport();
      await playground.press("Present");
      await expect(playground.editor).toBeHidden();
      // Slides are set in 18 points or more, on a page 540 points high.
      expect(await fontSize(playground.summary.locator(".sentence"))).toBeGreaterThanOrEqual(
        (18 / 540) * Math.min(size.height, 720),
      );
      expect(await fontSize(playground.lines())).toBeGreaterThanOrEqual(17);
      await playground.press("Editor");
      await expect(playground.editor).toBeVisible();
    });

    test("each panel opens within the window, beside the step", async ({ page, playground }) => {
      for (const panel of ["Steps", "Missed", "Conditions", "Values", "Ask why"]) {
        await playground.press(panel);
        await expect(page.locator("mirstep-panel")).toBeInViewport(WHOLLY);
        await expectStepInView(page.locator("mirstep-outcome"));
      }
    });

    test("both halves of Compare show their step whole", async ({ page, playground }) => {
      await playground.press("Compare");
      await expect(playground.counter).toHaveText(["Step 1 of 3", "Step 1 of 3"]);
      for (const half of await page.locator("mirstep-outcome").all()) await expectStepInView(half);
    });
  });
}

test("the panes are resized by dragging and by keys", async ({ page, playground }) => {
  const edge = (name: string) => page.getByRole("separator", { name });
  const editor = page.locator("mirstep-editor");
  const [grip, before] = [await edge("input").boundingBox(), await editor.boundingBox()];
  await edge("input").hover();
  await page.mouse.down();
  await page.mouse.move(grip.x + 150, grip.y + 100);
  await page.mouse.up();
  expect((await editor.boundingBox()).width).toBeGreaterThan(before.width + 120);
  await edge("input").dblclick();
  expect((await editor.boundingBox()).width).toBeCloseTo(before.width, 0);

  await playground.press("Steps");
  const code = await playground.body.boundingBox();
  await edge("step").press("ArrowUp");
  await edge("panel").press("ArrowRight");
  const larger = await playground.body.boundingBox();
  expect(larger.height).toBeGreaterThan(code.height);
  expect(larger.width).toBeGreaterThan(code.width);
  await expect(playground.counter).toHaveText("Step 1 of 3");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("Compare opens on the other run, and switches in place", async ({ page, playground }) => {
    await playground.choose("Example", "A real miscompile");
    await playground.press("Compare");
    await expect(playground.picker("Compare with")).toBeInViewport();
    await expect(playground.verdict).toHaveText("Wrong in LLVM 22");
    await expect(playground.summary).toBeInViewport(WHOLLY);
    await playground.press("As chosen");
    await expect(playground.verdict).toHaveText("Wrong");
    await expect(playground.summary).toBeInViewport(WHOLLY);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });

  test("Ask why opens in view, and a tap picks an instruction", async ({ playground }) => {
    await playground.press("Ask why");
    await expect(playground.panel("Ask why")).toBeInViewport(WHOLLY);
    await playground.lines("removed").first().tap();
    await playground.lines("removed").last().tap();
    await expect(playground.panel("Ask why")).toContainText("Step 1 does this");
    await expect(playground.card).toBeHidden();
  });
});
