/** Modifiers, hooks and their guards, as plain sentences. */
import type { Syntax } from "@houserule/compiler";
import type { Line, Rich } from "../book.ts";
import type { Wording } from "./formulas.ts";
import { leading, listed, rich } from "./rich.ts";
import { stepsOf } from "./steps.ts";

/** Words the prose that stands among a `when`'s or a gate's lines. */
export type ProseWords = (text: Syntax.Text) => Rich;

/** Nothing for a line that is no effect, such as a field. */
export function effectsOf(
  wording: Wording,
  members: readonly Syntax.Member[],
  prose: ProseWords,
): Line[] {
  return members.flatMap((member, at): Line[] => {
    switch (member.is) {
      case "modifier":
        return [{ text: modifierWords(wording, member) }];
      case "hook":
        return leading(triggerWords(wording, member.trigger), stepsOf(wording, member.body));
      case "when":
        return leading(
          rich`when ${wording.condition(member.condition)}`,
          effectsOf(wording, member.members, prose),
        );
      case "gate":
        return leading(
          rich`from ${wording.name(member.field.name)} ${member.threshold}`,
          gateEffects(wording, member, prose),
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
        if (members[at - 1]?.is === "prose") return [];
        const end = members.findIndex(({ is }, place) => place > at && is !== "prose");
        const run = members.slice(at, end < 0 ? undefined : end);
        const text = run.flatMap((line) => (line.is === "prose" ? [" ", ...prose(line.text)] : []));
        return [{ text: text.slice(1) }];
      }
      default:
        return [];
    }
  });
}

export function gateEffects(wording: Wording, gate: Syntax.Gate, prose: ProseWords): Line[] {
  const effects = effectsOf(wording, gate.members, prose);
  if (gate.replaces.length === 0) return effects;
  const replaced = listed(gate.replaces.map((threshold) => [String(threshold)]));
  const lead = rich`in place of ${gate.field.name.text} ${replaced}`;
  return effects.length > 0 ? leading(lead, effects) : [{ text: rich`nothing, ${lead}` }];
}

/** The author's own message says it best, unless it has blanks to fill in. */
function requirementWords(wording: Wording, { condition, message }: Syntax.Requirement): Rich {
  return message.parts.every((part) => typeof part === "string")
    ? [message.parts.join("")]
    : rich`it is required that ${wording.condition(condition)}`;
}

function modifierWords(wording: Wording, { verb, target, amount, label }: Syntax.Modifier): Rich {
  const field = wording.phrase(target);
  const size = amount ? wording.operand(amount) : [];
  const change = {
    add: rich`add ${size} to ${field}`,
    subtract: rich`subtract ${size} from ${field}`,
    multiply: rich`multiply ${field} by ${size}`,
    raise: rich`${field} is at least ${size}`,
    lower: rich`${field} is at most ${size}`,
    allow: wording.condition(target),
    forbid: wording.condition(target, true),
  }[verb];
  return label ? rich`${change} (${label.text}: only the largest counts)` : change;
}

function triggerWords(wording: Wording, trigger: Syntax.Trigger): Rich {
  switch (trigger.on) {
    case "before":
    case "after":
      return rich`${trigger.on} you use ${wording.name(trigger.action)}`;
    case "each":
      return rich`each ${trigger.unit.text}`;
    case "every":
      return rich`every ${wording.phrase(trigger.period)}`;
    case "end":
      return ["when it ends"];
    case "start":
      return ["at the start"];
  }
}
