/** Which cells roll. It goes by their words, since their types may depend on the answer. */
import { oncePer } from "@houserule/text";
import type { Formula } from "../../1-parse/syntax.ts";
import type { LookupSymbol } from "../symbols/globals.ts";

/** Every formula within one, itself too. */
export function* within(node: unknown): Generator<Formula> {
  if (!(node instanceof Object)) return;
  if ("is" in node) yield node as Formula;
  for (const [key, part] of Object.entries(node))
    if (key !== "span" && key !== "dice") yield* within(part);
}

function formulasOf({ syntax }: LookupSymbol, column?: number): Formula[] {
  return syntax.rows.flatMap(({ cells }) =>
    (column === undefined ? cells : cells.slice(column + 1, column + 2)).flatMap(
      ({ formula }) => formula ?? [],
    ),
  );
}

function rollsByItself(formula: Formula): boolean {
  return [...within(formula)].some(
    (part) => part.is === "pick" || (part.is === "unary" && part.operator.startsWith("roll")),
  );
}

/** The lookups that some formulas name, those that their cells name, and so on. */
export function lookupsBehind(
  formulas: readonly Formula[],
  { game }: LookupSymbol,
): Set<LookupSymbol> {
  const found = new Set<LookupSymbol>();
  const gather = (formula: Formula): void => {
    for (const part of within(formula)) {
      const named = part.is === "name" ? game.callableNames.get(part.name) : undefined;
      if (named?.is === "lookup") found.add(named);
    }
  };
  formulas.forEach(gather);
  for (const lookup of found) formulasOf(lookup).forEach(gather);
  return found;
}

const rollingColumns = oncePer((lookup: LookupSymbol) =>
  lookup.syntax.header.slice(1).map((_, place) => {
    const own = formulasOf(lookup, place);
    const others = [...lookupsBehind(own, lookup)].flatMap((other) => formulasOf(other));
    return [...own, ...others].some(rollsByItself);
  }),
);

export function columnRolls(lookup: LookupSymbol, column: number): boolean {
  return rollingColumns(lookup)[column] ?? false;
}
