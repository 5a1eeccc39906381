/** Trying something on the table and taking it back, to see what would come of it. */

import { Fault, type PlayEvent, Refusal, type Sheet, type Table } from "@houserule/engine/internal";
import { type Change, tellDifference, watch } from "@houserule/engine/reference";

/** What `work` gives, or what stopped it. It is handed the events as they are told. */
export function rehearse<Result>(
  table: Table,
  sources: Pick<Table, "dice" | "chooser">,
  work: (events: readonly PlayEvent[]) => Result,
): Result | Fault | Refusal {
  const { dice, chooser, events, trace } = table;
  const told: PlayEvent[] = [];
  Object.assign(table, sources, { events: told, trace: null });
  try {
    return table.apart(() => table.attempt(() => work(told)));
  } catch (thrown) {
    if (thrown instanceof Fault || thrown instanceof Refusal) return thrown;
    throw thrown;
  } finally {
    Object.assign(table, { dice, chooser, events, trace });
  }
}

/** What an option would come to. */
export interface Outlook {
  readonly isRefused: boolean;
  /** As "cash 200 → 163 (−37)", with what it costs first, or why it would be refused. */
  readonly text: string;
}

class Uncertain {}

/** Rehearses only where no die and no choice has a say, so it gives nothing away. */
export function certainly<Result>(
  table: Table,
  work: () => Result,
): Result | Fault | Refusal | undefined {
  const giveUp = (): never => {
    throw new Uncertain();
  };
  const chooser: Table["chooser"] = ({ options }) => (options.length === 1 ? 0 : giveUp());
  try {
    return rehearse(table, { dice: { die: giveUp }, chooser }, work);
  } catch (thrown) {
    if (thrown instanceof Uncertain) return undefined;
    throw thrown;
  }
}

function costOf({ before, after }: Change): number {
  return [before, after].every((value) => /^-?\d+$/.test(value))
    ? Number(before) - Number(after)
    : 0;
}

export function foresee(actor: Sheet, work: () => void): Outlook | undefined {
  const changes = watch([actor]);
  const found = certainly(actor.table, () => {
    work();
    return changes().filter(({ field }) => !actor.kind.sheet?.layout?.hidden.includes(field));
  });
  if (!Array.isArray(found)) return found && { isRefused: true, text: found.message };
  const text = found
    .toSorted((a, b) => Number(costOf(b) > 0) - Number(costOf(a) > 0))
    .map((change) => {
      const cost = costOf(change);
      return `${change.field} ${tellDifference(change)}${cost > 0 ? ` (−${cost})` : ""}`;
    })
    .join(", ");
  return text ? { isRefused: false, text } : undefined;
}
