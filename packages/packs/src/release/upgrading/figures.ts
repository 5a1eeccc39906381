/** Every value that a sheet shows under one version of the rules. */
import {
  type Catalogue,
  Entry,
  Fault,
  type FieldInfo,
  isList,
  type Json,
  Refusal,
  readField,
  type Sheet,
  showAs,
  toJson,
  type Value,
} from "@houserule/engine";
import { storedFields } from "../../campaign/stored/sheet-block.ts";

export interface Figure {
  /** `health's top`, `resistance(Fire)`, `Long sword's damage`. */
  readonly label: string;
  readonly value: Json;
  readonly shown: string;
  /** The same in both versions, if only names have changed. */
  readonly meaning: string;
  /** It is one of the sheet's own fields, and so worth telling of when it comes or goes. */
  readonly isOwn: boolean;
  /** For `attack bonus(Pike)` where the sheet has no pike: `attack bonus`. */
  readonly aside: string | undefined;
}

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
    const held = storedFields(sheet.kind)
      .map((field) => readField(sheet.table, sheet, field))
      .flatMap((value) => (isList(value) ? value : [value]))
      .filter((item) => item instanceof Entry);
    this.heldIds = new Set(held.map(({ id }) => id));
    for (const subject of [sheet, ...held]) {
      for (const field of sheet.table.catalogue.kindOf(subject).fields.all)
        this.addField(subject, field);
    }
  }

  private addField(subject: Sheet | Entry, field: FieldInfo): void {
    const [parameter, ...others] = field.parameters ?? [];
    if (parameter === undefined) {
      this.add(subject, field, field);
      if (field.top) this.add(subject, field, field.top);
    } else if (parameter.type.is === "entry" && others.length === 0) {
      const { entries } = this.sheet.table.catalogue.kind(parameter.type.kind);
      for (const { entry } of entries.all) this.add(subject, field, field, entry);
    }
  }

  /** `part` is the field itself or its top. */
  private add(subject: Sheet | Entry, field: FieldInfo, part: FieldInfo, argument?: Entry): void {
    const { table } = this.sheet;
    const name = `${subject instanceof Entry ? `${subject.name}'s ` : ""}${field.name}`;
    const present = this.presentName(subject, "fields", field.name);
    const owner = subject instanceof Entry && this.meaningOf(subject, false);
    const key = JSON.stringify([
      owner,
      present,
      part === field,
      argument && this.meaningOf(argument, false),
    ]);
    try {
      const value = table.attempt(() =>
        readField(table, subject, part, argument ? [argument] : []),
      );
      this.byKey.set(key, {
        label: argument ? `${name}(${argument.name})` : part === field ? name : `${name}'s top`,
        value: toJson(value, part.type),
        shown: showAs(table, value, part.type),
        meaning: JSON.stringify(this.meaningOf(value)),
        isOwn: subject === this.sheet && !argument,
        aside: argument && !this.heldIds.has(argument.id) ? name : undefined,
      });
    } catch (thrown) {
      // A field that cannot be worked out has no figure.
      if (!(thrown instanceof Fault || thrown instanceof Refusal)) throw thrown;
    }
  }

  private meaningOf(value: Value, withRank = true): unknown {
    if (isList(value)) return value.map((item) => this.meaningOf(item));
    if (!(value instanceof Entry)) return toJson(value);
    return [this.presentName(value, "entries", value.name), withRank && value.rank];
  }

  private presentName(subject: Sheet | Entry, among: "fields" | "entries", name: string): string {
    const kind = this.newer?.kinds.find(this.sheet.table.catalogue.kindOf(subject).info.name);
    return (kind && this.newer?.kind(kind)[among].find(name)?.name) ?? name;
  }
}
