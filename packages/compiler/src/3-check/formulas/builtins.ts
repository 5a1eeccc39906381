import type { Formula, Name, Reference } from "../../1-parse/syntax.ts";
import type { Span } from "../../source.ts";
import type { Expression } from "../code.ts";
import { report, type Scope, unknown } from "../scope.ts";
import type { EncounterSymbol } from "../symbols/encounter.ts";
import {
  isNumeric,
  listOf,
  numberType,
  numeric,
  optional,
  textType,
  truthType,
  unitOf,
} from "../types.ts";
import { asQuantity, checkAmount, inOneMeasure } from "./arithmetic.ts";
import { builtin, type Rounding, rounded, unlessNone, unnarrowed, whole } from "./build.ts";
import { checkInvocation, reportArguments } from "./calls.ts";
import { certain, coerce, commonType, keepExact, reportMismatch } from "./convert.ts";
import { checkAs, checkFormula, may, withoutBrackets } from "./formula.ts";
import type { Hint } from "./hints.ts";
import { checkList, checkListOf, checkSought, forEachItem } from "./lists.ts";
import { readFact } from "./members.ts";
import { checkPronoun } from "./names.ts";

interface Call {
  readonly reference: Reference;
  readonly first: Formula;
  /** The first again, where only one is given. */
  readonly second: Formula;
  readonly all: readonly Formula[];
  readonly span: Span;
  readonly scope: Scope;
  readonly hint: Hint | undefined;
  /** The name in quotes, for messages. */
  readonly role: string;
}

interface Signature {
  readonly parameters: readonly string[];
  /** How many arguments it takes, where that is not one for each parameter. */
  readonly takes?: readonly [least: number, most: number];
  readonly check: (call: Call) => Expression;
}

function quantities({ all, scope, role }: Call): Expression[] {
  return inOneMeasure(
    all.map((each) => asQuantity(checkFormula(each, scope), scope, role)),
    scope,
    role,
  );
}

function onQuantities(name: "abs" | "remainder", ...parameters: string[]): Signature {
  const check = (call: Call): Expression => {
    const given = quantities(call);
    const type = commonType(given);
    return type ? builtin(name, type, call.span, ...given) : unknown(call.span);
  };
  return { parameters, check };
}

/** An argument that is none is skipped, so long as another is certain. */
function extreme(name: "min" | "max"): Signature {
  const check = ({ all, scope, span, role }: Call): Expression => {
    const given = all.map((each) => checkFormula(each, scope));
    const isSkippable = ({ type }: Expression) => type.is === "optional" && isNumeric(type.of);
    const skips = given.some((each) => !isSkippable(each));
    const amounts = given.map((each) =>
      asQuantity(each, skips ? { ...scope, trusting: true } : scope, role),
    );
    const measured = inOneMeasure(amounts, scope, role);
    const type = commonType(measured);
    const sure = measured.find((_, place) => !isSkippable(given[place] ?? unknown(span)));
    if (type === undefined || type.is === "unknown") return unknown(span);
    const operands = measured.map((value, place) => {
      const original = given[place];
      if (!sure || !original || !isSkippable(original)) return value;
      return unlessNone(original, type, coerce(sure, type, scope), () =>
        coerce(value, type, scope),
      );
    });
    return builtin(name, type, span, ...operands);
  };
  return { parameters: ["a", "b", "…"], takes: [2, Number.POSITIVE_INFINITY], check };
}

function rounding(mode: Rounding): Signature {
  return {
    parameters: ["x"],
    check: ({ first, scope, span }) => ({ ...rounded(checkAmount(first, scope), mode), span }),
  };
}

function picking(name: "first" | "last" | "item"): Signature {
  const check = ({ first, second, scope, span, role }: Call): Expression => {
    const { list, item } = checkList(first, scope, role);
    const place = name === "item" ? [checkAs(second, numberType, scope, role)] : [];
    return builtin(name, item, span, list, ...place);
  };
  return { parameters: name === "item" ? ["list", "place"] : ["list"], check };
}

function aggregate(is: "sum" | "highest" | "lowest" | "collect"): Signature {
  const check = ({ first, second, all, scope, span, role }: Call): Expression => {
    const source = checkList(first, scope, role);
    const each = forEachItem(source, second.span, scope, (inner, it) => {
      const value = all.length > 1 ? checkFormula(second, inner) : it;
      return is === "collect" ? value : asQuantity(value, inner, role);
    });
    const { type } = each.body;
    const result = is === "sum" ? type : is === "collect" ? listOf(type) : optional(type);
    return { is, type: result, span, list: source.list, each };
  };
  return { parameters: ["list", "formula"], takes: [is === "collect" ? 2 : 1, 2], check };
}

function aboutFighter(name: "foes" | "allies" | "side"): Signature {
  const check = ({ reference, first, scope, span, role }: Call): Expression => {
    const fighter = certain(checkFormula(first, scope), scope);
    if (fighter.type.is !== "sheet") return reportMismatch(fighter, "a sheet", scope, role);
    may("watch", reference, scope);
    return builtin(name, name === "side" ? numberType : listOf(fighter.type), span, fighter);
  };
  return { parameters: ["fighter"], check };
}

function exactly({ first, scope, span, role }: Call): Expression {
  const value = asQuantity(checkFormula(first, scope), scope, role);
  return keepExact({ ...coerce(value, numeric("fraction", unitOf(value.type)), scope), span });
}

function average({ first, scope, span }: Call): Expression {
  const amount = checkAmount(first, scope);
  if (amount.type.is !== "dice") return amount;
  return builtin("average", numeric("fraction", amount.type.unit), span, amount);
}

