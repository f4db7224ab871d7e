// Wraps each block that is fenced as ```mir-step,cpu=gfx900,editable in a <mir-step>.
// mdBook splits at commas, so a list is written by repeating its name: passes=a,passes=b.
/* global document, URL, location, path_to_root */
{
  const SETTING = /^(cpu|features|passes|rules|alias|function|step|view|editable)(?:=(.*))?$/;
  const blocks = document.querySelectorAll("pre > code.language-mir-step");

  for (const code of blocks) {
    const stepper = document.createElement("mir-step");
    for (const word of code.classList) {
      const [, name, value = ""] = SETTING.exec(word) ?? [];
      if (!name) continue;
      const earlier = stepper.getAttribute(name);
      stepper.setAttribute(name, earlier ? `${earlier},${value}` : value);
    }
    const block = code.parentElement;
    block.replaceWith(stepper);
    stepper.append(block);
  }

  if (blocks.length > 0) import(new URL(`${path_to_root}mirstep/mir-step.js`, location.href));
}
