import type { Member } from "../../1-parse/syntax.ts";
import type { Expression, Instruction } from "../code.ts";
import { checkCondition } from "../formulas/formula.ts";
import type { EncounterRules } from "../program.ts";
import { openScope, report, reportMisplaced, unknown } from "../scope.ts";
import { checkBody } from "../statements/block.ts";
import type { EncounterSymbol } from "../symbols/encounter.ts";

export function encounterRules(encounter: EncounterSymbol): EncounterRules {
  const { sheet, span, syntax, state } = encounter;
  const { game } = sheet;
  const scope = openScope(game, "action", { encounter });
  const stated = new Set<string>();
  let out: Expression | undefined;
  const bodies = new Map<string, readonly Instruction[]>();
  for (const member of syntax.members) {
    const role = roleOf(member, encounter);
    if (role === undefined) {
      const isUsed =
        member.is === "prose" || member.is === "broken" || state.syntax.members.includes(member);
      if (!isUsed) reportMisplaced(member, "an encounter", scope);
      continue;
    }
    if (stated.has(role)) {
      const isAdded = member.span.file.pack !== span.file.pack;
      report(scope, "stated-twice", member.span, { name: role, owner: "this encounter", isAdded });
    }
    stated.add(role);
    if (member.is === "hook")
      bodies.set(role, checkBody(member.body, scope, { is: "other" }).instructions);
    else if (member.is === "out when") {
      out = checkCondition(member.condition, {
        ...scope,
        mode: "test",
        self: sheet,
        holder: sheet,
      });
    }
  }
  const missing = ["out when", "each round"].filter((role) => !stated.has(role));
  if (missing.length > 0 && !syntax.members.some(({ is }) => is === "broken")) {
    report(scope, "incomplete-encounter", span, { missing });
  }
  game.accept(scope);
  return {
    out: out ?? unknown(span),
    start: bodies.get("at start") ?? [],
    round: bodies.get("each round") ?? [],
    end: bodies.get("at end") ?? [],
  };
}

function roleOf(member: Member, { sheet: { game } }: EncounterSymbol): string | undefined {
  if (member.is !== "hook") return member.is === "out when" ? member.is : undefined;
  const { trigger } = member;
  if (trigger.on === "start") return "at start";
  if (trigger.on === "finish") return "at end";
  return trigger.on === "each" && game.typeNames.get(trigger.unit) === game.round
    ? "each round"
    : undefined;
}
