/** What the engine is told of each declared thing: its names, its line and its prose. */
import type { Local } from "../../3-check/code.ts";
import { textValue } from "../../3-check/formulas/build.ts";
import type { Kind, Named } from "../../3-check/program.ts";
import { needsMoreThan } from "../../3-check/walk.ts";
import { textOf } from "../../source.ts";
import { array, quote, record } from "../code/text.ts";
import { valueTypeOf } from "../code/types.ts";
import type { Emitter } from "../emitter.ts";
import { defineFormula } from "../formulas/expressions.ts";
import { Scope } from "../scope.ts";

/** `identifier` is the thing's own; `kind` is given for an entry, whose prose may read its fields. */
export function describe(
  emitter: Emitter,
  named: Named,
  identifier: string,
  kind?: Kind,
): Record<string, string | number | undefined> {
  const names = (list: readonly string[]): string | undefined =>
    list.length > 0 ? array(list.map(quote)) : undefined;
  return {
    name: quote(named.name),
    aliases: names(named.aliases),
    formerNames: names(named.formerNames),
    origin: named.origin && quote(named.origin),
    site: emitter.site(named.span),
    prose: emitProse(emitter, named, identifier, kind),
  };
}

function emitProse(
  emitter: Emitter,
  { prose, span }: Named,
  identifier: string,
  kind: Kind | undefined,
): string | undefined {
  if (prose.length === 0) return undefined;
  // With no sheet at hand to read them from, such formulas can only speak for themselves.
  const parts = prose.flatMap((line, place) => {
    const blank = (other: typeof line | undefined): boolean =>
      other?.parts.every((part) => part === "") ?? true;
    const before = place === 0 ? "" : blank(line) || blank(prose[place - 1]) ? "\n" : " ";
    return [
      before,
      ...line.parts.map((part) =>
        typeof part !== "string" && needsMoreThan(kind, part) ? textOf(part.span) : part,
      ),
    ];
  });
  if (parts.every((part) => typeof part === "string")) return quote(parts.join(""));
  const text = textValue(parts, span);
  return defineFormula(new Scope(emitter, kind), "prose", `${identifier}__prose`, text);
}

export function describeParameters(parameters: readonly Local[]): string {
  return array(
    parameters.map(({ name, type }) => record({ name: quote(name), type: valueTypeOf(type) })),
  );
}
