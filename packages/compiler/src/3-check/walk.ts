/** Ways through checked code. */
import { isDefined, NONE } from "../collections.ts";
import type { Builtin, Expression, Instruction, Local, Place } from "./code.ts";
import type { Effect, Field, Func, Kind, Lookup, Option } from "./program.ts";

export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.is) {
    case "text":
    case "built dice":
      return expression.parts.filter((part) => typeof part !== "string");
    case "new": {
      const { of, name, rounds } = expression;
      return ["type" in of ? of : undefined, name, rounds].filter(isDefined);
    }
    case "list":
      return expression.items;
    case "field":
      return [expression.owner].concat(expression.arguments);
    case "select":
      return [expression.selector, ...expression.cases.map(({ value }) => value)];
    case "call":
    case "builtin":
      return expression.arguments;
    case "allowed":
      return [expression.actor, ...expression.arguments];
    case "lookup":
      return [expression.key];
    case "arithmetic":
    case "compare":
    case "and":
    case "or":
      return [expression.left, expression.right];
    case "round":
    case "widen":
    case "not":
      return [expression.operand];
    case "if":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "roll":
    case "roll each":
      return [expression.dice];
    case "rolls":
      return [expression.oneByOne];
    case "roll on":
    case "draw":
      return [expression.from];
    case "where":
    case "sum":
    case "highest":
    case "lowest":
    case "collect":
      return [expression.list, expression.each.body];
    case "sorted":
      return [expression.list, ...expression.keys.map(({ body }) => body)];
    case "number":
    case "option":
    case "dice":
    case "none":
    case "me":
    case "this":
    case "all":
    case "truth":
    case "entry":
    case "unknown":
    case "word":
    case "local":
    case "encounter":
      return NONE;
  }
}

/**
 * What a node rests on, leaving aside its operands: a declared thing that it reads, a roll, the making
 * of a sheet, a pass over a list, anything else that must wait for play, or nothing at all.
 */
type Basis = Field | Func | Lookup | Option | "roll" | "making" | "pass" | "play" | "nothing";

export function basisOf(expression: Expression): Basis {
  switch (expression.is) {
    case "field":
      return expression.field;
    case "call":
      return expression.function;
    case "lookup":
      return expression.lookup;
    case "option":
      return expression.option;
    case "roll":
    case "roll each":
    case "roll on":
    case "draw":
      return "roll";
    case "new":
      return "making";
    case "where":
    case "sum":
    case "highest":
    case "lowest":
    case "collect":
    case "sorted":
      return "pass";
    case "number":
    case "dice":
    case "truth":
    case "word":
    case "none":
    case "list":
    case "widen":
      return "nothing";
    case "text":
      return expression.parts.every((part) => typeof part === "string") ? "nothing" : "play";
    case "entry":
      return expression.entry.kind.is === "kind" ? "nothing" : "play";
    case "all":
      return expression.kind.is === "kind" ? "nothing" : "play";
    case "builtin":
      return expression.name === "ranked" ? "nothing" : "play";
    // Dividing and repeating can fail, which must wait for play.
    case "arithmetic":
      return expression.type.is === "dice" && isSum(expression) ? "nothing" : "play";
    case "me":
    case "this":
    case "local":
    case "encounter":
    case "select":
    case "allowed":
    case "if":
    case "and":
    case "or":
    case "not":
    case "compare":
    case "round":
    case "rolls":
    case "built dice":
    case "unknown":
      return "play";
  }
}

export type Arithmetic = Extract<Expression, { is: "arithmetic" }>;

export function isSum(value: Expression): value is Arithmetic & { readonly operator: "+" | "-" } {
  return value.is === "arithmetic" && (value.operator === "+" || value.operator === "-");
}

/** Whether it reads `this` or `me` where an entry of that kind, or of none, is all that there is. */
export function needsMoreThan(owner: Kind | undefined, expression: Expression): boolean {
  return contains(
    expression,
    ({ is }) => (is === "this" && !owner) || (is === "me" && owner?.is !== "sheet"),
  );
}

/** Whether the expression, or any inside it, passes the test. */
export function contains(expression: Expression, test: (inner: Expression) => boolean): boolean {
  return test(expression) || operandsOf(expression).some((operand) => contains(operand, test));
}

