/** The sites that scripts/recipes has built with the real tools. */

import type { Page } from "@playwright/test";
import { Embed, expect, test } from "./hosts.js";

const SITES: Record<string, { path: string; darken: (page: Page) => Promise<void> }> = {
  mdbook: {
    path: "passes/merging.html",
    darken: async (page) => {
      await page.getByRole("button", { name: "Change theme" }).click();
      await page.getByRole("menuitem", { name: "Coal" }).click();
    },
  },
  sphinx: {
    path: "passes/merging.html",
    darken: (page) => page.locator("button.theme-toggle:visible").click(),
  },
  mkdocs: {
    path: "passes/merging/",
    darken: (page) => page.getByTitle("Switch to dark mode").click(),
  },
};

for (const [name, { path, darken }] of Object.entries(SITES)) {
  test(`a fenced block in ${name} becomes a stepper`, async ({ page, serve }) => {
    const site = await serve(`target/recipes/${name}/site`);
    await page.goto(site + path);
    const embed = new Embed(page.locator("mir-step"));
    await expect(embed.counter).toHaveText("Step 1 of 2");
    await expect(embed.element).toHaveAttribute("passes", /^si-load-store-opt, ?si-peephole-sdwa$/);
    expect(await embed.text()).toContain("where <tile> is in local memory\n    %0");

    await embed.button("Next step").click();
    await expect(embed.body).toContainText("DS_READ2_B32_gfx9 %0, 16, 17");
    await page.keyboard.press("ArrowLeft");
    await expect(embed.counter).toHaveText("Step 1 of 2");
    await embed.expectScheme("light");

    // Each of these sites has a use of its own for ←, s or /.
    await embed.button("Edit").click();
    await embed.editor.press("ControlOrMeta+End");
    await embed.editor.pressSequentially("\n# s/?");
    expect(await embed.text()).toContain("# s/?");
    await expect(page).toHaveURL(site + path);

    await darken(page);
    await embed.expectScheme("dark");

    await page.goto(await embed.link.getAttribute("href"));
    await expect(page.getByRole("textbox", { name: "MIR input" })).toContainText("four_reads");
  });
}
