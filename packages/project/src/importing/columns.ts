/** What a surveyed table's columns would be in rules. */
import {
  headerKey,
  isBlank,
  nameKey,
  type SurveyedColumn,
  type TableSurvey,
} from "@houserule/compiler";
import { fieldsFor, Names } from "./names.ts";
import { BUILT_IN, OTHER_NAMES } from "./table-lines.ts";

export type NamedColumn = SurveyedColumn & { readonly field: string };

export function isHeadedName({ header }: SurveyedColumn): boolean {
  return /^(?:\p{L}+ )?name$/iu.test(fieldsFor(header)[0]);
}

/** The one that says so, or else the first of words that every row has. */
export function nameColumnOf({ columns }: TableSurvey): SurveyedColumn | undefined {
  const isFull = ({ cells }: SurveyedColumn) => !cells.some(isBlank);
  const isWorded = ({ type }: SurveyedColumn) =>
    !/^(?:optional )?(?:number|fraction|dice|yes or no)\b/.test(type);
  const named = columns.filter(isHeadedName);
  return (
    named.find(({ header }) => nameKey(header) === "name") ??
    named.find(isFull) ??
    columns.find(
      (column) =>
        isFull(column) && isWorded(column) && column.cells.some((cell) => /\p{L}{2}/u.test(cell)),
    ) ??
    columns[0]
  );
}

export function withFields(
  columns: readonly SurveyedColumn[],
  names?: SurveyedColumn,
): NamedColumn[] {
  const fields = new Names([...BUILT_IN, "like"]);
  const others = columns.find((column) => holdsOtherNames(column, names));
  const shorts = columns.map(({ header }) => fieldsFor(header)[0]);
  return columns.map((column) => {
    const [short, full] = fieldsFor(column.header);
    const isShared = shorts.indexOf(short) !== shorts.lastIndexOf(short);
    if (column === others) return { ...column, field: OTHER_NAMES };
    const wanted = full ? [isShared ? "" : short, full] : [`column ${column.position}`];
    return { ...column, field: column === names ? "name" : fields.take(...wanted) };
  });
}

/** A name that two rows would share is only a note on them. */
function holdsOtherNames({ header, cells }: SurveyedColumn, names?: SurveyedColumn): boolean {
  if (headerKey(header) !== headerKey(OTHER_NAMES)) return false;
  const others = cells
    .flatMap((cell) => cell.split(/[,;]/))
    .filter((name) => !isBlank(name.trim()));
  return !hasRepeats([...new Set(names?.cells), ...others]);
}

export function hasRepeats(texts: readonly string[]): boolean {
  return new Set(texts.map(nameKey)).size < texts.length;
}

/** A column that tells apart the rows that share a name, by words if any does. */
export function tellingApart<Column extends SurveyedColumn>(
  names: SurveyedColumn,
  columns: readonly Column[],
): Column | undefined {
  if (!hasRepeats(names.cells)) return undefined;
  const telling = columns.filter(
    ({ cells }) => !hasRepeats(cells.map((cell, row) => `${names.cells[row]} | ${cell}`)),
  );
  return telling.find(({ type }) => type.endsWith("text")) ?? telling[0];
}

/** A column with an odd cell out is text, so that the pack has no errors. */
export function soundType({ type, misfits, cells }: SurveyedColumn): string {
  return misfits.length === 0 ? type : textType(cells);
}

export function textType(cells: readonly string[]): string {
  return cells.some(isBlank) ? "optional text" : "text";
}

const MOST_UNITS = 5;

export const singular = (label: string): string => label.replace(/(?<=\p{L}{2})s$/u, "");

const AMOUNT = /^(?:(\p{Sc}) ?)?[-+]?[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞.,/ ]*(?:(\p{L}+)\.?|(\p{Sc}))?$/u;

/** The word or sign beside each amount, where every cell is an amount that has one. */
export function labelsOf({ cells }: SurveyedColumn): string[] {
  const labels = cells
    .filter((cell) => !isBlank(cell) && cell !== "0")
    .map((cell) => AMOUNT.exec(cell)?.slice(1).find(Boolean)?.toLowerCase());
  const isOrdinal = (label: string) => /^(?:st|nd|rd|th)$/.test(label);
  return labels.every((label): label is string => label !== undefined && !isOrdinal(label))
    ? [...new Set(labels)]
    : [];
}

/** Why a column that is mostly of another type is text. */
export function doubtOn(column: SurveyedColumn, table: string): string | undefined {
  const { header, type, misfits, position } = column;
  const subject = `The column ${header ? `"${header}"` : position} of ${table} is text`;
  const labels = [...new Set(labelsOf(column).map(singular))];
  if (soundType(column).endsWith("text") && labels.length > 1 && labels.length <= MOST_UNITS) {
    return `${subject}. To count with it, declare how ${labels.join(", ")} compare, as in "unit yard = 3 feet", and give it one of them as its type.`;
  }
  if (misfits.length === 0) return undefined;
  if (column.isAmbiguous) {
    return `${subject}, because "${misfits[0]}" could be in thousands or have decimals. Write its numbers without thousands marks or spare noughts, and then change its type.`;
  }
  const odd = misfits
    .slice(0, 3)
    .map((cell) => `"${cell.slice(0, 40)}"`)
    .join(", ");
  return `${subject}, because of ${odd}${misfits.length > 3 ? " and more" : ""}. The other cells read as ${type.replace("optional ", "")}.`;
}
