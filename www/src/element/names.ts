/** The attributes of `<mir-step>` that a fenced block can set too. */
export const SETTINGS: readonly string[] = [
  ...["cpu", "features", "passes", "rules", "alias", "workgroup", "set"],
  ...["function", "step", "show", "view", "editable", "playground"],
];
