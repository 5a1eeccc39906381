/** Tells a lookup column's type from its cells. */
import type { Name, Value } from "../../1-parse/syntax.ts";
import type { Type } from "../program.ts";
import { type Scope, trial } from "../scope.ts";
import { fractionType, listOf, numberType, numeric, truthType } from "../types.ts";
import { splitUnit } from "../values/amounts.ts";
import { asName, slice, splitItems, unwrapped } from "../values/pieces.ts";
import { readValue } from "../values/value.ts";

/** The types that have something of this name; those that the header names come first. */
export function typesNaming(cell: Value, header: Name, scope: Scope): Type[] {
  const { entryNames, words, typeNames } = scope.game;
  const bare = unwrapped(cell);
  const names = [bare, slice(bare, bare.text.indexOf(":") + 1)].map(asName);
  const kinds = new Set(
    names.flatMap((name) => entryNames.all(name)).flatMap(({ kind }) => kind.lineage),
  );
  const named = typeNames.get(header);
  const ordered = [...kinds].toSorted((a, b) => Number(b === named) - Number(a === named));
  return [...ordered.map(({ entryType }) => entryType), ...words.all(asName(bare))];
}

export function readsAs(cell: Value, type: Type, scope: Scope): boolean {
  const attempt = { ...trial(scope), suggests: false };
  return readValue(cell, type, attempt).type.is !== "unknown" && !attempt.findings.failed;
}

function* candidates(cells: readonly Value[], header: Name, scope: Scope): Generator<Type> {
  const [first] = cells;
  if (first === undefined) return;
  if (!cells.some(({ text }) => /^\d*%$|[^d]%$/i.test(text))) yield numberType;
  yield fractionType;
  const unit = cells.map((cell) => splitUnit(cell, scope).unit).find((each) => each !== undefined);
  if (unit !== undefined) yield* [numeric("number", unit), numeric("fraction", unit)];
  yield numeric("dice", unit);
  if (cells.every(({ text }) => /^(?:yes|no|true|false)$/i.test(text))) yield truthType;
  yield* typesNaming(first, header, scope);
  const [item = first] = splitItems(first);
  const ranked = slice(item, 0, /\s\d+$/.exec(item.text)?.index);
  yield* typesNaming(item, header, scope).map(listOf);
  for (const type of typesNaming(ranked, header, scope))
    if (type.is === "entry") yield { is: "ranks", kind: type.kind };
}

export function typeOfCells(cells: readonly Value[], header: Name, scope: Scope): Type | undefined {
  for (const type of candidates(cells, header, trial(scope))) {
    if (cells.every((cell) => readsAs(cell, type, scope))) return type;
  }
  return undefined;
}
