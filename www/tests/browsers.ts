/** What differs most between browsers: the clipboard, compression streams, storage and history. */

import { Key } from "selenium-webdriver";
import { input, saved } from "./playground.js";
import { BROWSERS, expect, test } from "./webdriver.js";

const MIR = input("two-pairs.mir");

for (const engine of Object.keys(BROWSERS)) {
  test.describe(engine, () => {
    test.use({ engine });

    test("a paste is stepped through, copied and shared", async ({ site, tab }) => {
      await tab.paste(MIR);
      await tab.find(".counter", "Step 1 of 2");
      await tab.find(".line.added", "DS_READ2_B32_gfx9 %0, 0, 1");
      await tab.click("button", "Next step");
      await tab.find(".line.added", "DS_READ2_B32_gfx9 %0, 16, 17");
      await tab.press(Key.ARROW_LEFT);
      await tab.find(".counter", "Step 1 of 2");
      await tab.press(Key.ARROW_RIGHT);
      await tab.find(".counter", "Step 2 of 2");

      await tab.click("button", "Share");
      await tab.click("button", "Copy the result");
      await tab.find("[role=status]", "Copied the result");
      expect(await tab.clipboard()).toContain("DS_READ2_B32_gfx9 %0, 16, 17, 0");
      await tab.click("button:enabled", "Copy the link");
      await tab.find("[role=status]", "Copied the link");
      const link = await tab.clipboard();
      expect(link).toContain(`${site}#v2=`);

      await tab.driver.get(site + saved("link-1.txt"));
      await tab.find("option:checked", "linked · gfx1030");
      await tab.driver.get("about:blank");
      await tab.driver.get(link);
      await tab.find("option:checked", "From a link");
      await tab.find(".counter", "Step 2 of 2");
      expect(await tab.text()).toBe(MIR);
    });

    test("inputs are saved, and Back and Forward move between them", async ({ tab }) => {
      const second = MIR.replace("two_pairs", "second");
      const shows = (text: string) => expect.poll(() => tab.text()).toBe(text);
      await tab.paste(MIR);
      await tab.paste(second);
      await tab.pressWithControl(Key.HOME);
      await tab.press("#");
      await tab.driver.navigate().refresh();
      await shows(`#${second}`);

      await tab.driver.navigate().back();
      await shows(MIR);
      await tab.driver.navigate().forward();
      await shows(`#${second}`);
      await tab.click("button", "Saved (2)");
      await tab.click("button.open", "two_pairs");
      await shows(MIR);
    });
  });
}
