/** The sites that scripts/recipes has built with the real tools, and those sites with other pages. */

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { examples } from "./example-files.js";
import { Embed, expect, test as base } from "./hosts.js";
import { input } from "./playground.js";

type Settings = Record<string, string>;

interface Recipe {
  source: string;
  command: string[];
  address: (page: string) => string;
  fence: (text: string, settings: Settings) => string;
  darken: (page: Page) => Promise<void>;
}

const fenced = (info: string, text: string) => `\`\`\`${info}\n${text}\`\`\`\n\n`;
const each = (settings: Settings, write: (name: string, value: string) => string) =>
  Object.entries(settings)
    .map(([name, value]) => write(name, value))
    .join("");

const RECIPES: Record<string, Recipe> = {
  mdbook: {
    source: "src",
    command: ["mdbook", "build", "--dest-dir", "site"],
    address: (page) => `${page}.html`,
    fence: (text, settings) => fenced(`mir-step${each(settings, (n, v) => `,${n}=${v}`)}`, text),
    darken: async (page) => {
      await page.getByRole("button", { name: "Change theme" }).click();
      await page.getByRole("menuitem", { name: "Coal" }).click();
    },
  },
  sphinx: {
    source: ".",
    command: ["sphinx-build", "--quiet", "--fail-on-warning", ".", "site"],
    address: (page) => `${page}.html`,
    fence: (text, settings) =>
      fenced("{mir-step}", each(settings, (n, v) => `:${n}: ${v}\n`) + text),
    darken: (page) => page.locator("button.theme-toggle:visible").click(),
  },
  mkdocs: {
    source: "docs",
    command: ["mkdocs", "build", "--quiet", "--strict"],
    address: (page) => `${page}/`,
    fence: (text, settings) => fenced(`mir-step${each(settings, (n, v) => ` ${n}=${v}`)}`, text),
    darken: (page) => page.getByTitle("Switch to dark mode").click(),
  },
};

const MIR = input("two-pairs.mir");
const example = (file: string) => readFileSync(`www/examples/${file}`, "utf8");
const PATH = [resolve(".tools/python/bin"), resolve(".tools/mdbook/bin"), process.env.PATH];

interface Built {
  folder: string;
  status: number;
  errors: string;
}

const test = base.extend<{
  /** Builds a copy of a recipe's site whose page `forms` is this Markdown, from line 3. */
  rebuild: (name: string, markdown: string, command?: string[]) => Built;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  rebuild: async ({}, use, testInfo) => {
    await use((name, markdown, [program, ...words] = RECIPES[name].command) => {
      const folder = testInfo.outputPath(name);
      const filter = (path: string) => !path.startsWith(join("target/recipes", name, "site"));
      cpSync(join("target/recipes", name), folder, { recursive: true, filter });
      writeFileSync(join(folder, RECIPES[name].source, "forms.md"), `# Figures\n\n${markdown}`);
      const env = { ...process.env, PATH: PATH.join(delimiter) };
      const { status, stderr } = spawnSync(program, words, { cwd: folder, env, encoding: "utf8" });
      return { folder, status, errors: stderr };
    });
  },
});

function siteOf({ folder, status, errors }: Built) {
  expect(status, errors).toBe(0);
  return join(folder, "site");
}

