import type { Instruction } from "../code.ts";
import type { Definition } from "../program.ts";
import { report } from "../scope.ts";
import { checkBody } from "../statements/block.ts";
import type { ActionSymbol, Owner } from "../symbols/kinds.ts";
import { describe } from "../types.ts";
import { bindParameters } from "./fields.ts";
import { define, scopeOfLine, withEachHolder } from "./holders.ts";

export function actionDefinitions(action: ActionSymbol): Definition<readonly Instruction[]>[] {
  const { name, result, parameters } = action;
  // An entry's empty body is a definition too: it does nothing in place of what its kind does.
  const lines = action.lines.filter(
    ({ owner, member }) => owner !== action.owner || member.body.length > 0,
  );
  reportMissingBodies(action, new Set(lines.map(({ owner }) => owner)));
  return lines.flatMap((line) => {
    const { member } = line;
    const attempts = withEachHolder(
      line.owner.kind.holders,
      (holder) => ({
        ...scopeOfLine(line, "action", holder),
        locals: bindParameters(parameters, member.parameters),
      }),
      (scope) => {
        const { instructions, next } = checkBody(member.body, scope, { is: "action", action });
        if (result && next)
          report(scope, "may-end-without-result", member.name.span, {
            name,
            type: describe(result),
          });
        return instructions;
      },
    );
    return define(line, attempts);
  });
}

function reportMissingBodies(
  { owner: kind, result, name, span, game }: ActionSymbol,
  filled: ReadonlySet<Owner>,
): void {
  if (result === undefined || filled.has(kind)) return;
  if (kind.is === "sheet") {
    report(game.scope, "may-end-without-result", span, { name, type: describe(result) });
    return;
  }
  for (const entry of kind.entries) {
    if (
      filled.has(entry) ||
      entry.hasBrokenLines ||
      entry.kind.lineage.some((sort) => filled.has(sort))
    )
      continue;
    report(game.scope, "missing-action", entry.span, { entry: entry.name, name, kind: kind.name });
  }
}
