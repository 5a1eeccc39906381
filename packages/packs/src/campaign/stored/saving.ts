/** From the table back to text: which files change, and what changed in them. */
import {
  consult,
  isPresent,
  OFFSTAGE,
  ORIGINAL,
  type Sheet,
  Table,
  type TableSettings,
  UNTIMED,
  withBelongings,
} from "@houserule/engine/internal";
import {
  attempt,
  type Change,
  changesOf,
  Mistake,
  modelCalled,
  spellName,
  storedValues,
} from "@houserule/engine/reference";
import { remembered } from "@houserule/text";
import { Draft } from "./draft.ts";
import { fightLines } from "./fight-block.ts";
import { Homes, namedBy } from "./homes.ts";
import { outlineOf, settingsOf } from "./outline.ts";
import { type Home, type PackVersion, type Seat, TABLE_FILE } from "./seat.ts";
import type { Seating } from "./seating.ts";
import { blockLines, lifetimeOf, removeBlock, updateBlock } from "./sheet-block.ts";
import { headerOf, updateHeader } from "./stored-file.ts";

export interface SaveSettings {
  /** What character files say that they need. */
  readonly packs: readonly PackVersion[];
  readonly options?: TableSettings["options"];
  /** Rewrite every sheet under the rules' present names, changed or not. */
  readonly everything?: boolean | undefined;
  /** Also write down what the rules alone have done to values. By default, with `everything`. */
  readonly settling?: boolean | undefined;
}

export interface Saved {
  /** The new text of each file that has changed. */
  readonly files: Map<string, string>;
  readonly changes: readonly Change[];
}

function heading({ kind }: Sheet, { label }: Home): string {
  return `${kind.name}: ${/["[\]]|\/\/|,$/.test(label) ? spellName(label) : label}`;
}

export function save(seating: Seating, settings: SaveSettings): Saved {
  const { table, outlines, seats, characters, extras } = seating;
  const { settling = settings.everything } = settings;
  seating.takeStock();
  const homes = new Homes(seating, settings.everything);
  const drafts = new Map<string, Draft>();
  const draftOf = (path: string): Draft =>
    remembered(drafts, path, () => new Draft(outlines.get(path) ?? outlineOf(path, "")));
  const changes: Change[] = [];
  const hasNewcomer = [...characters.keys(), ...extras].some((sheet) => !seats.has(sheet));
  const relabelled =
    [...seats.values()].some((seat) => !isAt(seat, homes.bySheet.get(seat.sheet))) ||
    (hasNewcomer && [...table.readyMade.values()].some((sheet) => seating.isHidden(sheet)));
  let fresh: Table | undefined;
  const freshCopy = (sheet: Sheet): Sheet => {
    const other = (fresh ??= new Table(table.game, { options: settings.options }));
    return other.evaluate(() => consult(other, sheet.id));
  };
  const [unwritten, atLarge] = [onlyConsulted(table, freshCopy), seating.atLarge()];

  for (const [sheet, home] of homes.bySheet) {
    if (unwritten.has(sheet)) continue;
    const seat = seats.get(sheet);
    const refer = homes.referFrom(home.path);
    if (seat?.reading && seat.before) {
      const changed = changesOf(sheet, seat.before);
      for (const change of changed.told) changes.push(change);
      if (
        !changed.any &&
        sheet.left === (lifetimeOf(seat.reading) ?? UNTIMED) &&
        !settings.everything &&
        !(relabelled && (seat.linked || !isAt(seat, home)))
      )
        continue;
      const draft = draftOf(seat.path);
      const renamed = seat.label !== home.label || seat.block.name !== sheet.kind.name;
      if (renamed) draft.rewrite(seat.block, heading(sheet, home));
      updateBlock(draft, seat.block, sheet, seat.reading, settling ? [] : seat.before, refer);
      if (seat.path !== home.path) draftOf(home.path).append(draft.cut(seat.block));
      seating.use(sheet);
      continue;
    }
    if (table.isReadyMade(sheet) || (extras.has(sheet) && sheet.id !== ORIGINAL)) {
      const model = freshCopy(sheet);
      // Having entered is no change.
      model.left = isPresent(sheet) ? UNTIMED : OFFSTAGE;
      for (const change of changesOf(sheet, storedValues(model)).told) changes.push(change);
      // One that play has only looked at need not be written down.
      const inPlay = extras.has(sheet) || atLarge.has(sheet);
      if (
        !inPlay &&
        blockLines(sheet, refer).join() === blockLines(model, ({ name }) => name).join()
      )
        continue;
    }
    draftOf(home.path).append([heading(sheet, home), ...blockLines(sheet, refer)]);
  }
  for (const seat of seats.values()) {
    if (!homes.bySheet.has(seat.sheet)) removeBlock(draftOf(seat.path), seat.block);
  }
  const hasNews = table.clock > 0 || table.fight || seating.namedParty;
  if (drafts.has(TABLE_FILE) || outlines.has(TABLE_FILE) || hasNews) {
    updateHeader(draftOf(TABLE_FILE), settings.packs);
    const party = settings.everything ? renamedParty(seating, homes) : seating.namedParty;
    updateTable(draftOf(TABLE_FILE), seating, homes, party);
  }

  const files = new Map<string, string>();
  for (const [path, draft] of drafts) {
    if (path !== TABLE_FILE) updateHeader(draft, settings.packs);
    const text = draft.toString();
    if (text !== draft.outline.text.join(draft.outline.newline)) files.set(path, text);
  }
  return { files, changes };
}

