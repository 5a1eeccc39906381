/** Entries, as blocks of their own and as the rows of a table. */
import { type Entry, type LayeredMember, syntaxOf, withInnerLines } from "@houserule/compiler";
import {
  type Block,
  type Card,
  type Fact,
  type Grid,
  type Line,
  listOf,
  plainText,
} from "../book.ts";
import { textOf } from "../places.ts";
import { capital, sentences, strong } from "../words/rich.ts";
import { stepsOf } from "../words/steps.ts";
import { proseBlocks, proseLine } from "./prose.ts";
import { definitionLine, effectBlocks } from "./rules.ts";
import { fieldsOf, type Source } from "./source.ts";
import { isAmount, isNothing, type Reading, readingWords } from "./values.ts";

/** A table with more columns than this, such as one of creatures, reads better as blocks. */
const MOST_COLUMNS = 10;

/** Longer prose would swamp a row. */
const LONGEST_NOTE = 160;

/** A field of text by one of these names needs no label. */
const BLURB = /^(summary|description)$/i;

const LONGEST_FIGURE = 8;
const FEWEST_FIGURES = 5;

export function entryCard(source: Source, entry: Entry): Card {
  const telling = source.highlights.of(entry);
  const blurb = telling.find(({ field, type }) => type.is === "text" && BLURB.test(field.name));
  const facts = telling
    .filter((reading) => reading !== blurb)
    .map((reading) => ({
      reading,
      label: capital(source.names.of(reading.field)),
      value: readingWords(source, reading),
    }));
  const short = facts.filter(
    ({ reading, value }) => isAmount(reading) && plainText(value).length <= LONGEST_FIGURE,
  );
  const figures = new Set<Fact>(short.length >= FEWEST_FIGURES ? short : []);
  const aliases = entry.aliases.length > 0 ? `, also called ${entry.aliases.join(", ")}` : "";
  return {
    is: "card",
    role: "entry",
    title: entry.name,
    note: `${source.names.of(entry.kind)}${aliases}`,
    anchor: source.names.anchorOf(entry),
    changedBy: changersOf(source, entry),
    blocks: [
      ...proseBlocks(source, syntaxOf(entry).prose, entry),
      ...(blurb ? [{ is: "paragraph", text: readingWords(source, blurb) } as const] : []),
      ...factBlock("figures", [...figures]),
      ...factBlock(
        "facts",
        facts.filter((fact) => !figures.has(fact)).sort((a, b) => rankOf(a) - rankOf(b)),
      ),
      ...entryRules(source, entry),
    ],
  };
}

/** Rows that have rules or much prose also get a block, after the table. */
export function entryTable(
  source: Source,
  entries: readonly Entry[],
  header: readonly string[],
): Block[] {
  const columns = columnsOf(source, entries, header);
  const [first] = entries;
  if (first === undefined) return [];
  if (columns.length >= MOST_COLUMNS) return entries.map((entry) => entryCard(source, entry));

  const notes = entries.map((entry) => proseLine(source, syntaxOf(entry).prose, entry));
  const carded = new Set(
    entries.filter(
      (entry, at) =>
        plainText(notes[at] ?? []).length > LONGEST_NOTE || entryRules(source, entry).length > 0,
    ),
  );
  const hasNotes = entries.some((entry, at) => !carded.has(entry) && notes[at]?.length);
  const rows = entries.map((entry, at) => {
    const readings = new Map(
      source.highlights.readingsOf(entry).map((each) => [each.field.name, each]),
    );
    const cells = columns.map((name) => {
      const reading = readings.get(name);
      const isShown = reading && (!isNothing(reading) || (reading.stated && isAmount(reading)));
      return isShown ? readingWords(source, reading) : [];
    });
    const isCarded = carded.has(entry);
    const aliases = entry.aliases.length > 0 ? [` (${entry.aliases.join(", ")})`] : [];
    return {
      cells: [
        [isCarded ? source.names.link(entry) : entry.name, ...aliases],
        ...cells,
        ...(hasNotes ? [isCarded ? [] : (notes[at] ?? [])] : []),
      ],
      anchor: isCarded ? undefined : source.names.anchorOf(entry),
      changedBy: changersOf(source, entry),
    };
  });
  const called = new Map(fieldsOf(first.kind).map((field) => [field.name, source.names.of(field)]));
  const titles = [
    source.names.of(first.kind),
    ...columns.map((name) => called.get(name) ?? name),
    ...(hasNotes ? ["description"] : []),
  ];
  if (titles.length === 1 && carded.size === 0) {
    const names = rows.map(({ cells, anchor }) => ({ text: cells.flat(), anchor }));
    return listOf("names", [{ text: [strong(`${titles[0]}:`)] }, ...names]);
  }
  const grid: Grid = { is: "grid", header: titles.map(capital), rows };
  return [grid, ...[...carded].map((entry) => entryCard(source, entry))];
}

