/** What the cells of a column say about each other, whether it is typed or in a spreadsheet. */
import { once } from "@houserule/text";
import type { Declaration, Row } from "../../1-parse/syntax.ts";
import { narrow } from "../../1-parse/text/typography.ts";
import { unmarked } from "../../2-layer/markdown.ts";
import { bodyOf, cellAt, positionOf, type SourceFile, type Span } from "../../source.ts";
import type { Game } from "../symbols/game.ts";
import { isPlainFraction, type Numeric } from "../types.ts";
import {
  type Amount,
  amountIn,
  type DecimalMark,
  isCurrencySign,
  isLabel,
  looksLikePair,
  markIn,
  readsTwoWays,
  slashedIn,
  withoutFootnote,
} from "./numerals.ts";

class Table {
  /** What stood between its cells. A workbook has none, and a typed table has bars. */
  readonly separator: string | undefined;
  readonly columns: readonly Column[];
  readonly marks = once(() => new Set(this.columns.flatMap((column) => [...column.marks()])));

  constructor(file: SourceFile, rows: readonly (readonly string[])[]) {
    const span = { file, start: 0, end: 0 };
    const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
    this.separator = file.cells ? file.cells.separator : "|";
    this.columns = Array.from({ length: width }, (_, at) => {
      const texts = () => rows.map((row) => narrow(unmarked({ text: row[at] ?? "", span }).text));
      return new Column(this, texts);
    });
  }
}

export class Column {
  readonly #table: Table;
  readonly #amounts: () => Amount[];
  /** The decimal marks that are plainly in use. */
  readonly marks = once(
    () => new Set(this.#amounts().flatMap(({ digits }) => markIn(digits) ?? [])),
  );
  /** Where the first cell starts that has words after its dice. */
  firstWorded = Infinity;

  /** All its amounts have the same word or sign beside them, which then tells none from another. */
  readonly isLabelled = once(() => {
    const labels = new Set(this.#amounts().map(labelOf));
    if ([...labels].some((label) => label && isCurrencySign(label.toUpperCase())))
      labels.delete("");
    return labels.size === 1 && !labels.has(undefined);
  });

  /** All its amounts have three digits after a mark, as if it were formatted so. */
  readonly #isPadded = once(() => this.#amounts().every(({ digits }) => /[.,]\d{3}$/.test(digits)));

  /** Its points are followed by noughts that a decimal would not need, and nothing says that they are decimal. */
  readonly hasSpareNoughts = once(() => {
    const pointed = this.#amounts().filter(
      ({ digits }) => readsTwoWays(digits) && digits.includes("."),
    );
    if (pointed.length === 0 || this.#table.marks().size > 0) return false;
    return this.#isPadded()
      ? pointed.every(({ digits }) => digits.endsWith("00"))
      : pointed.some(({ digits }) => digits.endsWith("0"));
  });

  /** Some of its slashes part two numbers. Those of `1/6`, `2/6` and `3/6` do not. */
  readonly hasPairs = once(() => {
    const numerals = [...new Set(this.#amounts().map(({ digits }) => digits))];
    const belows = numerals.flatMap((digits) => slashedIn(digits)?.[1] ?? []);
    return numerals.some(looksLikePair) && (belows.length < 2 || new Set(belows).size > 1);
  });

  constructor(table: Table, texts: () => string[]) {
    this.#table = table;
    this.#amounts = once(() =>
      texts().flatMap((text) => (text === "0" ? [] : (amountIn(withoutFootnote(text)) ?? []))),
    );
  }

  /**
   * The decimal mark of digits that read two ways. It is `disputed` where the table speaks for both,
   * and undefined where a typed table or a workbook says nothing.
   */
  markFor(digits: string, type: Numeric): DecimalMark | "disputed" | undefined {
    const { separator } = this.#table;
    const written = digits.includes(",") ? "," : ".";
    // A workbook's own numbers have a point and no spare nought. Its other cells were typed as text.
    if (separator === undefined && written === "." && !digits.endsWith("0")) {
      return [...this.#table.marks()].join("") === "," ? "disputed" : ".";
    }
    const [mark, rival] = this.marks().size > 0 ? this.marks() : this.#table.marks();
    if (rival) return "disputed";
    // One and a half is not written with two spare noughts among numbers that have none.
    const looksGrouped = digits.endsWith("00") && !this.#isPadded();
    if (mark) return mark === "," && written === "," && looksGrouped ? "disputed" : mark;
    if (separator === "|" || separator === undefined) return undefined;
    if (separator !== ";") {
      const mayBeGrouped = !isPlainFraction(type) && this.hasSpareNoughts();
      return written === "." && mayBeGrouped ? "disputed" : ".";
    }
    const isGrouped = type.unit ? looksGrouped : type.is !== "fraction";
    if (!isGrouped) return "disputed";
    return written === "," ? "." : ",";
  }
}

/** `lb` for both `2 lb.` and `3lbs`. Undefined for what may be part of the number, as in `5k`, `2A` or `6-`. */
function labelOf({ before, after, isAttached }: Amount): string | undefined {
  if (isAttached && /^\p{Lu}$/u.test(after)) return undefined;
  const isSign = (text: string) => isCurrencySign(text) || /^[x*'"°]?$/.test(text);
  const isSound = (text: string) => isSign(text) || (isLabel(text) && !/^[kKMB]$/.test(text));
  if (!isSound(before) || !isSound(after)) return undefined;
  return (before + after).toLowerCase().replace(/(?<=\p{L})s?\.?$/u, "");
}

const spreadsheets = new WeakMap<SourceFile, Table>();
const typedRows = new WeakMap<SourceFile, Map<number, { row: Row; table: () => Table }>>();

/** The column that a place lies in, if it lies in a cell. */
export function columnAt(span: Span, game: Game): Column | undefined {
  const { file } = span;
  if (file.cells) {
    const table = spreadsheets.get(file) ?? new Table(file, bodyOf(file, file.cells));
    spreadsheets.set(file, table);
    return table.columns[(cellAt(span)?.column ?? 0) - 1];
  }
  const rows = typedRows.get(file) ?? rowsByLine(file, game);
  typedRows.set(file, rows);
  const found = rows.get(positionOf(file, span.start).line);
  return found?.table().columns[
    found.row.cells.findLastIndex((cell) => cell.span.start <= span.start)
  ];
}

function rowsByLine(file: SourceFile, { layered }: Game) {
  const parsed = layered.layers.flatMap(({ files }) => files).find((each) => each.file === file);
  return new Map(
    (parsed?.declarations ?? []).map(rowsIn).flatMap((rows) => {
      const texts = () => rows.map(({ cells }) => cells.map(({ text }) => text));
      const table = once(() => new Table(file, texts()));
      return rows.map((row) => [positionOf(file, row.span.start).line, { row, table }] as const);
    }),
  );
}

function rowsIn(line: Declaration): readonly Row[] {
  const declaration = line.is === "change" ? line.changed : line;
  return "rows" in declaration ? declaration.rows : [];
}
