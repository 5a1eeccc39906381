/** Every value that a sheet shows under one version of the rules. */
import {
  type Catalogue,
  Entry,
  type FieldInfo,
  isList,
  type Json,
  ORIGINAL,
  readField,
  required,
  Sheet,
  showAs,
  type Table,
  toJson,
  type Value,
  type ValueType,
} from "@houserule/engine/internal";
import { spell, tolerating } from "@houserule/engine/reference";

export interface Figure {
  /** `health's top`, `resistance(Fire)`, `Long sword's damage`. */
  readonly label: string;
  readonly value: Json;
  readonly shown: string;
  /** With times and givers, or in the smallest unit: for a change that `shown` would hide. */
  readonly inFull: string;
  /** The same in both versions, if only names have changed. */
  readonly meaning: string;
  /** It is one of the sheet's own fields, and so worth telling of when it comes or goes. */
  readonly isOwn: boolean;
  /** For `attack bonus(Pike)` where the sheet has no pike, and `slots(3)`: the name alone. */
  readonly aside: string | undefined;
}

/** A field that takes a number, such as the slots of a circle, is asked about these. */
const SMALL_NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** Past this many ways to ask one field, it is asked only about the entries that the sheet has. */
const MOST_ASKED = 1000;

export class Figures {
  /** By a key that is the same in both versions. */
  readonly byKey = new Map<string, Figure>();
  private readonly sheet: Sheet;
  private readonly newer: Catalogue | undefined;
  private readonly heldIds: ReadonlySet<number>;

  /** For a sheet of the older game, `newer` says what each name has become. */
  constructor(sheet: Sheet, newer?: Catalogue) {
    this.sheet = sheet;
    this.newer = newer;
    const fieldsOf = (subject: Sheet | Entry) => sheet.table.catalogue.kindOf(subject).fields.all;
    const held = fieldsOf(sheet)
      .flatMap((field) => (field.parameters?.length ? [] : (this.read(sheet, field, []) ?? [])))
      .filter((item) => item instanceof Entry);
    this.heldIds = new Set(held.map(({ id }) => id));
    for (const subject of [sheet, ...held]) {
      for (const field of fieldsOf(subject)) {
        for (const given of this.waysToAsk(field)) this.add(subject, field, field, given);
        if (field.top) this.add(subject, field, field.top, []);
      }
    }
  }

  private waysToAsk({ parameters = [] }: FieldInfo): Value[][] {
    const all = parameters.map(({ type }) => this.samplesOf(type));
    const isFew =
      all.length < 2 || all.reduce((ways, { length }) => ways * length, 1) <= MOST_ASKED;
    return all
      .map((values) => values.filter((value) => isFew || !this.isForeign(value)))
      .reduce<Value[][]>(
        (ways, values) =>
          ways.slice(0, MOST_ASKED).flatMap((way) => values.map((value) => [...way, value])),
        [[]],
      );
  }

  private samplesOf(type: ValueType): readonly Value[] {
    switch (type.is) {
      case "entry":
        return this.sheet.table.catalogue
          .kind(type.kind)
          .entries.all.flatMap(({ entry }) => entry ?? []);
      case "sheet":
        return type.kind === this.sheet.kind.name ? [this.sheet] : [];
      case "one of":
        return type.options;
      case "truth":
        return [true, false];
      case "number":
        return SMALL_NUMBERS;
      case "optional":
        return [null, ...this.samplesOf(type.of)];
      case "fraction":
      case "dice":
      case "text":
      case "nothing":
      case "ranks":
      case "list":
        return [];
    }
  }

  private isForeign(value: Value): boolean {
    return value instanceof Entry && !this.heldIds.has(value.id);
  }

  /** Undefined for a field that cannot be worked out. */
  private read(subject: Sheet | Entry, field: FieldInfo, given: Value[]): Value | undefined {
    const { table } = this.sheet;
    const work = () => readField(table, subject, field, given);
    return tolerating<Value | undefined>(table, work, () => undefined);
  }

  /** `part` is the field itself or its top. */
  private add(subject: Sheet | Entry, field: FieldInfo, part: FieldInfo, given: Value[]): void {
    const value = this.read(subject, part, given);
    if (value === undefined) return;
    const { table } = this.sheet;
    const name = `${subject instanceof Entry ? `${subject.name}'s ` : ""}${field.name}`;
    const key = JSON.stringify([
      subject instanceof Entry && this.meaningOf(subject, false),
      this.presentName(subject, "fields", field.name),
      part === field,
      given.map((argument) => this.meaningOf(argument, false)),
    ]);
    const shown = field.parameters?.map(({ type }, place) =>
      showAs(table, given[place] ?? null, type),
    );
    const isAside = given.some((each) => typeof each === "number" || this.isForeign(each));
    this.byKey.set(key, {
      label:
        given.length > 0
          ? `${name}(${shown?.join(", ")})`
          : part === field
            ? name
            : `${name}'s top`,
      value: toJson(value, part.type),
      shown: showAs(table, value, part.type),
      inFull: inFull(table, value, part.type),
      meaning: JSON.stringify(this.meaningOf(value)),
      isOwn: subject === this.sheet && given.length === 0,
      aside: isAside ? name : undefined,
    });
  }

  private meaningOf(value: Value, asHeld = true): unknown {
    if (isList(value)) return value.map((item) => this.meaningOf(item));
    if (value instanceof Sheet && isNamedAsMade(value))
      return this.presentName(value, "entries", value.name);
    if (!(value instanceof Entry)) return toJson(value);
    const holding = asHeld && [value.rank, value.left, this.meaningOf(value.giver)];
    return [this.presentName(value, "entries", value.name), holding];
  }

  private presentName(subject: Sheet | Entry, among: "fields" | "entries", name: string): string {
    const kind = this.newer?.kinds.find(this.sheet.table.catalogue.kindOf(subject).info.name);
    const index = kind && this.newer?.kind(kind)[among];
    // What has gone must not be taken for that which has its name now.
    return index?.find(name)?.name ?? (index?.own(name) ? `removed: ${name}` : name);
  }
}

function inFull(table: Table, value: Value, type: ValueType): string {
  const spelt = spell(table, value, type, ({ name }) => name);
  const plain = required(type);
  const unit = "unit" in plain && plain.unit && table.catalogue.units.own(plain.unit)?.base;
  return unit ? `${spelt} (${showAs(table, value, { ...plain, unit })})` : spelt;
}

function isNamedAsMade({ table, id, name }: Sheet): boolean {
  return id !== ORIGINAL && name === table.catalogue.entry(id).name;
}
