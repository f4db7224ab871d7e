import type { Locator } from "@playwright/test";

/** An exercise as its student sees it. */
export class ExerciseView {
  constructor(readonly element: Locator) {}

  get stepper() {
    return this.element.locator("mir-step");
  }
  get editor() {
    return this.element.getByRole("textbox", { name: "MIR input" });
  }
  get feedback() {
    return this.element.locator(".feedback");
  }
  get met() {
    return this.element.locator(".goals .met");
  }

  button(name: string) {
    return this.element.getByRole("button", { name, exact: true });
  }

  text() {
    return this.stepper.evaluate((element: HTMLElement & { text: string }) => element.text);
  }

  async changeNumber(from: string, to: string) {
    await this.editor.locator(".token-number", { hasText: from }).dblclick();
    await this.element.page().keyboard.type(to);
  }

  async choose(label: string) {
    await this.element.getByRole("radio", { name: label }).check();
    await this.button("Run and see").click();
  }

  /** Opens the other version that has this in its text. */
  async openVersion(text: string) {
    await this.element.getByText("Your other versions").click();
    const version = this.element.locator("mirstep-versions li", { hasText: text });
    await version.getByRole("button", { name: "Open" }).click();
  }
}
