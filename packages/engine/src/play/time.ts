/** The passing of rounds: hooks, durations and the clock. */

import type { StoredField } from "../catalogue.ts";
import { fail, NOWHERE } from "../faults.ts";
import { call, callable, type Timer } from "../game.ts";
import { Entry, UNTIMED } from "../values/entry.ts";
import { anyTimed } from "../values/holding.ts";
import { EMPTY } from "../values/lists.ts";
import { safe } from "../values/numbers.ts";
import { GONE, OFFSTAGE, type Sheet } from "../values/sheet.ts";
import { AMONG_ENDINGS, AMONG_TIMERS } from "./choices.ts";
import { dismiss, dropPools, setLeft } from "./presence.ts";
import type { Table } from "./table.ts";

function timersOf(table: Table, sheet: Sheet): readonly Timer[] {
  const gather = sheet.kind.sheet?.timers;
  if (gather === undefined || sheet.left === GONE) return EMPTY;
  const timers = callable(gather)(table, sheet);
  return sheet.left === OFFSTAGE ? timers.filter(runsItsCourse) : timers;
}

/** Reading a ready-made sheet must not set it going, but what it is given for a time goes on. */
function runsItsCourse({ self }: Timer): boolean {
  return self instanceof Entry && self.left !== UNTIMED;
}

/** Rounds until a timer next acts, counting the present one. */
function roundsUntil(table: Table, { on, period, self }: Timer): number {
  if (on === "end") return Number.POSITIVE_INFINITY;
  if (period < 1) fail("bad-period", table.game.entries[self.id]?.site ?? NOWHERE);
  if (period === 1) return 1;
  const origin = on === "every" && self instanceof Entry ? self.since : 0;
  // Exact odds wind the clock back by whole periods, so it may be behind the origin.
  const rounds = period - ((((table.clock - origin) % period) + period) % period);
  table.explorer?.readsClock(period, rounds);
  return rounds;
}

function listsOf(table: Table, sheet: Sheet): readonly StoredField[] {
  return sheet.timed && sheet.left !== GONE ? table.catalogue.kind(sheet.kind).lists : EMPTY;
}

function heldIn(sheet: Sheet, { key }: StoredField): readonly Entry[] {
  return (sheet as unknown as Record<string, readonly Entry[]>)[key] ?? EMPTY;
}

function setClock(table: Table, clock: number): void {
  table.clock = clock;
}

function advanceClock(table: Table, rounds: number): void {
  table.explorer?.changes("clock");
  table.undo.note(setClock, table, table.clock);
  table.clock += rounds;
}

/** Returns whether its own time is up, or that of any entry. */
function countDown(table: Table, sheet: Sheet, rounds: number): boolean {
  let timed = sheet.left >= 0;
  let over = timed && sheet.left <= rounds;
  if (timed) setLeft(table, sheet, Math.max(0, sheet.left - rounds));
  for (const field of listsOf(table, sheet)) {
    const held = heldIn(sheet, field);
    if (!anyTimed(held)) continue;
    timed = true;
    const later = held.map((entry) => {
      if (entry.left === UNTIMED) return entry;
      over ||= entry.left <= rounds;
      return entry.held(entry.holder, entry.rank, Math.max(0, entry.left - rounds));
    });
    callable(field.storage.set)(table, sheet, later);
  }
  sheet.timed = timed;
  return over;
}

/** Removes the entries whose time is up: all of them, or the one with this id. */
function expire(table: Table, sheet: Sheet, id?: number): void {
  const expired = (entry: Entry): boolean => entry.left === 0 && (id ?? entry.id) === entry.id;
  for (const field of listsOf(table, sheet)) {
    const held = heldIn(sheet, field);
    if (!held.some(expired)) continue;
    callable(field.storage.set)(
      table,
      sheet,
      held.filter((entry) => !expired(entry)),
    );
    for (const gone of table.events ? held.filter(expired) : EMPTY) {
      const { site } = table.catalogue.entry(gone.id);
      table.record({ is: "expiry", entry: gone.name, holder: sheet.name }, site);
    }
  }
}

function endsNow({ on, self }: Timer): boolean {
  return on === "end" && self.left === 0;
}

