/** Builds small inputs for gfx900. */

export const mirFunction = (name: string, lines: string[]) =>
  [
    "---",
    `name: ${name}`,
    "body: |",
    "  bb.0:",
    ...[...lines, "S_ENDPGM 0"].map((line) => `    ${line}`),
    "...",
    "",
  ].join("\n");

/** Two reads from one base, which merge in one step. It uses three registers from `first` on. */
export const mergeablePair = (first = 0) => [
  `%${first}:vgpr_32 = IMPLICIT_DEF`,
  ...[1, 2].map(
    (n) =>
      `%${first + n}:vgpr_32 = DS_READ_B32_gfx9 %${first}, ${4 * n}, 0, implicit $exec :: (load (s32), addrspace 3)`,
  ),
];
