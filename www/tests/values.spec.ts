/** Running a step on typed values. */

import { expect, test } from "./playground.js";

test("any fold runs on typed values, and an invalid one has no result", async ({ playground }) => {
  await playground.choose("Example", "Add two bytes");
  await playground.press("Values");
  const values = playground.panel("Values");
  await values.getByRole("textbox", { name: "%0" }).fill("0x0500");
  await values.getByRole("textbox", { name: "%1" }).fill("0x07000000");
  await expect(values.getByRole("list")).toContainText(["0x0000000c", "0x0000000c"]);

  await values.getByRole("textbox", { name: "%0" }).fill("0x1ffffffff");
  await expect(values.getByRole("alert")).toContainText("Type 32 bits");
  await expect(values).not.toContainText(/0x0000000c|stays the same/);
  await values.getByRole("textbox", { name: "%0" }).fill("256");
  await expect(values.getByRole("list")).toContainText(["0x00000008", "0x00000008"]);
});

test("a counterexample and Values have the same inputs", async ({ playground }) => {
  await playground.choose("Example", "A real miscompile");
  await expect(playground.summary).toContainText("A fault of LLVM 22");
  const fault = playground.panel("What goes wrong");
  await expect(fault).toContainText("Counterexample");
  // In C, (unsigned short)((short)0x8000 >> 8) + 1 is 0xff81.
  await fault.getByRole("textbox", { name: "$vgpr0" }).fill("0x8000");
  await fault.getByRole("textbox", { name: "$vgpr1" }).fill("1");
  await expect(fault.getByRole("list")).toContainText(["0x0000ff81", "0xffffff81"]);
  await expect(fault.getByRole("status")).toHaveText(/%5 from 0x0000ff81.* to 0xffffff81/);

  await playground.press("Values");
  const values = playground.panel("Values");
  await expect(values.getByRole("textbox", { name: "$vgpr0" })).toHaveValue("0x00008000");
  await values.getByRole("textbox", { name: "$vgpr0" }).fill("256");
  await expect(values).toContainText("every bit of %5 stays the same");
  await playground.press("Back to the counterexample");
  await expect(values).toContainText("The step changes %5");
});

test("a digit that is not known is explained", async ({ playground }) => {
  await playground.choose("Example", "Multiply the upper halves");
  await playground.press("Values");
  await expect(playground.panel("Values")).toContainText(
    /0x800\?.*A \? is a digit that is not known/s,
  );
});
