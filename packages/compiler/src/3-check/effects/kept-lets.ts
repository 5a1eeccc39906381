/** The names that an action has given, as its `after` hooks read them. */

import { nameKey } from "../../1-parse/index.ts";
import { groupBy } from "../../collections.ts";
import { linesOfAction } from "../applying.ts";
import type { Instruction, Local } from "../code.ts";
import { builtinNames } from "../formulas/builtins/builtins.ts";
import { keptCellsOf } from "../formulas/rows.ts";
import type { Action, KeptLet } from "../program.ts";
import { findLocal, type Scope } from "../scope.ts";
import { sameType } from "../types.ts";
import { expressionsOf, flatten, localDeclaredBy, readsLocal } from "../walk.ts";

/** Those whose names mean nothing else in the hook. Lines that give one name must agree on its type. */
export function letsOf(action: Action, scope: Scope): KeptLet[] {
  const given = linesOfAction(action).flatMap((line) => {
    const local = localDeclaredBy(line);
    // One that the checker has made up has no place but its whole line.
    return local && local.span !== line.span ? local : [];
  });
  return [...groupBy(given, ({ name }) => nameKey(name))].flatMap(([key, sources]) => {
    const [first] = sources;
    if (first === undefined || isTaken(key, first, scope)) return [];
    if (!sources.every(({ type }) => sameType(type, first.type))) return [];
    const whole = { local: { ...first }, sources };
    return [whole, ...keptCellsOf(whole)];
  });
}

function isTaken(key: string, { span }: Local, scope: Scope): boolean {
  const { self, holder, binding, game } = scope;
  const name = { key, span };
  const globals = [game.optionNames, game.callableNames, game.entryNames, game.words];
  return (
    (findLocal(scope, key) ?? self?.field(name) ?? holder?.field(name)) !== undefined ||
    globals.some((names) => names.get(name)) ||
    binding?.name.key === key ||
    builtinNames().includes(key)
  );
}

export function isReadIn(body: readonly Instruction[], { local }: KeptLet): boolean {
  return flatten(body)
    .flatMap(expressionsOf)
    .some((formula) => readsLocal(formula, local));
}
