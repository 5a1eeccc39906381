/** Moves a campaign's characters from one version of the rules to another, and says what that does to them. */
import { type Fight, foldName, type Game, type Json, type Sheet } from "@houserule/engine/internal";
import { attempt, problemsWith } from "@houserule/engine/reference";
import { Mistake } from "@houserule/packs/portable";
import {
  type Absence,
  Draft,
  keepsItsPlace,
  marksOf,
  outlineOf,
  type PackVersion,
  packsOf,
  readerOf,
  type Seat,
  Seating,
  save,
} from "@houserule/packs/table";
import { type Figure, Figures } from "./figures.ts";

export type Texts = ReadonlyMap<string, string>;

export interface NumberChange {
  readonly field: string;
  /** The field alone, where it is asked about something that the character does not have. */
  readonly aside: string | undefined;
  /** Absent for a field that is new, or gone. */
  readonly before?: { readonly value: Json; readonly shown: string } | undefined;
  readonly after?: { readonly value: Json; readonly shown: string } | undefined;
}

export interface CharacterChanges {
  readonly name: string;
  readonly file: string;
  readonly changes: readonly NumberChange[];
  /** Values that have no home any more, and stay in the file under `kept`. */
  readonly kept: readonly { readonly field: string; readonly text: string; readonly why: string }[];
  /** Rules of legality that it breaks only now. */
  readonly problems: readonly string[];
}

const FEW_ASIDES = 6;

/** The fields with so many figures about things that a character does not have that they are only counted. */
export function longRunsIn(changes: readonly NumberChange[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { aside } of changes) if (aside) counts.set(aside, (counts.get(aside) ?? 0) + 1);
  return new Map([...counts].filter(([, count]) => count > FEW_ASIDES));
}

export interface Migration {
  readonly characters: readonly CharacterChanges[];
  /** The new text of each file that changes. */
  readonly files: Texts;
  /** What could be read before and cannot be now. The move must wait until there is none. */
  readonly obstacles: readonly Mistake[];
  /** Who could not be read before either. Their files are left alone. */
  readonly unread: readonly Absence[];
}

interface Side {
  readonly game: Game;
  readonly files: Texts;
}

const keepingAll = { mayKeep: () => true };

export function migrate(
  from: Side,
  to: Side & { readonly packs: readonly PackVersion[] },
): Migration {
  const before = attempt(() => Seating.of(from.game, from.files, keepingAll));
  const texts = new Map(
    [...to.files].map(([path, text]) => [path, withoutPacksGone(path, text, from.game, to.game)]),
  );
  const after = attempt(() => Seating.of(readerOf(to.game, from.game), texts, keepingAll));
  if (after instanceof Mistake)
    return { characters: [], files: new Map(), obstacles: [after], unread: [] };
  const old = before instanceof Mistake ? undefined : before;

  const wasAbsent = ({ path }: Absence) => old?.absent.some((each) => each.path === path);
  const obstacles = after.absent
    .filter((absence) => !wasAbsent(absence))
    .map(
      ({ name, path, why }) =>
        new Mistake(
          why.code,
          `${name} would no longer fit the rules. ${why.message}`,
          `Put that right in ${path}, and run this again.`,
          why.place,
        ),
    );
  if (old?.table.fight && !goesOnAs(old.table.fight, after.table.fight)) {
    obstacles.push(
      new Mistake(
        "fight-under-way",
        "The fight that is under way could not go on.",
        'Finish it first, or give it up with "end" in play.',
      ),
    );
  }

  const placeOf = ({ path, label }: Seat) => `${path}\n${foldName(label)}`;
  const earlier = new Map([...(old?.seats.values() ?? [])].map((seat) => [placeOf(seat), seat]));
  const characters = [...after.seats.values()]
    .map((seat) => ({ seat, told: compare(after, earlier.get(placeOf(seat)), seat) }))
    .filter(
      ({ seat, told }) =>
        after.characters.has(seat.sheet) || told.changes.length + told.kept.length > 0,
    )
    .map(({ told }) => told);

  const saved = after.table.evaluate(() =>
    save(after, { packs: to.packs, everything: true }),
  ).files;
  const files = [...new Map([...texts, ...saved])].filter(
    ([path, text]) => text !== from.files.get(path),
  );
  return { characters, files: new Map(files), obstacles, unread: after.absent.filter(wasAbsent) };
}

/** The first release did not write down a fight's steps, so they are compared here. */
function goesOnAs(fight: Fight, later: Fight | null): boolean {
  return later !== null && keepsItsPlace(marksOf(fight), marksOf(later), fight.phase);
}

/** A file that names a pack which the rules no longer use would be left unread. */
function withoutPacksGone(path: string, text: string, from: Game, to: Game): string {
  const has = ({ packs }: Game, name: string) => packs.some((pack) => pack.name === name);
  const outline = outlineOf(path, text);
  const gone = packsOf(outline).filter(({ name }) => has(from, name) && !has(to, name));
  const draft = new Draft(outline);
  for (const { line } of gone) draft.rewrite(line);
  return gone.length > 0 ? draft.toString() : text;
}

function compare(seating: Seating, old: Seat | undefined, now: Seat): CharacterChanges {
  const { catalogue } = seating.table;
  const before = old && new Figures(old.sheet, catalogue).byKey;
  const after = new Figures(now.sheet).byKey;
  const changes = [...new Set(before ? [...after.keys(), ...before.keys()] : [])].flatMap((key) => {
    const [was, is] = [before?.get(key), after.get(key)];
    const figure = is ?? was;
    if (!figure || was?.meaning === is?.meaning || !((was && is) || figure.isOwn)) return [];
    const told = (side: Figure | undefined) =>
      side && was?.shown === is?.shown ? { ...side, shown: side.inFull } : side;
    return { field: figure.label, aside: figure.aside, before: told(was), after: told(is) };
  });
  const keptBefore = new Set(
    old?.reading?.homeless.filter(({ kept }) => kept).map(({ field, text }) => `${field}: ${text}`),
  );
  const problemsOf = (sheet: Sheet) => problemsWith(sheet.table, () => sheet);
  const known = new Set(old && problemsOf(old.sheet));
  return {
    name: seating.nameOf(now.sheet),
    file: now.path,
    changes,
    kept: (now.reading?.homeless ?? [])
      .filter(({ field, text }) => !keptBefore.has(`${field}: ${text}`))
      .map(({ field, text, why }) => ({ field, text, why: why.message })),
    problems: problemsOf(now.sheet).filter((problem) => !known.has(problem)),
  };
}
