/** The statements of an action, as the steps that a table would follow. */

import type { Syntax } from "@houserule/compiler";
import { withEarlierInPlace } from "@houserule/project/diff";
import type { Line, Rich } from "../book.ts";
import { callWords } from "./calls.ts";
import { SIGNS, type Wording } from "./formulas.ts";
import { articleFor, emphasis, joined, leading, listed, rich } from "./rich.ts";

type Statement = Syntax.Statement;

/** What a `stop` or `result` among some lines cuts short: nothing, the lines after, or a hook's action. */
type Ending = "last" | "early" | "skips";

/** What an action says is only narration, and is left out unless it is all that happens. */
export function stepsOf(
  wording: Wording,
  written: readonly Statement[],
  ending: Ending = "last",
): Line[] {
  const body = withEarlierInPlace(written);
  const deeds = body.filter(({ is }) => is !== "say");
  return (deeds.every(({ is }) => is === "let") ? body : deeds).flatMap((each) =>
    stepsOfOne(wording, each, ending === "last" && each !== deeds.at(-1) ? "early" : ending),
  );
}

function stepsOfOne(wording: Wording, statement: Statement, ending: Ending): Line[] {
  const inner = ending === "last" && statement.is !== "if" ? "early" : ending;
  const block = (lead: Rich, body: readonly Statement[]) =>
    leading(lead, stepsOf(wording, body, inner));
  if (statement.is === "if") {
    const { condition, body, otherwise } = statement;
    const [next, ...later] = stepsOf(wording, otherwise, ending);
    const lead = rich`if ${wording.condition(condition)}`;
    // On one line with another condition, the "otherwise" would seem to be that one's.
    const isNested = next !== undefined && body.some((each) => "body" in each);
    const chained = next && otherwise.length === 1 && otherwise[0]?.is === "if";
    return [
      ...(isNested ? [{ text: lead, under: stepsOf(wording, body, ending) }] : block(lead, body)),
      ...(chained
        ? [{ ...next, text: rich`otherwise, ${next.text}` }, ...later]
        : leading(["otherwise"], next ? [next, ...later] : [])),
    ];
  }
  if (statement.is === "for each") {
    const { name, list, body } = statement;
    const isPlain = list.is === "all" && list.name.key === name.key;
    const among = isPlain ? [] : rich` among ${wording.phrase(list)}`;
    return block(rich`for each ${emphasis(wording.names.spell(name))}${among}`, body);
  }
  if (statement.is === "repeat") return block(timesOf(wording, statement.times), statement.body);
  if (statement.is === "repeat while")
    return block(rich`for as long as ${wording.condition(statement.condition)}`, statement.body);
  if (statement.is === "do" && statement.call.is === "body before") {
    const { call, into } = statement;
    const naming = into ? rich`, and call its result ${emphasis(wording.names.spell(into))}` : [];
    const under = stepsOf(wording, call.earlier ?? []);
    return [{ text: rich`do this as an action of its own${naming}`, under }];
  }
  const text = clauseOf(wording, statement);
  const leaves = statement.is === "result" || statement.is === "stop";
  if (text && leaves && ending === "skips")
    return [{ text: rich`${text}, and the action is skipped` }];
  if (text && statement.is === "result" && ending === "early")
    return [{ text: rich`${text}; stop here` }];
  return text ? [{ text }] : [];
}

function timesOf(wording: Wording, times: Syntax.Formula): Rich {
  const count = wording.enclosed(times);
  return times.is === "number" ? rich`${count} times over` : rich`as many times as ${count}`;
}

