/** Entries and sheets as plain data, for whatever shows them. */
import {
  type Entry,
  type EntryInfo,
  Fault,
  type FieldInfo,
  type Json,
  problemsOf,
  proseOf,
  Refusal,
  readField,
  type Sheet,
  type Site,
  showAs,
  type Table,
  toJson,
} from "../internal.ts";

export interface FieldDescription {
  readonly name: string;
  readonly value: Json;
  /** In the game's words, with units and ranks. */
  readonly shown: string;
  readonly worked: boolean;
  /** A pool's top. */
  readonly top?: Json;
  /** Why it could not be worked out. */
  readonly fault?: string;
}

export interface Description {
  readonly kind: string;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly prose: string;
  /** All but those that need arguments or a holder. */
  readonly fields: readonly FieldDescription[];
  readonly problems: readonly string[];
  readonly site: Site | undefined;
}

type Failure = Fault | Refusal;

/** One field that cannot be worked out should not hide the rest of a sheet. */
export function tolerating<Result>(
  table: Table,
  work: () => Result,
  instead: (why: Failure) => Result,
) {
  try {
    return table.attempt(work);
  } catch (thrown) {
    if (thrown instanceof Fault || thrown instanceof Refusal) return instead(thrown);
    throw thrown;
  }
}

function needsHolder(failure: Failure): boolean {
  return failure instanceof Fault && failure.code === "not-held";
}

/** Nothing, for a field that needs arguments or a holder. */
export function describeField(
  table: Table,
  subject: Entry | Sheet,
  field: FieldInfo,
): FieldDescription[] {
  const { name, type, worked, top, parameters } = field;
  if (parameters?.length) return [];
  return tolerating<FieldDescription[]>(
    table,
    () => {
      const value = readField(table, subject, field);
      const plain = { name, worked, value: toJson(value, type), shown: showAs(table, value, type) };
      if (!top) return [plain];
      const limit = readField(table, subject, top);
      const shown = `${plain.shown} of ${showAs(table, limit, type)}`;
      return [{ ...plain, shown, top: toJson(limit) }];
    },
    (why) =>
      needsHolder(why) ? [] : [{ name, worked, value: null, shown: "?", fault: why.message }],
  );
}

export function describeFields(table: Table, subject: Entry | Sheet): FieldDescription[] {
  const { fields } = table.catalogue.kindOf(subject);
  // A sort may restate its parent's field; the index knows which of the two counts.
  const names = new Set(fields.all.map(({ name }) => name));
  return [...names].flatMap((name) => describeField(table, subject, fields.own(name) as FieldInfo));
}

/** A yes is told by its field's name alone. */
export function inBrief({ name, shown, value }: FieldDescription): string {
  return value === true ? name : `${name} ${shown}`;
}

/** The rules of legality that it breaks, or the fault that kept them from being tested. */
export function problemsWith(table: Table, subject: () => Entry | Sheet): readonly string[] {
  return tolerating(
    table,
    () => problemsOf(table, subject()),
    (why) => (needsHolder(why) ? [] : [why.message]),
  );
}

/** Prose that quotes a formula of the holder's has no words of its own to give. */
export function proseFor(table: Table, described: Parameters<typeof proseOf>[1]): string {
  return tolerating(
    table,
    () => proseOf(table, described),
    () => "",
  );
}

export function describeSheet(table: Table, sheet: Sheet): Description {
  return {
    kind: sheet.kind.name,
    name: sheet.name,
    aliases: [],
    prose: "",
    fields: describeFields(table, sheet),
    problems: problemsWith(table, () => sheet),
    site: undefined,
  };
}

/** An entry, or the table's copy of a ready-made sheet. */
export function describeEntry(table: Table, info: EntryInfo): Description {
  const subject = (): Entry | Sheet => table.subject(info);
  return table.apart(() => ({
    kind: table.catalogue.shelfOf(info).name,
    name: info.name,
    aliases: info.aliases ?? [],
    prose: proseFor(table, info),
    fields: tolerating(
      table,
      () => describeFields(table, subject()),
      () => [],
    ),
    problems: problemsWith(table, subject),
    site: table.locate(info.site),
  }));
}

/** Fields as `--json` gives them. A pool's top stands beside it as `health's top`. */
export function fieldValues(fields: readonly FieldDescription[]): Record<string, Json> {
  return Object.fromEntries(
    fields.flatMap(({ name, value, top }): [string, Json][] =>
      top === undefined
        ? [[name, value]]
        : [
            [name, value],
            [`${name}'s top`, top],
          ],
    ),
  );
}
