/** Entries, as blocks of their own and as the rows of a table. */
import type { Entry, Field, LayeredMember, Span } from "@houserule/compiler";
import { show } from "@houserule/engine";
import { type Block, type Card, type Fact, type Grid, listOf, plainText } from "../book.ts";
import { capital, sentences, strong } from "../words/rich.ts";
import { stepsOf } from "../words/steps.ts";
import { actionNamed } from "./kinds.ts";
import { proseBlocks, proseLine } from "./prose.ts";
import { definitionLine, effectBlocks } from "./rules.ts";
import type { Source } from "./source.ts";
import { isNothing, type Reading, readingsOf, readingWords } from "./values.ts";

/** A table with more columns than this, such as one of creatures, reads better as blocks. */
const MOST_COLUMNS = 10;

/** Longer prose would swamp a row. */
const LONGEST_NOTE = 160;

const LONGEST_FIGURE = 8;
const FEWEST_FIGURES = 5;

/** A sheet with more worked-out numbers than this shows only those that tell its entries apart. */
const FEW_NUMBERS = 8;

export class Entries {
  readonly #source: Source;
  readonly #readings = new Map<Entry, readonly Reading[]>();
  readonly #varying = new Map<Field, boolean>();

  constructor(source: Source) {
    this.#source = source;
  }

  card(entry: Entry): Card {
    const source = this.#source;
    const facts = this.#telling(entry).map((reading) => ({
      reading,
      label: capital(reading.field.name),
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
      note: `${entry.kind.name}${aliases}`,
      anchor: source.names.anchorOf(entry),
      changedBy: this.#changersOf(entry),
      blocks: [
        ...proseBlocks(source, source.syntaxOf(entry).prose, entry),
        ...factBlock("figures", [...figures]),
        ...factBlock(
          "facts",
          facts.filter((fact) => !figures.has(fact)),
        ),
        ...this.rulesOf(entry),
      ],
    };
  }

  /** Rows that have rules or much prose also get a block, after the table. */
  table(entries: readonly Entry[], header: readonly string[]): Block[] {
    const source = this.#source;
    const columns = this.#columnsOf(entries, header);
    const [first] = entries;
    if (first === undefined) return [];
    if (columns.length >= MOST_COLUMNS) return entries.map((entry) => this.card(entry));

    const notes = entries.map((entry) => proseLine(source, source.syntaxOf(entry).prose, entry));
    const carded = new Set(
      entries.filter(
        (entry, at) =>
          plainText(notes[at] ?? []).length > LONGEST_NOTE || this.rulesOf(entry).length > 0,
      ),
    );
    const hasNotes = entries.some((entry, at) => !carded.has(entry) && notes[at]?.length);
    const rows = entries.map((entry, at) => {
      const readings = new Map(this.#readingsOf(entry).map((each) => [each.field.name, each]));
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
        changedBy: this.#changersOf(entry),
      };
    });
    const titles = [first.kind.name, ...columns, ...(hasNotes ? ["description"] : [])];
    const grid: Grid = { is: "grid", header: titles.map(capital), rows };
    return [grid, ...[...carded].map((entry) => this.card(entry))];
  }

  /** What it does, beyond its values. */
  rulesOf(entry: Entry): Block[] {
    const source = this.#source;
    const wording = source.wordingIn(entry);
    const { members } = source.syntaxOf(entry);
    const lines = members.flatMap((line) => {
      if (line.is === "worked") return definitionLine(source, wording, line.name.text, line);
      if (line.is !== "action") return [];
      const name = actionNamed(entry.kind, line.name.key)?.name ?? line.name.text;
      const prose = proseLine(source, line.prose, entry);
      const under = [
        ...(prose.length > 0 ? [{ text: prose }] : []),
        ...sentences(stepsOf(wording, line.body)),
      ];
      const [only, second] = under;
      const label = strong(`${capital(name)}:`);
      if (only === undefined) return [];
      return second || only.under?.length
        ? { text: [label], under }
        : { text: [label, " ", ...only.text] };
    });
    return [...effectBlocks(source, entry, members), ...listOf("rules", lines)];
  }

  #readingsOf(entry: Entry): readonly Reading[] {
    const readings = this.#readings.get(entry) ?? readingsOf(this.#source, entry);
    this.#readings.set(entry, readings);
    return readings;
  }

  /** The values that a reader would want: those given, and the numbers that follow from them. */
  #telling(entry: Entry): Reading[] {
    const readings = this.#readingsOf(entry);
    const numbers = readings.filter((each) => each.field.storage === "worked" && isAmount(each));
    const isSheet = entry.kind.is === "sheet";
    const isCrowded = isSheet && numbers.length > FEW_NUMBERS;
    return readings.filter((reading) => {
      const { field, stated, type } = reading;
      if (stated) return stated.text !== "";
      if (isNothing(reading)) return false;
      if (field.storage === "pool") return true;
      if (field.storage === "stored") return !isCrowded || this.#varies(entry, field);
      if (!isAmount(reading)) return !isSheet && type.is === "text";
      return !isCrowded || this.#varies(entry, field);
    });
  }

  #varies({ kind }: Entry, field: Field): boolean {
    let varies = this.#varying.get(field);
    if (varies === undefined) {
      const values = kind.entries.map((each) =>
        show(this.#readingsOf(each).find((reading) => reading.field === field)?.value ?? null),
      );
      varies = values.length < 2 || new Set(values).size > 1;
      this.#varying.set(field, varies);
    }
    return varies;
  }

  /** Those of the header first, then any other that has something to tell, while there is room. */
  #columnsOf(entries: readonly Entry[], header: readonly string[]): string[] {
    const telling = entries.flatMap((entry) => this.#telling(entry));
    const namesOf = (readings: readonly Reading[]) => readings.map(({ field }) => field.name);
    const stated = new Set(namesOf(telling.filter(({ stated }) => stated)));
    const all = new Set(namesOf(telling));
    const needed = new Set([...header.filter((name) => all.has(name)), ...stated]);
    const extra = [...all].filter((name) => !needed.has(name));
    return [...needed, ...extra.slice(0, Math.max(0, MOST_COLUMNS - 1 - needed.size))];
  }

  #changersOf(entry: Entry): string[] {
    const { span, name, members, prose } = this.#source.syntaxOf(entry);
    const spans = [name.span, ...prose.map((line) => line.span), ...members.flatMap(spansOf)];
    return this.#source.changersOf(span, spans);
  }
}

function spansOf(line: LayeredMember): Span[] {
  return [line.span, ...("members" in line ? line.members.flatMap(spansOf) : [])];
}

function isAmount({ type }: Reading): boolean {
  return type.is === "number" || type.is === "fraction" || type.is === "dice";
}

function factBlock(is: "facts" | "figures", facts: readonly Fact[]): Block[] {
  return facts.length > 0
    ? [{ is, facts: facts.map(({ label, value }) => ({ label, value })) }]
    : [];
}
