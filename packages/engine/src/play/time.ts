/** The passing of rounds: hooks, durations and the clock. */
import { readField, type StoredField } from "../catalogue.ts";
import { fail, NOWHERE } from "../faults.ts";
import { call, type Timer } from "../game.ts";
import { Entry, UNTIMED } from "../values/entry.ts";
import type { Sheet } from "../values/sheet.ts";
import { isList } from "../values/value.ts";
import type { Table } from "./table.ts";

const NO_TIMERS: readonly Timer[] = [];

function timersOf(table: Table, sheet: Sheet): readonly Timer[] {
  const gather = sheet.kind.sheet?.timers;
  return gather === undefined ? NO_TIMERS : call(gather, table, sheet);
}

/** Rounds until a timer next acts, counting the present one. */
function roundsUntil(table: Table, { on, period, self }: Timer): number {
  if (on === "end") return Number.POSITIVE_INFINITY;
  if (period < 1) fail("bad-period", table.game.entries[self.id]?.site ?? NOWHERE);
  if (period === 1) return 1;
  table.explorer?.reads("clock");
  const origin = on === "every" && self instanceof Entry ? self.since : 0;
  return period - ((table.clock - origin) % period);
}

function* timedLists(table: Table, sheet: Sheet): Generator<[StoredField, readonly Entry[]]> {
  if (!sheet.timed) return;
  for (const field of table.catalogue.kind(sheet.kind).lists) {
    const held = readField(table, sheet, field);
    if (isList(held) && held.some((entry) => entry instanceof Entry && entry.left !== UNTIMED)) {
      yield [field, held as readonly Entry[]];
    }
  }
}

function setClock(table: Table, clock: number): void {
  table.clock = clock;
}

function advanceClock(table: Table, rounds: number): void {
  table.explorer?.changes("clock");
  table.undo.note(setClock, table, table.clock);
  table.clock += rounds;
}

function countDown(table: Table, sheet: Sheet, rounds: number): void {
  const lists = [...timedLists(table, sheet)];
  if (lists.length === 0) sheet.timed = false;
  for (const [field, held] of lists) {
    const later = held.map((entry) =>
      entry.left === UNTIMED ? entry : entry.with({ left: Math.max(0, entry.left - rounds) }),
    );
    call(field.storage.set, table, sheet, later);
  }
}

function expire(table: Table, sheet: Sheet, expired: (entry: Entry) => boolean): void {
  for (const [field, held] of timedLists(table, sheet)) {
    const gone = held.filter(expired);
    if (gone.length === 0) continue;
    call(
      field.storage.set,
      table,
      sheet,
      held.filter((entry) => !expired(entry)),
    );
    for (const { name, id } of gone) {
      table.record(
        { is: "expiry", entry: name, holder: sheet.name },
        table.catalogue.entry(id).site,
      );
    }
  }
}

/** Ends one expired entry that has a `when it ends`, if there is any. */
function endOne(table: Table, sheet: Sheet): boolean {
  const ending = timersOf(table, sheet).filter(
    ({ on, self }) => on === "end" && self instanceof Entry && self.left === 0,
  );
  const self = ending[0]?.self;
  if (self === undefined) return false;
  table.step(table.catalogue.entry(self.id).site);
  expire(table, sheet, ({ id, left }) => id === self.id && left === 0);
  for (const timer of ending) if (timer.self === self) call(timer.run, table, sheet, self);
  return true;
}

function stillHeld(table: Table, sheet: Sheet, { on, self }: Timer): boolean {
  return timersOf(table, sheet).some((timer) => timer.on === on && timer.self.id === self.id);
}

/** Those in the fight come first, in the order that they entered it. */
function inOrder(table: Table): readonly Sheet[] {
  return [...new Set([...(table.fight?.fighters ?? []), ...table.sheets])];
}

function isQuiet(table: Table): boolean {
  for (const sheet of table.sheets) {
    if (sheet.timed || timersOf(table, sheet).length > 0) return false;
  }
  return true;
}

export function endRound(table: Table): void {
  runRoundEnd(table);
  advanceClock(table, 1);
}

/** Hooks act and durations run down; the clock is left as it is. */
export function runRoundEnd(table: Table): void {
  table.explorer?.reads("sheets");
  if (isQuiet(table)) return;
  // Gathered first, so that an entry given by one of these hooks first acts a round later.
  const due = inOrder(table).map((sheet) => ({
    sheet,
    timers: timersOf(table, sheet).filter((timer) => roundsUntil(table, timer) === 1),
  }));
  for (const { sheet, timers } of due) {
    for (const timer of timers) {
      if (stillHeld(table, sheet, timer)) call(timer.run, table, sheet, timer.self);
    }
  }
  for (const sheet of table.sheets) countDown(table, sheet, 1);
  table.expiring = true;
  while (inOrder(table).some((sheet) => sheet.timed && endOne(table, sheet)));
  table.expiring = false;
  for (const sheet of table.sheets) expire(table, sheet, ({ left }) => left === 0);
}

/** Rounds until a hook acts or a duration ends, counting the present one. */
function roundsUntilAnything(table: Table): number {
  table.explorer?.reads("sheets");
  let rounds = Number.POSITIVE_INFINITY;
  for (const sheet of table.sheets) {
    if (sheet.timed && table.game.readsTimeLeft) return 1;
    for (const timer of timersOf(table, sheet))
      rounds = Math.min(rounds, roundsUntil(table, timer));
    for (const [, held] of timedLists(table, sheet)) {
      for (const { left } of held)
        if (left !== UNTIMED) rounds = Math.min(rounds, Math.max(1, left));
    }
  }
  return rounds;
}

/** Leaps over the rounds in which nothing happens, so that a month passes as fast as a minute. */
export function pass(table: Table, rounds: number, site: number = NOWHERE): void {
  table.enter(site);
  for (let toGo = rounds; toGo > 0; ) {
    const idle = Math.min(toGo, roundsUntilAnything(table)) - 1;
    if (idle > 0) {
      for (const sheet of table.sheets) countDown(table, sheet, idle);
      advanceClock(table, idle);
    }
    table.step(site, ROUND_STEPS);
    endRound(table);
    toGo -= idle + 1;
  }
  table.leave(undefined);
}

/** A round's end costs about this many steps, which keeps the refusal of a vast `pass` quick. */
const ROUND_STEPS = 10;