/** What it does, beyond its values. Steps are left to the appendix where its prose has their figures. */
export function entryRules(source: Source, entry: Entry): Block[] {
  const { members, prose } = syntaxOf(entry);
  const telling = source.highlights.of(entry);
  const isDescribed =
    prose.length > 0 || telling.some(({ stated, field }) => stated && BLURB.test(field.name));
  const values = telling.map((reading) => readingWords(source, reading));
  const said = new Set(
    figuresIn([proseLine(source, prose, entry), ...values].map(plainText).join(" ")),
  );
  const isCovered = (line: LayeredMember): boolean =>
    isDescribed &&
    holdsSteps(line) &&
    source.changersOf(entry.span, [line.span]).length === 0 &&
    figuresIn(entryWorkings(source, entry, [line]).map(textOf).join(" ")).every((figure) =>
      said.has(figure),
    );
  const shown = members.filter((line) => !isCovered(line));
  if (shown.length < members.length) source.abridged.add(entry);
  return entryWorkings(source, entry, shown);
}

export function entryWorkings(
  source: Source,
  entry: Entry,
  members: readonly LayeredMember[],
): Block[] {
  const wording = source.wordingIn(entry);
  const lines = members.flatMap((line) => {
    if (line.is === "worked")
      return definitionLine(source, { line, title: source.names.spell(line.name), owner: entry });
    if (line.is !== "action") return [];
    const prose = proseLine(source, line.prose, entry);
    const under = [
      ...(prose.length > 0 ? [{ text: prose }] : []),
      ...sentences(stepsOf(wording, line.body)),
    ];
    return labelled(capital(source.names.spell(line.name)), under);
  });
  const effects = effectBlocks(source, entry, members);
  const { actions } = source.table.catalogue.kind(entry.kind.name);
  const hasVictim = actions.all.some(
    ({ parameters }) => parameters.filter(({ type }) => type.is === "sheet").length > 1,
  );
  const isCast = hasVictim && entry.kind.is === "kind";
  return [...(isCast ? asLasting(effects) : effects), ...listOf("workings", lines)];
}

/** Those of the header first, then any other that has something to tell, while there is room. */
function columnsOf(source: Source, entries: readonly Entry[], header: readonly string[]): string[] {
  const telling = entries.flatMap((entry) => source.highlights.of(entry));
  const namesOf = (readings: readonly Reading[]) => readings.map(({ field }) => field.name);
  const stated = new Set(namesOf(telling.filter(({ stated }) => stated)));
  const all = new Set(namesOf(telling));
  const needed = new Set([...header.filter((name) => all.has(name)), ...stated]);
  const extra = [...all].filter((name) => !needed.has(name));
  const columns = [...needed, ...extra.slice(0, Math.max(0, MOST_COLUMNS - 1 - needed.size))];
  return columns.sort((a, b) => Number(BLURB.test(a)) - Number(BLURB.test(b)));
}

function changersOf(source: Source, entry: Entry): string[] {
  const { span, name, members, prose } = syntaxOf(entry);
  const spans = [name, ...prose, ...withInnerLines(members)].map((each) => each.span);
  return source.changersOf(span, spans);
}

function holdsSteps(line: LayeredMember): boolean {
  return line.is === "when"
    ? line.members.some(holdsSteps)
    : ["action", "hook", "worked"].includes(line.is);
}

/** Dice, and the numbers that are more than bookkeeping. */
function figuresIn(text: string): string[] {
  return (text.match(/\d*d\d+|\d[\d,]*\d|[2-9]/g) ?? []).map((figure) =>
    figure.replace(/^1d|,/g, (part) => part.slice(1)),
  );
}

/** Plain numbers, such as a spell's level and cost, come first, and whole sentences last. */
function rankOf({ value }: Fact): number {
  const text = plainText(value);
  return /^−?\d+$/.test(text) ? 0 : /[.!?]$/.test(text) ? 2 : 1;
}

/** The modifiers of something that is cast or used act on its victim, and not on its reader. */
function asLasting(effects: readonly Block[]): Block[] {
  const [first, ...rest] = effects;
  if (first?.is !== "list" || rest.length > 0) return [...effects];
  return listOf("rules", labelled("While it acts on you", first.lines));
}

function labelled(title: string, under: readonly Line[]): Line[] {
  const [only, second] = under;
  const label = strong(`${title}:`);
  if (only === undefined) return [];
  return [
    second || only.under?.length ? { text: [label], under } : { text: [label, " ", ...only.text] },
  ];
}

function factBlock(is: "facts" | "figures", facts: readonly Fact[]): Block[] {
  return facts.length > 0
    ? [{ is, facts: facts.map(({ label, value }) => ({ label, value })) }]
    : [];
}
