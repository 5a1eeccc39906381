import { nameKey } from "../1-parse/index.ts";
import type { Name, Parameter, TypeSyntax } from "../1-parse/syntax.ts";
import type { Advice } from "../diagnostics/messages/check/names.ts";
import type { Local } from "./code.ts";
import type { Type } from "./program.ts";
import { newLocal, refer, report, type Scope, wordsOf } from "./scope.ts";
import type { UnitSymbol } from "./symbols/globals.ts";
import type { KindSymbol } from "./symbols/kinds.ts";
import {
  diceType,
  fractionType,
  listOf,
  numberType,
  numeric,
  type OneOf,
  optional,
  required,
  textType,
  truthType,
} from "./types.ts";
import { reportUnknown } from "./unknown-names.ts";

export const builtInTypes: ReadonlyMap<string, Type> = new Map([
  ["number", numberType],
  ["fraction", fractionType],
  ["dice", diceType],
  ["text", textType],
]);

export function resolveType(syntax: TypeSyntax, scope: Scope): Type {
  switch (syntax.is) {
    case "truth":
      return truthType;
    case "named":
      return namedType(syntax.name, scope);
    case "one of":
      return declareWords(syntax.options, scope);
    case "list":
      return listOf(resolveType(syntax.of, scope));
    case "optional":
      return optional(resolveType(syntax.of, scope));
    case "ranks":
    case "counts":
    case "loose":
    case "own":
    case "dice of":
      return resolveQualified(syntax, scope);
  }
}

/** These words each suit only some of the types that may follow them. */
function resolveQualified(syntax: Extract<TypeSyntax, { of: unknown }>, scope: Scope): Type {
  const of = resolveType(syntax.of, scope);
  if (of.is === "unknown") return of;
  if (syntax.is === "ranks" && of.is === "entry") return { is: "ranks", kind: of.kind };
  if (syntax.is === "counts" && of.is === "entry")
    return { is: "ranks", kind: of.kind, counted: true };
  if (syntax.is === "loose" && (of.is === "list" || of.is === "ranks"))
    return { ...of, loose: true };
  if (syntax.is === "own" && required(of).is === "sheet") return of;
  if (syntax.is === "dice of" && of.is === "number" && of.unit) return numeric("dice", of.unit);
  return report(scope, "impossible-type", syntax.span, { form: syntax.is, of: wordsOf(syntax.of) })
    .type;
}

/** What spreadsheets and programming languages call the built-in types. */
const foreignTypes: readonly (readonly [RegExp, string])[] = [
  [/^(?:int|integer|whole number|numbers)$/, "number"],
  [/^(?:float|decimal|real|percent|percentage)$/, "fraction"],
  [/^(?:bool|boolean|true or false|flag|checkbox)$/, "yes or no"],
  [/^(?:string|str)$/, "text"],
];

function adviceOnType({ key, text }: Name, { game }: Scope): Advice | undefined {
  const meant = foreignTypes.find(([words]) => words.test(key))?.[1];
  if (meant) return (offer) => `That type is called ${offer.instead(meant)}.`;
  const kind = game.layered.entries.find(({ name }) => name.key === key)?.kind.text;
  return (
    kind &&
    ((offer) =>
      `The type comes first, and then the starting value: ${offer.instead(`${kind} = ${text}`)}.`)
  );
}

function namedType(name: Name, scope: Scope): Type {
  const { typeNames } = scope.game;
  const declared = typeNames.get(name);
  if (declared !== undefined) {
    refer(scope, name, declared);
    return declared.is === "unit" ? numeric("number", declared) : declared.entryType;
  }
  return (
    builtInTypes.get(name.key) ??
    reportUnknown(
      scope,
      name,
      { what: "kind, sheet or unit", advice: adviceOnType(name, scope) },
      () => [...typeNames.names(), ...[...builtInTypes.keys()].map((text) => ({ text }))],
    ).type
  );
}

/** A word keeps the spelling that it was first given, so that equal words are equal text. */
export function declareWords(names: readonly Name[], scope: Scope): OneOf {
  const { words } = scope.game;
  const options: string[] = [];
  const type: OneOf = { is: "one of", options };
  for (const name of names) {
    const word = spellWord(name, scope) ?? name.text;
    if (options.includes(word))
      report(scope, "name-in-use", name.span, { name: name.text, by: "another of these choices" });
    else options.push(word);
    words.add(name, type);
    refer(scope, name, { is: "word", name: word });
  }
  return type;
}

export function spellWord(name: Pick<Name, "key">, scope: Scope): string | undefined {
  return scope.game.words.withKey(name.key)[0]?.options.find((word) => nameKey(word) === name.key);
}

export function isOwned(syntax: TypeSyntax): boolean {
  return syntax.is === "own" || ("of" in syntax && isOwned(syntax.of));
}

export function resolveParameters(parameters: readonly Parameter[], scope: Scope): Local[] {
  return parameters.map(({ name, type }, place) => {
    if (parameters.findIndex((other) => other.name.key === name.key) < place) {
      report(scope, "name-in-use", name.span, { name: name.text, by: "another parameter" });
    }
    return newLocal(name, resolveType(type, scope));
  });
}

export function resolveKind(
  name: Name,
  scope: Scope,
  only?: "kind" | "sheet",
): KindSymbol | undefined {
  const { typeNames } = scope.game;
  const accept = (found: KindSymbol | UnitSymbol): found is KindSymbol =>
    only === undefined ? found.is !== "unit" : found.is === only;
  const found = typeNames.get(name);
  const what = only ?? "kind or sheet";
  if (found === undefined) {
    reportUnknown(scope, name, { what }, () => typeNames.names(accept));
  } else if (accept(found)) {
    refer(scope, name, found);
    return found;
  } else {
    report(scope, "wrong-sort-of-name", name.span, {
      name: found.name,
      is: found.is,
      wanted: what,
    });
  }
  return undefined;
}

/** `fallback` is the advice for an unknown unit that is near to none. */
export function resolveUnit(
  name: Name,
  scope: Scope,
  fallback: Advice = (offer) => `Declare it with a line ${offer.declaring(`unit ${name.text}`)}.`,
): UnitSymbol | undefined {
  const { typeNames } = scope.game;
  const found = typeNames.get(name);
  if (found?.is === "unit") {
    refer(scope, name, found);
    return found;
  }
  reportUnknown(scope, name, { what: "unit", fallback }, () =>
    typeNames.names(({ is }) => is === "unit"),
  );
  return undefined;
}
