/** A sheet laid out for reading, as its rules say, or else by how they declare it. */
import { type Compilation, type LayeredMember, nameKey } from "@houserule/compiler";
import {
  type Entry,
  explaining,
  type FieldInfo,
  isList,
  type KindInfo,
  readField,
  required,
  Sheet,
  type Step,
  show,
  UNTIMED,
  type ValueType,
} from "@houserule/engine/internal";
import {
  described,
  FEW_ENTRIES,
  type FieldDescription,
  groupsOf,
  problemsWith,
  proseFor,
  type Reading,
  readingsOf,
  unplacedFields,
  worthShowing,
} from "@houserule/engine/reference";
import { type Seating, showTime, valuesOf } from "@houserule/packs/table";
import { passOver } from "../rules/failure.ts";
import type { Project } from "../rules/project.ts";
import { called, chapterAt } from "./passages.ts";

export interface Held {
  readonly name: string;
  readonly rank: number | undefined;
  readonly left: string | undefined;
}

export interface Source {
  readonly field: string;
  readonly argument?: string | undefined;
  /** It is a formula of the layout's, and `field` is its label. */
  readonly isFormula?: boolean;
}

export interface SheetField extends FieldDescription {
  /** A `score` is one of a family, such as an attribute, and a `trait` holds one entry, such as a race.
   * One that is `applied` takes an entry, as a skill's score does. */
  readonly look: "pool" | "score" | "trait" | "list" | "applied" | "line";
  readonly label: string;
  /** Where the rules put it, if they say. */
  readonly place?: "top" | "section" | "nowhere";
  /** The title of its section, or else of the chapter that declares it. */
  readonly chapter: string;
  /** The field that it is, and the entry that it was asked about. */
  readonly source: Source;
  readonly items: readonly Held[];
  /** It is not worth the room: 0, none, a plain yes, or a long list of possibilities. */
  readonly dull: boolean;
  /** Without the house rules, where that is otherwise. */
  readonly before: string | undefined;
}

export interface SheetView {
  readonly name: string;
  readonly kind: string;
  readonly prose: string;
  readonly isCharacter: boolean;
  readonly canAdvance: boolean;
  readonly fields: readonly SheetField[];
  readonly problems: readonly string[];
  /** Values in its file that the rules have no place for. */
  readonly kept: readonly string[];
}

export interface Who {
  readonly name: string;
  /** A ready-made sheet as play has left it, not fresh. */
  readonly inPlay?: boolean;
}

async function seatingFor(project: Project, { inPlay }: Who, explaining = false): Promise<Seating> {
  const campaign = await project.campaign({ explaining });
  return inPlay ? campaign.seat() : campaign.guests().seating;
}

export async function sheet(project: Project, who: Who): Promise<SheetView> {
  const base = project.build.isBare ? undefined : await project.asWritten();
  const seating = await seatingFor(project, who);
  const subject = seating.sheet(who.name);
  const { table, kind, name } = subject;
  // It may need the house rules.
  const earlier =
    base &&
    (await seatingFor(base, who)
      .then((each) => each.sheet(who.name))
      .catch(passOver));
  // A field that the house rules change stays in the chapter where the game has it.
  const both = await Promise.all([project, base ?? project].map((each) => each.compilation()));
  const homes = new Map(both.flatMap((rules) => homesIn(rules, kind.name)));
  const before = new Map(
    earlier &&
      everyReading(earlier).map((each) => [keyOf(sourceOf(each, earlier.kind)), each.shown]),
  );
  const viewOf = (reading: Reading): SheetField => {
    const { field, label } = reading;
    const source = sourceOf(reading, kind);
    const home = homes.get(nameKey(field.name));
    const was = [field.name, ...(field.formerNames ?? [])]
      .map((name) => before.get(keyOf({ ...source, field: name })))
      .find((shown) => shown !== undefined);
    return {
      ...described(reading),
      label,
      look: lookOf(field, home?.member),
      chapter: (home && chapterAt(home.rules, home.member.span)) ?? kind.name,
      source,
      items: reading.fault ? [] : itemsOf(subject, field),
      dull: true,
      before: was === reading.shown ? undefined : was,
    };
  };
  const groups = groupsOf(subject, "sheet");
  const placed = groups.flatMap(({ place, title, readings }) => {
    const shown = new Set(worthShowing(readings));
    return readings.map((reading): SheetField => {
      const view = { ...viewOf(reading), chapter: title, dull: !shown.has(reading) };
      return { ...view, place: place === "top" ? "top" : "section" };
    });
  });
  const usual = unplacedFields(subject).flatMap((field) =>
    readingsOf(subject, field).map((reading, _, readings): SheetField => {
      const view = viewOf(reading);
      const allAlike = readings.length > 1 && readings.every(({ shown }) => shown === view.shown);
      const isLong = field.worked && view.items.length > FEW_ENTRIES;
      return { ...view, dull: saysNothing(view) || allAlike || isLong };
    }),
  );
  const internal = kind.fields
    .filter(({ name }) => kind.sheet?.layout?.hidden.includes(name))
    .flatMap((field) => readingsOf(subject, field))
    .map((reading): SheetField => ({ ...viewOf(reading), chapter: "Internal", place: "nowhere" }));
  const fields = [...placed, ...usual, ...internal];
  return {
    name,
    kind: kind.name,
    prose: subject.id < 0 ? "" : proseFor(table, table.catalogue.entry(subject.id)),
    isCharacter: seating.characters.has(subject),
    canAdvance: table.catalogue.kind(kind).actions.find("advance") !== undefined,
    fields,
    problems: problemsWith(table, () => subject),
    kept: seating.keptOf(subject).map(({ field, text }) => `${field}: ${text}`),
  };
}

