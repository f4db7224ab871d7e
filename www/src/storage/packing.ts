/** Data as a URL's fragment: `#`, a letter for its kind, its format, `=`, then its JSON, deflated (zlib) and in base64url. */

/** Within what every current browser takes as an address. */
const MOST_CHARACTERS = 500_000;
const MOST_BYTES = 16 * 2 ** 20;

/** A chat or an e-mail may escape the `=`, even twice, and leave punctuation on the end. */
const FRAGMENT = /^#([a-z])(\d+)(?:=|%(?:25)*3[Dd])([\w-]*)/;

/** Its message is for the user. */
export class LinkError extends Error {}

export function kindOf(fragment: string): string | undefined {
  return FRAGMENT.exec(fragment)?.[1];
}

/** @throws {LinkError} if the data is too large. */
export async function pack(kind: string, format: number, data: object): Promise<string> {
  const json = new Blob([JSON.stringify(data)]);
  if (json.size <= MOST_BYTES) {
    const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
    const packed = toBase64Url(new Uint8Array(await deflated.arrayBuffer()));
    if (packed.length <= MOST_CHARACTERS) return `#${kind}${format}=${packed}`;
  }
  throw new LinkError("This input is too large for a link.");
}

/** @throws {LinkError} if the link is damaged, too large or of a format after `latest`. */
export async function unpack(
  kind: string,
  latest: number,
  fragment: string,
): Promise<{ data: unknown; format: number }> {
  const [, letter, format, packed = ""] = FRAGMENT.exec(fragment) ?? [];
  if (letter !== kind) throw damaged();
  if (Number(format) > latest) {
    throw new LinkError("This link was made by a newer release of mirstep, and cannot be opened.");
  }
  if (packed.length > MOST_CHARACTERS) throw tooLarge();
  try {
    return { data: JSON.parse(await inflate(fromBase64Url(packed))), format: Number(format) };
  } catch (error) {
    throw error instanceof LinkError ? error : damaged();
  }
}

export function damaged(): LinkError {
  return new LinkError("This link is damaged. It may have been cut short when it was copied.");
}

function tooLarge(): LinkError {
  return new LinkError("This link is too large to open.");
}

/** Stops at the limit, since a short link can inflate to a thousand times its size. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_BYTES) throw tooLarge();
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(data: string): Uint8Array<ArrayBuffer> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
