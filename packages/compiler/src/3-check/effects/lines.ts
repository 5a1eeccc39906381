/** Flattens a kind's or entry's modifiers, hooks and `require`s, each with what guards it. */

import { nameKey } from "../../1-parse/index.ts";
import type {
  Formula,
  Gate,
  Hook,
  Member,
  Modifier,
  Name,
  Reference,
  Requirement,
  When,
} from "../../1-parse/syntax.ts";
import type { FamilyBinding, LayeredMember } from "../../2-layer/layered.ts";
import { append } from "../../collections.ts";
import { withArticle } from "../../diagnostics/messages/check/words.ts";
import type { Span } from "../../source.ts";
import { report, reportMisplaced } from "../scope.ts";
import type { KindSymbol, Owner } from "../symbols/kinds.ts";

export interface Condition {
  readonly is: "condition";
  readonly formula: Formula;
  readonly span: Span;
  /** The kind that it is written in. */
  readonly self: KindSymbol;
}

export interface GateTest {
  readonly is: "gate";
  readonly gate: Gate;
  readonly outer: readonly Test[];
  readonly replacedBy: GateTest[];
}

/** `for each ally in allies(me)` */
export interface Among {
  readonly is: "among";
  readonly name: Name;
  readonly list: Formula;
  readonly span: Span;
}

export type Test = Condition | GateTest | Among;

export function amongOf(tests: readonly Test[]): Among | undefined {
  return tests.find((test) => test.is === "among");
}

export interface Line {
  /** Absent under a `when` or gate that guards only prose, which is checked all the same. */
  readonly member: Modifier | Hook | Requirement | undefined;
  readonly tests: readonly Test[];
  readonly binding: FamilyBinding | undefined;
}

/** The field that a modifier changes, or the action that a hook is on. */
export interface Target extends Pick<Reference, "name" | "prefix"> {
  readonly what: "field" | "action";
  readonly owner?: Formula | undefined;
}

/** A hook on time has none. */
export function targetOfLine(line: Modifier | Hook): Target | undefined {
  if (line.is === "modifier") {
    const { name, prefix } = line.target;
    return { what: "field", name, prefix, owner: line.owner };
  }
  const { trigger } = line;
  return "action" in trigger
    ? { what: "action", name: trigger.action, owner: trigger.owner }
    : undefined;
}

export interface Lines {
  readonly lines: readonly Line[];
  readonly appliesWhen: readonly Condition[];
}

const atTopLevel = {
  entry: ["value", "worked", "action"],
  kind: ["stored", "pool", "value", "worked", "action"],
  sheet: ["stored", "pool", "value", "worked", "action", "effects from", "layout"],
} satisfies Record<string, Member["is"][]>;

/** `at start` and `at end` are an encounter's. */
function isHook(member: Member): member is Hook {
  return member.is === "hook" && member.trigger.on !== "start" && member.trigger.on !== "finish";
}

function testOf(member: When | Gate, outer: readonly Test[], self: KindSymbol): Test {
  if (member.is === "gate") return { is: "gate", gate: member, outer, replacedBy: [] };
  const { each, condition, span } = member;
  return each
    ? { is: "among", name: each, list: condition, span }
    : { is: "condition", formula: condition, span, self };
}

export function linesOf(owner: Owner): Lines {
  const { scope } = owner.game;
  const self = owner.kind;
  const lines: Line[] = [];
  const appliesWhen: Condition[] = [];
  const gates = new Map<string, GateTest[]>();
  const expected: readonly Member["is"][] = atTopLevel[owner.is];

  const visit = (
    members: readonly LayeredMember[],
    tests: readonly Test[],
    outer?: FamilyBinding,
  ): void => {
    for (const member of members) {
      const { span, binding = outer } = member;
      const among = amongOf(tests);
      if (among && (member.is === "require" || (member.is === "when" && member.each))) {
        reportMisplaced(member, 'a "for each" over sheets', scope);
      } else if (member.is === "modifier" || member.is === "require" || isHook(member)) {
        lines.push({ member, tests, binding });
      } else if (member.is === "when" || member.is === "gate") {
        const test = testOf(member, tests, self);
        const known = lines.length;
        if (test.is === "gate") append(gates, gateKey(test.gate, test.gate.threshold, owner), test);
        visit(member.members, [...tests, test], binding);
        const isSound = !member.members.some(({ is }) => is === "broken");
        if (lines.length === known && isSound)
          lines.push({ member: undefined, tests: [...tests, test], binding });
      } else if (member.is === "applies when" && tests.length === 0) {
        appliesWhen.push({ is: "condition", formula: member.condition, span, self });
      } else if (
        member.is !== "prose" &&
        member.is !== "broken" &&
        (tests.length > 0 || !expected.includes(member.is))
      ) {
        reportMisplaced(
          member,
          tests.length > 0 ? 'a "when" or a gate' : withArticle(owner.is),
          scope,
        );
      }
    }
  };
  visit(owner.syntax.members, []);
  for (const alike of gates.values()) for (const gate of alike) linkReplaced(gate, gates, owner);
  return { lines, appliesWhen };
}

/** By the field's present name, since two gates may call it by different ones. */
function gateKey({ field: { name } }: Gate, threshold: number, { kind, game }: Owner): string {
  const field = kind.field(name) ?? game.kinds.find((each) => each.field(name))?.field(name);
  return `${field ? nameKey(field.name) : name.key} ${threshold}`;
}

/** `replaces 1` means the gate beside it; failing that, any gate 1 on the same field. */
function linkReplaced(
  replacing: GateTest,
  gates: ReadonlyMap<string, readonly GateTest[]>,
  owner: Owner,
): void {
  const { field, replaces, span } = replacing.gate;
  for (const number of replaces) {
    const alike = gates.get(gateKey(replacing.gate, number, owner)) ?? [];
    const matching = alike.filter((other) => other !== replacing);
    const beside = matching.filter(({ outer }) => outer === replacing.outer);
    for (const replaced of beside.length > 0 ? beside : matching)
      replaced.replacedBy.push(replacing);
    if (matching.length === 0)
      report(owner.game.scope, "no-gate-to-replace", span, {
        field: field.name.text,
        number,
        owner: owner.name,
      });
  }
}
