import { download } from "../components/common/files.js";
import type { Failure, SavedInput } from "../storage/saved-inputs.js";
import type { Message } from "./message-bar.js";

const CAUSES: Record<Failure, string> = {
  full: "The browser's storage is full",
  blocked: "The browser's storage is blocked",
  newer: "The browser's storage now belongs to a newer release of mirstep",
};

/** The warning about the last edited input that could not be saved, for as long as there is one. */
export function storageWarning(inputs: readonly SavedInput[]): Message | undefined {
  const [input, ...others] = inputs.filter(({ failure }) => failure);
  if (!input?.failure) return undefined;
  const names = others.length > 0 ? `${input.name} and ${others.length} more` : input.name;
  const advice = input.failure === "full" ? " Deleting other saved inputs may make room." : "";
  const act = (): void => {
    downloadInput(input.name, input.text ?? "");
  };
  return {
    text: `${CAUSES[input.failure]}, so your changes to ${names} will not survive a reload.${advice}`,
    warns: true,
    action: { label: "Download my input", act },
  };
}

export function downloadInput(name: string, text: string): void {
  download(`${name.replace(/[^\w-]+/g, "-").slice(0, 80)}.mir`, text);
}
