/** Characters of any level, by the game's own `create`, `advance` and `outfit`. */
import { problemsOf, readField, type StoredField } from "../catalogue.ts";
import { Refusal, refuse } from "../faults.ts";
import { type ActionInfo, call, type KindInfo } from "../game.ts";
import type { Sheet } from "../values/sheet.ts";
import type { Value, ValueType } from "../values/value.ts";
import { earn, numberIn, storedNumbers, supposing } from "./earning.ts";
import { makeSheet } from "./making.ts";
import type { Table } from "./table.ts";

export const LEVEL_LIMIT = 1000;
/** How often a step is tried when its choices are made by lot. */
const TRIES = 40;
const MOST_PURCHASES = 500;

/** The sheet cannot be brought to the level that was asked for. */
export class OutOfReach extends Refusal {}

export interface Raising {
  /** The table's chooser draws lots, so an illegal step is worth trying again, and points are spent. */
  readonly byLot?: boolean | undefined;
  /** Gives an argument of `create`, `advance` or `outfit`. Without it, the table's chooser picks one. */
  readonly argument?: ((name: string, type: ValueType) => Value) | undefined;
}

/** Its number called `level`, where it has one. */
export function levelOf(table: Table, sheet: Sheet): number | undefined {
  const field = table.catalogue.kind(sheet.kind).fields.find("level");
  if (field?.type.is !== "number" || field.parameters?.length) return undefined;
  return Number(table.evaluate(() => readField(table, sheet, field)));
}

/** A new, legal and equipped character, whose choices the table's chooser makes. It may be refused. */
export function rollUp(table: Table, kind: KindInfo, name: string, level?: number): Sheet {
  return table.attempt(() => {
    const sheet = makeSheet(table, kind, name, ({ name, type, storage }) =>
      storage.start ? undefined : pickOne(table, name, type, kind.site),
    );
    takeStep(table, sheet, "create");
    if (level !== undefined) raiseTo(table, sheet, level, { byLot: true });
    takeStep(table, sheet, "outfit");
    requireLegal(table, sheet, 0);
    return sheet;
  });
}

/**
 * Advances a sheet to a level, and grants it just what each step requires. A full pool stays full.
 * In a game with no `level`, a sheet begins at 1 and each `advance` is one more. It may be refused.
 */
export function raiseTo(table: Table, sheet: Sheet, level: number, raising: Raising = {}): void {
  const { actions, stored, fields } = table.catalogue.kind(sheet.kind);
  const { site } = sheet.kind;
  const start = levelOf(table, sheet) ?? 1;
  if (level < start) throw new OutOfReach(`${sheet.name} is at level ${start} already.`, site);
  if (level > LEVEL_LIMIT) throw new OutOfReach("The limit on a level is 1,000.", site);
  const topOf = ({ top }: StoredField): Value => (top ? readField(table, sheet, top) : null);
  table.attempt(() => {
    const full = stored.filter((pool) => pool.top && numberIn(table, sheet, pool) === topOf(pool));
    const numbers = storedNumbers(table, sheet).filter(({ top }) => !top);
    const advance = actions.find("advance");
    const reached = (): boolean => (levelOf(table, sheet) ?? 1) >= level;
    if (advance) {
      const means = numbers.filter((field) => field !== fields.find("level"));
      const gained = climb(table, sheet, advance, level, means, raising);
      if (raising.byLot) spend(table, sheet, gained);
    } else if (!earn(table, sheet, numbers, reached)) {
      throw new OutOfReach(
        `A ${sheet.kind.name} has no "action advance" by which to gain levels.`,
        site,
      );
    }
    for (const pool of full) call(pool.storage.set, table, sheet, topOf(pool));
  });
}

/** Gives the numbers that the steps have raised. */
function climb(
  table: Table,
  sheet: Sheet,
  advance: ActionInfo,
  level: number,
  numbers: readonly StoredField[],
  raising: Raising,
): StoredField[] {
  const samples = advance.parameters.map(({ type }) => valuesOf(table, type)[0]);
  const ask = (): Value[] => argumentsOf(table, advance, raising.argument);
  const tolerated = problemsOf(table, sheet).length;
  const gained = new Set<StoredField>();
  let means = numbers;
  for (let steps = 0; (levelOf(table, sheet) ?? steps + 1) < level; steps++) {
    if (steps > LEVEL_LIMIT)
      throw new OutOfReach(`"advance" does not raise the level.`, advance.site);
    // Where an argument has no sample to try the step with, it is tried with the real ones.
    const asked = samples.includes(undefined) ? ask() : undefined;
    const given = asked ?? (samples as Value[]);
    const isAllowed = (): boolean =>
      !advance.allowed || call(advance.allowed, table, sheet, ...given) !== false;
    const goesThrough = (): boolean => isAllowed() && runs(table, sheet, advance, given);
    const earned = earn(table, sheet, means, goesThrough) ?? earn(table, sheet, means, isAllowed);
    if (!earned) throw new OutOfReach(whyNot(table, sheet, advance, given, level), advance.site);
    means = [...new Set([...earned, ...means])];
    const before = numbers.map((field) => numberIn(table, sheet, field));
    retrying(table, raising.byLot ? TRIES : 1, () => {
      call(advance.run, table, sheet, ...(asked ?? ask()));
      if (raising.byLot) requireLegal(table, sheet, tolerated);
    });
    for (const [at, field] of numbers.entries())
      if (numberIn(table, sheet, field) > (before[at] ?? 0)) gained.add(field);
  }
  return [...gained];
}

