/** Finding a game's things by the names that people type. */
import {
  type Catalogue,
  copySheet,
  type EncounterInfo,
  type EntryInfo,
  foldName,
  type Game,
  type KindView,
  makeSheet,
  type Sheet,
  type Table,
} from "../internal.ts";
import { Mistake, unknownName } from "./mistake.ts";

/** `[Ball and chain]` may keep the brackets that it needs in a formula. */
export function bareName(typed: string): string {
  return typed.trim().replace(/^\[(.*)\]$/s, "$1");
}

/** Only the words of a text, each between spaces, for asking whether it holds a name. */
export function wordsOf(text: string): string {
  return ` ${foldName(text)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim()} `;
}

const PLURALS = [
  [/s$/i, ""],
  [/es$/i, ""],
  [/ies$/i, "y"],
  [/ves$/i, "f"],
  [/men$/i, "man"],
] as const;

/** The name, and then what it may be the English plural of, since people ask for "weapons". */
export function singularsOf(name: string): string[] {
  return [name, ...PLURALS.map(([plural, singular]) => name.replace(plural, singular))];
}

export function kindCalled({ kinds }: Catalogue, typed: string): string | undefined {
  return singularsOf(bareName(typed))
    .map((spelling) => kinds.find(spelling))
    .find(Boolean)?.name;
}

export function findKind(catalogue: Catalogue, typed: string): KindView {
  const name = kindCalled(catalogue, typed);
  if (name !== undefined) return catalogue.kind(name);
  throw unknownName("kind", typed, namesOf(catalogue.kinds.all));
}

export function namesOf(named: readonly { readonly name: string }[]): string[] {
  return named.map(({ name }) => name);
}

export function readyMadeNames({ entries }: Game): string[] {
  return namesOf(entries.filter(({ entry }) => !entry));
}

/** The encounter in which sheets of that kind fight, if they do. */
export function encounterFor({ encounters }: Game, kind: string): EncounterInfo | undefined {
  return encounters.find(({ sheet }) => sheet === kind);
}

/** Every entry of that name, in any kind; `Spell: Charm` looks in one kind alone. */
export function entriesCalled(catalogue: Catalogue, typed: string): EntryInfo[] {
  const name = bareName(typed);
  const found = catalogue.kinds.all.flatMap(
    (kind) => catalogue.kind(kind).entries.find(name) ?? [],
  );
  if (found.length > 0) return [...new Set(found)];
  const [, kindName = "", entryName = ""] = /^([^:]+):(.+)$/s.exec(name) ?? [];
  const kind = catalogue.kinds.find(kindName);
  const entry = kind && catalogue.kind(kind).entries.find(entryName);
  return entry ? [entry] : [];
}

/** The sheets that a name can mean besides the ready-made ones, such as saved characters. */
export interface Company {
  readonly names: readonly string[];
  /** Those who have left, and whose names are free again. */
  readonly dismissed?: ReadonlySet<Sheet>;
  find(name: string): Sheet | undefined;
  /** The side that `party` stands for, as it would be typed. */
  readonly party?: string | undefined;
}

export const NOBODY: Company = { names: [], find: () => undefined };

export function modelsCalled(catalogue: Catalogue, typed: string): EntryInfo[] {
  return entriesCalled(catalogue, typed).filter(({ entry }) => !entry);
}

/** Of several ready-made sheets of that name, one that can fight is meant. */
export function modelCalled({ catalogue, game }: Table, typed: string): EntryInfo | undefined {
  const ready = modelsCalled(catalogue, typed);
  return ready.find(({ kind }) => encounterFor(game, kind)) ?? ready[0];
}

/** One of the company, or else the table's copy of a ready-made sheet. */
export function sheetCalled(table: Table, typed: string, company = NOBODY): Sheet | undefined {
  const known = company.find(bareName(typed));
  if (known) return known;
  const info = modelCalled(table, typed);
  return info && (table.attempt(() => table.subject(info)) as Sheet);
}

export function unknownSheet(table: Table, typed: string, company = NOBODY): Mistake {
  const [other] = entriesCalled(table.catalogue, typed);
  if (other) {
    return new Mistake("not-a-sheet", `${other.name} is listed under ${other.kind}, not a sheet.`);
  }
  const known = [...company.names, ...readyMadeNames(table.game)];
  return unknownName("character or ready-made sheet", typed, known);
}

