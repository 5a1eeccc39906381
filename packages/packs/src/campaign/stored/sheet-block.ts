/** One sheet's block in a stored file: what its lines mean, and how they follow the sheet. */
import {
  Entry,
  foldName,
  GONE,
  isEncounterState,
  isList,
  type KindInfo,
  LIFETIME,
  OFFSTAGE,
  ORIGINAL,
  readField,
  required,
  type Sheet,
  type StoredField,
  type Table,
  type Value,
  type ValueType,
} from "@houserule/engine/internal";
import {
  attempt,
  didYouMean,
  isListType,
  type LostGivers,
  Mistake,
  nameIn,
  namesOf,
  type Refer,
  spell,
  spellName,
  storedFields,
  type ValueReader,
  wordsOf,
} from "@houserule/engine/reference";
import type { Draft } from "./draft.ts";
import { type Block, badLine, indentOf, type Line, type Outline } from "./outline.ts";

/** A value that the rules have no place for. */
export interface Homeless {
  readonly field: string;
  readonly text: string;
  readonly why: Mistake;
  readonly line: Line;
  /** Whether it stands in the `kept` block already. */
  readonly kept: boolean;
  /** The field that lacks it: a list, or one whose default stands in. */
  missingFrom?: StoredField | undefined;
}

export interface Reading {
  /** By field key. */
  readonly values: Map<string, Value>;
  readonly lines: Map<StoredField, Line>;
  readonly homeless: Homeless[];
  /** Lines that will go, or shrink to what is homeless in them, when the block is next written. */
  readonly absorbed: Set<Line>;
  /** They stay written down, for when a file is put right or the rules have them again. */
  readonly lostGivers: Map<StoredField, LostGivers>;
}

/** What lines have come to on one table. Most of a character's lines are word for word another's. */
export type KnownValues = Map<string, { readonly field: StoredField; readonly value: Value }>;

const LIKE = /^like$/i;
/** The line of a ready-made sheet that the rules have changed before it has entered. */
const ABSENCE: StoredField = { ...LIFETIME, name: "offstage", type: { is: "truth" } };

export function likeIn({ lines, kept }: Block): string {
  return nameIn([...lines, ...kept].find(({ name }) => LIKE.test(name))?.value ?? "");
}

/** The ready-made sheet whose own rules the block's sheet follows. */
export function modelOf(table: Table, kind: KindInfo, block: Block): number {
  const model = table.catalogue.kind(kind).entries.find(likeIn(block));
  return model ? table.catalogue.idOf(model) : ORIGINAL;
}

function fieldOf({ table, kind }: Sheet, { name, value }: Line): StoredField | Mistake {
  const { fields, entries } = table.catalogue.kind(kind);
  if (LIKE.test(name)) {
    const help = didYouMean(value ?? "", namesOf(entries.all));
    return new Mistake(
      "unknown-name",
      `There is no ready-made ${kind.name} called "${value}".`,
      help,
    );
  }
  const field = fields.find(nameIn(name));
  if (field?.storage) return field as StoredField;
  if (foldName(name) === LIFETIME.name) return LIFETIME;
  if (foldName(name) === ABSENCE.name) return ABSENCE;
  if (field)
    return new Mistake("not-stored", `"${field.name}" is worked out, so it cannot be set.`);
  const help = didYouMean(name, namesOf(storedFields(kind)));
  return new Mistake("unknown-name", `${kind.name} has no field called "${name}".`, help);
}