/** A statement with no lines under it. */
function clauseOf(wording: Wording, statement: Statement): Rich | undefined {
  const words = (formula: Syntax.Formula): Rich => wording.phrase(formula);
  const tail = (lead: string, formula: Syntax.Formula | undefined): Rich =>
    formula ? rich`${lead}${wording.operand(formula)}` : [];
  const called = (name: Syntax.Name) => emphasis(wording.names.spell(name));
  switch (statement.is) {
    case "let": {
      const { name, value } = statement;
      const local = wording.names.at(name.span);
      if (local?.is === "local" && local.type.is === "truth") {
        return rich`note whether ${wording.condition(value)}: call that ${called(name)}`;
      }
      if (local?.is === "local" && local.type.is === "list") {
        return rich`list ${words(value)} as the ${called(name)}`;
      }
      return value.is === "unary" && value.operator === "roll"
        ? rich`roll ${words(value.operand)} for the ${called(name)}`
        : rich`the ${called(name)} is ${words(value)}`;
    }
    case "do": {
      const { call, into } = statement;
      if (call.is === "body before") return undefined;
      return rich`${callWords(wording, call)}${into ? rich`; call the result ${called(into)}` : ""}`;
    }
    case "set":
      return rich`set ${words(statement.target)} to ${words(statement.value)}`;
    case "increase":
    case "decrease":
      return rich`${statement.is} ${words(statement.target)} by ${words(statement.value)}`;
    case "result":
      return rich`the result is ${resultOf(wording, statement.value)}`;
    case "reroll":
      return rich`roll ${statement.name.text} again`;
    case "stop":
      return ["stop here"];
    case "give": {
      const { entry, rank, to, giver, duration } = statement;
      const what = rich`${wording.operand(entry)}${tail(" at rank ", rank)}`;
      const given =
        to.is === "me" ? rich`gain ${what}` : rich`give ${what} to ${wording.object(to)}`;
      return rich`${given}${tail(" from ", giver)}${tail(" for ", duration)}`;
    }
    case "take":
      return statement.from.is === "me"
        ? rich`lose ${words(statement.entry)}`
        : rich`take ${wording.operand(statement.entry)} from ${wording.object(statement.from)}`;
    case "join": {
      const { fighter, ally } = statement;
      const side = ally.is === "me" ? ["your side"] : rich`the side of ${wording.operand(ally)}`;
      return rich`bring ${wording.object(fighter)} into the fight on ${side}`;
    }
    case "dismiss":
      return statement.sheet.is === "me"
        ? ["you are gone"]
        : rich`${words(statement.sheet)} is gone`;
    case "choose": {
      const { name, list, count, by } = statement;
      const from =
        list.is === "all" && list.name.key === name.key ? [] : rich` from ${words(list)}`;
      const verb = by && by.is !== "me" ? rich`${wording.operand(by)} chooses` : ["choose"];
      if (count && count.is !== "number")
        return rich`${verb} ${called(name)}${from}, as many as ${words(count)}`;
      return rich`${verb} ${count ? wording.operand(count) : articleFor(wording.names.spell(name))} ${called(name)}${from}`;
    }
    case "require":
      return statement.condition.is === "no"
        ? rich`this cannot be done: ${wording.quoted(statement.message)}`
        : rich`only if ${wording.condition(statement.condition)}`;
    case "say":
      return rich`announce ${wording.quoted(statement.text)}`;
    case "referee":
      return rich`the referee decides: ${wording.quoted(statement.text)}`;
    case "expect":
      return wording.condition(statement.condition);
    case "expect refusal":
      return statement.call.is === "body before"
        ? undefined
        : callWords(wording, statement.call, "cannot");
    case "pass":
      return rich`let ${words(statement.duration)} pass`;
    case "fight": {
      const sides = statement.sides.map((side) => listed(side.map(words)));
      return rich`a fight${statement.opens ? " begins" : ""}: ${joined(sides, " against ")}${tail(", for ", statement.duration)}`;
    }
    case "broken":
    case "dice":
    case "if":
    case "entry":
    case "for each":
    case "repeat":
    case "repeat while":
    case "all dice":
    case "choices":
    case "with option":
      return undefined;
  }
}

/** A value, or "whether" a test holds. */
export function resultOf(wording: Wording, formula: Syntax.Formula): Rich {
  if (formula.is === "brackets") return resultOf(wording, formula.inner);
  const named = wording.targetOf(formula);
  const isTest =
    (named?.is === "field" && named.type.is === "truth") ||
    (formula.is === "binary" && !SIGNS[formula.operator]) ||
    (formula.is === "unary" && formula.operator === "not");
  return isTest ? rich`whether ${wording.condition(formula)}` : wording.phrase(formula);
}
