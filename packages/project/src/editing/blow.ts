/** Finds, by trying, an action with which one fighter hurts another: something to ask the odds of. */
import {
  type ActionInfo,
  call,
  type ParameterInfo,
  readField,
  type Sheet,
  type Value,
} from "@houserule/engine/internal";
import { rehearse } from "@houserule/packs/table";
import { spelt } from "./passages.ts";

export interface Blow {
  readonly action: string;
  readonly formula: string;
}

interface Argument {
  readonly value: Value;
  readonly text: string;
}

interface Deed {
  readonly action: ActionInfo;
  readonly given: readonly Argument[];
}

const TRIES = 12;
const MOST_ACTIONS = 12;

function possessive(owner: Sheet, { name }: { readonly name: string }): string {
  return `${spelt(owner.name)}'s ${spelt(name)}`;
}

/** The foe, nought, or what the fighter has of that kind. */
function argumentFor({ type }: ParameterInfo, fighter: Sheet, foe: Sheet): Argument | undefined {
  if (type.is === "sheet" && type.kind === foe.kind.name)
    return { value: foe, text: spelt(foe.name) };
  if (type.is === "number" && !type.unit) return { value: 0, text: "0" };
  if (type.is !== "entry") return undefined;
  const field = fighter.kind.fields.find(
    (each) => each.storage && each.type.is === "entry" && each.type.kind === type.kind,
  );
  return (
    field && { value: readField(fighter.table, fighter, field), text: possessive(fighter, field) }
  );
}

/** Everything that it tries is taken back. */
function drains(fighter: Sheet, { action, given }: Deed, left: () => number): boolean {
  const { table } = fighter;
  const before = left();
  const { dice, chooser } = table;
  const hasDrained = rehearse(table, { dice, chooser }, () => {
    for (let tried = 0; tried < TRIES && left() >= before; tried++) {
      table.evaluate(() => call(action.run, table, fighter, ...given.map(({ value }) => value)));
    }
    return left() < before;
  });
  return hasDrained === true;
}

export function blowOf(fighter: Sheet, foe: Sheet): Blow | undefined {
  const pool = foe.kind.fields.find(({ top }) => top);
  if (pool === undefined) return undefined;
  const left = (): number => Number(readField(foe.table, foe, pool));
  const isAttack = ({ name }: ActionInfo): number => Number(/attack/i.test(name));
  const upon = fighter.kind.actions
    .map((action) => ({
      action,
      given: action.parameters.flatMap((each) => argumentFor(each, fighter, foe) ?? []),
    }))
    .filter(
      ({ action, given }) => given.length === action.parameters.length && given[0]?.value === foe,
    )
    .sort((a, b) => isAttack(b.action) - isAttack(a.action));
  const found = upon.slice(0, MOST_ACTIONS).find((deed) => drains(fighter, deed, left));
  if (found === undefined) return undefined;
  const given = found.given.map(({ text }) => text).join(", ");
  return {
    action: `${possessive(fighter, found.action)}(${given})`,
    formula: possessive(foe, pool),
  };
}
