const DISTANCES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** How far a key press is to step, unless it is meant for something else. */
export function stepDistance(event: KeyboardEvent): number | undefined {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  return modified || event.defaultPrevented || usesArrows(event) ? undefined : DISTANCES[event.key];
}

/** Whether the key was pressed in a control that has its own use for arrows. */
function usesArrows(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("input, select, textarea, mirstep-splitter"))
  );
}
