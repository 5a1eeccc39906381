/** What each declaration puts on the page. */

import {
  type Entry,
  type Func,
  globalOf,
  isNamed,
  memberOf,
  type Option,
  type Span,
  type Syntax,
  syntaxOf,
  type Unit,
} from "@houserule/compiler";
import { call, type Value } from "@houserule/engine/internal";
import { type Block, type Card, listOf, plainText, type Rich } from "../book.ts";
import { effectsOf } from "../words/effects.ts";
import type { Anchored } from "../words/names.ts";
import { capital, listed, rich, sentence, sentences, strong } from "../words/rich.ts";
import { entryCard, entryTable, entryWorkings } from "./entries.ts";
import { exampleCard } from "./examples.ts";
import { fieldLines, playersPart, workingsOf } from "./kinds.ts";
import { lookupCard } from "./lookups.ts";
import { Placing, type Stretch } from "./placing.ts";
import { proseBlocks, proseLine } from "./prose.ts";
import { definitionLine } from "./rules.ts";
import { nameOn } from "./signposts.ts";
import type { Source } from "./source.ts";
import { valueWords } from "./values.ts";

type Definition = Syntax.Declaration & { readonly is: "lookup" | "option" | "unit" | "worked" };

export class Declarations {
  readonly failedExamples: string[] = [];
  readonly lostExamples: string[] = [];
  /** For the appendix, by the title of the section that each belongs to. */
  readonly #workings: { readonly section: string; readonly blocks: () => Block[] }[] = [];
  readonly #source: Source;
  readonly #placing: Placing;
  readonly #examples: ReadonlyMap<Span, number>;

