/** A sheet's `each`, `every` and `when it ends` hooks. */
import type { Effect, Kind, Rule } from "../../3-check/program.ts";
import { quote, record } from "../code/text.ts";
import { type Dependencies, timersOf } from "../dependencies.ts";
import type { Emitter } from "../emitter.ts";
import { emitExpression } from "../formulas/expressions.ts";
import { Scope } from "../scope.ts";
import { hookScope } from "./actions.ts";
import { emitSearch } from "./effects.ts";
import { emitExplorable } from "./merging.ts";
import { defineRemembered } from "./remembering.ts";

type Timed = Extract<Rule, { is: "each" | "every" | "end" }>;

export const TIMERS_TYPE = "readonly Timer[]";

/** Defines the function that gathers them, if the sheet can have any. */
export function defineTimers(
  emitter: Emitter,
  dependencies: Dependencies,
  sheet: Kind,
): string | undefined {
  const effects = timersOf(sheet);
  if (effects.length === 0) return undefined;
  const prefix = `${emitter.naming.kind(sheet)}__timer`;
  const defineRun = (effect: Effect, place: number): string => {
    const { scope, parameters } = hookScope(emitter, effect, sheet);
    const doc = { title: effect.owner.name, span: effect.span };
    const name = `${prefix}${place + 1}`;
    const body = emitExplorable(scope, name, parameters, (effect.rule as Timed).body);
    return emitter.define(sheet, { name, doc, parameters, returns: "void", body });
  };
  const runs = new Map(effects.map((effect, place) => [effect, defineRun(effect, place)]));
  const scope = new Scope(emitter, sheet);
  const search = emitSearch(scope, {
    sheet,
    sources: sheet.sources,
    effects,
    byName: true,
    emit: (effect) => {
      const rule = effect.rule as Timed;
      const period = rule.is === "end" ? 0 : emitExpression(scope, rule.period).text;
      return [
        `timers.push(timer(${record({ on: quote(rule.is), period, self: scope.self, run: runs.get(effect) })}));`,
      ];
    },
  });
  const gathering = {
    name: `${prefix}s`,
    parameters: scope.signature(),
    returns: TIMERS_TYPE,
    body:
      search.length > 0 ? ["const timers = [];", ...search, "return timers;"] : ["return EMPTY;"],
  };
  return defineRemembered(emitter, sheet, gathering, dependencies.caches.get(sheet));
}
