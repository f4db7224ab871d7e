/**
 * Firefox and WebKit, as the system has them. Playwright drives only its own patched builds, so
 * these go through WebDriver.
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { expect, test as base } from "./playground.js";

export { expect };

export const BROWSERS = {
  Firefox: {
    program: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] },
    },
  },
  WebKit: {
    program: "WebKitWebDriver",
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary: process.env.MINIBROWSER, args: ["--automation"] },
    },
  },
};

/** Runs in the page. Searches every shadow root for the first match that has this text in it. */
function search(selector: string, text: string) {
  const roots: ParentNode[] = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll("*")) {
      const words = `${element.getAttribute("aria-label")} ${element.textContent}`;
      if (element.matches(selector) && words.includes(text)) return element;
      if (element.shadowRoot) roots.push(element.shadowRoot);
    }
  }
  return null;
}

export class Tab {
  constructor(readonly driver: WebDriver) {}

  /** Waits for it. */
  find(selector: string, text = ""): Promise<WebElement> {
    const found = () => this.driver.executeScript(search, selector, text);
    return this.driver.wait(found, 60_000, `No ${selector} has "${text}"`);
  }

  async click(selector: string, text = "") {
    await (await this.find(selector, text)).click();
  }

  async text(): Promise<string> {
    return this.driver.executeScript("return arguments[0].text", await this.find("mirstep-editor"));
  }

  async press(key: string) {
    await this.driver.actions().sendKeys(key).perform();
  }

  async pressWithControl(key: string) {
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  }

  async focusEditor() {
    await this.click("mirstep-editor");
    await this.driver.executeScript("arguments[0].focus()", await this.find(".cm-content"));
  }

  /** Pastes over the whole text, through the real clipboard. */
  async paste(text: string) {
    await this.#pressInField(text, "c");
    await this.focusEditor();
    await this.pressWithControl("a");
    await this.pressWithControl("v");
    await expect.poll(() => this.text()).toBe(text);
  }

  clipboard() {
    return this.#pressInField("", "v");
  }

  /** These browsers let only a user's keys reach the clipboard. Gives what the field then holds. */
  async #pressInField(text: string, key: string): Promise<string> {
    const field = await this.driver.executeScript((value: string) => {
      const area = Object.assign(document.createElement("textarea"), { value });
      document.body.append(area);
      area.focus();
      area.select();
      return area;
    }, text);
    await this.pressWithControl(key);
    return this.driver.executeScript("arguments[0].remove(); return arguments[0].value", field);
  }
}

export const test = base.extend<{ engine: keyof typeof BROWSERS; tab: Tab }>({
  engine: ["Firefox", { option: true }],

  /** A browser with nothing stored, at the playground. */
  tab: async ({ engine, site }, use) => {
    const { program, capabilities } = BROWSERS[engine];
    const port = await findFreePort("127.0.0.1");
    const address = `http://127.0.0.1:${port}`;
    const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    await once(server, "spawn");
    let driver: WebDriver | undefined;
    try {
      await expect(() => fetch(`${address}/status`)).toPass();
      driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await driver.get(site);
      const tab = new Tab(driver);
      await tab.find(".counter", "Step 1 of");
      await use(tab);
    } finally {
      await driver?.quit().finally(() => server.kill());
      server.kill();
    }
  },
});
