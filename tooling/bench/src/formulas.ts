/** One character sheet of formulas, spelt for each contender. */

export type Formula =
  | number
  | string
  | readonly ["+" | "-" | "*" | "min" | "max" | "floor /", Formula, Formula]
  | readonly ["if >=", Formula, Formula, Formula, Formula];

export const INPUTS = { str: 15, dex: 12, con: 14, wit: 9, wis: 13, cha: 8, level: 5, mail: 4 };

const ABILITIES = ["str", "dex", "con", "wit", "wis", "cha"];

/** Thirty formulas, each after those that it reads. */
export const FORMULAS: readonly (readonly [string, Formula])[] = [
  ...ABILITIES.map((name): [string, Formula] => [`${name}mod`, ["floor /", ["-", name, 10], 2]]),
  ["skill", ["+", 2, ["floor /", ["-", "level", 1], 4]]],
  ...ABILITIES.map((name): [string, Formula] => [
    `${name}save`,
    ["+", `${name}mod`, ["if >=", name, 14, "skill", 0]],
  ]),
  ["vigour", ["max", 1, ["+", 4, ["*", "level", ["+", 6, "conmod"]]]]],
  ["bloodied", ["floor /", "vigour", 2]],
  ["guard", ["+", ["+", 10, "mail"], ["if >=", "mail", 4, ["min", "dexmod", 2], "dexmod"]]],
  ["melee", ["+", "strmod", "skill"]],
  ["ranged", ["+", "dexmod", "skill"]],
  ["finesse", ["max", "melee", "ranged"]],
  ["harm", ["+", "strmod", ["floor /", "level", 3]]],
  ["carry", ["*", "str", 15]],
  ["pace", ["if >=", "carry", ["*", "mail", 50], 30, 20]],
  ["spellaim", ["+", "witmod", "skill"]],
  ["spellsave", ["+", 8, "spellaim"]],
  ["mana", ["max", 0, ["*", "level", ["+", 3, "witmod"]]]],
  ["notice", ["+", ["+", 10, "wismod"], "skill"]],
  ["reaction", ["+", "dexmod", ["floor /", "wismod", 2]]],
  ["followers", ["max", 0, ["+", 2, "chamod"]]],
  ["attacks", ["if >=", "level", 11, 3, ["if >=", "level", 5, 2, 1]]],
  ["threat", ["+", ["*", "attacks", ["+", "finesse", "harm"]], ["floor /", "vigour", 10]]],
];

export interface Spelling<Code> {
  name(name: string): Code;
  number(value: number): Code;
  apply(operator: Exclude<Formula, string | number>[0], operands: readonly Code[]): Code;
}

export function spell<Code>(formula: Formula, spelling: Spelling<Code>): Code {
  if (typeof formula === "number") return spelling.number(formula);
  if (typeof formula === "string") return spelling.name(formula);
  const [operator, ...operands] = formula;
  return spelling.apply(
    operator,
    operands.map((operand) => spell(operand, spelling)),
  );
}

function inRules(formula: Formula): string {
  return spell<string>(formula, {
    name: String,
    number: String,
    apply(operator, [a, b, c, d]) {
      if (operator === "if >=") return `(if ${a} >= ${b} then ${c} else ${d})`;
      if (operator === "floor /") return `round down(${a} / ${b})`;
      return operator === "min" || operator === "max"
        ? `${operator}(${a}, ${b})`
        : `(${a} ${operator} ${b})`;
    },
  });
}

/** The sheet's fields, indented to stand under its first line. */
export const SHEET_LINES = [
  ...Object.entries(INPUTS).map(([name, value]) => `  ${name}: number = ${value}`),
  ...FORMULAS.map(([name, formula]) => `  ${name} = ${inRules(formula)}`),
];
