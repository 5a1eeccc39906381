/** What a spreadsheet program does to numbers: decimal commas, grouped digits, unasked-for dates. */
import type { Row, TypeSyntax, Value } from "../1-parse/syntax.ts";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";

type Mark = "." | ",";

/** A sign, digits with marks among them, and perhaps a unit. */
const numeral = /^([-+]?\s*)(\d+(?:[.,]\d+|[ '\u202f]\d{3}(?!\d))+)(\s*[\p{L}%][\p{L} .]*)?$/u;

/** `1,500` and `1.500`: fifteen hundred to some, one and a half to others. */
const twoWays = /^[1-9]\d{0,2}[.,]\d{3}$/;

const decimalPoint = /^(?:\d+|\d{1,3}(?:,\d{3})+|\d{1,2}(?:,\d\d)+,\d{3})(?:\.\d+)?$/;
const decimalComma = /^(?:\d+|\d{1,3}(?:\.\d{3})+)(?:,\d+)?$/;

const month = "(?:jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\\p{L}*\\.?";
const date = new RegExp(
  `^(?:\\d{4}-\\d\\d-\\d\\d.*|\\d\\d?([./-])\\d\\d?\\1\\d{2,4}|\\d\\d?[-. ]+${month}(?:[- ]\\d+)?|${month}[- ]\\d+)$`,
  "iu",
);

export class Locale {
  readonly #separator: string | undefined;
  readonly #rows: readonly Row[];
  readonly #marksByColumn = new Map<number, ReadonlySet<Mark>>();
  #marksInFile: ReadonlySet<Mark> | undefined;

  constructor(separator: string | undefined, rows: readonly Row[]) {
    this.#separator = separator;
    this.#rows = rows;
  }

  /** A cell as a rules text would have it. Only a field of numbers or dice is touched. */
  read(cell: Value, column: number, type: TypeSyntax | undefined): Value | Diagnostic {
    const held = type?.is === "optional" ? type.of : type;
    const name = held?.is === "named" ? held.name.key : held?.is;
    const isCounted = held?.is === "dice of" || (held?.is === "named" && name !== "text");
    if (!isCounted || !/\d/.test(cell.text)) return cell;
    if (date.test(cell.text)) return diagnostic("cell-became-date", cell.span, { text: cell.text });

    const [, sign = "", grouped = "", unit = ""] = numeral.exec(cell.text) ?? [];
    const digits = grouped.replace(/[ '\u202f]/g, "");
    if (digits === "") return cell;
    const isTwoWays = twoWays.test(digits);
    const mark = isTwoWays ? this.#markFor(digits, column, name === "number") : markIn(digits);
    if (isTwoWays && mark === undefined) {
      return diagnostic("number-ambiguous", cell.span, { digits });
    }
    if (mark === undefined && /[.,]/.test(digits)) return cell;
    const plain = digits.replaceAll(mark === "," ? "." : ",", "").replace(",", ".");
    return { ...cell, text: `${sign}${plain}${unit}` };
  }

  /** The decimal mark of a number that can be read two ways, if the file leaves no doubt. */
  #markFor(digits: string, column: number, isWhole: boolean): Mark | undefined {
    const written = digits.includes(",") ? "," : ".";
    if (this.#separator === undefined && written === ".") return ".";
    const marks = this.#marksNear(column);
    const [only] = marks;
    if (marks.size > 1) return undefined;
    if (only === undefined && this.#separator !== ";") return ".";
    // Nobody types one and a half with two spare noughts, in a file that has no other decimals.
    const isRound = digits.endsWith("00");
    if (only === undefined) return isWhole || isRound ? otherThan(written) : undefined;
    return only === "," && written === "," && isRound && !this.#padsDecimals(column)
      ? undefined
      : only;
  }

  /** The decimal marks that are plainly in use in a column, or else anywhere in the file. */
  #marksNear(column: number): ReadonlySet<Mark> {
    const inColumn = this.#marksByColumn.get(column) ?? marksIn(this.#column(column));
    this.#marksByColumn.set(column, inColumn);
    if (inColumn.size > 0) return inColumn;
    this.#marksInFile ??= marksIn(this.#rows.flatMap(({ cells }) => cells));
    return this.#marksInFile;
  }

  readonly #padded = new Map<number, boolean>();

  /** Whether a column is formatted with three decimals throughout, as `0,250` and `2,000` are. */
  #padsDecimals(column: number): boolean {
    const isPadded = ({ text }: Value) => !/\d/.test(text) || /\d,\d{3}(?!\d)/.test(text);
    const padded = this.#padded.get(column) ?? this.#column(column).every(isPadded);
    this.#padded.set(column, padded);
    return padded && (this.#marksByColumn.get(column)?.size ?? 0) > 0;
  }

  #column(column: number): Value[] {
    return this.#rows.flatMap(({ cells }) => cells[column] ?? []);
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
