/** A Foundry VTT v13 module, as documents. Making its LevelDB folders is left to the caller. */
import type { Compilation } from "@houserule/compiler";
import type { OutputFile } from "../../book.ts";
import { composeFrom } from "../../compose/compose.ts";
import { type Settings, Source } from "../../compose/source.ts";
import { html } from "../../html/markup.ts";
import { Ids, type Stored } from "./ids.ts";
import { journalsOf } from "./journals.ts";
import { rollTableOf } from "./tables.ts";

export interface Compendium {
  /** Of its folder, inside the module. */
  readonly path: string;
  readonly documents: readonly Stored[];
}

export interface FoundryModule {
  /** Foundry finds a module only in a folder of this name. */
  readonly id: string;
  readonly files: readonly OutputFile[];
  readonly compendiums: readonly Compendium[];
}

/** Foundry's theme gives the fonts and colours. */
const STYLE = `.journal-page-content :is(dl.facts, dl.figures) div { display: inline-block; margin-right: 0.8em; }
.journal-page-content :is(dl.facts, dl.figures) :is(dt, dd) { display: inline; margin: 0; }
`;

export function foundryModuleOf(compilation: Compilation, settings: Settings = {}): FoundryModule {
  const source = new Source(compilation, settings);
  const book = composeFrom(source, { procedures: true, ...settings });
  const { name, version = "0.0.0" } = compilation.pack;
  const ids = new Ids();
  const latin = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const id = latin?.join("-") ?? `rules-${ids.of(name)}`;

  const { journals, writer } = journalsOf(book, `${id}.rulebook`, ids);
  // A renamed table keeps its id, even where a new one has taken its old name.
  const lookups = source.program.lookups.toSorted(
    (a, b) => b.formerNames.length - a.formerNames.length,
  );
  const tables = lookups.flatMap((lookup) => rollTableOf(source, lookup, writer, ids) ?? []);
  const packs = [
    { name: "rulebook", label: book.title, type: "JournalEntry", documents: journals },
    { name: "tables", label: `${book.title}: tables`, type: "RollTable", documents: tables },
  ]
    .filter(({ documents }) => documents.length > 0)
    .map((pack) => ({ ...pack, path: `packs/${pack.name}` }));
  const manifest = {
    id,
    title: book.title,
    description: html`<p>The rules of ${book.title}, as journals and roll tables.</p>`.source,
    version,
    compatibility: { minimum: "13", verified: "13" },
    styles: ["rulebook.css"],
    packs: packs.map(({ name, label, path, type }) => ({ name, label, path, type })),
  };
  return {
    id,
    files: [
      { path: "module.json", text: `${JSON.stringify(manifest, null, 2)}\n` },
      { path: "rulebook.css", text: STYLE },
    ],
    compendiums: packs.map(({ path, documents }) => ({ path, documents })),
  };
}
