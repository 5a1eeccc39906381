/** What a study can vary: a field of a sheet, a rank, or an option. */

import {
  type EntryInfo,
  type FieldInfo,
  foldName,
  type Json,
  required,
  type Sheet,
  type StoredField,
  type Table,
  type ValueType,
} from "@houserule/engine/internal";
import {
  bareName,
  didYouMean,
  entriesCalled,
  kindCalled,
  modelsCalled,
  namesOf,
} from "@houserule/engine/reference";
import { BadQuestion } from "../bad-question.ts";
import { type Matchup, sortOf } from "../setting.ts";

export interface Dial {
  readonly name: string;
  /** The place of the sheet that it belongs to; undefined for an option. */
  readonly place: number | undefined;
  readonly type: ValueType;
  readonly field?: StoredField | undefined;
  /** The entry whose rank it is. */
  readonly ranked?: EntryInfo | undefined;
}

/** `weapon` is of the first fighter, and `Brom's weapon` of Brom. */
export function findDial(table: Table, { sides }: Matchup, typed: string): Dial {
  const [place, name] = ownerAndName(table, sides.flat(), typed);
  const sheet = table.sheets[place ?? sides[0]?.[0] ?? 0] as Sheet;
  const at = table.sheets.indexOf(sheet);
  const { stored, fields } = table.catalogue.kind(sheet.kind);
  const dialOf = (field: StoredField): Dial => ({
    name: field.name,
    place: at,
    type: field.type,
    field,
  });
  const named = fields.find(name);
  const field = stored.find((each) => each.name === named?.name);
  if (field) return dialOf(field);
  const option = place === undefined ? table.catalogue.options.find(name) : undefined;
  if (option) return { name: option.name, place: undefined, type: option.type };

  const kind = kindCalled(table.catalogue, name);
  const holders = stored.filter(({ type }) => kind && entryKindOf(type) === kind);
  if (holders.length > 1) {
    const names = holders.map((holder) => `"${holder.name}"`).join(", ");
    throw new BadQuestion(`Several fields hold a ${kind}. Name one of: ${names}.`);
  }
  if (holders[0]) return dialOf(holders[0]);

  // A field comes before an entry of the same name, as it does in a formula.
  if (named) {
    const [base, ...rivals] = stored.filter((each) => isBaseOf(each, named));
    if (base && rivals.length === 0) return dialOf(base);
    throw new BadQuestion(
      `"${named.name}" is worked out, so it cannot be varied. Vary a stored field or an option that it reads.`,
    );
  }
  for (const ranked of entriesCalled(table.catalogue, name)) {
    const ranks = stored.find((field) => {
      const type = required(field.type);
      return type.is === "ranks" && table.catalogue.kind(type.kind).entries.all.includes(ranked);
    });
    if (ranks)
      return { ...dialOf(ranks), name: `${ranked.name} rank`, type: { is: "number" }, ranked };
  }
  const message = `There is no option, and no field of ${sheet.name}, called "${name}".`;
  throw new BadQuestion(message, didYouMean(name, namesOf([...stored, ...table.game.options])));
}

/** As `base strength` is of `strength`. */
function isBaseOf(stored: StoredField, worked: FieldInfo): boolean {
  const name = foldName(worked.name);
  return [`base ${name}`, `${name} base`, `natural ${name}`, `rolled ${name}`].includes(
    foldName(stored.name),
  );
}

/** Each way to read `Brom's weapon` as an owner and a name. */
export function possessivesIn(typed: string): [owner: string, name: string][] {
  return [...typed.matchAll(/['’]s?\s+/g)].map(({ index, 0: sign }) => [
    bareName(typed.slice(0, index)),
    bareName(typed.slice(index + sign.length)),
  ]);
}

/** A fighter and its copies on the same side: all of `3 Wolf`. A copy that is named stands alone. */
export function withCopies(matchup: Matchup, place: number): number[] {
  const name = matchup.state.sheets[place]?.name;
  const side = matchup.sides.find((places) => places.includes(place)) ?? [place];
  return side.filter((other) => other === place || sortOf(matchup, other) === name);
}

/** Folded: the name itself, and that of a ready-made sheet which also goes by it, as after a `rename`. */
export function namesMeantBy({ catalogue }: Table, typed: string): string[] {
  return [typed, ...namesOf(modelsCalled(catalogue, typed))].map(foldName);
}

export function ownerAndName(
  table: Table,
  fighters: readonly number[],
  typed: string,
): [place: number | undefined, name: string] {
  for (const [owner, name] of possessivesIn(typed)) {
    for (const wanted of namesMeantBy(table, owner)) {
      const place = fighters.find((each) => foldName(table.sheets[each]?.name ?? "") === wanted);
      if (place !== undefined) return [place, name];
    }
  }
  return [undefined, bareName(typed)];
}

/** The kind of the entries that a field of this type holds. */
export function entryKindOf(type: ValueType): string | undefined {
  if ("of" in type) return entryKindOf(type.of);
  return type.is === "entry" || type.is === "ranks" ? type.kind : undefined;
}

/** The matchup with the dial turned to a value, on the sheet in `place` if it is not its own. */
export function turned(matchup: Matchup, dial: Dial, value: Json, place = dial.place): Matchup {
  const { field } = dial;
  if (field === undefined)
    return { ...matchup, options: { ...matchup.options, [dial.name]: value } };
  const places = withCopies(matchup, place ?? 0);
  const sheets = matchup.state.sheets.map((sheet, at) =>
    places.includes(at) ? { ...sheet, values: { ...sheet.values, [field.name]: value } } : sheet,
  );
  return { ...matchup, state: { ...matchup.state, sheets } };
}
