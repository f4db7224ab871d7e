const numbers = new Intl.NumberFormat("en-GB");

/** `counted(2, "step")` is "2 steps". */
export function counted(count: number, noun: string): string {
  return `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}
