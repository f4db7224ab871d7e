/** What the two runs of Compare differ in. */

import { html, nothing, type TemplateResult } from "lit";
import type { Catalogue, Options, Rules } from "../api/index.js";
import { type Choice, picker } from "../components/common/picker.js";
import type { Outcome } from "../engine/runner.js";

/** The catalogue lists the default first. */
export function rulesInForce(
  { rules }: Partial<Options>,
  catalogue?: Catalogue,
): Rules | undefined {
  return rules ?? catalogue?.ruleSets[0]?.name;
}

/** The options of a run under another rule set. */
export function otherRules(
  options: Partial<Options>,
  catalogue: Catalogue | undefined,
): Partial<Options> {
  const rules = rulesInForce(options, catalogue);
  return { rules: catalogue?.ruleSets.find(({ name }) => name !== rules)?.name };
}

export function describeRun(
  outcome: Outcome,
  options: Partial<Options>,
  catalogue?: Catalogue,
): string {
  const functions = outcome.kind === "ran" ? outcome.run.functions : [];
  const rules = catalogue?.ruleSets.find(({ name }) => name === rulesInForce(options, catalogue));
  return [...new Set(functions.map(({ cpu }) => cpu)), ...(rules ? [rules.label] : [])].join(" · ");
}

/** `outcome` is that of the second run, once it is up to date. */
export function renderComparisonChoice(
  comparison: Partial<Options>,
  outcome: Outcome | undefined,
  catalogue: Catalogue | undefined,
  choose: (comparison: Partial<Options>) => void,
): TemplateResult {
  const { ruleSets = [], processors = [] } = catalogue ?? {};
  const choices: Choice<Partial<Options>>[] = [
    ...ruleSets.map(({ name, label }) => ({ value: { rules: name }, label, group: "Rules" })),
    ...processors.map(({ name, architecture }) => ({
      value: { cpu: name },
      label: name,
      group: architecture,
    })),
  ];
  const isChosen = ({ cpu, rules }: Partial<Options>): boolean =>
    cpu === comparison.cpu && rules === comparison.rules;
  const functions = outcome?.kind === "ran" ? outcome.run.functions : [];
  const isOverruled = comparison.cpu && functions.some(({ cpu }) => cpu !== comparison.cpu);
  const note = html`<p class="note">
    As in llc, a function's own "target-cpu" attribute beats this. Remove it to compare.
  </p>`;
  return html`${picker({ name: "Compare with", choices, isChosen, choose })}
  ${isOverruled ? note : nothing}`;
}
