import { type Json, showAs, showType, type Table, toJson, type Value } from "@houserule/engine";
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
import type { Define } from "../commands.ts";
import { joined } from "../flags.ts";
import { descriptionLines, quotedRules } from "../terminal/descriptions.ts";
import { paragraphs } from "../terminal/layout.ts";

export const define: Define = (command, call) =>
  command
    .argument("<name...>", 'anything that the rules declare; "Spell: Charm" looks in one kind')
    .action(async (words: string[]) => {
      const name = bareName(joined(words));
      const rules = await call.rules();
      const { table, company } = await rules.seat();
      const character = company.find(name);
      const entries = entriesCalled(table.catalogue, name);
      const found = [
        ...(character ? [describeSheet(table, character)] : []),
        ...entries.map((entry) => describeEntry(table, entry)),
      ];
      // Reading the rules text is the slow part, and a script that found its entry needs none.
      const declarations =
        call.json && found.length > 0 ? [] : declarationsOf((await rules.compilation()).layered);
      const others = declarations.filter((each) => !each.isEntry && isCalled(each, name));
      if (found.length + others.length === 0) {
        throw unknownName("entry, kind, lookup or option", name, [
          ...company.names,
          ...namesOf(declarations),
        ]);
      }
      const sources = [
        ...(character ? [undefined] : []),
        ...entries.map(({ kind, name }) =>
          declarations.find(
            (each) =>
              each.isEntry &&
              each.name === name &&
              isCalled({ ...each, name: each.kind, otherNames: [] }, kind),
          ),
        ),
        ...others,
      ];
      const all = [...found, ...others.map((each) => describeDeclared(table, each))];
      call.answer({ entries: all.map(asJson) }, () =>
        paragraphs(
          ...all.flatMap((each, at) => [
            descriptionLines(each),
            quotedRules(sources[at]?.lines() ?? []),
          ]),
        ),
      );
    });

function asJson({ kind, name, fields, prose, problems }: Description): Json {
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
