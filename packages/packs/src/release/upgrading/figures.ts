/** Every value that a sheet shows under one version of the rules. */
import {
  Entry,
  Fault,
  type FieldInfo,
  isList,
  type Json,
  type KindView,
  Refusal,
  readField,
  type Sheet,
  showAs,
  type Table,
  toJson,
  type Value,
} from "@houserule/engine";

export interface Figure {
  /** `health's top`, `resistance(Fire)`, `Long sword's damage`. */
  readonly label: string;
  readonly value: Json;
  readonly shown: string;
  /** The same in both versions, if only names have changed. */
  readonly meaning: string;
  /** Whether it is one of the sheet's own fields, and so worth telling of when it comes or goes. */
  readonly isOwn: boolean;
}

/** `names` is the newer game's: it gives both versions' figures the same keys. */
export function figuresOf(
  sheet: Sheet,
  names: Table["catalogue"],
  isNewer: boolean,
): Map<string, Figure> {
  const { table } = sheet;
  const figures = new Map<string, Figure>();
  const viewIn = (kind: string): KindView | undefined => {
    const info = names.kinds.find(kind);
    return info && names.kind(info);
  };
  const keyOf = ({ id, name }: Entry) =>
    isNewer ? name : (viewIn(table.catalogue.entry(id).kind)?.entries.find(name)?.name ?? name);
  const meaningOf = (value: Value): unknown =>
    value instanceof Entry
      ? [keyOf(value), value.rank]
      : isList(value)
        ? value.map(meaningOf)
        : toJson(value);

  function add(
    subject: Sheet | Entry,
    field: FieldInfo,
    key: string,
    label: string,
    given: Value[],
  ): Value | undefined {
    try {
      const value = table.attempt(() => readField(table, subject, field, given));
      const shown = showAs(table, value, field.type);
      const isOwn = subject === sheet && given.length === 0;
      figures.set(key, {
        label,
        value: toJson(value, field.type),
        shown,
        meaning: JSON.stringify(meaningOf(value)),
        isOwn,
      });
      return value;
    } catch (thrown) {
      if (thrown instanceof Fault || thrown instanceof Refusal) return undefined;
      throw thrown;
    }
  }

  function addFields(subject: Sheet | Entry, keyPrefix: string, prefix: string): Entry[] {
    const { fields, info } = table.catalogue.kindOf(subject);
    return fields.all.flatMap((field) => {
      const { name, top, parameters = [] } = field;
      const key =
        keyPrefix + (isNewer ? name : (viewIn(info.name)?.fields.find(name)?.name ?? name));
      const [parameter, ...others] = parameters;
      if (parameter?.type.is === "entry" && others.length === 0) {
        for (const { entry } of table.catalogue.kind(parameter.type.kind).entries.all) {
          if (entry)
            add(subject, field, `${key}(${keyOf(entry)})`, `${prefix}${name}(${entry.name})`, [
              entry,
            ]);
        }
      }
      if (parameter) return [];
      const value = add(subject, field, key, prefix + name, []) ?? null;
      if (top) add(subject, top, `${key}'s top`, `${prefix}${name}'s top`, []);
      return field.storage
        ? (isList(value) ? value : [value]).filter((item) => item instanceof Entry)
        : [];
    });
  }

  for (const held of addFields(sheet, "", ""))
    addFields(held, `${keyOf(held)}'s `, `${held.name}'s `);
  return figures;
}
