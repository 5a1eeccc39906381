import type { Statement } from "../../1-parse/syntax.ts";
import type { Instruction } from "../code.ts";
import { setLocal } from "../formulas/build.ts";
import { checkAs } from "../formulas/formula.ts";
import type { Action } from "../program.ts";
import { findLocal, refer, report, type Scope } from "../scope.ts";
import type { Relay } from "../symbols/kinds.ts";

function isRelay(action: Action | undefined): action is Relay {
  return action !== undefined && "roll" in action;
}

export function checkReroll(
  { name, span }: Statement & { is: "reroll" },
  scope: Scope,
): Instruction | undefined {
  const relay = scope.body?.isAnothers ? undefined : scope.body?.action;
  const local = findLocal(scope, name.key);
  if (!isRelay(relay) || local === undefined || local !== relay.parameters.at(-1)) {
    report(scope, "nothing-to-reroll", span, { name: name.text });
    return undefined;
  }
  refer(scope, name, local);
  // The formula is read as it was in its action: on the sheet, before its own `let`.
  const there = { ...scope, self: relay.owner, locals: scope.body?.locals?.outer, trusting: true };
  return setLocal(local, checkAs(relay.formula, local.type, there), span);
}
