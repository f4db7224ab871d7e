/** What the listing marks within the lines of a step. */

import { mirFunction } from "./mir.js";
import { expect, test } from "./playground.js";

test("the operands that changed are marked, by name", async ({ playground }) => {
  await playground.choose("Example", "Negation for free");
  // Among all the zeros, the second source and its neg bit.
  await expect(playground.lines("removed").locator("mark")).toHaveText(["%3", "0"]);
  await expect(playground.lines("added").locator("mark")).toHaveText(["%2", "1"]);

  await playground.choose("Example", "A real miscompile");
  const marks = playground.lines("added").locator("mark");
  await expect(marks).toHaveText(["V_ADD_U32_sdwa", "16", "%0", "1"]);
  await playground.press("Readable");
  await expect(marks).toHaveText(["v_add_u32_sdwa", /%0/, /BYTE_1/]);
});

test("a line that only lost a kill flag is shown once, as unchanged", async ({ playground }) => {
  await playground.choose("Processor", "gfx900");
  await playground.paste(
    mirFunction("kill", [
      "%0:vgpr_32 = COPY $vgpr0",
      "%1:vgpr_32 = V_LSHRREV_B32_e64 16, killed %0, implicit $exec",
      "%2:vgpr_32 = V_ADD_U32_e64 %1, %1, 0, implicit $exec",
    ]),
  );
  await expect(playground.lines("added")).toHaveText([/V_ADD_U32_sdwa/]);
  await expect(playground.lines("removed")).toHaveText([/V_ADD_U32_e64/]);
  await expect(playground.body.locator(".line", { hasText: "V_LSHRREV" })).toHaveText([
    /16, %0.*no longer killed/s,
  ]);
});