export function readBlock(
  sheet: Sheet,
  outline: Outline,
  block: Block,
  reader: ValueReader,
  known?: KnownValues,
): Reading {
  const reading: Reading = {
    values: new Map(),
    lines: new Map(),
    homeless: [],
    absorbed: new Set(),
    lostGivers: new Map(),
  };
  const read = (line: Line, kept: boolean): StoredField | undefined => {
    const { name, value: text } = line;
    if (text === undefined)
      throw badLine(outline, line, 'This line needs a colon, as in "level: 3".');
    if (LIKE.test(name) && sheet.id !== ORIGINAL) return undefined;
    const unhoused = (part: string, why: Mistake, missingFrom?: StoredField): void => {
      reading.homeless.push({ field: name, text: part, why, line, kept, missingFrom });
    };
    const field = fieldOf(sheet, line);
    const taken = !(field instanceof Mistake) && reading.lines.has(field);
    if (field instanceof Mistake) unhoused(text, field);
    else if (taken && !kept) throw badLine(outline, line, `"${field.name}" is given twice.`);
    else if (listsItems(field.type, text)) {
      reader.lostGivers = reading.lostGivers.get(field);
      const { items, unread } = reader.items(text, required(field.type));
      if (reader.lostGivers) reading.lostGivers.set(field, reader.lostGivers);
      const earlier = reading.values.get(field.key);
      if (earlier === undefined || items.length > 0)
        reading.values.set(field.key, isList(earlier) ? [...earlier, ...items] : items);
      for (const item of unread) unhoused(item.text, item.why, field);
      if (kept && items.length > 0) reading.absorbed.add(line);
    } else if (reading.values.has(field.key) || (taken && !field.storage.owned)) {
      unhoused(text, new Mistake("kept", `"${field.name}" has another value now.`));
    } else {
      const value = attempt(() => reader.read(text, field.type));
      if (value instanceof Mistake) unhoused(text, value, taken ? undefined : field);
      else reading.values.set(field.key, value);
      if (kept && !(value instanceof Mistake)) comeHome(reading, line, field);
    }
    if (kept) return undefined;
    if (field instanceof Mistake) reading.absorbed.add(line);
    else reading.lines.set(field, line);
    return field instanceof Mistake ? undefined : field;
  };
  for (const line of block.lines) {
    const words = `${sheet.kind.name}\n${line.name}\n${line.value}`;
    const seen = known?.get(words);
    if (seen && line.value !== undefined && !reading.lines.has(seen.field)) {
      reading.lines.set(seen.field, line);
      reading.values.set(seen.field.key, seen.value);
      continue;
    }
    const [homeless, resolved] = [reading.homeless.length, reader.resolved];
    const field = read(line, false);
    const isPlain = reading.homeless.length === homeless && reader.resolved === resolved;
    if (field && isPlain)
      known?.set(words, { field, value: reading.values.get(field.key) ?? null });
  }
  // What was kept comes home as soon as the rules have a place for it again.
  for (const line of block.kept) read(line, true);
  return reading;
}

/** A belonging that stood in has a line of its own, which goes once the rules have no place for it. */
function comeHome({ absorbed, homeless }: Reading, line: Line, field: StoredField): void {
  absorbed.add(line);
  for (const each of homeless) if (each.missingFrom === field) each.missingFrom = undefined;
}

/** `none` is an empty list, except where there may be no list at all. */
function listsItems(type: ValueType, text: string): boolean {
  return isListType(required(type)) && !(type.is === "optional" && /^none$/i.test(text.trim()));
}

/** Whether the field's default stands in for it. */
export function isSwapped({ missingFrom }: Homeless): boolean {
  return missingFrom !== undefined && !isListType(required(missingFrom.type));
}

function fieldLine(name: string, text: string): string {
  return `${name.includes(":") || /^[#>]/.test(name) ? `[${name}]` : name}: ${text}`.trimEnd();
}

function speltField(sheet: Sheet, field: StoredField, refer: Refer, reading?: Reading): string {
  const { table } = sheet;
  const notes = {
    withHolders: isEncounterState(sheet),
    lostGivers: reading?.lostGivers.get(field),
  };
  return spell(table, readField(table, sheet, field), field.type, refer, notes);
}

/** Only a sheet that is offstage, timed, or gone but still named by another, has this line. */
function lifetimeLines({ table, left }: Sheet, refer: Refer): string[] {
  if (left === OFFSTAGE) return [fieldLine(ABSENCE.name, "yes")];
  if (left < 0 && left !== GONE) return [];
  return [fieldLine(LIFETIME.name, spell(table, Math.max(0, left), LIFETIME.type, refer))];
}

/** A sheet's `left`, where its block states it. */
export function lifetimeOf({ values }: Reading): number | undefined {
  const rounds = values.get(LIFETIME.key);
  if (rounds === true) return OFFSTAGE;
  return typeof rounds !== "number" ? undefined : rounds > 0 ? rounds : GONE;
}

/** The lines under a new block's heading: every stored field, so that no new default can change it. */
export function blockLines(sheet: Sheet, refer: Refer): string[] {
  const model = sheet.id === ORIGINAL ? [] : [sheet.table.catalogue.entry(sheet.id).name];
  return [
    ...model.map((name) => fieldLine("like", spellName(name))),
    ...lifetimeLines(sheet, refer),
    ...storedFields(sheet.kind).map((field) =>
      fieldLine(field.name, speltField(sheet, field, refer)),
    ),
  ].map((line) => `  ${line}`);
}