  constructor(source: Source) {
    this.#source = source;
    this.#placing = new Placing(source);
    this.#examples = new Map(
      source.compilation.layered.examples.map(({ declaration }, at) => [declaration.span, at]),
    );
  }

  blocksOf(line: Syntax.Declaration, stretch: Stretch): Block[] {
    const source = this.#source;
    const placing = this.#placing;
    switch (line.is) {
      case "entry":
        return placing.entriesAt([line.span]).map((entry) => entryCard(source, entry));
      case "table":
        return this.#table(line, placing.entriesAt(line.rows.map(({ span }) => span)));
      case "spreadsheet":
        return this.#table(line, placing.importedBy(line));
      case "lookup":
      case "option":
      case "unit":
      case "worked":
        return this.#definition(line, stretch);
      case "kind":
      case "sheet":
        return this.#kind(line, stretch);
      case "extend":
        return [
          ...proseBlocks(source, line.extension.prose),
          ...this.#kind(line.extension, stretch),
        ];
      case "encounter":
        return this.#encounter(line, stretch);
      case "example":
        return this.#example(line);
      case "change":
        return this.#change(line.changed, stretch);
      case "remove":
        return this.#notice(line, rich`${subjectName(line.subject)} is no longer in the game`);
      case "rename":
        return this.#notice(
          line,
          rich`${subjectName(line.subject)} is now called ${strong(line.to.text)}`,
        );
      case "change every":
        return [...proseBlocks(source, line.prose), ...this.#notice(line, this.#sweepWords(line))];
      case "label":
        return this.#notice(
          line,
          rich`Bonuses of ${strong(line.name.text)} ${line.stacks ? "add up" : "do not add up"}`,
        );
      case "change section":
      case "reword":
      case "broken":
      case "prose":
      case "heading":
      case "uses":
        return [];
    }
  }

  /** Every rule in full, section by section. What the chapters have anchored is not anchored again. */
  appendix(): { readonly section: string; readonly blocks: readonly Block[] }[] {
    const source = this.#source;
    const entries = [...source.abridged].map((entry): Card => {
      const blocks = entryWorkings(source, entry, syntaxOf(entry).members);
      const note = source.names.of(entry.kind);
      return { is: "card", role: "procedure", title: entry.name, note, blocks };
    });
    const sections = this.#workings.map(({ section, blocks }) => ({ section, blocks: blocks() }));
    return [...sections, { section: "Entries", blocks: entries }].filter(
      ({ blocks }) => blocks.length > 0,
    );
  }

  #notice({ span }: { readonly span: Span }, clause: Rich): Block[] {
    return this.#source.isHouseRule(span) ? listOf("bullets", [{ text: sentence(clause) }]) : [];
  }

  #sweepWords({ kind, condition, members }: Syntax.Sweep): Rich {
    const wording = this.#source.wordingAs("it");
    const all: Syntax.Formula = { is: "all", span: kind.span, name: kind };
    const fitting = wording.phrase(
      condition ? { is: "where", span: kind.span, list: all, condition } : all,
    );
    const fields = members.flatMap((line) => (line.is === "value" ? [[line.name.text]] : []));
    return rich`changed: ${fields.length > 0 ? rich`the ${listed(fields)} of ` : ""}${fitting}`;
  }

  /** Entries that no declaration has brought in. */
  leftOver(): Block[] {
    return this.#placing.unplacedEntries().map((entry) => entryCard(this.#source, entry));
  }

  #table(
    line: Syntax.TableDeclaration | Syntax.SpreadsheetDeclaration,
    entries: readonly Entry[],
  ): Block[] {
    const [first] = entries;
    const fields = first && this.#source.table.catalogue.kind(first.kind.name).fields;
    const header = line.header.flatMap(({ text }) => fields?.find(text)?.name ?? []);
    return [...proseBlocks(this.#source, line.prose), ...entryTable(this.#source, entries, header)];
  }

  #kind(line: Syntax.KindDeclaration, stretch: Stretch): Block[] {
    const source = this.#source;
    const kind = globalOf(source.program, line);
    if (kind?.is !== "kind" && kind?.is !== "sheet") return [];
    const layered = syntaxOf(kind);
    const describes = layered.span === line.span && this.#placing.claim(kind);
    const members = this.#placing.membersOf(kind, line, stretch);
    const blocks = playersPart(source, kind, members, stretch.prose);
    this.#workings.push({
      section: stretch.section,
      blocks: () => workingsOf(source, kind, members),
    });
    const [first, ...rest] = describes ? proseBlocks(source, layered.prose) : [];
    // Such prose often leaves its subject to the line above it.
    const lead = strong(`${capital(source.names.of(kind))}.`);
    const opening =
      first?.is === "paragraph" ? { ...first, text: rich`${lead} ${first.text}` } : first;
    return [...(opening ? [opening, ...rest] : []), ...blocks];
  }

  #definition(line: Definition, stretch: Stretch): Block[] {
    const thing = globalOf(this.#source.program, line);
    const sort = line.is === "worked" ? "function" : line.is;
    if (thing?.is !== sort || !this.#placing.claim(thing)) return [];
    if (thing.is === "lookup") return [lookupCard(this.#source, thing)];
    if (thing.is === "option") return this.#option(thing, line.span);
    return thing.is === "unit" ? this.#unit(thing) : this.#function(thing, stretch);
  }

  #function(func: Func, { prose, section }: Stretch): Block[] {
    const source = this.#source;
    const line = syntaxOf(func);
    const definition = { line, title: source.names.of(func), declared: func };
    const blocks = () => listOf("rules", [definitionLine(source, definition)]);
    if (!prose || line.prose.length > 0) return blocks();
    this.#workings.push({ section, blocks });
    return [];
  }

  #option(option: Option, declared: Span): Block[] {
    const source = this.#source;
    const { table } = source;
    const syntax = syntaxOf(option);
    const info = table.catalogue.options.find(option.name);
    const value = info && (table.options as Record<string, Value>)[info.key];
    const choices =
      option.type.is === "one of"
        ? ` (or ${option.type.options.filter((each) => each !== value).join(", ")})`
        : "";
    const setting =
      info && value !== undefined ? plainText(valueWords(source, value, info.type)) : "";
    return [
      {
        is: "card",
        role: "option",
        title: `${capital(source.names.of(option))}: ${setting}`,
        note: `option${choices}`,
        anchor: source.names.anchorOf(option),
        changedBy: source.changersOf(declared, [syntax.value.span]),
        blocks: proseBlocks(source, syntax.prose),
      },
    ];
  }

  #unit(unit: Unit): Block[] {
    const source = this.#source;
    // The round is built in, so it has no text.
    if (unit === source.program.units[0]) return [];
    const { size, prose: lines } = syntaxOf(unit);
    const info = source.table.game.units.find(({ name }) => name === unit.name);
    const prose = proseLine(source, lines);
    const smaller = size?.is === "unit" ? source.names.at(size.unit.span) : undefined;
    if (!info || !size)
      return listOf(
        "rules",
        prose.length > 0 ? [{ text: rich`${strong(capital(unit.name))}: ${prose}` }] : [],
      );
    const worth = valueWords(source, call(info.size, source.table), {
      is: "number",
      unit: (smaller ?? unit.base).name,
    });
    const text = rich`One ${strong(unit.name)} is ${worth}.${prose.length > 0 ? " " : ""}${prose}`;
    return listOf("rules", [{ text, anchor: source.names.anchorOf(unit) }]);
  }

  #encounter(line: Syntax.EncounterDeclaration, { prose, section }: Stretch): Block[] {
    const source = this.#source;
    const layered = source.compilation.layered.encounters.find(({ span }) => span === line.span);
    if (layered === undefined) return [];
    const { members } = layered;
    const title = "The order of a fight";
    const state = source.program.encounters.find(({ span }) => span === layered.span)?.state;
    const fields = state ? fieldLines(source, state, members, "kept during the fight") : [];
    const blocks = listOf("rules", [...fields, ...sentences(effectsOf(source.wording, members))]);
    const card: Card = { is: "card", role: "procedure", title, blocks };
    if (prose || layered.prose.length > 0) {
      this.#workings.push({ section, blocks: () => [card] });
      return proseBlocks(source, layered.prose);
    }
    const spans = members.map(({ span }) => span);
    const changedBy = source.changersOf(line.span, spans);
    return [{ ...card, anchor: source.names.anchor(title, "rule"), changedBy }];
  }

  #example(line: Syntax.ExampleDeclaration): Block[] {
    const { layered, examples } = this.#source.compilation;
    const place = this.#examples.get(line.span) ?? -1;
    const example = layered.examples[place];
    const card = example && exampleCard(this.#source, example, place);
    if (example && card === undefined)
      (examples[place]?.inherited ? this.lostExamples : this.failedExamples).push(line.title);
    return card ? [card] : [];
  }

  /** What is changed already stands in its place, so here there is a pointer, and whatever is new. */
  #change(changed: Syntax.Changeable, stretch: Stretch): Block[] {
    const { names } = this.#source;
    const added = ["table", "spreadsheet", "kind", "sheet"].includes(changed.is);
    const things: Rich[] =
      changed.is === "encounter"
        ? [["the order of a fight"]]
        : this.#changedBy(changed).flatMap((thing) => (thing ? [[names.link(thing)]] : []));
    return [
      ...(things.length > 0 ? this.#notice(changed, rich`changed: ${listed(things)}`) : []),
      ...(added ? this.blocksOf(changed, stretch) : []),
    ];
  }

  #changedBy(changed: Syntax.Changeable): (Anchored | undefined)[] {
    const source = this.#source;
    const { program } = source;
    switch (changed.is) {
      case "entry":
        return [source.entryCalled(changed.kind.text, changed.name.text)];
      case "table":
        return changed.rows.map((row) =>
          row.edit ? undefined : source.entryCalled(changed.kind.text, nameOn(row, changed)),
        );
      case "kind":
      case "sheet": {
        const kind = globalOf(program, changed);
        if (kind?.is !== "kind" && kind?.is !== "sheet") return [];
        return changed.members.filter(isNamed).map(({ name }) => memberOf(kind, name));
      }
      case "encounter":
      case "spreadsheet":
        return [];
      case "unit":
      case "worked":
      case "option":
      case "lookup":
        return [globalOf(program, changed)];
    }
  }
}

function subjectName(subject: Syntax.Subject): string {
  if (subject.is === "member") return `${subject.owner.text}'s ${subject.name.text}`;
  if (subject.is === "chapter" || subject.is === "section")
    return `the ${subject.is} “${subject.name.text}”`;
  const what = subject.is === "entry" ? subject.kind.text.toLowerCase() : subject.is;
  return `the ${what} ${subject.name.text}`;
}
