/** What a sheet could do now, and with what. */
import {
  type ActionInfo,
  call,
  type Sheet,
  showType,
  type Value,
  type ValueType,
} from "@houserule/engine/internal";
import {
  bareName,
  Mistake,
  namesOf,
  proseFor,
  tolerating,
  unknownName,
} from "@houserule/engine/reference";
import type { Seating } from "../stored/seating.ts";

export interface MenuItem {
  readonly name: string;
  readonly prose: string;
  readonly parameters: readonly { readonly name: string; readonly type: string }[];
  /** False where its opening `require` lines would refuse it, whatever its arguments. */
  readonly allowed: boolean;
}

/** How many sets of arguments are tried before an action is taken to be allowed. */
const MOST_TRIALS = 2000;

export function actionsOf({ table, kind }: Sheet): ActionInfo[] {
  return table.catalogue.kind(kind).actions.all.filter(({ hidden }) => !hidden);
}

export function findAction(sheet: Sheet, name: string): ActionInfo {
  const action = sheet.table.catalogue.kind(sheet.kind).actions.find(bareName(name));
  if (action) return action;
  throw unknownName(`action of ${sheet.name}'s`, name, namesOf(actionsOf(sheet)));
}

export function menuOf(seating: Seating, sheet: Sheet): MenuItem[] {
  return actionsOf(sheet).map((action) => ({
    name: action.name,
    prose: proseFor(sheet.table, action),
    parameters: action.parameters.map(({ name, type }) => ({ name, type: showType(type) })),
    allowed: couldAllow(seating, sheet, action, []),
  }));
}

/** Every value of a type, where they can be listed. Sheets are those in play, else the ready-made. */
export function valuesOf(seating: Seating, type: ValueType): readonly Value[] | undefined {
  const { table, characters, extras } = seating;
  switch (type.is) {
    case "truth":
      return [true, false];
    case "one of":
      return type.options;
    case "entry":
      return table.catalogue.kind(type.kind).entries.all.flatMap(({ entry }) => entry ?? []);
    case "sheet": {
      if (seating.isPartial) throw new Mistake("partial", "Not everyone is at the table.");
      const all = new Set([...(table.fight?.fighters ?? []), ...characters.keys(), ...extras]);
      const inPlay = [...all].filter(({ kind }) => kind.name === type.kind);
      return inPlay.length > 1 ? inPlay : undefined;
    }
    case "optional": {
      const present = valuesOf(seating, type.of);
      return present && [null, ...present];
    }
    case "number":
    case "fraction":
    case "dice":
    case "text":
    case "nothing":
    case "ranks":
    case "list":
      return undefined;
  }
}

/** The values for an action's next argument with which it could be allowed. With none, the first alone is left, to be refused in the rules' own words. */
export function argumentsFor(
  seating: Seating,
  sheet: Sheet,
  action: ActionInfo,
  earlier: readonly Value[],
): readonly Value[] | undefined {
  const parameter = action.parameters[earlier.length];
  const all = parameter && valuesOf(seating, parameter.type);
  const trials = { left: MOST_TRIALS };
  const allowed = all?.filter((value) =>
    couldAllow(seating, sheet, action, [...earlier, value], trials),
  );
  return allowed?.length ? allowed : all?.length ? all.slice(0, 1) : undefined;
}

export function couldAllow(
  seating: Seating,
  sheet: Sheet,
  action: ActionInfo,
  given: readonly Value[],
  trials = { left: MOST_TRIALS },
): boolean {
  const { allowed, parameters } = action;
  if (allowed === undefined || trials.left-- <= 0) return true;
  const next = parameters[given.length];
  if (next) {
    const values = valuesOf(seating, next.type);
    return (
      values?.some((value) => couldAllow(seating, sheet, action, [...given, value], trials)) ?? true
    );
  }
  const { table } = sheet;
  return tolerating(
    table,
    () => call(allowed, table, sheet, ...given) !== false,
    () => false,
  );
}
