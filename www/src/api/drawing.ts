/** What to draw and how, and the same as the module takes it. */

import { checkIndex } from "./arguments.js";

/** A step or a miss by its index, or the id of one of the accesses at a position. */
export type Subject =
  | { readonly step: number }
  | { readonly miss: number }
  | { readonly access: number; readonly position: number };

export interface DrawOptions {
  /** The width in pixels to lay a picture out for, from 330 to 600. Default: 440. */
  readonly width?: number;
  /** Whether the SVG is part of a page that has `stylesheet()`: without margin or background. */
  readonly inline?: boolean;
  /** Whether a diff is in the style of assembly, and not MIR. */
  readonly readable?: boolean;
}

type Drawing = [
  functionIndex: number,
  kind: string,
  index: number,
  position: number,
  width: number | undefined,
];

export function drawing(functionIndex: number, subject: Subject, { width }: DrawOptions): Drawing {
  const given = Object(subject) as Record<string, unknown>;
  const [kind, ...others] = ["step", "miss", "access"].filter((name) => given[name] !== undefined);
  if (kind === undefined || others.length > 0) {
    throw new TypeError("subject must be { step }, { miss } or { access, position }");
  }
  return [
    checkIndex("functionIndex", functionIndex),
    kind,
    checkIndex(kind, given[kind]),
    kind === "access" ? checkIndex("position", given.position) : 0,
    width === undefined ? undefined : checkIndex("width", width),
  ];
}