/** Ready-made sheets that have neither entered nor changed, with their belongings. */
function onlyConsulted(table: Table, freshCopy: (sheet: Sheet) => Sheet): Set<Sheet> {
  const spelt = (sheets: Iterable<Sheet>): string =>
    [...sheets].map((sheet) => blockLines(sheet, ({ name }) => name)).join("\n");
  const consulted = [...table.readyMade.values()].filter((sheet) => !isPresent(sheet));
  return new Set(
    consulted.flatMap((sheet) => {
      const [own, model] = [withBelongings(table, sheet), freshCopy(sheet)];
      const isBorrowed = (other: Sheet): boolean =>
        !own.has(other) && namedBy(other, true).some((named) => named !== sheet && own.has(named));
      const isAsMade = spelt(own) === spelt(withBelongings(model.table, model));
      return isAsMade && !table.sheets.some(isBorrowed) ? [...own] : [];
    }),
  );
}

function isAt({ path, label }: Seat, home: Home | undefined): boolean {
  return home?.path === path && home.label === label;
}

/** The party's line, with the names that ready-made sheets go by now. */
function renamedParty(seating: Seating, homes: Homes): string | undefined {
  const renamed = (typed: string): string => {
    const sheet = attempt(() => seating.find(typed));
    if (sheet instanceof Mistake) return typed;
    if (sheet) return homes.referFrom(TABLE_FILE)(sheet);
    return modelCalled(seating.table, typed)?.name ?? typed;
  };
  return seating.namedParty?.split(", ").map(renamed).join(", ");
}

function updateTable(
  draft: Draft,
  { table, stalled, controls }: Seating,
  homes: Homes,
  party: string | undefined,
): void {
  const { outline } = draft;

  const clock = settingsOf(outline, "clock")[0]?.line;
  const top = (clock ?? headerOf(outline).at(-1))?.last ?? -1;
  if (clock) draft.rewrite(clock, `clock ${table.clock}`);
  else draft.insertAfter(top, [`clock ${table.clock}`]);
  const named = settingsOf(outline, "party")[0];
  if (named?.rest !== party) {
    if (named) removeBlock(draft, named.line);
    if (party) draft.insertAfter(top, [`party ${party}`]);
  }
  if (stalled) return;
  for (const word of ["fight", "encounter"]) {
    for (const { line } of settingsOf(outline, word)) removeBlock(draft, line);
  }
  if (table.fight)
    draft.insertAfter(top, fightLines(table.fight, homes.referFrom(TABLE_FILE), controls));
}
