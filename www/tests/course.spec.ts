import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { ExerciseView } from "./exercise-view.js";
import { expect, saved, test } from "./playground.js";

const LESSON = "course/base-offset-width.html";

async function exercise(page: Page, title: string) {
  const view = new ExerciseView(page.getByRole("region", { name: title }));
  await view.element.scrollIntoViewIfNeeded();
  return view;
}

async function progress(page: Page, site: string) {
  await page.goto(`${site}course/`);
  return page.locator(".progress:not(:empty)");
}

/** Puts the sample of format 1 into the browser's storage, after any change to its versions. */
async function restore(page: Page, site: string, change = (version: object) => version) {
  const entries = Object.entries<string>(JSON.parse(saved("work-1.txt"))).map(([key, version]) => [
    key,
    JSON.stringify(change(JSON.parse(version))),
  ]);
  await page.goto(`${site}course/`);
  await page.evaluate(
    (all) => all.forEach(([key, value]) => localStorage.setItem(key, value)),
    entries,
  );
}

test("a reader solves a lesson's exercises, and finds them so on the next visit", async ({
  playground: { page },
  site,
}) => {
  test.slow();
  await page.getByRole("link", { name: "Course" }).click();
  await page.getByRole("link", { name: "Base, offset and width" }).click();

  const edit = await exercise(page, "Close the gap");
  await expect(edit.feedback).toHaveText(/^Edit the numbered lines/);
  await edit.changeNumber("12", "8");
  await expect(edit.feedback).toHaveText("Solved.");
  await expect(edit.met).toHaveCount(1);

  const prediction = await exercise(page, "Lay them on the ruler");
  await expect(prediction.stepper).toBeHidden();
  await prediction.choose("There is a gap");
  await expect(prediction.feedback).toHaveText(/^Not quite/);
  await prediction.choose("They overlap");
  await expect(prediction.feedback).toHaveText(/^Right/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await expect(await progress(page, site)).toHaveText(["2 of 3 solved"]);
  await page.goBack();
  await page.reload();
  await expect((await exercise(page, "Close the gap")).feedback).toHaveText("Solved.");
  await expect((await exercise(page, "Lay them")).feedback).toHaveText(/^Right/);
  await expect(page.getByRole("radio", { name: "They overlap" })).toBeChecked();

  await progress(page, site);
  await page.getByText("Your work in this browser").click();
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Delete all" }).click();
  await expect(page.locator(".progress:not(:empty)")).toHaveCount(0);
});

test("Reset works after the solution, and neither loses the student's text", async ({
  page,
  site,
}) => {
  await page.goto(site + LESSON);
  const edit = await exercise(page, "Close the gap");
  const given = await edit.text();
  await edit.changeNumber("12", "44");
  const mine = await edit.text();

  await edit.element.getByText("Solution", { exact: true }).click();
  await edit.button("Try the solution").click();
  await expect(edit.feedback).toHaveText("Solved.");
  await edit.button("Reset").click();
  await expect(edit.feedback).toHaveText(/^Edit the numbered lines/);
  await page.reload();
  await edit.element.scrollIntoViewIfNeeded();
  expect(await edit.text()).toBe(given);

  await edit.openVersion("44");
  expect(await edit.text()).toBe(mine);
  await expect(edit.feedback).toHaveText(/^Not yet/);
});

test("two tabs keep both of their texts, and an example keeps its edits", async ({
  page,
  site,
}) => {
  await page.goto(site + LESSON);
  const first = await exercise(page, "Close the gap");
  await first.changeNumber("12", "40");
  const other = await page.context().newPage();
  await other.goto(site + LESSON);
  await (await exercise(other, "Close the gap")).changeNumber("40", "44");
  await other.close();
  await first.changeNumber("40", "48");

  const example = new ExerciseView(page.locator("main > mir-step").first());
  await example.element.scrollIntoViewIfNeeded();
  await example.button("Edit").click();
  await example.changeNumber("12", "52");

  await page.reload();
  expect(
    await example.element.evaluate((each: HTMLElement & { text: string }) => each.text),
  ).toContain("52");
  await first.element.scrollIntoViewIfNeeded();
  expect(await first.text()).toContain("48");
  await first.openVersion("44");
  expect(await first.text()).toContain("44");
});

test("work of format 1 opens, and what cannot be read is left alone", async ({ page, site }) => {
  await restore(page, site);
  const strangers = { "mirstep-work:damaged": "{", "mirstep-work:later": '{"format":2}' };
  await page.evaluate((items) => Object.assign(localStorage, items), strangers);
  await expect(await progress(page, site)).toHaveText(["2 of 3 solved"]);

  await page.goto(site + LESSON);
  const edit = await exercise(page, "Close the gap");
  expect(await edit.text()).toContain(
    "%p, 8, 0, implicit $exec :: (load (s32), addrspace 1) ; mine",
  );
  await edit.openVersion("%p, 44");
  await expect((await exercise(page, "Lay them")).feedback).toHaveText(/^Right/);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(strangers);
});

test("work outlives a change to its exercise, and the exercise itself", async ({ page, site }) => {
  const address = new URL(site + LESSON).pathname;
  await restore(page, site, (version) => ({
    ...version,
    page: address,
    title: "Old",
    given: "old code",
  }));
  await page.goto(site + LESSON);
  const edit = await exercise(page, "Close the gap");
  await expect(edit.element.getByText("The code here has changed")).toBeVisible();
  expect(await edit.text()).toContain("; mine");

  await restore(page, site, (version) => ({ ...version, name: "course/gone" }));
  await expect(await progress(page, site)).toHaveCount(0);
  await page.getByText("Your work in this browser").click();
  await expect(page.locator("course-saved-work")).toContainText("; mine");
});

test("a student is told when storage is full", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto(site + LESSON);
  const edit = await exercise(page, "Close the gap");
  await edit.changeNumber("12", "8");
  await expect(edit.feedback).toHaveText("Solved.");
  await expect(edit.element.getByText("your work is not saved")).toBeVisible();
});