function saysNothing({ value, shown, top, worked, fault }: FieldDescription): boolean {
  if (fault) return false;
  return top === undefined ? !value || !shown || (value === true && worked) : !top;
}

function isFormula({ field }: Reading, { fields }: KindInfo): boolean {
  return !fields.includes(field);
}

function sourceOf(reading: Reading, kind: KindInfo): Source {
  const { field, argument } = reading;
  return { field: field.name, argument: argument?.name, isFormula: isFormula(reading, kind) };
}

function keyOf({ field, argument, isFormula = false }: Source): string {
  return JSON.stringify([nameKey(field), argument, isFormula]);
}

/** Its fields, and the formulas that its layout shows. */
function everyReading(subject: Sheet): Reading[] {
  const { kind } = subject;
  const shown = groupsOf(subject, "sheet").flatMap(({ readings }) => readings);
  return [
    ...kind.fields.flatMap((field) => readingsOf(subject, field)),
    ...shown.filter((reading) => isFormula(reading, kind)),
  ];
}

function homesIn(
  rules: Compilation,
  kind: string,
): [string, { rules: Compilation; member: LayeredMember }][] {
  const members = rules.layered.kinds.find(called(kind))?.members ?? [];
  return members.flatMap((member) =>
    member.is === "stored" || member.is === "pool" || member.is === "worked"
      ? [[member.name.key, { rules, member }]]
      : [],
  );
}

function lookOf(
  { type, top, name, worked, parameters }: FieldInfo,
  member: LayeredMember | undefined,
): SheetField["look"] {
  const { is } = required(type);
  if (top) return "pool";
  if (parameters?.length) return "applied";
  if (is === "list" || is === "ranks") return "list";
  if (type.is === "number" && member?.binding?.entry.key === nameKey(name)) return "score";
  return is === "entry" && !worked ? "trait" : "line";
}

function itemsOf(subject: Sheet, field: FieldInfo): Held[] {
  const { table } = subject;
  const type = required(field.type);
  if (type.is !== "ranks" && !(type.is === "list" && type.of.is === "entry")) return [];
  const value = table.evaluate(() => readField(table, subject, field));
  return (isList(value) ? (value as readonly Entry[]) : []).map(({ name, rank, left }) => ({
    name,
    rank: type.is === "ranks" ? rank : undefined,
    left: left === UNTIMED ? undefined : showTime(table, left),
  }));
}

export interface Reasons {
  readonly prose: string;
  readonly steps: readonly Step[];
  /** For a stored field: what it can hold, or each of its items can, where that can be listed. */
  readonly choices: readonly string[] | undefined;
  readonly holds: "one" | "list" | "ranks";
}

export async function why(project: Project, asked: Source & { who: Who }): Promise<Reasons> {
  const seating = await seatingFor(project, asked.who, true);
  const subject = seating.sheet(asked.who.name);
  const { table, kind } = subject;
  const reading = everyReading(subject).find(
    (each) => keyOf(sourceOf(each, kind)) === keyOf(asked),
  );
  const field = reading?.field ?? table.catalogue.field(kind, asked.field);
  const { name, site, type, top } = field;
  const { steps } = explaining(table, () => {
    const { trace } = table;
    if (asked.isFormula) trace?.formula(name, site, type, () => readField(table, subject, field));
    else trace?.field(subject, name, reading?.argument ? [reading.argument] : [], false);
    if (top) trace?.field(subject, name, [], true);
  });
  const list = required(type);
  const holds = list.is === "list" || list.is === "ranks" ? list.is : "one";
  const isSettable = field.storage && !field.storage.owned;
  const choices = isSettable ? choicesFor(seating, holds === "one" ? type : list) : undefined;
  return { prose: proseFor(table, field), steps, choices, holds };
}

function choicesFor(seating: Seating, type: ValueType): string[] | undefined {
  const item: ValueType =
    type.is === "ranks" ? { is: "entry", kind: type.kind } : type.is === "list" ? type.of : type;
  if (item !== type && item.is !== "entry") return undefined;
  return valuesOf(seating, item)?.map((value) =>
    value instanceof Sheet ? seating.nameOf(value) : show(value),
  );
}
