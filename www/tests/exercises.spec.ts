/** Teachers' own exercises: in a page of another site, in a link, and in the form that makes links. */

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { ExerciseView } from "./exercise-view.js";
import { expect, test } from "./hosts.js";
import { saved } from "./playground.js";

/** The page that the manual shows. */
const MANUAL = /```html\n(.*?)```/s.exec(readFileSync("docs/exercises.md", "utf8"))[1];
const [SCRIPT, MARKUP] = MANUAL.split(/(?=<mir-exercise )/);
const MARKED = "<img src=x onerror=\"document.title='run'\"></script><b>bold</b>";

const linkTo = (data: object, format = 1) =>
  `course/exercise.html#e${format}=${deflateSync(JSON.stringify(data)).toString("base64url")}`;

test("in another site's page, it marks, tells its host and remembers", async ({
  page,
  serve,
  publish,
}) => {
  const script = SCRIPT.replace("mirstep/", await serve("dist"));
  const listener = `<script>addEventListener("mirstep-mark", ({ detail }) =>
    document.title = detail.name + " " + detail.solved)</script>`;
  await page.goto(await publish({ "index.html": `<!doctype html>${listener}${script}${MARKUP}` }));
  const edit = new ExerciseView(page.locator("mir-exercise"));
  await expect(page).toHaveTitle("week-1/gap false");
  await edit.changeNumber("12", "4");
  await expect(page).toHaveTitle("week-1/gap true");
  await page.reload();
  await expect(edit.feedback).toHaveText("Solved.");
});

test("wrong markup tells the teacher, and the other exercises carry on", async ({
  page,
  serve,
  publish,
}) => {
  const mistakes = [
    [MARKUP, /^Edit the numbered lines/],
    [MARKUP, /Another exercise on this page has the name week-1\/gap/],
    [MARKUP.replace(/ name="[^"]*"/, ""), /needs a name/],
    [MARKUP.replace("gap", "2").replace("application/yaml", "text/plain"), /needs its task/],
    [MARKUP.replace("gap", "3").replace("goals:", "gaols:"), /needs one of the keys goals, ask/],
    [MARKUP.replace("gap", "4").replace("[offset]", "[ofset]"), /only names ofset/],
  ] as const;
  const script = SCRIPT.replace("mirstep/", await serve("dist"));
  const body = mistakes.map(([markup]) => markup).join("");
  await page.goto(await publish({ "index.html": `<!doctype html>${script}${body}` }));
  for (const [index, [, message]] of mistakes.entries()) {
    const { element, feedback } = new ExerciseView(page.locator("mir-exercise").nth(index));
    await element.scrollIntoViewIfNeeded();
    await expect(feedback).toHaveText(message);
  }
});

test("a link of format 1 opens", async ({ page, serve }) => {
  await page.goto(`${await serve("dist")}course/exercise.html${saved("exercise-link-1.txt")}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Close the gap");
  const edit = new ExerciseView(page.locator("mir-exercise"));
  await expect(edit.element).toContainText("Change one offset");
  await expect(edit.element).toContainText("An access ends");
  await edit.element.getByText("Solution", { exact: true }).click();
  await edit.button("Try the solution").click();
  await expect(edit.feedback).toHaveText("Solved.");
});

test("a link's words stay text, and a bad link says what is wrong", async ({ page, serve }) => {
  const site = await serve("dist");
  const exercise = {
    title: MARKED,
    question: MARKED,
    hints: [MARKED],
    text: `S_NOP 0 ; ${MARKED}`,
    options: { cpu: "gfx900" },
    task: { ask: "steps", choices: { 0: MARKED, 1: "One" } },
  };
  await page.goto(site + linkTo(exercise));
  const prediction = new ExerciseView(page.locator("mir-exercise"));
  await prediction.choose(MARKED);
  await expect(prediction.feedback).toHaveText(/^Right/);
  await expect(page).toHaveTitle(`${MARKED} · mirstep`);
  await expect(page.locator("main").locator("img, b")).toHaveCount(0);

  for (const [link, message] of [
    [linkTo(exercise).slice(0, -20), "damaged"],
    [linkTo(exercise, 2), "newer release"],
    [linkTo({ ...exercise, task: { ask: "steps" } }), "task.choices is missing"],
    ["course/exercise.html", "holds no exercise"],
  ]) {
    await page.goto(site + link);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("a teacher writes an exercise, mends it, and hands out its link", async ({ page, serve }) => {
  await page.goto(`${await serve("dist")}course/`);
  await page.getByRole("link", { name: "Set an exercise" }).click();
  await page.getByLabel("Title").fill("Count them");
  await page.getByLabel("Task").fill("ask: steps\nchoices: { 1: One, 2: Two }");
  await expect(page.getByRole("alert")).toHaveText(/The run's answer is 0/);
  await page.reload();
  await expect(page.getByLabel("Task")).toHaveValue(/2: Two/);

  await page.getByLabel("Task").fill("ask: steps\nchoices: { 0: None, 1: One }");
  const link = await page.getByLabel("The link for students").inputValue();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.goto(link);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Count them");
  const prediction = new ExerciseView(page.locator("mir-exercise"));
  await prediction.choose("None");
  await expect(prediction.feedback).toHaveText(/^Right/);
});
