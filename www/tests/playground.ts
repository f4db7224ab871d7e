/** What every browser test starts from: the built site, served from a sub-path, open in a page. */

import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { preview } from "vite";

export { expect };

export const input = (name: string) =>
  readFileSync(new URL(`inputs/${name}`, import.meta.url), "utf8");

/** What a release stored. */
export const saved = (name: string) =>
  readFileSync(new URL(`saved/${name}`, import.meta.url), "utf8").trim();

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
  get misses() {
    return this.page.getByRole("listbox", { name: "Misses" }).getByRole("option");
  }
  get message() {
    return this.page.getByRole("status", { name: "Links and saved inputs" });
  }
  get savedInputs() {
    return this.picker("Input").locator('optgroup[label="Your inputs"] option');
  }
  get chips() {
    return this.page.getByRole("group", { name: "Options in force" }).getByRole("button");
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

  /** A compiled kernel opens on its findings, so this goes on to its first step. */
  async pasteKernel(text: string) {
    await this.paste(text);
    await expect(this.counter).toHaveText(/^Miss 1 of/);
    await this.press("Steps");
    await this.steps.nth(1).click();
    await this.press("Steps");
  }

  async choose(picker: string, label: string) {
    if (["Passes", "Alias analysis"].includes(picker)) await this.showMoreOptions();
    await this.picker(picker).selectOption({ label });
    await this.settle();
  }

  async showMoreOptions() {
    const more = this.page.getByRole("button", { name: "More options" });
    if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
  }

  async setLaneInput(name: RegExp, value: string) {
    const field = this.page.getByRole("textbox", { name });
    await field.fill(value);
    await field.press("Enter");
  }

  /** Opens the latest saved input that is named after this function. */
  async openSaved(name: string) {
    await this.press("Saved");
    await this.page
      .getByRole("button", { name: new RegExp(`^${name} `) })
      .first()
      .click();
    await expect(this.picker("Input").locator(":checked")).toContainText(name);
    await this.settle();
  }

  /** Types at the start of the text. */
  async prepend(text: string) {
    await this.editor.press("ControlOrMeta+Home");
    await this.page.keyboard.insertText(text);
  }

  /** All of it, since the editor draws only the lines in view. */
  text() {
    return this.page
      .locator("mirstep-editor")
      .evaluate((editor: HTMLElement & { text: string }) => editor.text);
  }

  async drop(text: string, times = 1) {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text.repeat(file.times)], "dropped.txt"));
        return transfer;
      },
      { text, times },
    );
    await this.editor.dispatchEvent("drop", { dataTransfer });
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
    // The first run waits for the module to compile, which is slow on a loaded machine.
    await expect(playground.counter).toHaveText(/^Step 1 of/, { timeout: 60_000 });
    await use(playground);
    expect(problems).toEqual([]);
  },
});