export function visit(expression: Expression, visitor: (inner: Expression) => void): void {
  visitor(expression);
  for (const operand of operandsOf(expression)) visit(operand, visitor);
}

export function readsLocal(expression: Expression, local: Local): boolean {
  return contains(expression, (inner) => inner.is === "local" && inner.local === local);
}

function bodiesOf(instruction: Instruction): readonly (readonly Instruction[])[] {
  if (instruction.is === "if") return [instruction.body, instruction.otherwise];
  return "body" in instruction ? [instruction.body] : [];
}

/** Every instruction of a body, nested ones too. */
export function flatten(body: readonly Instruction[], into: Instruction[] = []): Instruction[] {
  for (const instruction of body) {
    into.push(instruction);
    for (const inner of bodiesOf(instruction)) flatten(inner, into);
  }
  return into;
}

/** Every expression of a body, however deep. */
export function visitBody(
  body: readonly Instruction[],
  visitor: (inner: Expression) => void,
): void {
  for (const formula of flatten(body).flatMap(expressionsOf)) visit(formula, visitor);
}

/** The name that a line gives to the lines after it. */
export function localDeclaredBy(line: Instruction): Local | undefined {
  return "local" in line ? line.local : "into" in line ? line.into : undefined;
}

function readsOf(place: Place): readonly Expression[] {
  return place.is === "rank of" ? [place.ranks, place.entry] : [place];
}

/** The expressions of an instruction's own line. */
export function expressionsOf(line: Instruction): readonly Expression[] {
  switch (line.is) {
    case "let":
    case "result":
      return [line.value];
    case "do":
    case "expect refusal":
      return [line.actor, ...line.arguments];
    case "set":
    case "increase":
    case "decrease":
      return [...readsOf(line.place), line.value];
    case "if":
    case "repeat while":
    case "expect":
      return [line.condition];
    case "for each":
      return [line.list];
    case "choose":
      return [line.list, line.by].filter(isDefined);
    case "repeat":
      return [line.times];
    case "give":
      return [line.item, line.rank, line.to, line.giver, line.duration].filter(isDefined);
    case "take":
      return [line.amount, line.item, line.from].filter(isDefined);
    case "join":
      return [line.fighter, line.side];
    case "dismiss":
      return [line.sheet];
    case "require":
      return [line.condition, line.message];
    case "say":
    case "referee":
      return [line.text];
    case "pass":
      return [line.rounds];
    case "expect chance":
    case "expect average":
      return [line.of, line.expected];
    case "fight":
      return [...line.sides.flat(), ...(line.rounds ? [line.rounds] : [])];
    case "stop":
    case "do earlier":
      return [];
  }
}

/** The guards of an effect, and the expressions of its own line. */
export function formulasOf({ guards, rule }: Pick<Effect, "guards" | "rule">): Expression[] {
  const conditions = guards.map(({ condition }) => condition);
  switch (rule.is) {
    case "modifier":
      return rule.amount ? [...conditions, rule.amount] : conditions;
    case "require":
      return [...conditions, rule.condition, rule.message];
    case "each":
    case "every":
      return [...conditions, rule.period];
    case "before":
    case "after":
    case "end":
      return conditions;
  }
}

/** Whether it rolls dice itself, leaving aside its operands. */
export function isRoll(expression: Expression): boolean {
  return expression.is === "lookup" ? expression.rolls : basisOf(expression) === "roll";
}

/** Whether working it out rolls dice or makes a sheet. */
export function acts(expression: Expression): boolean {
  return contains(expression, (inner) => isRoll(inner) || inner.is === "new");
}

/** Whether it can be worked out once, when the game loads. */
export function isConstant(expression: Expression): boolean {
  return basisOf(expression) === "nothing" && operandsOf(expression).every(isConstant);
}

const LINEUPS: readonly Builtin[] = ["standing", "fallen", "sides", "foes", "allies"];

/** Whether it asks who is out of the fight. */
export function readsLineup(expression: Expression): boolean {
  return expression.is === "builtin" && LINEUPS.includes(expression.name);
}
