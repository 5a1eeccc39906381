/** What can be told of an entry's fields before play. */

import { definitionsFor } from "./applying.ts";
import type { Expression } from "./code.ts";
import type { Definition, Entry, Field, Kind } from "./program.ts";
import { operandsOf } from "./walk.ts";

const longestChain = 50;

/** The entry that a formula always gives with `self` as `this`; null where it is always none. */
export function constantEntry(
  value: Expression,
  self: Entry | undefined,
  depth = 0,
): Entry | null | undefined {
  if (value.is === "entry") return value.entry;
  if (value.is === "this") return self;
  if (value.is === "none") return null;
  if (value.is === "builtin" && value.name === "present" && value.arguments[0]) {
    return constantEntry(value.arguments[0], self, depth);
  }
  if (value.is !== "field" || value.field.owner.is !== "kind" || depth > longestChain)
    return undefined;
  const owner = constantEntry(value.owner, self, depth + 1);
  if (!owner) return owner;
  const [definition, other] = definitionsFor(value.field, owner);
  if (definition === undefined) return null;
  return other ? undefined : constantEntry(definition.body, owner, depth + 1);
}

const factsOfHolding = ["rank", "giver", "time left"];

/** What a node itself reads that only a held entry has: "holder", "rank"… */
function factOfHolding(value: Expression): string | undefined {
  if (value.is !== "builtin") return value.is === "me" ? "holder" : undefined;
  const isOfThis = factsOfHolding.includes(value.name) && value.arguments[0]?.is === "this";
  return isOfThis ? value.name : undefined;
}

/** What a formula reads, whichever way it goes, that only a held entry has. */
export function heldPartOf(
  value: Expression,
  self: Entry | undefined,
  seen = new Set<Definition<Expression>>(),
): string | undefined {
  const fact = factOfHolding(value);
  if (fact) return fact;
  if (value.is === "field") {
    const owner =
      value.owner.is === "this"
        ? self
        : self === undefined && value.owner.is === "entry"
          ? value.owner.entry
          : undefined;
    const definitions = owner ? definitionsFor(value.field, owner) : [];
    const definition = definitions.at(-1);
    if (definition && !seen.has(definition) && seen.size < longestChain) {
      const part = heldPartOf(definition.body, owner, seen.add(definition));
      if (part !== undefined || self === undefined) return part;
    }
    if (self === undefined) return undefined;
  }
  const always = value.is === "if" || value.is === "and" || value.is === "or" || "list" in value;
  for (const part of always ? operandsOf(value).slice(0, 1) : operandsOf(value)) {
    const found = heldPartOf(part, self, seen);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Whether a formula could read the holder or rank of `this`, itself or through a field. */
export function mayNeedHolder(
  value: Expression,
  self: Entry | Kind,
  seen = new Set<Field>(),
): boolean {
  if (factOfHolding(value)) return true;
  if (value.is === "field" && value.owner.is === "this" && !seen.has(value.field)) {
    const definitions =
      self.is === "entry" ? definitionsFor(value.field, self) : value.field.definitions;
    seen.add(value.field);
    if (seen.size > longestChain || definitions.some(({ body }) => mayNeedHolder(body, self, seen)))
      return true;
  }
  return operandsOf(value).some((part) => mayNeedHolder(part, self, seen));
}