function whyNot(
  table: Table,
  sheet: Sheet,
  advance: ActionInfo,
  given: readonly Value[],
  level: number,
): string {
  const short = `${sheet.name} cannot reach level ${level}.`;
  try {
    table.attempt(() => runs(table, sheet, advance, given));
    return short;
  } catch (thrown) {
    if (thrown instanceof Refusal) return `${short} ${thrown.message}`;
    throw thrown;
  }
}

/** Spends points that levels bring: a purchase is an action that lowers them, and is refused without them. */
function spend(table: Table, sheet: Sheet, purses: readonly StoredField[]): void {
  const { actions } = table.catalogue.kind(sheet.kind);
  const numbers = storedNumbers(table, sheet);
  const tolerated = problemsOf(table, sheet).length;
  const buys = (action: ActionInfo, given: readonly Value[]): boolean =>
    supposing(table, () => {
      if (action.allowed && call(action.allowed, table, sheet, ...given) === false) return false;
      const before = numbers.map((field) => numberIn(table, sheet, field));
      call(action.run, table, sheet, ...given);
      const paid = numbers.filter((field, at) => numberIn(table, sheet, field) < (before[at] ?? 0));
      if (paid.length === 0 || !paid.every((field) => purses.includes(field))) return false;
      requireLegal(table, sheet, tolerated);
      for (const { storage } of paid) call(storage.set, table, sheet, 0);
      return !supposing(table, () => runs(table, sheet, action, given));
    });
  for (const action of purses.length > 0 ? actions.all : []) {
    const [parameter, ...more] = action.parameters;
    if (action.hidden || more.length > 0 || action.name === "advance") continue;
    const argumentsWith = (ware: Value): Value[] => (parameter ? [ware] : []);
    let wares = parameter ? valuesOf(table, parameter.type) : [null];
    for (let bought = 0; bought < MOST_PURCHASES; bought++) {
      wares = wares.filter((ware) => buys(action, argumentsWith(ware)));
      if (wares.length === 0) break;
      const ware = table.choose(wares, action.name, sheet, action.site);
      retrying(table, TRIES, () => call(action.run, table, sheet, ...argumentsWith(ware)));
    }
  }
}

function runs(table: Table, sheet: Sheet, action: ActionInfo, given: readonly Value[]): boolean {
  call(action.run, table, sheet, ...given);
  return true;
}

/** Runs the action of that name, where the sheet has one. */
export function takeStep(
  table: Table,
  sheet: Sheet,
  name: string,
  argument?: Raising["argument"],
): void {
  const action = table.catalogue.kind(sheet.kind).actions.find(name);
  if (action) call(action.run, table, sheet, ...argumentsOf(table, action, argument));
}

function argumentsOf(table: Table, action: ActionInfo, argument: Raising["argument"]): Value[] {
  return action.parameters.map(({ name, type }) =>
    argument ? argument(name, type) : pickOne(table, name, type, action.site),
  );
}

export function requireLegal(table: Table, sheet: Sheet, tolerated: number): void {
  const problems = problemsOf(table, sheet);
  if (problems.length > tolerated) refuse(problems.join(" "), sheet.kind.site);
}

function retrying(table: Table, tries: number, work: () => unknown): void {
  for (let tried = 1; ; tried++) {
    try {
      table.attempt(work);
      return;
    } catch (thrown) {
      if (!(thrown instanceof Refusal) || tried >= tries) throw thrown;
    }
  }
}

function pickOne(table: Table, name: string, type: ValueType, site: number): Value {
  return table.choose(valuesOf(table, type), name, null, site);
}

/** Those that can be listed without asking who is at the table. */
function valuesOf(table: Table, type: ValueType): readonly Value[] {
  if (type.is === "truth") return [true, false];
  if (type.is === "one of") return type.options;
  if (type.is === "optional") return [...valuesOf(table, type.of), null];
  if (type.is !== "entry") return [];
  return table.catalogue.kind(type.kind).entries.all.flatMap(({ entry }) => entry ?? []);
}
