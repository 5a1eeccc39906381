/** A game's data for other programs, with values as `--json` gives them. */
import { type Compilation, type Entry, type Lookup, syntaxOf } from "@houserule/compiler";
import { formatDice } from "@houserule/dice";
import {
  call,
  type FieldInfo,
  type Json,
  type KindInfo,
  showType,
  toJson,
  type Value,
} from "@houserule/engine/internal";
import { describeEntry, fieldValues, proseFor } from "@houserule/engine/reference";
import { type Block, type OutputFile, plainText } from "../book.ts";
import { entryRules } from "../compose/entries.ts";
import { readLookup } from "../compose/lookups.ts";
import { proseAsTyped } from "../compose/prose.ts";
import { type Settings, Source } from "../compose/source.ts";
import { lineText, textOf } from "../places.ts";

/** Rises when a key is removed or changes its meaning. */
const FORMAT = 1;

export function jsonOf(compilation: Compilation, settings: Settings = {}): OutputFile[] {
  const source = new Source(compilation, settings);
  const { table, program } = source;
  const { game } = table;

  const fieldOf = (field: FieldInfo): Json => ({
    name: field.name,
    type: showType(field.type),
    worked: field.worked,
    parameters: field.parameters?.map(({ name }) => name) ?? [],
    prose: proseFor(table, field),
  });
  const kindOf = (kind: KindInfo): Json => ({
    name: kind.name,
    sheet: kind.sheet !== undefined,
    parent: kind.parent ?? null,
    prose: proseFor(table, kind),
    fields: kind.fields.map(fieldOf),
  });
  const entryOf = (entry: Entry): Json => {
    const { kind, name, aliases, fields } = describeEntry(table, source.infoOf(entry));
    return {
      kind,
      sort: entry.kind.name,
      name,
      aliases,
      formerNames: entry.formerNames,
      prose: proseAsTyped(source, syntaxOf(entry).prose, entry),
      fields: fieldValues(fields),
      rules: entryRules(source, entry).flatMap(sentencesIn),
    };
  };
  const data = {
    format: FORMAT,
    name: compilation.pack.name,
    version: compilation.pack.version ?? null,
    packs: game.packs.map(({ name, version = null }) => ({ name, version })),
    units: game.units.map(({ name, plural, base, size }) => ({
      name,
      plural,
      base,
      size: call(size, table),
    })),
    options: game.options.map((option) => ({
      name: option.name,
      type: showType(option.type),
      value: toJson((table.options as Record<string, Value>)[option.key] ?? null, option.type),
      prose: proseFor(table, option),
    })),
    kinds: game.kinds.map(kindOf),
    entries: program.entries.map(entryOf),
    lookups: program.lookups.map((lookup) => lookupOf(source, lookup)),
  };
  return [{ path: "rules.json", text: `${JSON.stringify(data, null, 2)}\n` }];
}

function sentencesIn(block: Block): string[] {
  if (block.is === "list") return block.lines.map(lineText);
  if (block.is !== "grid") return [textOf(block)];
  return block.rows.map(({ cells }) => `${block.header[0]} ${cells.map(plainText).join(": ")}`);
}

function lookupOf(source: Source, lookup: Lookup): Json {
  const { syntax, dice, header, lines } = readLookup(source, lookup);
  const [key = "", ...columns] = header;
  const end = (bound: number): Json => (Number.isFinite(bound) ? bound : null);
  return {
    name: lookup.name,
    prose: proseAsTyped(source, syntax.prose),
    dice: dice ? formatDice(dice) : null,
    key,
    columns,
    rows: lines.map(({ range, key: words, cells }) => ({
      key: range ? { from: end(range.from), to: end(range.to) } : plainText(words),
      values: cells.map(({ worked, words }) =>
        worked ? toJson(worked.value, worked.type) : { formula: plainText(words) },
      ),
    })),
  };
}
