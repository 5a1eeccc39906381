import {
  foldName,
  type Sheet,
  showAs,
  showType,
  type Table,
  toJson,
  type Value,
} from "@houserule/engine";
import {
  bareName,
  type Declaration,
  type Description,
  declarationsOf,
  describeEntry,
  describeSheet,
  entriesCalled,
  fieldValues,
  isCalled,
  namesOf,
  proseFor,
  unknownName,
} from "@houserule/packs/reference";
import type { Seating } from "@houserule/packs/table";
import type { Reply } from "../invocation.ts";
import type { Rules } from "../rules/rules.ts";
import { descriptionLines, quotedRules } from "../terminal/descriptions.ts";
import { definitions, paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

/** Everything of that name. A character hides whatever the rules call the same. */
export async function lookUp(
  rules: Rules,
  seating: Seating,
  typed: string,
  json: boolean,
): Promise<Reply> {
  const { table } = seating;
  const name = bareName(typed);
  const sheet = seating.find(name);
  if (sheet) return sheetReply(seating, sheet);
  const entries = entriesCalled(table.catalogue, name);
  // Reading the rules text is the slow part, and a script that found its entry needs none.
  const declarations = json && entries.length > 0 ? [] : declarationsOf(await rules.layered());
  const found = [
    ...entries.map((entry) => ({
      description: describeEntry(table, entry),
      source: declarations.find(
        (each) => each.name === entry.name && foldName(each.kind) === foldName(entry.kind),
      ),
    })),
    ...declarations
      .filter((each) => !each.isEntry && isCalled(each, name))
      .map((source) => ({ description: describeDeclared(table, source), source })),
  ];
  if (found.length === 0) {
    throw unknownName("entry, kind, lookup or option", name, [
      ...seating.names,
      ...namesOf(declarations),
    ]);
  }
  return {
    json: { entries: found.map(({ description }) => asJson(description)) },
    lines: paragraphs(
      ...found.flatMap(({ description, source }) => [
        descriptionLines(description),
        quotedRules(source?.lines() ?? []),
      ]),
    ),
  };
}

/** A sheet in play, with its problems and whatever its file keeps that the rules have no place for. */
export function sheetReply(seating: Seating, sheet: Sheet): Reply {
  const description = describeSheet(seating.table, sheet);
  const kept = seating.keptOf(sheet).map(({ field, text }) => ({ field, value: text }));
  const entry = { ...asJson(description), kept, file: seating.characters.get(sheet) };
  const keptLines = definitions(kept.map(({ field, value }) => [field, value]));
  return {
    json: { ...entry, entries: [entry] },
    lines: paragraphs(
      descriptionLines(description),
      kept.length > 0
        ? [colours.bold("Kept, though the rules have no place for it"), ...keptLines]
        : [],
    ),
  };
}

function asJson({ kind, name, fields, prose, problems }: Description): object {
  return { kind, name, fields: fieldValues(fields), prose, problems };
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
          value: toJson(value),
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
