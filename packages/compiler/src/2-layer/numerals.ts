/** Numbers as spreadsheets hold them: decimal commas, grouped digits, labels, unasked-for dates. */
import type { Row, TypeSyntax, Value } from "../1-parse/syntax.ts";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import { once } from "../once.ts";

type Mark = "." | ",";

/** A sign, digits with marks among them, and perhaps a unit. */
const numeral = /^([-+]?\s*)(\d+(?:[.,]\d+|[ ']\d{3}(?!\d))+)(\s*[\p{L}%][\p{L} .]*)?$/u;

/** `1,500` and `1.500`: fifteen hundred to some, one and a half to others. */
const twoWays = /^[1-9]\d{0,2}[.,]\d{3}$/;

const decimalPoint = /^(?:\d+|\d{1,3}(?:,\d{3})+|\d{1,2}(?:,\d\d)+,\d{3})(?:\.\d+)?$/;
const decimalComma = /^(?:\d+|\d{1,3}(?:\.\d{3})+)(?:,\d+)?$/;
const scientific = /^[-+]?\d(?:[.,]\d+)?E[-+]\d\d$/i;

/** The `lb` of `2 lb.` and `3lbs`. A lone letter, as in `5k`, may be part of the number. */
const label = /(?<=\p{N})(?: |(?=\p{L}{2}))(\p{L}+?)s?\.?$/u;

const month = "(?:jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\\p{L}*\\.?";
const dates = [
  "\\d{4}-\\d\\d-\\d\\d.*",
  "\\d\\d?([./-])\\d\\d?\\1\\d{2,4}",
  `\\d\\d?(?:-|\\. ?)${month}(?:[- ]\\d+)?`,
  `${month}[- ]\\d+`,
];
const date = new RegExp(`^(?:${dates.join("|")})$`, "iu");

/** What a column's cells say about each other. */
interface Column {
  /** The decimal marks that are plainly in use. */
  readonly marks: ReadonlySet<Mark>;
  /** All its numbers have three digits after a mark, as if it were formatted so. */
  readonly isPadded: boolean;
  /** All its numbers are followed by the same word. */
  readonly isLabelled: boolean;
}

export class Numerals {
  readonly #separator: string | undefined;
  readonly #rows: readonly Row[];
  readonly #columns = new Map<number, Column>();
  readonly #marksInFile = once(() => marksIn(this.#rows.flatMap(({ cells }) => cells)));

  constructor(separator: string | undefined, rows: readonly Row[]) {
    this.#separator = separator;
    this.#rows = rows;
  }

  /** A cell as a rules text would have it. Only a field of numbers or dice is touched. */
  read(cell: Value, column: number, type: TypeSyntax | undefined): Value | Diagnostic {
    const held = type?.is === "optional" ? type.of : type;
    const typeName =
      held?.is === "named" ? held.name.key : held?.is === "dice of" ? "dice" : "text";
    if (typeName === "text" || !/\p{N}/u.test(cell.text)) return cell;
    if (date.test(cell.text)) return diagnostic("cell-became-date", cell.span, { text: cell.text });
    if (scientific.test(cell.text))
      return { ...cell, text: `${Number(cell.text.replace(",", "."))}` };

    const isBare = typeName === "number" || typeName === "fraction";
    const dropsLabel = isBare && label.test(cell.text) && this.#column(column).isLabelled;
    const text = dropsLabel ? cell.text.replace(label, "") : cell.text;

    const [, sign = "", grouped = "", unit = ""] = numeral.exec(text) ?? [];
    const digits = grouped.replace(/[ ']/g, "");
    const isTwoWays = twoWays.test(digits);
    const mark = isTwoWays ? this.#markFor(digits, this.#column(column), typeName) : markIn(digits);
    if (mark === undefined) {
      if (isTwoWays) return diagnostic("number-ambiguous", cell.span, { digits });
      if (!/^\d+$/.test(digits)) return dropsLabel ? { ...cell, text } : cell;
    }
    const plain = digits.replaceAll(otherThan(mark ?? "."), "").replace(",", ".");
    return { ...cell, text: sign + plain + unit };
  }

  /** The decimal mark of a number that can be read two ways, if the file leaves no doubt. */
  #markFor(digits: string, column: Column, typeName: string): Mark | undefined {
    const written = digits.includes(",") ? "," : ".";
    if (this.#separator === undefined && written === ".") return ".";
    const [mark, rival] = column.marks.size > 0 ? column.marks : this.#marksInFile();
    if (rival) return undefined;
    // One and a half is not written with two spare noughts among numbers that have none.
    const looksGrouped = digits.endsWith("00") && !column.isPadded;
    if (mark) return mark === "," && written === "," && looksGrouped ? undefined : mark;
    if (this.#separator !== ";") return ".";
    const isGrouped = typeName === "number" || (typeName !== "fraction" && looksGrouped);
    return isGrouped ? otherThan(written) : undefined;
  }

  #column(index: number): Column {
    let column = this.#columns.get(index);
    if (column === undefined) {
      const cells = this.#rows.flatMap(({ cells }) => cells[index] ?? []);
      const numbers = cells
        .map(({ text }) => text)
        .filter((text) => /\p{N}/u.test(text) && text !== "0");
      const labels = new Set(numbers.map((text) => label.exec(text)?.[1]?.toLowerCase()));
      column = {
        marks: marksIn(cells),
        isPadded: numbers.every((text) => /\d[.,]\d{3}(?!\d)/.test(text)),
        isLabelled: labels.size === 1,
      };
      this.#columns.set(index, column);
    }
    return column;
  }
}

function otherThan(mark: Mark): Mark {
  return mark === "," ? "." : ",";
}

/** The decimal mark under which alone the digits make sense. */
function markIn(digits: string): Mark | undefined {
  const byPoint = decimalPoint.test(digits) && !digits.startsWith("0,");
  const byComma = decimalComma.test(digits) && !digits.startsWith("0.");
  if (byPoint === byComma) return undefined;
  return byPoint ? "." : ",";
}

function marksIn(cells: readonly Value[]): Set<Mark> {
  return new Set(cells.flatMap(({ text }) => markIn(numeral.exec(text)?.[2] ?? "") ?? []));
}
