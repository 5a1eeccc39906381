import { nameKey } from "../../1-parse/index.ts";
import type { Hook, Name, Requirement, Trigger } from "../../1-parse/syntax.ts";
import { series } from "../../diagnostics/messages/check/words.ts";
import type { Offer } from "../../diagnostics/offer.ts";
import { linesOfAction } from "../applying.ts";
import type { Expression, Instruction, Local } from "../code.ts";
import { checkAs, checkCondition, checkText } from "../formulas/formula.ts";
import { checkList } from "../formulas/lists.ts";
import { assuming, assumingItemOf } from "../formulas/narrowing.ts";
import { namesRow } from "../formulas/rows.ts";
import type { KeptLet } from "../program.ts";
import {
  bindLocals,
  findLocal,
  newLocal,
  refer,
  report,
  type Scope,
  trial,
  unknown,
  withLocal,
} from "../scope.ts";
import { checkBody, declareLocal } from "../statements/block.ts";
import type { ActionSymbol } from "../symbols/kinds.ts";
import { resolveUnit } from "../type-names.ts";
import { reportUnknown } from "../unknown-names.ts";
import { acts, flatten } from "../walk.ts";
import type { CheckedRule } from "./delivery.ts";
import { checkGuards } from "./guards.ts";
import { isReadIn, letsOf } from "./kept-lets.ts";
import { type Among, amongOf, type Test } from "./lines.ts";

function checkActionHook(
  hook: Hook,
  is: "before" | "after",
  action: ActionSymbol,
  tests: readonly Test[],
  outer: Scope,
): CheckedRule {
  const { trigger, span } = hook;
  const { guards, receiver, scope } = checkGuards(
    tests,
    { ...outer, locals: bindLocals(action.parameters) },
    action,
    "owner" in trigger ? trigger.owner : undefined,
  );
  const outcome =
    is === "after" && action.result
      ? newLocal({ text: "outcome", span }, action.result)
      : undefined;
  const name = { key: "outcome", span };
  const isDeclared =
    findLocal(scope, name.key) ?? scope.self?.field(name) ?? scope.holder?.field(name);
  const inner = outcome && !isDeclared ? withLocal(scope, outcome) : scope;
  const read = (lets: readonly KeptLet[]) => {
    const locals = bindLocals(
      lets.map(({ local }) => local),
      inner.locals,
    );
    const attempt = { ...trial(inner), locals };
    return {
      lets,
      attempt,
      body: checkBody(hook.body, attempt, { is, action, isAnothers: receiver !== undefined })
        .instructions,
    };
  };
  // Most hooks read none of the action's names, and then need not wait for it to be checked.
  const plain = read([]);
  const { lets, attempt, body } =
    is === "after" && (plain.attempt.findings.failed || scope.game.listener)
      ? read(letsOf(action, inner))
      : plain;
  outer.findings.absorb(attempt.findings);
  const kept = lets.filter((each) => isReadIn(body, each));
  return { guards, receiver, rule: { is, action, outcome, body, lets: kept } };
}

/** A hook on a roll is one for each `let` that makes it. */
export function checkActionHooks(
  hook: Hook,
  { on, action: name, roll }: Extract<Trigger, { action: Name }>,
  action: ActionSymbol,
  tests: readonly Test[],
  scope: Scope,
): CheckedRule[] {
  refer(scope, name, action);
  return hookedBy(roll, action, scope).map((hooked) =>
    checkActionHook(hook, roll ? "before" : on, hooked, tests, scope),
  );
}

/** The actions that a hook is on: its own, or the relays of the roll that it names. */
function hookedBy(roll: Name | undefined, action: ActionSymbol, scope: Scope): ActionSymbol[] {
  if (roll === undefined) return [action];
  const relays = scope.game.namedRolls.of(action, roll);
  const lines = linesOfAction(action);
  const rolls = rollsNamedIn(lines);
  for (const local of rolls) if (nameKey(local.name) === roll.key) refer(scope, roll, local);
  if (relays.length > 0) return relays;
  const names = series([...new Set(rolls.map(({ name }) => `"${name}"`))], "and");
  const known = names ? `Its named rolls are ${names}.` : 'It names no roll with "let".';
  const isRow = lines.some(
    (line) => line.is === "let" && namesRow(line.local) && nameKey(line.local.name) === roll.key,
  );
  const advice = isRow
    ? 'That is a whole row of a lookup, which only an "after" hook can read.'
    : known;
  const sought = { what: "roll", owner: `the action "${action.name}"`, advice };
  reportUnknown(scope, roll, sought, () => rolls.map(({ name, span }) => ({ text: name, span })));
  return [];
}

function periodOf({ trigger, span }: Hook, scope: Scope): Expression {
  const { duration, round } = scope.game;
  if (trigger.on === "every") {
    const period = checkAs(trigger.period, duration, { ...scope, mode: "field" }, '"every"');
    return period.is === "number" && period.numerator < 1
      ? report(scope, "period-too-short", period.span, {})
      : period;
  }
  const advice =
    ({ text }: Name) =>
    (offer: Offer) =>
      `Declare how long it is, as in ${offer.declaring(`unit ${text} = 100 rounds`)}.`;
  const unit =
    trigger.on === "each" ? resolveUnit(trigger.unit, scope, advice(trigger.unit)) : undefined;
  if (unit === undefined || unit.size.type.is === "unknown") return unknown(span);
  return unit.base === round
    ? unit.size
    : report(scope, "not-a-unit-of-time", span, { name: unit.name });
}

/** Time is the holder's, so under a `for each` the hook is one loop. A `stop` ends only its pass. */
function checkForEach(hook: Hook, among: Among, tests: readonly Test[], outer: Scope): Instruction {
  const { span, name } = among;
  const { list, item: type } = checkList(among.list, outer, '"for each"');
  const item = declareLocal(name, type, outer);
  const { guards, scope } = checkGuards(tests, assumingItemOf(withLocal(outer, item), list, item));
  const lines = checkBody(hook.body, scope, { is: "other" }).instructions;
  const stops = flatten(lines).some(({ is }) => is === "stop");
  const body = guards.reduceRight(
    (body: readonly Instruction[], { condition }): Instruction[] => [
      { is: "if", span, condition, body, otherwise: [] },
    ],
    stops ? [{ is: "do earlier", span, body: lines }] : lines,
  );
  return { is: "for each", span, item, list, body };
}

export function checkTimeHook(hook: Hook, tests: readonly Test[], outer: Scope): CheckedRule {
  const { on } = hook.trigger;
  const among = amongOf(tests);
  const place = among ? tests.indexOf(among) : tests.length;
  const { guards, scope } = checkGuards(tests.slice(0, place), outer);
  const body = among
    ? [checkForEach(hook, among, tests.slice(place + 1), scope)]
    : checkBody(hook.body, scope, { is: "other" }).instructions;
  if (on !== "each" && on !== "every") return { guards, rule: { is: "end", body } };
  return { guards, rule: { is: on, period: periodOf(hook, scope), body } };
}

export function checkRequirement(
  requirement: Requirement,
  tests: readonly Test[],
  outer: Scope,
): CheckedRule {
  const { guards, scope } = checkGuards(tests, outer);
  const condition = checkCondition(requirement.condition, scope);
  const message = checkText(requirement.message, assuming(scope, condition, false));
  return { guards, rule: { is: "require", condition, message } };
}

/** The `let`s that roll, for a message that offers them. */
function rollsNamedIn(lets: readonly Instruction[]): Local[] {
  return lets.flatMap((line) =>
    line.is === "let" && line.local.span !== line.span && acts(line.value) ? line.local : [],
  );
}
