/** What others rely on in a field, action, function or option, besides its name. */
import {
  type Action,
  type Field,
  type Func,
  nameKey,
  type Option,
  spellType,
  type Type,
} from "@houserule/compiler";
import type { Version } from "./version.ts";

export interface Signature {
  /** `dice`, `pool`, `(target: Fighter): number`. */
  readonly text: string;
  /** Holds all but the names that a `one of` offers, and whether a list is `loose`. */
  readonly shape: string;
  readonly choices: readonly string[];
}

export function signatureOf(version: Version, thing: Field | Action | Func | Option): Signature {
  const type = thing.is === "action" ? thing.result : thing.type;
  const parameters = thing.is === "option" ? [] : thing.parameters;
  const types = [...parameters.map((each) => each.type), ...(type ? [type] : [])];
  const manner = thing.is === "field" ? `${thing.owned ? "own " : ""}${thing.storage}` : thing.is;
  const list = parameters.map((each) => `${each.name}: ${spellType(each.type)}`).join(", ");
  const prefix = { pool: "pool of ", worked: "worked-out " }[manner] ?? "";
  const result = type ? prefix + asDeclared(type, thing.is === "field" && thing.owned) : "";
  return {
    text: thing.is === "action" || list ? `(${list})${result && `: ${result}`}` : result,
    shape: JSON.stringify([
      manner,
      // Modifiers and hooks read the parameters of fields and actions by name.
      thing.is === "function" ? parameters.length : parameters.map(({ name }) => nameKey(name)),
      types.map((each) => version.shapeOfType(each)),
    ]),
    choices: types.flatMap((each, place) => choicesIn(each).map((name) => `${place} ${name}`)),
  };
}

function asDeclared(type: Type, isOwned: boolean): string {
  const loose = "loose" in type && type.loose ? "loose " : "";
  if (!("of" in type)) return `${isOwned ? "own " : loose}${spellType(type)}`;
  return `${loose}${type.is === "list" ? "list of" : "optional"} ${asDeclared(type.of, isOwned)}`;
}

function choicesIn(type: Type): string[] {
  if ("loose" in type && type.loose) return ["loose", ...choicesIn({ ...type, loose: false })];
  if ("of" in type) return choicesIn(type.of);
  return "options" in type ? type.options.map(nameKey) : [];
}

/** A `one of` that only gains names breaks nothing, and nor does a list that becomes `loose`. */
export function retyping(before: Signature, after: Signature): "major" | "minor" | undefined {
  const isKept =
    before.shape === after.shape && before.choices.every((name) => after.choices.includes(name));
  if (!isKept) return "major";
  return after.choices.length > before.choices.length ? "minor" : undefined;
}
