/** Modifiers, hooks and their guards, as plain sentences. */
import { type Syntax, textOf } from "@houserule/compiler";
import { type Line, plainText, type Rich } from "../book.ts";
import { runsOf } from "../runs.ts";
import { flagWords, unwrapped } from "./conditions.ts";
import type { Wording } from "./formulas.ts";
import { emphasis, joined, leading, listed, rich } from "./rich.ts";
import { stepsOf } from "./steps.ts";

/** Nothing for a line that is no effect, such as a field. */
export function effectsOf(wording: Wording, members: readonly Syntax.Member[]): Line[] {
  return runsOf(members, areToldTogether).flatMap((run): Line[] => {
    const [member] = run;
    switch (member.is) {
      case "modifier": {
        const modifiers = run.filter((each) => each.is === "modifier");
        return [{ text: modifierWords(wording, member, modifiers) }];
      }
      case "hook":
        return leading(
          triggerWords(wording, member.trigger),
          stepsOf(wording, member.body, member.trigger.on === "before" ? "skips" : "last"),
        );
      case "when":
        return leading(guardWords(wording, member), effectsOf(wording, member.members));
      case "gate":
        return leading(
          rich`from ${wording.name(member.field.name)} ${member.threshold}`,
          gateEffects(wording, member),
        );
      case "applies when":
        return [
          { text: rich`${wording.self} counts only when ${wording.condition(member.condition)}` },
        ];
      case "out when":
        return [
          { text: rich`you are out of the fight when ${wording.condition(member.condition)}` },
        ];
      case "require":
        return [{ text: requirementWords(wording, member) }];
      case "prose": {
        const lines = run
          .filter((each) => each.is === "prose")
          .map(({ text }) => wording.prose(text));
        return [{ text: joined(lines, " ") }];
      }
      case "layout":
      case "effects from":
      case "new":
      case "broken":
      case "stored":
      case "pool":
      case "worked":
      case "value":
      case "action":
      case "family":
      case "remove":
        return [];
    }
  });
}

export function guardWords(wording: Wording, { each, condition }: Syntax.When): Rich {
  return each
    ? rich`for each ${emphasis(each.text)} among ${wording.phrase(condition)}`
    : rich`when ${wording.condition(condition)}`;
}

export function gateEffects(wording: Wording, gate: Syntax.Gate): Line[] {
  const described = gate.members.some(({ is }) => is === "prose");
  const effects = effectsOf(
    wording,
    gate.members.filter(({ is }) => !described || is !== "hook"),
  );
  if (gate.replaces.length === 0) return effects;
  const replaced = listed(gate.replaces.map((threshold) => [String(threshold)]));
  const lead = rich`in place of ${plainText(wording.name(gate.field.name))} ${replaced}`;
  return effects.length > 0 ? leading(lead, effects) : [{ text: rich`nothing, ${lead}` }];
}

/** Tells a message that states its rule from one that only complains. */
const STATES_A_RULE = /\b(must|needs?|cannot|can't|may|only|requires?)\b/i;

function requirementWords(wording: Wording, { condition, message }: Syntax.Requirement): Rich {
  const [said, ...rest] = message.parts;
  const isRule = typeof said === "string" && rest.length === 0 && STATES_A_RULE.test(said);
  // A limit of 0 or 1 is often told in words.
  const limits = textOf(condition.span).match(/\b(?:[2-9]|\d{2,})\b/g) ?? [];
  if (isRule && limits.every((limit) => said.includes(limit))) return [said];
  const { inner, isNegated } = unwrapped(condition);
  if (isNegated || inner.is !== "binary" || inner.operator !== "or") {
    return rich`required: ${wording.condition(condition)}`;
  }
  const { left, right } = inner;
  const [unless, needed] = unwrapped(right).isNegated ? [right, left] : [left, right];
  return rich`required, if ${wording.condition(unless, true)}: ${wording.condition(needed)}`;
}

/** Lines of prose, and modifiers that do the same thing to different fields. */
function areToldTogether(one: Syntax.Member, other: Syntax.Member): boolean {
  if (one.is !== "modifier" || other.is !== "modifier")
    return one.is === "prose" && other.is === "prose";
  return (
    one.verb === other.verb &&
    one.label?.key === other.label?.key &&
    one.amount?.is === "number" &&
    other.amount?.is === "number" &&
    textOf(one.amount.span) === textOf(other.amount.span)
  );
}

function targetOf({ target, owner }: Syntax.Modifier): Syntax.Formula {
  return owner ? { ...target, is: "possessive", owner } : target;
}

function modifierWords(
  wording: Wording,
  { verb, target, owner, amount, label }: Syntax.Modifier,
  run: readonly Syntax.Modifier[],
): Rich {
  const field = listed(run.map((each) => wording.phrase(targetOf(each))));
  const flag = (negated: boolean) => (owner ? undefined : flagWords(wording, target, negated));
  const size = amount ? wording.operand(amount) : [];
  const change = {
    add: rich`add ${size} to ${field}`,
    subtract: rich`subtract ${size} from ${field}`,
    multiply: rich`multiply ${field} by ${size}`,
    raise: rich`raise ${field} to at least ${size}`,
    lower: rich`lower ${field} to at most ${size}`,
    allow: flag(false) ?? rich`grants ${field}`,
    forbid: flag(true) ?? rich`prevents ${field}`,
  }[verb];
  return label && !wording.names.stacking.has(label.key)
    ? rich`${change} (as ${label.text}: only the largest ${verb === "subtract" ? "penalty" : "bonus"} counts)`
    : change;
}

function triggerWords(wording: Wording, trigger: Syntax.Trigger): Rich {
  switch (trigger.on) {
    case "before":
    case "after":
      if (trigger.roll)
        return rich`on rolling ${trigger.roll.text} for ${wording.name(trigger.action)}`;
      return trigger.owner
        ? rich`${trigger.on} ${wording.operand(trigger.owner)} uses ${wording.name(trigger.action)}`
        : rich`${trigger.on} you use ${wording.name(trigger.action)}`;
    case "each":
      return rich`each ${wording.names.at(trigger.unit.span)?.name ?? trigger.unit.text}`;
    case "every":
      return rich`every ${wording.phrase(trigger.period)}`;
    case "end":
      return ["when it ends"];
    case "start":
      return ["at the start"];
    case "finish":
      return ["at the end"];
  }
}