for (const [name, { address, fence, darken }] of Object.entries(RECIPES)) {
  test.describe(name, () => {
    test("a fenced block is a figure, and a stepper once it is edited", async ({ page, serve }) => {
      const path = (await serve(`target/recipes/${name}/site`)) + address("passes/merging");
      await page.goto(path);
      const embed = new Embed(page.locator("mir-step"));
      await expect(embed.element).toHaveAttribute(
        "passes",
        /^si-load-store-opt, ?si-peephole-sdwa$/,
      );
      expect(await embed.text()).toContain("where <tile> is in local memory\n    %0");

      // Each of these sites has a use of its own for ←, s or /.
      await embed.button("Next step").click();
      await expect(embed.frame).toContainText("DS_READ2_B32_gfx9 %0, 16, 17");
      await page.keyboard.press("ArrowLeft");
      await expect(embed.frame).toContainText("DS_READ2_B32_gfx9 %0, 0, 1");
      await expect(embed.frame).toHaveCSS("color-scheme", "light");
      expect(page.workers().filter((worker) => worker.url().includes("/mirstep/"))).toEqual([]);

      await embed.button("Edit").click();
      await expect(embed.counter).toHaveText("Step 1 of 2");
      await embed.editor.press("ControlOrMeta+End");
      await embed.editor.pressSequentially("\n# s/?");
      expect(await embed.text()).toContain("# s/?");
      await expect(page).toHaveURL(path);

      await darken(page);
      await embed.expectScheme("dark");

      await page.goto(await embed.link.getAttribute("href"));
      await expect(page.getByRole("textbox", { name: "MIR input" })).toContainText("four_reads");
    });

    test("twenty figures take under 100 kB, with no module and no shift", async ({
      page,
      serve,
      rebuild,
    }) => {
      const blocks = examples.slice(0, 20).map(({ file }) => {
        const text = example(file);
        return fence(text, { cpu: /^# cpu: (\w+)/m.exec(text)[1], editable: "" });
      });
      const path = (await serve(siteOf(rebuild(name, blocks.join(""))))) + address("forms");
      const responses = [];
      page.context().on("response", (response) => responses.push(response));
      // The figures are laid out before the script comes, and must then stay as they are.
      let release: () => void;
      const held = new Promise<void>((resolve) => (release = resolve));
      await page.route("**/mir-step.js*", (route) => held.then(() => route.continue()));
      await page.goto(path, { waitUntil: "commit" });
      const figures = page.locator("mir-step");
      await expect(figures.locator(".mirstep-current .mirstep-sentence:visible")).toHaveCount(20);
      const sizes = () =>
        figures.evaluateAll((all) => all.map((it) => [it.offsetWidth, it.offsetHeight]));
      const before = await sizes();
      release();
      await expect(page.locator("mir-step:defined")).toHaveCount(20);
      for (const figure of await figures.all()) await figure.scrollIntoViewIfNeeded();
      await page.waitForLoadState("networkidle");
      expect(await sizes()).toEqual(before);
      expect(await shiftsOfFigures(page)).toBe(0);

      const ours = responses.filter((it) => it.url() === path || it.url().includes("/mirstep/"));
      const bodies = await Promise.all(ours.map((response) => response.body()));
      const gzipped = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      console.log(`${name}: ${gzipped} bytes gzipped in ${ours.length} files`);
      expect(gzipped).toBeLessThanOrEqual(100_000);
      expect(responses.map((it) => it.url()).filter((url) => url.endsWith(".wasm"))).toEqual([]);
    });

    test("a figure of one step is under 300 px tall, in every form", async ({ page, serve }) => {
      const site = await serve(`target/recipes/${name}/site`);
      for (const size of [
        { width: 1024, height: 768 },
        { width: 1280, height: 720 },
      ]) {
        await page.setViewportSize(size);
        await page.goto(site + address("forms"));
        await expect(page.locator("mir-step:defined")).toHaveCount(5);
        const heights = await page
          .locator("mir-step:not([show*=input])")
          .evaluateAll((all) => all.map((it) => it.offsetHeight));
        console.log(`${name} at ${size.width}: ${heights.join(", ")} px`);
        expect(Math.max(...heights)).toBeLessThan(300);
      }
    });

    test("without JavaScript, and in print, every step shows", async ({ browser, serve }) => {
      const path = (await serve(`target/recipes/${name}/site`)) + address("passes/merging");
      for (const javaScriptEnabled of [false, true]) {
        const page = await browser.newPage({ javaScriptEnabled });
        await page.goto(path);
        if (javaScriptEnabled) await page.emulateMedia({ media: "print" });
        await expect(page.locator("mir-step svg:visible")).toHaveCount(2);
        await expect(page.locator("mir-step button:visible")).toHaveCount(0);
        await page.close();
      }
    });

    test("what a figure names but lacks fails the build, with its place", ({ rebuild }) => {
      const wrong = [{ step: "3" }, { step: "miss-9" }, { function: "gone" }, { cpus: "gfx900" }];
      const { status, errors } = rebuild(name, wrong.map((it) => fence(MIR, it)).join(""));
      expect(status).not.toBe(0);
      expect(errors).toContain("forms.md:3: mir-step: There is no step 3: `two_pairs` has 2.");
      expect(errors).toMatch(/forms\.md:\d\d: mir-step: There is no miss 9/);
      expect(errors).toMatch(/forms\.md:\d\d: mir-step: There is no function `gone`/);
      expect(errors).toMatch(/forms\.md:\d\d: mir-step: There is no setting `cpus`/);
      expect(errors).not.toContain("Traceback");
    });

    test("a block keeps its text wherever it stands", async ({ page, serve, rebuild }) => {
      const withIr = example("01-tour.mir").replace(/^#.*\n/gm, "");
      expect(withIr).toMatch(/^--- \|/);
      const block = fence(MIR, { cpu: "gfx900" });
      const markdown = [
        fence(withIr, {}),
        fence(MIR, {}),
        `1. In a list:\n\n${block.replace(/^(?=.)/gm, "    ")}`,
        `${block.trim().replace(/^/gm, "> ")}\n\n`,
        `\`\`\`\`text\n${block}\`\`\`\`\n\nThe *end*.\n`,
      ];
      const site = await serve(siteOf(rebuild(name, markdown.join(""))));
      await page.goto(site + address("forms"));
      await expect(page.locator("mir-step:defined")).toHaveCount(4);
      const texts = await page.locator("mir-step").evaluateAll((all) => all.map((it) => it.text));
      expect(texts.map((it) => it.trim())).toEqual([withIr, MIR, MIR, MIR].map((it) => it.trim()));
      await expect(page.locator("li mir-step, blockquote mir-step")).toHaveCount(2);
      await expect(page.locator("pre", { hasText: /```\{?mir-step/ })).toHaveCount(1);
      await expect(page.locator("em")).toHaveText("end");
      await expect(page).toHaveTitle(/Figures|Forms/);
    });
  });
}

/** How often the browser saw a part of a figure move by itself, rather than with the whole page. */
function shiftsOfFigures(page: Page) {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "layout-shift", buffered: true });
    const sources = observer.takeRecords().flatMap(({ sources }) => sources);
    return sources.filter(({ node }) => node?.closest?.("mir-step")).length;
  });
}

test("Sphinx takes options as MyST's front matter, and in reStructuredText", async ({
  page,
  serve,
  rebuild,
}) => {
  const indented = `:cpu: gfx1030\n:step: last\n\n${MIR}`.replace(/^(?=.)/gm, "   ");
  const markdown =
    fenced("{mir-step}", `---\ncpu: "gfx1030"\nstep: last\n---\n${MIR}`) +
    fenced("{eval-rst}", `.. mir-step::\n${indented}`);
  await page.goto(`${await serve(siteOf(rebuild("sphinx", markdown)))}forms.html`);
  await expect(page.locator("mir-step[cpu=gfx1030]")).toHaveText([/%0, 16, 17/, /%0, 16, 17/]);
});

test("Sphinx's EPUB has the figures, and no script", async ({ page, serve, rebuild }) => {
  const command = [...RECIPES.sphinx.command, "--builder", "epub", "--doctree-dir", "doctrees"];
  const site = siteOf(rebuild("sphinx", RECIPES.sphinx.fence(MIR, { editable: "" }), command));
  const unpacked = join(site, "unpacked");
  execFileSync("python3", ["-m", "zipfile", "-e", join(site, "Compilernotes.epub"), unpacked]);
  const manifest = readFileSync(join(unpacked, "content.opf"), "utf8");
  expect(manifest.match(/_static\/mirstep\/[^"]+/g)).toEqual(["_static/mirstep/mir-step.css"]);

  await page.goto(`${await serve(unpacked)}forms.xhtml`);
  expect(await page.evaluate(() => document.contentType)).toBe("application/xhtml+xml");
  await expect(page.locator("parsererror, script, button")).toHaveCount(0);
  await expect(page.locator("svg:visible")).toHaveCount(2);
  await expect(page.locator(".mirstep-sentence:visible")).toHaveCount(2);
});
