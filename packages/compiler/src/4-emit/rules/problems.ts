/** The built-in `problems`: the rules of legality that a sheet or entry breaks. */

import { isStored } from "../../3-check/applying.ts";
import type { Effect, Kind } from "../../3-check/program.ts";
import { heldKind } from "../../3-check/types.ts";
import { guarded, type Lines, negated } from "../code/text.ts";
import type { Emitter } from "../emitter.ts";
import { emitExpression } from "../formulas/expressions.ts";
import { emitText } from "../formulas/texts.ts";
import { Scope } from "../scope.ts";
import { emitForOne, emitSearch } from "./effects.ts";

export function defineProblems(emitter: Emitter, kind: Kind): string | undefined {
  const effects = kind.effects.filter(({ rule }) => rule.is === "require");
  const scope = new Scope(emitter, kind);
  const emit = ({ rule }: Effect): Lines =>
    rule.is === "require"
      ? guarded(negated(emitExpression(scope, rule.condition)).text, [
          `problems.push(${emitText(scope, rule.message).text});`,
        ])
      : [];
  // A rule of legality holds wherever its entry is kept, not only among `effects from`.
  const holding = kind.fields.filter(
    (field) => isStored(field) && (field.owned || heldKind(field.type)?.is === "kind"),
  );
  const sources = [...new Set([...holding, ...kind.sources])];
  const search =
    kind.is === "sheet"
      ? emitSearch(scope, { sheet: kind, sources, effects, emit })
      : emitForOne(scope, { emit }, kind, effects);
  if (search.length === 0) return undefined;
  return emitter.define(kind, {
    name: `${emitter.naming.kind(kind)}__problems`,
    parameters: scope.signature(),
    returns: "readonly string[]",
    body: ["const problems = [];", ...search, "return problems;"],
  });
}
