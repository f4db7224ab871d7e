import { readFileSync } from "node:fs";
import { expect, input, test } from "./playground.js";

const INLINED = readFileSync("core/tests/source_lines/inlined.mir", "utf8");

test("a compiled kernel opens on its findings, each with its source line", async ({
  playground,
}) => {
  await playground.paste(INLINED);
  const findings = playground.misses;
  await expect(findings.first()).toContainText("copy.h:3:10 may-alias");
  await expect(findings.first()).toHaveAttribute("aria-selected", "true");
  await expect(playground.summary).toContainText("copy.h:3:10");

  // From then on the place is the user's.
  await playground.picker("Function").selectOption({ index: 0 });
  await playground.prepend("# edited\n");
  await playground.settle();
  await expect(playground.counter).toHaveText("Step 1 of 1");
});

test("the step or the miss on show can be saved as a small test", async ({ page, playground }) => {
  await playground.paste(input("two-pairs.mir"));
  await playground.press("To LLVM");
  expect((await playground.download("reduced.mir")).text).toMatch(
    /^# NOTE: This shows the step merge-ds/,
  );
  await page.keyboard.press("Escape");

  await playground.paste(INLINED);
  await expect(playground.summary).toContainText("may-alias");
  await playground.press("To LLVM");
  await expect(page.getByText("Or miss 1 alone")).toBeVisible();
  const { text } = await playground.download("reduced.mir");
  expect(text).toMatch(/^# NOTE: This shows the miss may-alias.*RUN: llc .*from %ir\.from/s);
  expect(text).not.toContain("DS_READ");
});
