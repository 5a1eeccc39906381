/** Turns the statements of an action, hook, encounter or example into code. */

import type { Expression, Instruction, Local } from "../../3-check/code.ts";
import type { Type } from "../../3-check/program.ts";
import { acts, isConstant } from "../../3-check/walk.ts";
import { textOf } from "../../source.ts";
import {
  array,
  atom,
  block,
  type Code,
  guarded,
  indent,
  invoke,
  type Lines,
  negated,
  perform,
  quote,
  record,
} from "../code/text.ts";
import { emptyOf, valueTypeOf } from "../code/types.ts";
import { emitExpression, emitInvocation } from "../formulas/expressions.ts";
import { emitFraction } from "../formulas/numbers.ts";
import { setHoisted } from "../formulas/places.ts";
import { asStep } from "../formulas/steps.ts";
import { emitText } from "../formulas/texts.ts";
import { localWrittenBy } from "../odds/liveness.ts";
import { RETURNING, type Scope } from "../scope.ts";
import { emitMark } from "../watching.ts";
import { emitChange, emitGive, emitTake } from "./changes.ts";
import { emitFrame, inTurnOf, waitsWithin } from "./frames.ts";
import { emitMerge, mergesWithin } from "./merging.ts";

type Of<Is extends Instruction["is"]> = Instruction & { is: Is };

export function emitBody(scope: Scope, body: readonly Instruction[]): string[] {
  return body.flatMap((instruction) => [
    ...emitMerge(scope, instruction),
    ...emitFrame(scope, instruction),
    ...emitMark(scope.emitter, instruction.span),
    ...emitInstruction(scope, instruction),
    ...(scope.kept?.copy(scope, localWrittenBy(instruction)) ?? []),
  ]);
}

/** A formula of a statement. In an explaining game it is a step of its own. */
export function emitFormula(scope: Scope, formula: Expression, type: Type = formula.type): Code {
  const { emitter } = scope;
  const code = emitExpression(scope, formula);
  if (!emitter.explaining || isConstant(formula) || formula.is === "local" || formula.is === "me")
    return code;
  return asStep(emitter, textOf(formula.span).replace(/\s+/g, " "), formula.span, type, code);
}

export function emitInstruction(scope: Scope, line: Instruction): Lines {
  const { emitter } = scope;
  const site = (): number => emitter.site(line.span);
  const formula = (expression: Expression): Code => emitFormula(scope, expression);
  const emit = (expression: Expression): Code => emitExpression(scope, expression);
  const inner: BodyEmitter = (body) => emitBody(scope, body);
  switch (line.is) {
    case "let":
      return declare(scope, line.local, emitFormula(scope, line.value, line.local.type));
    case "do":
      return receive(scope, line.into, emitDo(scope, line));
    case "do earlier":
      return emitEarlier(scope, line);
    case "set":
    case "increase":
    case "decrease":
      return emitChange(scope, line);
    case "if":
      return emitIf(scope, line, inner);
    case "for each":
      return emitForEach(scope, line, (body) => inTurnOf(scope, line.item, () => inner(body)));
    case "repeat": {
      const left = scope.fresh("times");
      const head = `for (let ${left} = ${formula(line.times).text}; ${left} > 0; ${left}--)`;
      return loop(scope, head, line, inner, [left]);
    }
    case "repeat while":
      return loop(scope, `while (${formula(line.condition).text})`, line, inner);
    case "result":
      return [scope.exits.result(formula(line.value).text)];
    case "stop":
      return [scope.exits.stop];
    case "give":
      return emitGive(scope, line);
    case "take":
      return emitTake(scope, line);
    case "join":
      return [perform("joinSide", "table", emit(line.fighter), emit(line.side), site())];
    case "dismiss":
      return [perform("dismiss", "table", emit(line.sheet), site())];
    case "choose": {
      const { type } = line.local;
      const unit = "unit" in type && type.unit && quote(type.unit.name);
      const by = line.by ? emit(line.by) : "null";
      const chosen = invoke(
        "table.choose",
        emit(line.list),
        quote(line.local.name),
        scope.hasMe ? "me" : "null",
        site(),
        ...(unit ? [by, unit] : line.by ? [by] : []),
      );
      return declare(scope, line.local, chosen);
    }
    case "require":
      return guarded(negated(formula(line.condition)).text, [
        perform("refuse", emitText(scope, line.message), site()),
      ]);
    case "say":
    case "referee": {
      const told = `table.record(${record({ is: quote(line.is), text: emitText(scope, line.text).text })}, ${site()});`;
      // Dice in the text must fall whether or not anyone listens.
      return acts(line.text) ? [told] : guarded("table.events", [told]);
    }
    case "pass":
      return [perform("pass", "table", formula(line.rounds), site())];
    case "fight": {
      const sides = array(line.sides.map((side) => array(side.map(emit))));
      if (line.opens) return [perform("startFight", "table", sides)];
      return [perform("fightOut", "table", sides, ...(line.rounds ? [formula(line.rounds)] : []))];
    }
    case "expect": {
      const [at, holds] = [site(), formula(line.condition)];
      const observed = emitObserved(scope, line.about ? [line.about] : observedIn(line.condition));
      return [perform("expectations.expect", at, holds, `() => ${observed}`)];
    }
    case "expect refusal":
      return [`expectations.refusal(${site()}, () => ${emitInvocation(scope, line).text});`];
    case "expect chance":
    case "expect average": {
      const isChance = line.is === "expect chance";
      const value = isChance
        ? `fraction(Number(${formula(line.of).text}))`
        : emitFraction(scope, line.of).text;
      const claim = record({
        of: quote(isChance ? "chance" : "average"),
        operator: quote(line.operator),
        expected: emitFraction(scope, line.expected).text,
        digits: line.digits,
      });
      return [`expectations.measure(${site()}, ${value}, ${claim});`];
    }
  }
}