/** Ends one expired entry that has a `when it ends`, or after those the sheet itself. */
function endOne(table: Table, sheet: Sheet): boolean {
  const ending = timersOf(table, sheet).filter(endsNow);
  const self = (ending.find((timer) => timer.self !== sheet) ?? ending[0])?.self;
  if (self === undefined) return false;
  const isEntry = self instanceof Entry;
  table.step(isEntry ? table.catalogue.entry(self.id).site : sheet.kind.site, ROUND_STEPS);
  if (isEntry) expire(table, sheet, self.id);
  // Its copies have expired with it.
  const isSame = ({ self: other }: Timer): boolean =>
    isEntry
      ? other instanceof Entry && other.id === self.id && other.holder === self.holder
      : other === self;
  const due = ending.filter(isSame).map((timer) => ({ sheet, timer }));
  for (let at = 0; at < due.length; at++) runTimer(table, AMONG_ENDINGS, due, at);
  if (!isEntry) dismiss(table, sheet);
  return true;
}

interface Due {
  readonly sheet: Sheet;
  readonly timer: Timer;
}

function runTimer(table: Table, point: number, due: readonly Due[], at: number): void {
  const { sheet, timer } = due[at] as Due;
  if (table.chooser) {
    const toCome = due
      .slice(at + 1)
      .flatMap((next) => [next.sheet, next.timer.run, next.timer.self]);
    table.reach(null, point, sheet, toCome);
  }
  call(timer.run, table, sheet, timer.self);
}

function stillHeld(table: Table, sheet: Sheet, { on, self }: Timer): boolean {
  return timersOf(table, sheet).some((timer) => timer.on === on && timer.self.id === self.id);
}

/** Those in the fight come first, in the order that they entered it. */
function inOrder(table: Table): readonly Sheet[] {
  return [...new Set([...(table.fight?.fighters ?? []), ...table.sheets])];
}

function anyHookDue(table: Table, sheet: Sheet): boolean {
  const timers = timersOf(table, sheet);
  for (let at = 0; at < timers.length; at++) {
    if (roundsUntil(table, timers[at] as Timer) === 1) return true;
  }
  return false;
}

export function endRound(table: Table): void {
  runRoundEnd(table);
  advanceClock(table, 1);
}

/** Hooks act and durations run down; the clock is left as it is. */
export function runRoundEnd(table: Table): void {
  table.explorer?.reads("sheets");
  const { sheets } = table;
  for (let at = 0; at < sheets.length; at++) {
    const sheet = sheets[at] as Sheet;
    if (!sheet.timed && !anyHookDue(table, sheet)) continue;
    runBusyRoundEnd(table);
    return;
  }
}

function runBusyRoundEnd(table: Table): void {
  if (table.sheets.some((sheet) => anyHookDue(table, sheet))) runHooks(table);
  let over = false;
  for (const sheet of table.sheets) if (sheet.timed && countDown(table, sheet, 1)) over = true;
  if (table.game.readsTimeLeft) dropPools(table);
  if (over) removeExpired(table);
}

function runHooks(table: Table): void {
  // Gathered first, so that an entry given by one of these hooks first acts a round later.
  const due: Due[] = [];
  for (const sheet of inOrder(table)) {
    for (const timer of timersOf(table, sheet))
      if (roundsUntil(table, timer) === 1) due.push({ sheet, timer });
  }
  due.forEach(({ sheet, timer }, at) => {
    if (stillHeld(table, sheet, timer)) runTimer(table, AMONG_TIMERS, due, at);
  });
}

function removeExpired(table: Table): void {
  if (table.sheets.some((sheet) => timersOf(table, sheet).some(endsNow))) {
    table.expiring = true;
    while (inOrder(table).some((sheet) => sheet.timed && endOne(table, sheet)));
    table.expiring = false;
  }
  for (const sheet of table.sheets) {
    expire(table, sheet);
    if (sheet.left === 0) dismiss(table, sheet);
  }
}

/** Rounds until a hook acts or a duration ends, counting the present one. */
function roundsUntilAnything(table: Table): number {
  table.explorer?.reads("sheets");
  let rounds = Number.POSITIVE_INFINITY;
  for (const sheet of table.sheets) {
    if (sheet.timed && table.game.readsTimeLeft) return 1;
    if (sheet.left >= 0) rounds = Math.min(rounds, Math.max(1, sheet.left));
    for (const timer of timersOf(table, sheet))
      rounds = Math.min(rounds, roundsUntil(table, timer));
    for (const field of listsOf(table, sheet)) {
      for (const { left } of heldIn(sheet, field))
        if (left !== UNTIMED) rounds = Math.min(rounds, Math.max(1, left));
    }
  }
  return rounds;
}

/** Leaps over the rounds in which nothing happens, so that a month passes as fast as a minute. */
export function pass(table: Table, rounds: number, site: number = NOWHERE): void {
  if (table.explorer?.intercepts()) {
    table.explorer.through(pass, table, rounds, site);
    return;
  }
  safe(table.clock + rounds, site);
  table.enter(site);
  for (let toGo = rounds; toGo > 0; ) {
    table.explorer?.merge(0, toGo);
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
