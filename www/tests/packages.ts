/** The packed npm package, installed in a project outside the checkout. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { Embed, expect, test } from "./hosts.js";
import { input } from "./playground.js";

const { version, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const MIR = JSON.stringify(input("two-pairs.mir"));
const MERGED = "DS_READ2_B32_gfx9 %0, 16, 17";

const FILES = {
  "package.json": `{ "type": "module", "private": true }`,
  "job.ts": `
    import { init, InputError, type Report, run, Stepper } from "mirstep";
    import { mark } from "mirstep/marking";
    export async function job(): Promise<string> {
      await init();
      const report: Report = run(${MIR}, { cpu: "gfx900" });
      const stepper = new Stepper(${MIR}, { cpu: "gfx900" });
      const merged = stepper.mir().includes("${MERGED}");
      stepper.free();
      let refused = false;
      try {
        // @ts-expect-error The types know the rule sets.
        run(${MIR}, { rules: "strict" });
      } catch (error) {
        refused = error instanceof InputError;
      }
      const task = { ask: "steps", choices: { 1: "One", 2: "Two" } } as const;
      const { solved } = mark({ text: ${MIR}, options: { cpu: "gfx900" }, task }, "2");
      return [...report.functions[0].steps.map(({ kind }) => kind), merged, refused, solved].join();
    }`,
  "main.ts": `
    import "mirstep/element";
    import "mirstep/exercise";
    import { job } from "./job.js";
    const embed = document.querySelector("mir-step")!;
    embed.text = ${MIR};
    embed.addEventListener("mirstep-step", ({ detail }) => (document.title = detail.function));
    document.querySelector("output")!.textContent = await job();`,
  "index.html": `<!doctype html><output></output><mir-step cpu="gfx900"></mir-step>
    <script type="module" src="main.ts"></script>`,
  "tag.html": `<!doctype html><script type="module" src="node_modules/mirstep/mir-step.js"></script>
    <mir-step cpu="gfx900" src="input.mir"></mir-step>`,
  "figure.ts": `
    import { init, InputError } from "mirstep";
    import { prerender } from "mirstep/prerender";
    await init();
    console.log(prerender(${MIR}, { cpu: "gfx900", step: "2" }));
    try {
      prerender(${MIR}, { step: "3" });
    } catch (error) {
      if (error instanceof InputError) console.log(error.note.message);
    }`,
  "input.mir": JSON.parse(MIR),
};
const JOB_DONE = "merge-ds,merge-ds,true,true,true";

let project: string;

function runThere(program: string, ...parameters: string[]) {
  return execFileSync(program, parameters, { cwd: project, encoding: "utf8" });
}

async function stepThrough(page: Page) {
  const embed = new Embed(page.locator("mir-step"));
  await embed.button("Next step").click();
  await expect(embed.body).toContainText(MERGED);
  await expect(embed.link).toHaveCount(0);
}

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "mirstep-"));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
  const tools = ["vite", "typescript"].map((name) => `${name}@${devDependencies[name]}`);
  runThere("npm", "install", "--prefer-offline", resolve(`dist/mirstep-${version}.tgz`), ...tools);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("its types check, and it runs in Node", () => {
  runThere("npx", "tsc", "--strict", "--module", "nodenext", "--outDir", "node", "main.ts");
  const script = `import { job } from "./node/job.js"; console.log(await job());`;
  expect(runThere("node", "--input-type=module", "--eval", script).trim()).toBe(JOB_DONE);
});

test("it renders figures, as a function and as a program", () => {
  runThere("npx", "tsc", "--strict", "--module", "nodenext", "--outDir", "node", "figure.ts");
  const [figure, error] = runThere("node", "node/figure.js").split("\n");
  expect(figure).toMatch(/^<mir-step .*<svg/);
  expect(error).toContain("There is no step 3");

  const input = `[{ "text": ${MIR}, "settings": "cpu=gfx900 step=2" }]`;
  const output = execFileSync("node", ["node_modules/mirstep/prerender.mjs"], {
    cwd: project,
    input,
  });
  expect(JSON.parse(output.toString())).toEqual([figure]);
  const styles = readFileSync(join(project, "node_modules/mirstep/mir-step.css"), "utf8");
  expect(styles).toContain(".mirstep-picture");
});

test("it runs in a Vite project, once built", async ({ page, serve }) => {
  runThere("npx", "vite", "build", "--base", "./");
  await page.goto(await serve(join(project, "dist")));
  await expect(page.locator("output")).toHaveText(JOB_DONE);
  await stepThrough(page);
  await expect(page).toHaveTitle("two_pairs");
});

test("it runs in Vite's development server", async ({ page }) => {
  const vite = await import(
    pathToFileURL(join(project, "node_modules/vite/dist/node/index.js")).href
  );
  const server = await vite.createServer({
    root: project,
    logLevel: "warn",
    optimizeDeps: { entries: ["index.html"] },
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await server.listen();
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("output")).toHaveText(JOB_DONE);
    await stepThrough(page);
  } finally {
    await server.close();
  }
});

test("it runs from a script tag", async ({ page, serve }) => {
  await page.goto(`${await serve(project)}tag.html`);
  await stepThrough(page);
});
