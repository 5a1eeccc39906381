import {
  foldName,
  type Sheet,
  showAs,
  showType,
  type Table,
  toJson,
  type Value,
} from "@houserule/engine/internal";
import {
  bareName,
  type Description,
  describeEntry,
  describeSheet,
  entriesCalled,
  fieldValues,
  type LaidOut,
  laidOut,
  namesOf,
  proseFor,
  unknownName,
} from "@houserule/engine/reference";
import type { Seating } from "@houserule/packs/table";
import type { Project } from "../rules/project.ts";
import { type Declaration, declarationsOf, isCalled } from "./declarations.ts";
import type { RulesLine } from "./quoted-lines.ts";

/** A value in a file that the rules have no place for. */
export interface Kept {
  readonly field: string;
  readonly value: string;
}

/** Anything in the rules or at the table, with the lines that declare it. */
export interface Found extends Description {
  readonly lines: readonly RulesLine[];
  /** Of a sheet that the rules lay out. */
  readonly layout?: LaidOut | undefined;
  /** Of a sheet in play: its file, and what is kept there. */
  readonly stored?: {
    readonly file: string | undefined;
    readonly kept: readonly Kept[];
  };
}

export interface Wanted {
  /** `Spell: Charm` looks in one kind. */
  readonly name: string;
  /** A ready-made sheet as play has left it. */
  readonly inPlay?: boolean | undefined;
  /** An entry's lines are not wanted. Reading the rules text is the slow part. */
  readonly unquoted?: boolean | undefined;
}

/** Everything of that name. A character hides whatever the rules call the same. */
export async function lookUp(project: Project, wanted: Wanted): Promise<Found[]> {
  const campaign = await project.campaign();
  const seating = wanted.inPlay ? campaign.seat() : campaign.guests().seating;
  const { table } = seating;
  const name = bareName(wanted.name);
  const sheet = seating.find(name);
  if (sheet) return [foundSheet(seating, sheet)];
  const entries = entriesCalled(table.catalogue, name);
  const declarations =
    wanted.unquoted && entries.length > 0 ? [] : declarationsOf(await project.build.layered());
  const found = [
    ...entries.map((entry) => {
      const source = declarations.find(
        (each) => each.name === entry.name && foldName(each.kind) === foldName(entry.kind),
      );
      const described = describeEntry(table, entry);
      const isSheet = !entry.entry && described.fields.length > 0;
      const layout = isSheet
        ? table.apart(() => laidOut(table.subject(entry) as Sheet))
        : undefined;
      return { ...described, layout, lines: source?.lines() ?? [] };
    }),
    ...declarations
      .filter((each) => !each.isEntry && isCalled(each, name))
      .map((source) => ({ ...describeDeclared(table, source), lines: source.lines() })),
  ];
  if (found.length > 0) return found;
  const known = [...seating.names, ...namesOf(declarations)];
  throw unknownName("entry, kind, lookup or option", name, known);
}

export function keptOf(seating: Seating, sheet: Sheet): Kept[] {
  return seating.keptOf(sheet).map(({ field, text }) => ({ field, value: text }));
}

export function foundSheet(seating: Seating, sheet: Sheet): Found {
  const stored = { kept: keptOf(seating, sheet), file: seating.characters.get(sheet) };
  return { ...describeSheet(seating.table, sheet), layout: laidOut(sheet), lines: [], stored };
}

/** A sheet in play is given at the top as well. */
export function foundAsJson(found: readonly Found[]): object {
  const entries = found.map(({ kind, name, fields, prose, problems, stored }) => ({
    kind,
    name,
    fields: fieldValues(fields),
    prose,
    problems,
    ...stored,
  }));
  return { ...(found[0]?.stored && entries[0]), entries };
}

/** A kind shows its fields' types, and an option its present value; the rest are their lines. */
function describeDeclared(
  table: Table,
  { kind, name, owner, otherNames }: Declaration,
): Description {
  const { kinds, options } = table.catalogue;
  const option = kind === "option" ? options.find(name) : undefined;
  const shape = kind === "kind" || kind === "sheet" ? kinds.find(name) : undefined;
  const members = owner === undefined ? undefined : table.catalogue.kind(owner);
  const described =
    option ?? shape ?? members?.[kind === "action" ? "actions" : "fields"].find(name);
  const value: Value = option ? Reflect.get(table.options as object, option.key) : null;
  const fields = option
    ? [
        {
          name: "value",
          value: toJson(value, option.type),
          shown: showAs(table, value, option.type),
          worked: false,
        },
      ]
    : (shape?.fields ?? []).map(({ name, type, worked }) => {
        return { name, value: showType(type), shown: showType(type), worked };
      });
  return {
    kind: owner === undefined ? kind : `${kind} of ${owner}`,
    name,
    aliases: otherNames,
    prose: described ? proseFor(table, described) : "",
    fields,
    problems: [],
    site: undefined,
  };
}