/**
 * Brings a block up to date with its sheet, under the rules' present names. What only the rules have
 * done to a value, and not play, is not written down, so it is undone when they are put right.
 */
export function updateBlock(
  draft: Draft,
  block: Block,
  sheet: Sheet,
  reading: Reading,
  before: readonly Value[],
  refer: Refer,
): void {
  const indent = indentOf(draft.outline.text[block.lines[0]?.first ?? -1]) || "  ";
  let previous =
    block.lines[0] && LIKE.test(block.lines[0].name) ? block.lines[0].last : block.last;
  for (const line of block.lines) {
    if (!LIKE.test(line.name) || sheet.id === ORIGINAL) continue;
    draft.rewrite(
      line,
      fieldLine(line.name, spellName(sheet.table.catalogue.entry(sheet.id).name)),
    );
  }
  const [lifetime] = lifetimeLines(sheet, refer);
  const lifetimeLine = reading.lines.get(LIFETIME) ?? reading.lines.get(ABSENCE);
  if (lifetimeLine) draft.rewrite(lifetimeLine, lifetime);
  else if (lifetime) draft.insertAfter(previous, [indent + lifetime]);
  const swapped = reading.homeless.filter(isSwapped).map(({ missingFrom }) => missingFrom);
  for (const [place, field] of storedFields(sheet.kind).entries()) {
    const line = reading.lines.get(field);
    const value = readField(sheet.table, sheet, field);
    const isAsRead = value === before[place];
    const stands = isAsRead && line && standsAsWritten(line, reading, field, value, refer);
    const text = (stands && line.value) || speltField(sheet, field, refer, reading);
    if (isAsRead && swapped.includes(field) && !field.storage.owned) {
      if (line) draft.rewrite(line);
    } else if (!line) draft.insertAfter(previous, [indent + fieldLine(field.name, text)]);
    else if (line.value !== text || line.name !== field.name)
      draft.rewrite(line, fieldLine(field.name, text));
    previous = line?.last ?? previous;
  }
  updateKept(draft, block, reading, indent);
}

/**
 * Whether a line that play has left alone may say more than the rules now keep of it, such as a number
 * above its top or a card that stands twice, and has no name in it that is out of date.
 */
function standsAsWritten(
  line: Line,
  { values, homeless, absorbed }: Reading,
  field: StoredField,
  value: Value,
  refer: Refer,
): boolean {
  const read = values.get(field.key) ?? null;
  if (typeof read === "number") return read !== value;
  if (absorbed.size > 0 || homeless.some((each) => each.line === line)) return false;
  const entries = [read].flat().filter((item) => item instanceof Entry);
  const text = line.value ?? "";
  const words = wordsOf(text);
  const isNamed = ({ name, giver }: Entry): boolean =>
    words.includes(wordsOf(name)) &&
    (!giver || [";", ")"].some((end) => text.includes(`by ${spellName(refer(giver))}${end}`)));
  return entries.length > 0 && entries.every(isNamed);
}

function updateKept(
  draft: Draft,
  block: Block,
  { homeless, absorbed }: Reading,
  indent: string,
): void {
  const leftOf = (line: Line): string[] =>
    homeless.filter((each) => each.line === line).map(({ text }) => text);
  for (const line of absorbed) {
    const left = block.kept.includes(line) ? leftOf(line) : [];
    draft.rewrite(
      line,
      left.length > 0 ? fieldLine(nameIn(line.name), left.join(", ")) : undefined,
    );
  }
  const inner = indentOf(draft.outline.text[block.kept[0]?.first ?? -1]) || indent + indent;
  const arriving = [...new Set(homeless.filter(({ kept }) => !kept).map(({ line }) => line))].map(
    (line) => inner + fieldLine(nameIn(line.name), leftOf(line).join(", ")),
  );
  const { keptAt } = block;
  if (keptAt === undefined) {
    if (arriving.length > 0) draft.insertAfter(block.end, [`${indent}kept`, ...arriving]);
  } else if (arriving.length > 0) draft.insertAfter(block.kept.at(-1)?.last ?? keptAt, arriving);
  else if (block.kept.every((line) => absorbed.has(line) && leftOf(line).length === 0)) {
    draft.rewrite({ first: keptAt, last: keptAt });
  }
}

/** Takes a block out of its file, leaving any comments. */
export function removeBlock(draft: Draft, block: Block): void {
  const heading = block.keptAt === undefined ? [] : [{ first: block.keptAt, last: block.keptAt }];
  for (const line of [block, ...block.lines, ...heading, ...block.kept]) draft.rewrite(line);
}
