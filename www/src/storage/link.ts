/** A snapshot as a URL's fragment, `#v2=…`. */

import { damaged, kindOf, pack, unpack } from "./packing.js";
import { FORMAT, parseSnapshot, type Snapshot } from "./snapshot.js";

export { LinkError } from "./packing.js";

export function isLink(fragment: string): boolean {
  return kindOf(fragment) === "v";
}

/** @throws {LinkError} if the snapshot is too large. */
export function writeLink(snapshot: Snapshot): Promise<string> {
  return pack("v", FORMAT, snapshot);
}

/** @throws {LinkError} if the link is damaged, too large or of a later format. */
export async function readLink(fragment: string): Promise<Snapshot> {
  const { data, format } = await unpack("v", FORMAT, fragment);
  try {
    return parseSnapshot(data, format);
  } catch {
    throw damaged();
  }
}
