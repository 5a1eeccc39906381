/** Worked-out fields with their modifiers, and the fields of entries. */
import { effectsOn } from "../../3-check/applying.ts";
import type { Expression } from "../../3-check/code.ts";
import type {
  Definition,
  Effect,
  Field,
  Guard,
  RemovedEffect,
  Rule,
} from "../../3-check/program.ts";
import { textOf } from "../../source.ts";
import { array, invoke, type Lines, perform, quote, record } from "../code/text.ts";
import { emptyOf, valueTypeOf } from "../code/types.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Emitter } from "../emitter.ts";
import { emitExpression } from "../formulas/expressions.ts";
import { returning } from "../formulas/steps.ts";
import { namesOf, Scope } from "../scope.ts";
import { emitMark } from "../watching.ts";
import { emitDispatch } from "./dispatch.ts";
import { emitSearch } from "./effects.ts";
import { defineRemembered } from "./remembering.ts";

type Modifier = Extract<Rule, { is: "modifier" }>;

/** One way to bring a field's base and its modifiers together. */
interface Reckoning {
  readonly open: Lines;
  line(modifier: Modifier, effect: Effect): string;
  readonly close: string;
}

export function defineField(emitter: Emitter, dependencies: Dependencies, field: Field): void {
  const { owner } = field;
  const scope = new Scope(emitter, owner);
  const parameters = scope.signature(field.parameters);
  const returns = emitter.type(field.type);
  let body = emitBase(scope, field);
  const modifiers = [...effectsOn(field), ...(emitter.explaining ? field.removedEffects : [])];
  if (modifiers.length > 0) {
    const name = emitter.naming.of(field, "base");
    const base = emitter.define(owner, { name, parameters, returns, body });
    body = emitModified(scope, field, modifiers, invoke(base, ...namesOf(parameters)).text);
  }
  if (!dependencies.isWorkedOutOnce(field) && dependencies.callsOthers(field))
    body = [`table.step(${emitter.site(field.span)});`, ...body];
  const doc = { title: `${owner.name}'s ${field.name}`, span: field.span };
  const part = { name: emitter.naming.of(field), doc, parameters, returns, body };
  defineRemembered(emitter, owner, part, dependencies.caches.get(field));
}

function emitBase(scope: Scope, field: Field): Lines {
  const { emitter } = scope;
  const giving = ({ body, span }: Definition<Expression>): Lines => [
    returning(emitter, span, emitExpression(scope, body)),
  ];
  return emitDispatch(scope, field.owner, field.definitions, giving, () => {
    const site = emitter.site(field.span);
    const missing = invoke("fail", '"value-needed"', site, `${scope.self}.name`, quote(field.name));
    return [`return ${emptyOf(field.type) ?? missing.text};`];
  });
}

function emitModified(scope: Scope, field: Field, effects: readonly Effect[], base: string): Lines {
  const { explaining } = scope.emitter;
  const plainly = field.type.is === "truth" ? permitting : tallying;
  const { open, line, close } = (explaining ? explained : plainly)(scope, field, base, effects);
  const search = emitSearch(scope, {
    sheet: field.owner,
    sources: field.owner.sources,
    effects,
    unguarded: explaining,
    emit: (effect) => [
      ...emitMark(scope.emitter, effect.span),
      isRemoved(effect) ? missed(scope, effect) : line(effect.rule as Modifier, effect),
    ],
  });
  return [...open, ...search, close];
}

function isRemoved(effect: Effect): effect is RemovedEffect {
  return "removal" in effect;
}

function missed({ emitter, self = "me" }: Scope, { span, removal }: RemovedEffect): string {
  const line = quote(textOf(span));
  return perform("tally.miss", self, emitter.site(span), line, emitter.site(removal));
}

type Reckoner = (scope: Scope, field: Field, base: string, effects: readonly Effect[]) => Reckoning;

const permitting: Reckoner = (_scope, _field, base) => ({
  open: [`let total = ${base};`],
  line: ({ verb }) => (verb === "forbid" ? "return false;" : "total = true;"),
  close: "return total;",
});

/** Whole numbers that stack are added as they come. The rest must wait for each other in a `Tally`. */
const tallying: Reckoner = (scope, field, base, effects) => {
  const isWhole = field.type.is === "number";
  const stacks = (rule: Rule): boolean =>
    isWhole &&
    rule.is === "modifier" &&
    (rule.verb === "add" || rule.verb === "subtract") &&
    rule.label === undefined &&
    rule.amount?.type.is === "number";
  const waits = !effects.every(({ rule }) => stacks(rule));
  const site = scope.emitter.site(field.span);
  const sum = isWhole ? `safe(total, ${site})` : "total";
  return {
    open: [`let total = ${base};`, ...(waits ? ["const tally = new Tally();"] : [])],
    line(rule) {
      const { verb, amount, label } = rule;
      const given = amount ? [emitExpression(scope, amount).text] : [];
      if (stacks(rule)) return `total ${verb === "add" ? "+" : "-"}= ${given[0]};`;
      if (label !== undefined) given.push(quote(label.toLowerCase()));
      return perform("tally.apply", quote(verb), ...given);
    },
    close: `return ${waits ? `tally.total(${sum}, ${site})` : sum};`,
  };
};

/** A gate's line may go on after its colon, and what it replaces is no part of what it needs. */
function wordsOf({ cause, span }: Guard): string {
  if (cause === "when") return textOf(span).replace(/^[\s)]+/, "");
  return textOf(span)
    .replace(cause === "gate" ? /(:|\sreplaces\s).*/is : /:.*/s, "")
    .trim();
}

const explained: Reckoner = (scope, field, base) => {
  const { emitter } = scope;
  const site = emitter.site(field.span);
  return {
    open: [
      `const tally = traceOf(table).tally(${site}, ${valueTypeOf(field.type)}, () => ${base});`,
    ],
    line: ({ verb, amount, label }, { span, guards, reach, through }) => {
      const modifier = record({
        site: emitter.site(span),
        text: quote(textOf(span)),
        from: through.length > 0 && scope.self === "self" ? "self.holder" : reach && "me",
        verb: quote(verb),
        label: label === undefined ? undefined : quote(label.toLowerCase()),
        type: valueTypeOf(amount?.type ?? field.type),
        guards: array(
          guards.map((guard) =>
            record({
              cause: quote(guard.cause),
              text: quote(wordsOf(guard)),
              holds: `() => ${emitExpression(scope, guard.condition).text}`,
            }),
          ),
        ),
        amount: amount && `() => ${emitExpression(scope, amount).text}`,
      });
      return `tally.consider(${scope.self}, ${modifier});`;
    },
    close: `return tally.total(${site});`,
  };
};
