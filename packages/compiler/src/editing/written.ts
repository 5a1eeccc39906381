/**
 * Between a program and the text that it was made of. Each thing in a program is its own symbol, so
 * nobody who quotes the rules need match the two up again, or know what a `rename` does to a name.
 */
import type {
  KindDeclaration,
  LookupDeclaration,
  Name,
  OptionDeclaration,
  Subject,
  UnitDeclaration,
  WorkedField,
} from "../1-parse/syntax.ts";
import type { Action, Field, Kind, Named, Program } from "../3-check/program.ts";
import type {
  FunctionSymbol,
  LookupSymbol,
  OptionSymbol,
  UnitSymbol,
} from "../3-check/symbols/globals.ts";
import type { EntrySymbol, KindSymbol } from "../3-check/symbols/kinds.ts";

export type GlobalSymbol = UnitSymbol | OptionSymbol | FunctionSymbol | LookupSymbol | KindSymbol;

type Written = GlobalSymbol | EntrySymbol;

/** Its declaration, with every layer applied. */
export function syntaxOf<Is extends Written["is"]>(
  thing: Named & { readonly is: Is },
): (Written & { readonly is: Is })["syntax"];
export function syntaxOf(thing: Named): Written["syntax"] {
  return (thing as Written).syntax;
}

/** The field or action, its own or inherited, that a name means where it is written. */
export function memberOf(kind: Kind, name: Name): Field | Action | undefined {
  return (kind as KindSymbol).field(name) ?? (kind as KindSymbol).action(name);
}

/** What a line declares or names. Where a layer has removed that, it is whatever has its name now. */
export function globalOf(
  { units: [round] }: Pick<Program, "units">,
  line:
    | Subject
    | KindDeclaration
    | LookupDeclaration
    | OptionDeclaration
    | UnitDeclaration
    | WorkedField,
): GlobalSymbol | undefined {
  const { typeNames, optionNames, callableNames } = (round as UnitSymbol).game;
  if ("names" in line) return line.names[0] && typeNames.get(line.names[0]);
  switch (line.is) {
    case "unit":
    case "kind":
    case "sheet":
      return typeNames.get(line.name);
    case "option":
      return optionNames.get(line.name);
    case "function":
    case "worked":
    case "lookup":
      return callableNames.get(line.name);
    case "entry":
    case "member":
    case "chapter":
    case "section":
      return undefined;
  }
}