for (const [what, file] of Object.entries({ module: /\.wasm$/, worker: /worker-.*\.js$/ })) {
  test(`a failed download of the ${what} says so, and can be retried`, async ({ page, site }) => {
    await page.context().route(file, (route) => route.abort());
    await page.goto(site + LESSON);
    const edit = await exercise(page, "Close the gap");
    await edit.changeNumber("12", "8");
    await expect(edit.feedback).toHaveText(/^mirstep could not be downloaded/);
    await expect(edit.stepper.getByRole("alert")).toContainText("could not be downloaded");

    await page.context().unroute(file);
    await edit.button("Try again").click();
    await expect(edit.feedback).toHaveText("Solved.");
    await expect(edit.stepper.getByRole("alert")).toHaveCount(0);
  });
}

for (const [what, file] of Object.entries({ stepper: /embed-.*\.js$/, editor: /editor-.*\.js$/ })) {
  test(`a failed download of the ${what} says so, and offers a reload`, async ({ page, site }) => {
    await page.route(file, (route) => route.abort());
    await page.goto(site + LESSON);
    const edit = await exercise(page, "Close the gap");
    await expect(edit.stepper.getByText(`The ${what} could not be downloaded`)).toBeVisible();
    await page.unroute(file);
    await Promise.all([page.waitForEvent("load"), edit.button("Reload the page").click()]);
    await expect((await exercise(page, "Close the gap")).editor).toBeVisible();
  });
}

test("an exercise gives no remedy, and its task stays in view above a phone's keyboard", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 420 });
  await page.goto(`${site}course/what-blocks-it.html`);
  const edit = await exercise(page, "Read first, write later");
  await edit.stepper.scrollIntoViewIfNeeded();
  await expect(edit.stepper.getByRole("status", { name: "Current step" })).toContainText(
    "stay apart",
  );
  await expect(edit.stepper.getByText("move the load").filter({ visible: true })).toHaveCount(0);
  await expect(edit.button("Try it")).toHaveCount(0);

  await edit.editor.press("ControlOrMeta+End");
  await page.keyboard.type(" ?");
  await expect(edit.feedback).toHaveText(/^Line \d/);
  const question = edit.element.getByText("Reorder the lines");
  for (const part of [question, edit.element.getByRole("list", { name: "Goals" }), edit.feedback]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expect(edit.editor.locator(".cm-line").last()).toBeInViewport();
});

test.describe("on a phone without JavaScript", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 800 } });

  test("every lesson can be reached and read", async ({ page, site }) => {
    await page.goto(`${site}course/`);
    const titles = await page
      .getByRole("list", { name: "Lessons" })
      .getByRole("link")
      .allInnerTexts();
    expect(titles).toHaveLength(10);
    await page.getByRole("link", { name: titles[0] }).click();
    for (const title of titles) {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await expect(page.locator("mir-step pre").first()).toBeVisible();
      await expect(page.locator("mir-step svg").first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await page.getByRole("link", { name: /^Next/ }).click();
    }
  });
});
