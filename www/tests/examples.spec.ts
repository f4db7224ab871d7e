import { examples } from "./example-files.js";
import { expect, test } from "./playground.js";

test("each example does what its group says, and a phone cuts none of its labels", async ({
  page,
  playground,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  for (const { file, title, group, name, isCompiled } of examples) {
    await test.step(file, async () => {
      const [refused, wrong] = [/Refusals/, /wrong/].map((word) => word.test(group));
      await playground.choose("Example", title);
      await expect(playground.picker("Function")).toContainText(name);
      await expect(playground.counter).toHaveText(refused ? "No steps" : /^Step 1 of/);
      await expect(playground.verdict).toHaveText(refused ? "" : wrong ? "Wrong" : /Proved/);
      await expect(playground.lines(refused ? "subject" : "added").first()).toBeVisible();
      await expect(page.getByRole("group", { name: "LLVM 22 differs" })).toBeHidden();
      await expect(page.locator("mirstep-notes li")).toHaveCount(
        wrong || file.endsWith(".s") ? 1 : 0,
      );
      await expect(page.locator(".program")).toHaveText(isCompiled ? [/\w\(/] : []);
      for (;;) {
        await expect(playground.picture).not.toContainText("…");
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        if (await playground.next.isDisabled()) break;
        const sentence = playground.summary.locator(".sentence");
        const shown = await sentence.textContent();
        await playground.next.click();
        await expect(sentence).not.toHaveText(shown);
      }
    });
  }
});
