/** The definitions and effects that apply to a field or action. */
import { oncePer } from "@houserule/text";
import { groupBy, NONE } from "../collections.ts";
import type { Expression, Instruction } from "./code.ts";
import type { Action, Definition, Effect, Entry, Field, Kind, Rule } from "./program.ts";
import { flatten } from "./walk.ts";

/** Whether a sheet keeps it, and so play can change it. */
export function isStored({ owner, storage }: Field): boolean {
  return owner.is === "sheet" && (storage === "stored" || storage === "pool");
}

/** Those that an entry or kind follows: one, or one for each sheet that may hold it. */
export type DefinitionFinder<Body> = (owner: Entry | Kind) => readonly Definition<Body>[];

export function definitionFinder<Body>(all: readonly Definition<Body>[]): DefinitionFinder<Body> {
  const byOwner = groupBy(all, ({ owner }) => owner);
  const find = (owner: Entry | Kind | undefined): readonly Definition<Body>[] =>
    owner ? (byOwner.get(owner) ?? find(owner.is === "entry" ? owner.kind : owner.parent)) : NONE;
  return find;
}

const finderOf = oncePer(({ definitions }: Field) => definitionFinder(definitions));

export function definitionsFor(
  field: Field,
  owner: Entry | Kind,
): readonly Definition<Expression>[] {
  return finderOf(field)(owner);
}

export function targetOf(rule: Rule): Field | Action | undefined {
  return "field" in rule ? rule.field : "action" in rule ? rule.action : undefined;
}

const byTarget = oncePer(({ effects }: Kind) => groupBy(effects, ({ rule }) => targetOf(rule)));

/** The modifiers on a sheet's field, or the hooks on its action. */
export function effectsOn(target: Field | Action): readonly Effect[] {
  const { owner } = target;
  return owner.is === "sheet" ? (byTarget(owner).get(target) ?? NONE) : NONE;
}

export function kindOfOwner({ owner }: Effect): Kind {
  return owner.is === "entry" ? owner.kind : owner;
}

/** Every line of an action's bodies, nested ones too. */
export const linesOfAction = oncePer(({ definitions }: Action): readonly Instruction[] =>
  flatten(definitions.flatMap(({ body }) => body)),
);

export function linesOfHooks(action: Action): Instruction[] {
  return flatten(effectsOn(action).flatMap(({ rule }) => ("body" in rule ? rule.body : [])));
}
