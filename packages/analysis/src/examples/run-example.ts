import { ScriptedRoller } from "@houserule/dice";
import {
  type CompiledExample,
  call,
  Fault,
  type Game,
  type PlayEvent,
  Refusal,
  Table,
  type TableSettings,
} from "@houserule/engine/internal";
import { TooLarge } from "../exact/budget.ts";
import { faultOverAllDice } from "./all-dice.ts";
import { faultOverSample } from "./sampled.ts";
import { expectationsOn, failure, leftOver, scriptedChooser, unusedChoices } from "./script.ts";

export interface ExampleRun {
  readonly passed: boolean;
  /** Why not. It has no `place` where the cause is the example as a whole. */
  readonly failure?: Fault | Refusal;
  /** What happened, as far as it got. An `all dice` example tells nothing. */
  readonly events: readonly PlayEvent[];
}

/** `options` are set first, so that the example's own `with option` lines win. */
export function runExample(
  game: Game,
  example: CompiledExample,
  options: TableSettings["options"] = [],
): ExampleRun {
  const events: PlayEvent[] = [];
  let table: Table | undefined;
  let fault: Fault | Refusal | undefined;
  const freshTable = (): Table =>
    (table = new Table(game, { options: [...options, ...example.options] }));
  try {
    const { dice } = example;
    if (dice === "all") fault = faultOverAnyDice(freshTable, example);
    else fault = faultWithDice(freshTable(), example, dice, events);
  } catch (thrown) {
    if (thrown instanceof TooLarge) fault = failure(thrown.message, undefined, thrown.place);
    else if (thrown instanceof Fault || thrown instanceof Refusal) fault = thrown;
    else throw thrown;
  }
  if (fault === undefined) return { passed: true, events };
  fault.place ??= fault.site < 0 ? example.sites[-fault.site - 1] : table?.locate(fault.site);
  return { passed: false, failure: fault, events };
}

function faultOverAnyDice(
  freshTable: () => Table,
  example: CompiledExample,
): Fault | Refusal | undefined {
  try {
    return faultOverAllDice(freshTable(), example);
  } catch (thrown) {
    if (!(thrown instanceof TooLarge)) throw thrown;
    return faultOverSample(freshTable(), example, thrown);
  }
}

function faultWithDice(
  table: Table,
  example: CompiledExample,
  faces: readonly number[],
  events: PlayEvent[],
): Fault | undefined {
  const dice = new ScriptedRoller(faces);
  const used = { value: 0 };
  table.dice = dice;
  table.events = [];
  if (example.choices) table.chooser = scriptedChooser(table, example.choices, used);
  // A failure undoes the events too, so they are copied out before it leaves the attempt.
  const run = (): void => {
    try {
      call(example.run, table, expectationsOn(table));
    } finally {
      for (const event of table.events ?? []) events.push(event);
    }
  };
  table.run({ ...example, run });
  if (dice.left > 0) return leftOver("die", "dice", faces.slice(-dice.left));
  return unusedChoices(example.choices ?? [], used.value);
}
