/** Which of an entry's values a reader would want: those given, and the numbers that follow from them. */

import type { Entry, Field, Kind } from "@houserule/compiler";
import { show } from "@houserule/engine/internal";
import { remembered } from "@houserule/text";
import type { Source } from "./source.ts";
import { isAmount, isNothing, type Reading, readingsOf } from "./values.ts";

/** A block has room for about this many worked-out numbers. */
const ROOM = 10;

export class Highlights {
  readonly #source: Source;
  readonly #readings = new Map<Entry, readonly Reading[]>();
  readonly #dull = new Map<Kind, ReadonlySet<Field>>();

  constructor(source: Source) {
    this.#source = source;
  }

  readingsOf(entry: Entry): readonly Reading[] {
    return remembered(this.#readings, entry, () => readingsOf(this.#source, entry));
  }

  of(entry: Entry): Reading[] {
    const isSheet = entry.kind.is === "sheet";
    const dull = remembered(this.#dull, entry.kind, () => this.#dullFieldsOf(entry.kind));
    const hidden = new Set(entry.kind.layout?.hidden);
    const shown = this.readingsOf(entry).filter((reading) => {
      const { field, stated, type } = reading;
      if (stated) return stated.text !== "";
      if (hidden.has(field)) return false;
      if (isNothing(reading) || dull.has(field)) return false;
      return field.storage !== "worked" || isAmount(reading) || (!isSheet && type.is === "text");
    });
    // `base strength` says nothing beside a `strength` that is the same, nor `full price` beside `price`.
    const isEcho = (reading: Reading): boolean =>
      isAmount(reading) &&
      (reading.field.storage === "stored") === isSheet &&
      shown.some(
        ({ field, value }) =>
          value === reading.value &&
          field.storage !== reading.field.storage &&
          reading.field.name.endsWith(` ${field.name}`),
      );
    return shown.filter((reading) => !isEcho(reading));
  }

  /**
   * A large sheet leaves out what is the same for all its entries and then, if it is still crowded,
   * the numbers that no modifier bothers with and no family makes.
   */
  #dullFieldsOf(kind: Kind): Set<Field> {
    const isNumber = ({ storage, type, parameters }: Field): boolean =>
      storage === "worked" &&
      parameters.length === 0 &&
      ["number", "fraction", "dice"].includes(type.is);
    if (kind.is !== "sheet" || kind.fields.filter(isNumber).length <= ROOM) return new Set();

    const values = new Map(kind.fields.map((field) => [field, new Set<string>()]));
    for (const { field, value = null } of kind.entries.flatMap((entry) => this.readingsOf(entry))) {
      values.get(field)?.add(show(value));
    }
    const same = new Set(
      kind.fields.filter(
        (field) =>
          field.storage !== "pool" && kind.entries.length > 1 && values.get(field)?.size === 1,
      ),
    );
    const numbers = kind.fields.filter((field) => isNumber(field) && !same.has(field));
    const modified = new Set(kind.effects.map(({ rule }) => rule.is === "modifier" && rule.field));
    const isOfFamily = (field: Field) =>
      numbers.some((other) => other !== field && other.span === field.span);
    const minor = numbers.filter((field) => !modified.has(field) && !isOfFamily(field));
    return numbers.length > ROOM && minor.length < numbers.length
      ? new Set([...same, ...minor])
      : same;
  }
}
