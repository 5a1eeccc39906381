/** Fighters of other levels: `level=1,5,10`, or `Brom's level=2..4`. */
import { SeededRoller } from "@houserule/dice";
import {
  type Chooser,
  call,
  Entry,
  foldName,
  type Game,
  isList,
  levelOf,
  Refusal,
  raiseTo,
  readField,
  rollUp,
  type Sheet,
  show,
  type Table,
  type Value,
} from "@houserule/engine/internal";
import { type Matchup, matchupOf, seat, sheetsAt, sideName } from "../setting.ts";
import { type Axis, wholeNumbers } from "./axis.ts";
import { ownerAndName, withCopies } from "./dials.ts";

/** One choice in this many is by lot alone, so that a step which is refused can go another way. */
const WHIM = 8;
const TRIES = 20;

/** A plain `level` is that of the whole first side. One that is stored, with no `advance`, is a mere number. */
export function levelAxis(
  table: Table,
  given: Matchup,
  typed: string,
  values: readonly string[],
): Axis | undefined {
  const [owner, name] = ownerAndName(table, given.sides.flat(), typed);
  const places = owner === undefined ? (given.sides[0] ?? []) : withCopies(given, owner);
  const sheets = sheetsAt(table, places);
  if (foldName(name) !== "level" || sheets[0] === undefined) return undefined;
  const { actions, fields } = table.catalogue.kind(sheets[0].kind);
  if (!actions.find("advance") && !fields.find("level")?.worked) return undefined;
  const levels = wholeNumbers("level", values, 0);
  const present = sheets.map((sheet) => levelOf(table, sheet) ?? 1);
  const afresh = places.filter((_, at) => (present[at] ?? 1) > Math.min(...levels));
  const steps = levels.map((level) => ({
    label: String(level),
    current: afresh.length === 0 && present.every((own) => own === level),
    apply: (game: Game, matchup: Matchup, twin?: number) =>
      atLevel(game, matchup, twin === undefined ? places : [twin], level, (place) =>
        afresh.includes(twin === undefined ? place : (places[0] ?? 0)),
      ),
  }));
  const side = given.sides.findIndex((each) => each.includes(places[0] ?? -1));
  const made = afresh.length > 0 ? ", made afresh" : "";
  return {
    is: "level",
    subject: `${sideName(given, places)}'s level${made}`,
    name: "level",
    side,
    steps,
  };
}

/** Each level is reached with the same dice, so a higher one is the same fighter, further on. */
function atLevel(
  game: Game,
  matchup: Matchup,
  places: readonly number[],
  level: number,
  isAfresh: (place: number) => boolean,
): Matchup {
  const table = seat(game, matchup);
  for (const place of places) {
    const sheet = table.sheets[place] as Sheet;
    table.dice = new SeededRoller(0);
    table.chooser = inCharacter(table, sheet);
    if (isAfresh(place)) replace(table, sheet, rolledUpLike(table, sheet, level));
    else raiseTo(table, sheet, level, { byLot: true });
  }
  return matchupOf(
    table,
    matchup.sides.map((side) => sheetsAt(table, side)),
  );
}

/** The fresh sheet takes the old one's place on the table, and in every field that holds it. */
function replace(table: Table, old: Sheet, fresh: Sheet): void {
  const { sheets } = table;
  sheets.splice(sheets.indexOf(fresh), 1);
  sheets[sheets.indexOf(old)] = fresh;
  const renewed = (value: Value): Value => {
    if (isList(value)) return value.map(renewed);
    return value === old ? fresh : value;
  };
  for (const holder of sheets) {
    for (const field of table.catalogue.kind(holder.kind).holdingSheets)
      call(field.storage.put, holder, renewed(readField(table, holder, field)));
  }
}

/** No rule takes a level away. Some rolls do not allow what the fighter is, so the best likeness of several is kept. */
function rolledUpLike(table: Table, model: Sheet, level: number): Sheet {
  const held = heldBy(table, model);
  const tried = (seed: number, wanted?: number): Sheet => {
    table.dice = new SeededRoller(seed);
    return rollUp(table, model.kind, model.name, wanted);
  };
  let best = { seed: 0, likeness: -1 };
  for (let seed = 0; seed < TRIES; seed++) {
    try {
      const likeness = [...table.apart(() => heldBy(table, tried(seed)))].filter((name) =>
        held.has(name),
      ).length;
      if (likeness > best.likeness) best = { seed, likeness };
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
    }
  }
  return tried(best.seed, level);
}

/** The names of the entries and words on a sheet. */
function heldBy(table: Table, sheet: Sheet): Set<string> {
  const { stored } = table.catalogue.kind(sheet.kind);
  const values = table.evaluate(() => stored.flatMap((field) => readField(table, sheet, field)));
  return new Set(
    values.flatMap((value) =>
      value instanceof Entry
        ? table.catalogue.entry(value.id).name
        : typeof value === "string"
          ? value
          : [],
    ),
  );
}

/** Mostly takes more of what the fighter has, so that a swordsman does not train with the bow. */
function inCharacter(table: Table, sheet: Sheet): Chooser {
  const held = heldBy(table, sheet);
  const lot = (count: number): number => table.dice.die(count) - 1;
  return ({ options }) => {
    const known = options.flatMap((option, at) => (held.has(show(option)) ? at : []));
    return known.length > 0 && lot(WHIM) > 0
      ? (known[lot(known.length)] ?? 0)
      : lot(options.length);
  };
}
