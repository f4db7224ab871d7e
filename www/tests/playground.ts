/** What every browser test starts from: the built site, served from a sub-path, open in a page. */

import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { preview } from "vite";

export { expect };

export const input = (name: string) =>
  readFileSync(new URL(`inputs/${name}`, import.meta.url), "utf8");

export class Playground {
  constructor(readonly page: Page) {}

  get editor() {
    return this.page.getByRole("textbox", { name: "MIR input" });
  }
  get next() {
    return this.page.getByRole("button", { name: "Next step" });
  }
  get previous() {
    return this.page.getByRole("button", { name: "Previous step" });
  }
  get counter() {
    return this.page.locator(".counter");
  }
  get summary() {
    return this.page.getByRole("status", { name: "Current step" });
  }
  get verdict() {
    return this.page.getByRole("status", { name: "Verdict" });
  }
  get picture() {
    return this.page.locator("mirstep-figure").getByRole("img");
  }
  get card() {
    return this.page.getByRole("tooltip");
  }
  get timeline() {
    return this.page.getByRole("slider", { name: "Timeline" });
  }
  get steps() {
    return this.page.getByRole("listbox", { name: "Steps" }).getByRole("option");
  }
  get body() {
    return this.page.getByRole("group", { name: "Function body" });
  }

  lines(mark?: "removed" | "added" | "subject" | "blocker" | "defined" | "used") {
    return this.body.locator(mark ? `.line.${mark} .text` : ".line .text");
  }

  panel(name: string) {
    return this.page.getByRole("group", { name, exact: true });
  }

  /** Picks the instruction that has this in its MIR, or drops it. */
  async pick(text: string) {
    await this.body.locator(".line", { hasText: text }).locator(".pick").click();
  }

  async download(button: string) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  picker(name: string) {
    return this.page.getByRole("combobox", { name });
  }

  /** Presses a button whose name starts so: a panel's ends with a count. */
  async press(name: string) {
    await this.page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  }

  /** Pastes over the whole text, through the real clipboard, and waits for the run. */
  async paste(text: string) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.editor.press("ControlOrMeta+a");
    await this.editor.press("ControlOrMeta+v");
    await this.settle();
  }

  async choose(picker: string, label: string) {
    await this.picker(picker).selectOption({ label });
    await this.settle();
  }

  async settle() {
    await expect(this.page.locator("mirstep-outcome").first()).toHaveAttribute(
      "aria-busy",
      "false",
    );
  }
}

export const test = base.extend<{ playground: Playground }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // Port 0 is any free one, so that several checkouts can test at once.
      const server = await preview({
        base: "/some/sub-path/",
        logLevel: "warn",
        preview: { host: "127.0.0.1", port: 0 },
      });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: "worker" },
  ],

  /** Fails its test on any error in the console, which includes breaches of the security policy. */
  playground: async ({ page, site }, use) => {
    const problems = [];
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on(
      "request",
      (request) =>
        request.url().startsWith(site) || problems.push(`Left the site: ${request.url()}`),
    );
    const playground = new Playground(page);
    await page.goto(site);
    await expect(playground.counter).toHaveText(/^Step 1 of/);
    await use(playground);
    expect(problems).toEqual([]);
  },
});
