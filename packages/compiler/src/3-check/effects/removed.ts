import { oncePer } from "@houserule/text";
import type { RemovedEffect } from "../program.ts";
import type { Game } from "../symbols/game.ts";
import type { FieldSymbol } from "../symbols/kinds.ts";

const bereaved = oncePer(({ kinds, entries }: Game) =>
  [...kinds, ...entries].filter(({ syntax }) => syntax.removedModifiers?.length),
);

/** Only the target of a removed modifier is looked at: what else it names may be gone too. */
export function removedFrom(field: FieldSymbol): RemovedEffect[] {
  const { game, owner: sheet } = field;
  return bereaved(game).flatMap((owner) =>
    (owner.syntax.removedModifiers ?? []).flatMap(({ modifier, removal }) => {
      const { verb, span, target } = modifier;
      const named = modifier.owner ? undefined : sheet.field(target.name);
      const innate = owner.kind === sheet;
      if (sheet.is !== "sheet" || (named?.top ?? named) !== field) return [];
      if (!innate && owner.kind.is === "sheet" && owner.kind.field(target.name)) return [];
      const rule = { is: "modifier", verb, field, amount: undefined, label: undefined } as const;
      return { owner, innate, through: [], guards: [], rule, span, removal };
    }),
  );
}