function declare(scope: Scope, local: Local, given: Code): Lines {
  // A body has no annotations, so a local that starts empty gets its type from a constant.
  const isEmpty = given.text === emptyOf(local.type);
  const value = isEmpty
    ? scope.emitter.constant("empty", scope.emitter.type(local.type), given.text)
    : given;
  return setHoisted(scope, local, value) ?? [`let ${scope.name(local)} = ${value.text};`];
}

function receive(scope: Scope, into: Local | undefined, call: Code): Lines {
  return into ? declare(scope, into, call) : [`${call.text};`];
}

const REFUSED: Partial<Record<Type["is"], string>> = { number: "0", truth: "false", text: '""' };

function emitDo(scope: Scope, line: Of<"do">): Code {
  const call = emitInvocation(scope, line);
  if (!scope.fighters) return call;
  const type = line.into?.type;
  const fallback = type ? (REFUSED[type.is] ?? emptyOf(type)) : "undefined";
  const tried = invoke("tryInFight", "table", `() => ${call.text}`, fallback ?? "null");
  return fallback === undefined ? invoke("present", tried, scope.emitter.site(line.span)) : tried;
}

function emitEarlier(scope: Scope, { body, into }: Of<"do earlier">): Lines {
  const { exits } = scope;
  scope.exits = RETURNING;
  const earlier = scope.fresh("as before");
  const lines = block(`const ${earlier} = () =>`, emitBody(scope, body), "};");
  scope.exits = exits;
  return [...lines, ...receive(scope, into, atom(`${earlier}()`))];
}

type BodyEmitter = (body: readonly Instruction[]) => Lines;

export function emitIf(
  scope: Scope,
  { condition, body, otherwise }: Of<"if">,
  emitInner: BodyEmitter,
): Lines {
  const test = emitFormula(scope, condition).text;
  const whenTrue = emitInner(body);
  const whenFalse = emitInner(otherwise);
  if (whenFalse.length === 0) return guarded(test, whenTrue);
  const [opening = "", ...rest] = whenFalse;
  const chains = otherwise.length === 1 && otherwise[0]?.is === "if" && opening.endsWith("{");
  const ending = chains ? [`} else ${opening}`, ...rest] : ["} else {", ...indent(whenFalse), "}"];
  return [`if (${test}) {`, ...indent(whenTrue), ...ending];
}

export function emitForEach(scope: Scope, line: Of<"for each">, emitInner: BodyEmitter): Lines {
  const item = scope.name(line.item);
  const list = emitExpression(scope, line.list).text;
  if (!mergesWithin(scope, line.body) && !waitsWithin(scope, line.body))
    return loop(scope, `for (let ${item} of ${list})`, line, emitInner);
  const [items, passes] = [scope.fresh("items"), scope.fresh("passes")];
  const counted: BodyEmitter = (body) => [`${passes}++;`, ...emitInner(body)];
  return [
    `const ${items} = ${list};`,
    `let ${passes} = 0;`,
    ...loop(scope, `for (let ${item} of ${items})`, line, counted, [items, passes]),
  ];
}

function loop(
  scope: Scope,
  head: string,
  { body, span }: Of<"for each" | "repeat" | "repeat while">,
  emitInner: BodyEmitter,
  progress: readonly string[] = [],
): Lines {
  scope.loopState.push(...progress);
  const inner = emitInner(body);
  scope.loopState.length -= progress.length;
  return block(head, [`table.step(${scope.emitter.site(span)});`, ...inner]);
}

/** The sides of a failed `expect` that are worth showing. */
function emitObserved(scope: Scope, sides: readonly Expression[]): string {
  return array(
    sides
      .filter((side) => !isConstant(side) && side.is !== "entry" && !acts(side))
      .map((side) =>
        record({
          text: quote(textOf(side.span)),
          value: emitExpression(scope, side).text,
          type: valueTypeOf(side.type),
        }),
      ),
  );
}

function observedIn(condition: Expression): readonly Expression[] {
  if (condition.is === "compare") return [condition.left, condition.right];
  if (condition.is === "not") return observedIn(condition.operand);
  return condition.is === "builtin" && condition.name === "has" ? condition.arguments : [condition];
}
