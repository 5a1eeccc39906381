/** New characters and extras. */

import {
  call,
  type EntryInfo,
  type KindInfo,
  makeSheet,
  OutOfReach,
  problemsOf,
  Refusal,
  raiseTo,
  requireLegal,
  type Sheet,
  type StoredField,
  type Table,
  takeStep,
  type Value,
  type ValueType,
} from "@houserule/engine/internal";
import {
  attempt,
  encounterFor,
  findKind,
  Mistake,
  modelCalled,
  readyMadeNames,
  unknownName,
} from "@houserule/engine/reference";
import { oneLine, shellWord } from "@houserule/text";
import type { Command } from "../journal/command.ts";
import { characterPath } from "../stored/seat.ts";
import type { Seating } from "../stored/seating.ts";
import { valuesOf } from "./menus.ts";
import type { Stage } from "./perform.ts";

const MOST_ATTEMPTS = 1000;
/** One class may stop short of a level that another reaches, but each such try is slow. */
const MOST_SHORTFALLS = 20;
const LONGEST_NAME = 200;
const OUTFITS = ["The usual outfit", "None for now"];

/** The name with its spaces tidied, if it is fit for a new sheet. */
export function newName(seating: Seating, typed: string): string {
  const name = oneLine(typed.normalize("NFC"));
  if (name.length > LONGEST_NAME)
    throw new Mistake("bad-name", `The limit on a name is ${LONGEST_NAME} characters.`);
  if (name === "" || /[\p{Cc}[\]]| #\d+( of |$)/u.test(name)) {
    throw new Mistake(
      "bad-name",
      `"${name}" cannot be a name.`,
      "A name is not empty, and has no square brackets and no # with a number.",
    );
  }
  const taken = attempt(() => seating.find(name));
  if (taken === undefined) return name;
  throw new Mistake(
    "name-taken",
    `There is already someone called ${name}.`,
    "Choose another name. Nothing has been changed.",
  );
}

export function readyMadeCalled(table: Table, name: string): EntryInfo {
  const found = modelCalled(table, name);
  if (found) return found;
  throw unknownName("ready-made sheet", name, readyMadeNames(table.game));
}

/** As the rules have it, whatever has befallen the table's own copy. */
export function freshFrom(table: Table, model: EntryInfo, name: string): Sheet {
  return makeSheet(
    table,
    table.catalogue.kind(model.kind).info,
    name,
    undefined,
    table.catalogue.idOf(model),
  );
}

/** Most of all a sheet with a `create`, then one that fights, and least one that others hold. */
function fitness({ game, catalogue }: Table, kind: KindInfo): number {
  const holds = (type: ValueType): boolean =>
    type.is === "sheet" ? type.kind === kind.name : "of" in type && holds(type.of);
  const holdings = game.kinds
    .filter((other) => other.sheet && other !== kind)
    .flatMap(({ fields }) => fields.filter(({ type, storage }) => storage && holds(type)));
  return (
    (catalogue.kind(kind).actions.find("create") ? 8 : 0) +
    (encounterFor(game, kind.name) ? 4 : 0) -
    (holdings.some(({ storage }) => storage?.owned) ? 2 : Number(holdings.length > 0))
  );
}

/** The sheets that a character could be, the likeliest first. */
export function characterKinds(table: Table): KindInfo[] {
  const sheets = table.game.kinds.filter(({ sheet }) => sheet);
  return sheets.sort((a, b) => fitness(table, b) - fitness(table, a));
}

/** Of several with a `create` or an encounter, the first is meant. With no sign at all, it must be said. */
function likeliestKind(table: Table): KindInfo | undefined {
  const kinds = characterKinds(table);
  const best = kinds[0] ? fitness(table, kinds[0]) : 0;
  const rivals = kinds.filter((kind) => fitness(table, kind) === best).map(({ name }) => name);
  if (best > 0 || rivals.length < 2) return kinds[0];
  throw new Mistake(
    "which-sheet",
    `A character could be any of these sheets: ${rivals.join(", ")}.`,
    `Say which, as in: houserule character new --sheet ${shellWord(rivals[0] ?? "")}`,
  );
}

export function create(stage: Stage, command: Command & { is: "create" }): void {
  const { seating, asking } = stage;
  const { table } = seating;
  const name = newName(seating, command.name);
  const path = characterPath(name, seating.outlines.keys());
  const { like, level, random, guided } = command;
  const argument = (name: string, type: ValueType): Value => askFor(stage, name, type);
  const raise = (sheet: Sheet): Sheet => {
    asking.actor = sheet;
    if (level !== undefined) raiseTo(table, sheet, level, { byLot: random, argument });
    return sheet;
  };
  if (like !== undefined) {
    const copy = freshFrom(table, readyMadeCalled(table, like), name);
    if (random) atRandom(stage, () => raise(copy), problemsOf(table, copy).length);
    else raise(copy);
    seating.admit(copy, path);
    return;
  }
  const kind =
    command.kind === undefined
      ? likeliestKind(table)
      : findKind(table.catalogue, command.kind).info;
  if (!kind?.sheet) {
    throw new Mistake(
      "not-a-sheet",
      `${kind ? `${kind.name} is not a` : "These rules have no"} sheet to make a character from.`,
    );
  }
  const build = (): Sheet => {
    const place = table.sheets.length;
    const sheet = makeSheet(table, kind, name, (field) =>
      hasStart(table, field, place) ? undefined : argument(field.name, field.type),
    );
    asking.actor = sheet;
    takeStep(table, sheet, "create", argument);
    raise(sheet);
    if (guided) takeStep(table, sheet, "finishing touches", argument);
    const isOffered = guided && table.catalogue.kind(kind).actions.find("outfit");
    if (random || level !== undefined || (isOffered && asking.choose("equipment", OUTFITS) === 0))
      takeStep(table, sheet, "outfit", argument);
    return sheet;
  };
  seating.admit(random ? atRandom(stage, build) : build(), path);
}

function askFor({ seating, asking }: Stage, name: string, type: ValueType): Value {
  const values = valuesOf(seating, type);
  return values?.length ? (values[asking.choose(name, values)] ?? null) : asking.value(name, type);
}

/** Whether the field has a starting value for the sheet now being made, at that place on the table. */
function hasStart(
  table: Table,
  { storage: { start, owned } }: StoredField,
  place: number,
): boolean {
  return start !== undefined && (owned || call(start, table, table.sheets[place]) !== undefined);
}

/** Makes every choice by lot, again and again, until the sheet that `work` gives is legal. */
export function atRandom(stage: Stage, work: () => Sheet, tolerated = 0): Sheet {
  const { seating, asking, chance } = stage;
  const { table } = seating;
  let hasChosen = false;
  let shortfalls = 0;
  asking.autopilot = (count) => {
    hasChosen = true;
    return chance.die(count) - 1;
  };
  for (let tried = 1; ; tried++) {
    try {
      return table.attempt(() => {
        const sheet = work();
        requireLegal(table, sheet, tolerated);
        return sheet;
      });
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      if (thrown instanceof OutOfReach && ++shortfalls >= MOST_SHORTFALLS) throw thrown;
      if (tried < MOST_ATTEMPTS) continue;
      if (!hasChosen) throw thrown;
      const message = `Random choices gave nothing legal within the limit of ${MOST_ATTEMPTS} tries.`;
      throw new Mistake("nothing-legal", message, `The last was refused: ${thrown.message}`);
    }
  }
}