/** Splits `Ada, Cora` into what each name finds. A name may hold commas: the longest is tried first. */
export function splitNames<Found>(
  typed: string,
  find: (name: string) => Found | undefined,
  unknown: (name: string) => Error,
): Found[] {
  const pieces = typed.split(",");
  const found: Found[] = [];
  for (let start = 0; start < pieces.length; ) {
    let end = Math.min(pieces.length, start + MOST_PIECES);
    let match: Found | undefined;
    while (end > start && (match = find(pieces.slice(start, end).join(",").trim())) === undefined)
      end--;
    const piece = pieces[start]?.trim() ?? "";
    if (match !== undefined) found.push(match);
    else if (piece !== "") throw unknown(piece);
    start = Math.max(end, start + 1);
  }
  return found;
}

/** Keeps the search through a long list of names from growing with its square. */
const MOST_PIECES = 8;

/** The first of "Wolf 2", "Wolf 3" and so on that no sheet on the table has. */
export function numberedName(table: Table, name: string, gone?: ReadonlySet<Sheet>): string {
  const present = table.sheets.filter((sheet) => !gone?.has(sheet));
  const taken = new Set(namesOf(present).map(foldName));
  let number = 2;
  while (taken.has(foldName(`${name} ${number}`))) number++;
  return `${name} ${number}`;
}

/** "Ada, Brom and Cora". */
export function listed(named: readonly { readonly name: string }[]): string {
  const names = namesOf(named);
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

/** A second of a ready-made sheet is a fresh one, whatever has befallen the first. */
function secondOf(table: Table, sheet: Sheet, company: Company): Sheet {
  const name = numberedName(table, sheet.name, company.dismissed);
  const isReadyMade = table.isReadyMade(sheet);
  const second = table.attempt(() =>
    isReadyMade ? makeSheet(table, sheet.kind, name, undefined, sheet.id) : copySheet(table, sheet),
  );
  second.name = name;
  return second;
}

export const SIDE_LIMIT = 1000;
const COUNTED = /^(\d+)(?:\s*[x×*]\s+|\s*[×*]|\s+)(.+)$/is;

/** `Wolf`, `6 Wolf` or `6 wolves`. A name that itself begins with a number comes first. */
function severalCalled(table: Table, typed: string, company: Company): Sheet[] | undefined {
  const one = sheetCalled(table, typed, company);
  if (one) return [one];
  const [, count, name = ""] = COUNTED.exec(typed) ?? [];
  if (count === undefined) return undefined;
  for (const spelling of singularsOf(name)) {
    const sheet = sheetCalled(table, spelling, company);
    if (sheet) return Array<Sheet>(Math.min(Number(count), SIDE_LIMIT + 1)).fill(sheet);
  }
  return undefined;
}

function isParty(name: string): boolean {
  return /^(the\s+)?party$/i.test(name);
}

/** Whether a side says what a line of rules cannot: a count, or the party. */
export function needsMustering(side: string, { party }: Company): boolean {
  const names = side.split(",").map((name) => name.trim());
  return names.some((name) => COUNTED.test(name) || (party !== undefined && isParty(name)));
}

/** Those whom a side names, each as often as it is named. */
export function namedInSide(table: Table, side: string, company: Company, party?: string): Sheet[] {
  const named = splitNames(
    side,
    (name) =>
      severalCalled(table, name, company) ??
      (party && isParty(name) ? namedInSide(table, party, company) : undefined),
    (name) =>
      isParty(name)
        ? new Mistake(
            "empty-side",
            "There is no party.",
            'Make some characters, or name one in play, as in "party is Ada, Brom".',
          )
        : unknownSheet(table, COUNTED.exec(name)?.[2] ?? name, company),
  ).flat();
  if (named.length === 0) throw new Mistake("empty-side", "Each side needs at least one fighter.");
  if (named.length > SIDE_LIMIT)
    throw new Mistake("bad-fight", "This passes the limit of 1,000 fighters on a side.");
  return named;
}

/** The fighters of each side, as in `["Ada, Cora", "3 Wolf"]`. One who is named again is copied. */
export function findSides(
  table: Table,
  sides: readonly string[],
  company = NOBODY,
  already: readonly Sheet[] = [],
): Sheet[][] {
  const entered = new Set(already);
  return sides.map((side) =>
    namedInSide(table, side, company, company.party).map((sheet) => {
      const fighter = entered.has(sheet) ? secondOf(table, sheet, company) : sheet;
      entered.add(fighter);
      return fighter;
    }),
  );
}
