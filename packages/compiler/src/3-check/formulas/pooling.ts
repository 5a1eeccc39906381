/** Rolls that are added up or compared, as the one roll that they come to. Its odds are far quicker. */
import type { Expression } from "../code.ts";
import { numeric, unitOf } from "../types.ts";
import { acts, isSum } from "../walk.ts";
import { arithmetic, whole } from "./build.ts";

interface Term {
  readonly operator: "+" | "-";
  readonly value: Expression;
}

function termsOf(value: Expression, operator: Term["operator"] = "+"): Term[] {
  if (value.is === "rolls") return termsOf(value.atOnce, operator);
  if (!isSum(value)) return [{ operator, value }];
  return [
    ...termsOf(value.left, operator),
    ...termsOf(value.right, operator === value.operator ? "+" : "-"),
  ];
}

function unpooled(value: Expression): Expression {
  if (value.is === "rolls") return value.oneByOne;
  return isSum(value)
    ? { ...value, left: unpooled(value.left), right: unpooled(value.right) }
    : value;
}

function sumOf(terms: readonly Term[], { span, type }: Expression): Expression {
  const unit = unitOf(type);
  return terms.reduce<Expression>(
    (sum, { operator, value }) => arithmetic(operator, sum, value, span, unit),
    whole(0, span, unit),
  );
}

/** The terms with each roll's dice in its place, unless something else in them acts. */
function withDice(terms: readonly Term[]): Term[] | undefined {
  if (terms.some(({ value }) => acts(value.is === "roll" ? value.dice : value))) return undefined;
  return terms.map(({ operator, value }) => {
    if (value.is !== "roll") return { operator, value };
    const { dice: operand } = value;
    const isWhole = operand.is === "dice" && operand.dice.whole;
    const { type, span } = operand;
    return {
      operator,
      value: isWhole ? operand : { is: "round", mode: "down", type, span, operand },
    };
  });
}

const isDice = ({ value }: Term): boolean => value.type.is === "dice";

function together(value: Expression, dice: Expression, rest: readonly Term[]): Expression {
  const { type, span } = value;
  const roll: Term = { operator: "+", value: { is: "roll", type, span, dice } };
  return {
    is: "rolls",
    type,
    span,
    oneByOne: unpooled(value),
    atOnce: sumOf([roll, ...rest], value),
  };
}

/** For a sum, or a `min` or `max`, whose parts have been through here already. */
export function pooled(value: Expression): Expression {
  const { type, span } = value;
  if (type.is !== "number") return value;
  if (isSum(value) && acts(value.right)) {
    const terms = withDice(termsOf(value)) ?? [];
    const [dice, rest] = [terms.filter(isDice), terms.filter((term) => !isDice(term))];
    return dice.length > 1 ? together(value, sumOf(dice, value), rest) : value;
  }
  const isExtreme = value.is === "builtin" && (value.name === "min" || value.name === "max");
  if (!isExtreme || value.arguments.filter(acts).length < 2) return value;
  const members = value.arguments.map((each) => withDice(termsOf(each)));
  if (!members.every((terms) => terms !== undefined)) return value;
  const listed = members.flatMap((terms, at) => [
    at === 0 ? `${value.name}(` : ",",
    sumOf(terms, value),
  ]);
  const dice = numeric("dice", type.unit);
  return together(value, { is: "built dice", type: dice, span, parts: [...listed, ")"] }, []);
}