function rankIn({ first, second, scope, span, role }: Call): Expression {
  const source = checkList(first, scope, role);
  if (source.item.is !== "entry") return reportMismatch(source.list, "ranks", scope, role);
  const entry = checkSought(second, source, scope);
  const rank = (known: Expression) => builtin("rank in", numberType, span, source.list, known);
  return entry.type.is === "optional"
    ? unlessNone(entry, numberType, whole(0, span), rank)
    : rank(entry);
}

function unmodified({ first, scope, span }: Call): Expression {
  const strip = (value: Expression): Expression => {
    if (value.type.is === "unknown") return value;
    if (value.is === "field") return { ...value, unmodified: true };
    if (value.is !== "select") return report(scope, "unmodified-needs-field", first.span, {});
    return { ...value, cases: value.cases.map((each) => ({ ...each, value: strip(each.value) })) };
  };
  return { ...strip(unnarrowed(checkFormula(first, scope))), span };
}

function allowed({ reference, first, scope, span }: Call): Expression {
  const mention = withoutBrackets(first);
  if (mention.is !== "name" && mention.is !== "possessive")
    return report(scope, "allowed-needs-action", first.span, {});
  may("watch", reference, scope);
  const invocation = checkInvocation(mention, scope);
  return invocation ? { is: "allowed", type: truthType, span, ...invocation } : unknown(span);
}

const signatures: ReadonlyMap<string, Signature> = new Map<string, Signature>([
  ["min", extreme("min")],
  ["max", extreme("max")],
  ["abs", onQuantities("abs", "x")],
  ["remainder", onQuantities("remainder", "a", "b")],
  ["round", rounding("nearest")],
  ["round up", rounding("up")],
  ["round down", rounding("down")],
  ["exactly", { parameters: ["x"], check: exactly }],
  ["average", { parameters: ["dice"], check: average }],
  ["first", picking("first")],
  ["last", picking("last")],
  ["item", picking("item")],
  ["sum", aggregate("sum")],
  ["highest", aggregate("highest")],
  ["lowest", aggregate("lowest")],
  ["collect", aggregate("collect")],
  ["rank in", { parameters: ["ranks", "entry"], check: rankIn }],
  ["unmodified", { parameters: ["field"], check: unmodified }],
  ["allowed", { parameters: ["action"], check: allowed }],
  ["foes", aboutFighter("foes")],
  ["allies", aboutFighter("allies")],
  ["side", aboutFighter("side")],
  [
    "count",
    {
      parameters: ["list"],
      check: ({ first, scope, span, role }) =>
        builtin("count", numberType, span, checkList(first, scope, role).list),
    },
  ],
  [
    "numbers",
    {
      parameters: ["from", "to"],
      check: ({ all, scope, span, role }) =>
        builtin(
          "numbers",
          listOf(numberType),
          span,
          ...all.map((each) => checkAs(each, numberType, scope, role)),
        ),
    },
  ],
  [
    "join",
    {
      parameters: ["list", "separator"],
      check: ({ first, second, scope, span, role }) =>
        builtin(
          "join",
          textType,
          span,
          checkList(first, scope, role).list,
          checkAs(second, textType, scope, role),
        ),
    },
  ],
]);

export function checkBuiltinCall(
  reference: Reference,
  scope: Scope,
  hint: Hint | undefined,
): Expression | undefined {
  const { name, span, arguments: all = [] } = reference;
  if (name.key === "list") return checkListOf(all, span, scope, hint);
  const signature = signatures.get(name.key);
  if (signature === undefined) return undefined;
  const { parameters, takes: [least, most] = [parameters.length, parameters.length] } = signature;
  const [first, second] = all;
  if (first === undefined || all.length < least || all.length > most) {
    return reportArguments(
      reference,
      parameters.map((each) => ({ name: each })),
      scope,
    );
  }
  return signature.check({
    reference,
    first,
    second: second ?? first,
    all,
    span,
    scope,
    hint,
    role: `"${name.key}"`,
  });
}

const fightNames = ["round", "standing", "fallen", "sides"];

export function isAboutFight(name: Name): boolean {
  return fightNames.includes(name.key);
}

export function builtinNames(): string[] {
  return [...signatures.keys(), "list", ...fightNames, "rank", "giver", "time left", "problems"];
}

function encounterInReach({
  encounter,
  holder,
  game,
  findings,
}: Scope): EncounterSymbol | undefined {
  if (encounter !== undefined || game.encounters.length < 2) return encounter ?? game.encounters[0];
  findings.usesHolder = true;
  return game.encounters.find(({ sheet }) => sheet === holder) ?? game.encounters[0];
}

/** The names that need no declaring. A declared name of the same spelling comes first. */
export function checkBuiltinName(reference: Reference, scope: Scope): Expression | undefined {
  const { name, span } = reference;
  if (!isAboutFight(name)) {
    return scope.self && readFact(checkPronoun("this", span, scope), scope.self, name, span, scope);
  }
  may("watch", reference, scope);
  if (name.key === "round") return builtin("round", numberType, span);
  const encounter = encounterInReach(scope);
  if (encounter === undefined)
    return report(scope, "no-encounter", span, { sheet: scope.holder?.name });
  const fighters = listOf(encounter.sheet.entryType);
  return name.key === "sides"
    ? builtin("sides", listOf(fighters), span)
    : builtin(name.key === "fallen" ? "fallen" : "standing", fighters, span);
}
