/**
 * `after rolling face in aim`. The action hands that `let` to a hidden action, which gives it back,
 * and the hook is an ordinary `before` on that one.
 */

import type { Formula, Name } from "../../1-parse/syntax.ts";
import { withInnerLines } from "../../2-layer/line-keys.ts";
import { append, remembered } from "../../collections.ts";
import type { Span } from "../../source.ts";
import type { Instruction } from "../code.ts";
import { localValue, setLocal } from "../formulas/build.ts";
import { localsOf, newLocal, type Scope } from "../scope.ts";
import { acts } from "../walk.ts";
import type { Game } from "./game.ts";
import { ActionSymbol, Relay } from "./kinds.ts";

export class NamedRolls {
  readonly #hooked = new Map<ActionSymbol, string[]>();
  readonly #relays = new Map<Span, Relay>();
  readonly #byAction = new Map<ActionSymbol, Relay[]>();

  constructor({ kinds, entries }: Game) {
    const hooks = [...kinds, ...entries].flatMap(({ syntax }) =>
      withInnerLines(syntax.members).filter((line) => line.is === "hook"),
    );
    for (const { trigger } of hooks) {
      if (!("roll" in trigger) || trigger.roll === undefined) continue;
      for (const sheet of kinds) {
        const action = sheet.is === "sheet" && sheet.action(trigger.action);
        if (action) append(this.#hooked, action, trigger.roll.key);
      }
    }
  }

  /** Checking an action is what declares its relays, so this comes before anything lists actions. */
  declare(): unknown {
    return [...this.#hooked.keys()].map(({ definitions }) => definitions);
  }

  /** One for each `let` of that name that rolls. */
  of(action: ActionSymbol, { key }: Name): ActionSymbol[] {
    const relays = action.definitions && this.#byAction.get(action);
    return relays?.filter(({ roll }) => roll.key === key) ?? [];
  }

  /** What follows a `let`, where a hook waits for it. */
  after(
    line: Instruction & { is: "let" },
    name: Name,
    formula: Formula,
    scope: Scope,
  ): Instruction[] {
    const action = scope.body?.is === "action" ? scope.body.action : undefined;
    if (!(action instanceof ActionSymbol) || !this.#hooked.get(action)?.includes(name.key))
      return [];
    if (!acts(line.value)) return [];
    const relay = remembered(this.#relays, name.span, () => {
      const made = new Relay(action, name, formula);
      action.owner.actions.push(made);
      append(this.#byAction, action, made);
      return made;
    });
    const { local, span } = line;
    const passed = [...localsOf(scope).toReversed(), local];
    relay.parameters = passed.map((each) => ({ ...each }));
    relay.result = local.type;
    const into = newLocal(name, local.type);
    const actor = { is: "me", type: action.owner.entryType, span } as const;
    const given = passed.map((each) => localValue(each, span));
    return [
      { is: "do", span, actor, action: relay, arguments: given, into },
      setLocal(local, localValue(into, span), span),
    ];
  }
}
