import type { TemplateResult } from "lit";
import type { FunctionOutline } from "../../api/index.js";
import type { Bookmark } from "../../model/view.js";
import { picker } from "../common/picker.js";
import { counted } from "../common/words.js";

export function renderFunctionPicker(
  functions: readonly FunctionOutline[],
  open: number,
  choose: (chosen: Bookmark["function"]) => void,
): TemplateResult {
  return picker({
    name: "Function",
    choices: functions.map(({ name, cpu, stepCount, faultCount }, index) => ({
      value: { name, index },
      label: `${faultCount > 0 ? "⚠ " : ""}${name} · ${cpu} · ${counted(stepCount, "step")}`,
    })),
    isChosen: ({ index }) => index === open,
    choose,
  });
}
