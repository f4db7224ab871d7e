/** For tests of other people's sites: a plain file server, and an embed as its reader sees it. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Locator } from "@playwright/test";
import { preview } from "vite";

export { expect };

export class Embed {
  constructor(readonly element: Locator) {}

  get counter() {
    return this.element.locator(".counter");
  }
  get body() {
    return this.element.getByRole("group", { name: "Function body" });
  }
  get editor() {
    return this.element.getByRole("textbox", { name: "MIR input" });
  }
  get link() {
    return this.element.getByRole("link", { name: "Open in playground" });
  }
  /** The step or miss that a figure has on show. */
  get frame() {
    return this.element.locator(".mirstep-current");
  }
  get alert() {
    return this.element.getByRole("alert");
  }

  set(name: string, value: string) {
    return this.element.evaluate(
      (it, [name, value]) => it.setAttribute(name, value),
      [name, value],
    );
  }

  button(name: string) {
    return this.element.getByRole("button", { name, exact: true });
  }

  text() {
    return this.element.evaluate((element: HTMLElement & { text: string }) => element.text);
  }

  async expectScheme(scheme: "light" | "dark") {
    await expect(this.body).toHaveCSS("color-scheme", scheme);
  }
}

interface Fixtures {
  /** Serves a folder from a sub-path of an origin of its own, and gives its address. */
  serve: (folder: string) => Promise<string>;
  /** The same for files that are given by their text. */
  publish: (files: Record<string, string>) => Promise<string>;
  /** Errors that the page did not catch or that it logged. Any that are left fail the test. */
  problems: string[];
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const servers = [];
    await use(async (outDir) => {
      const server = await preview({
        configFile: false,
        appType: "mpa",
        base: "/docs/latest/",
        logLevel: "warn",
        build: { outDir },
        preview: { host: "127.0.0.1", port: 0, cors: true },
      });
      servers.push(server);
      return server.resolvedUrls.local[0];
    });
    await Promise.all(servers.map((server) => server.close()));
  },

  publish: async ({ serve }, use, testInfo) => {
    await use((files) => {
      const folder = testInfo.outputPath("host");
      mkdirSync(folder, { recursive: true });
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
      return serve(folder);
    });
  },

  problems: [
    async ({ page }, use) => {
      const problems = [];
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => {
        const isIcon = message.location().url.endsWith("/favicon.ico");
        if (message.type() === "error" && !isIcon) problems.push(message.text());
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});
