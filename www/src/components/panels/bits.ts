/** 32-bit values as people type and read them. */

/** An integer in decimal, hexadecimal or binary, or the bits of a number that has a point. */
export function parseBits(typed: string): number | undefined {
  const text = typed.trim().replace("−", "-");
  const number = text.startsWith("-0x") ? -Number(text.slice(1)) : Number(text);
  if (text === "" || Number.isNaN(number)) return undefined;
  if (text.includes(".")) return new Uint32Array(Float32Array.of(number).buffer)[0];
  const fits = Number.isInteger(number) && number >= -(2 ** 31) && number < 2 ** 32;
  return fits ? number >>> 0 : undefined;
}

export function hex(bits: number): string {
  return `0x${bits.toString(16).padStart(8, "0")}`;
}
