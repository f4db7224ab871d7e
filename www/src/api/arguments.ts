/** Checks arguments on their way into the module, which would take any number modulo 2³². */

const LARGEST_INDEX = 2 ** 32 - 1;

function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

export function checkText(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw new TypeError(`${name} must be a string, but its type is ${typeof value}`);
}

/** One that is too large for the module, such as `Infinity`, is past the end of any list. */
export function checkIndex(name: string, value: unknown): number {
  const problem = (): string => `${name} must be a whole number from 0, not ${shown(value)}`;
  if (typeof value !== "number") throw new TypeError(problem());
  if (value < 0 || Math.trunc(value) !== value) throw new RangeError(problem());
  return Math.min(value, LARGEST_INDEX);
}

export function checkIds(ids: readonly number[]): Uint32Array {
  if (!(Symbol.iterator in Object(ids))) throw new TypeError("ids must be a list of numbers");
  return Uint32Array.from(ids, (id) => checkIndex("An id", id));
}

/** A register's bits, signed or unsigned. */
export function checkBits(name: string, value: number): number {
  if (Number.isInteger(value) && value >= -(2 ** 31) && value < 2 ** 32) return value;
  throw new RangeError(`The value of ${name} must be a 32-bit integer, not ${shown(value)}`);
}
