import {
  type EntryInfo,
  type FieldInfo,
  type NameIndex,
  readField,
  required,
  showAs,
  type Table,
} from "@houserule/engine/internal";
import { didYouMean } from "@houserule/engine/reference";
import { BadQuestion } from "../bad-question.ts";

export interface Price {
  /** In base units. */
  readonly amount: number;
  readonly label: string;
}

export function priceOf(
  table: Table,
  info: EntryInfo,
  wanted: string | undefined,
): Price | undefined {
  const { fields } = table.catalogue.kind(info.kind);
  const field = wanted === undefined ? usualPrice(fields) : fields.find(wanted);
  if (wanted !== undefined && !(field && isAmount(field))) {
    const known = fields.all.filter(isAmount).map(({ name }) => name);
    throw new BadQuestion(
      `A ${info.kind} has no number called "${wanted}".`,
      didYouMean(wanted, known),
    );
  }
  const value = field && isAmount(field) && info.entry ? readField(table, info.entry, field) : null;
  if (field === undefined || value === null) return undefined;
  return { amount: Number(value.valueOf()), label: showAs(table, value, field.type) };
}

const PRICE_NAMES = ["price", "cost", "worth", "value"];

function usualPrice(fields: NameIndex<FieldInfo>): FieldInfo | undefined {
  return PRICE_NAMES.map((name) => fields.find(name)).find((field) => field && isAmount(field));
}

function isAmount({ type, parameters = [] }: FieldInfo): boolean {
  const { is } = required(type);
  return parameters.length === 0 && (is === "number" || is === "fraction");
}
