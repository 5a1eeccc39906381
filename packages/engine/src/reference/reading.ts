/** Reads values by their type, against a compiled game and with no compiler. */

import { constantDice, DiceError, multiplyDice, parseDice } from "@houserule/dice";
import {
  call,
  type Entry,
  Fraction,
  foldName,
  type OptionSetting,
  type Sheet,
  showType,
  type Table,
  UNTIMED,
  type Value,
  type ValueType,
} from "../internal.ts";
import { isSafeFraction } from "../values/numbers.ts";
import { namesOf, sheetCalled, unknownSheet } from "./finding.ts";
import { didYouMean, Mistake, unknownName } from "./mistake.ts";

/** Finds the sheet that a value names; it throws a `Mistake` where there is none. */
export type Resolve = (name: string, kind?: string) => Sheet;

/** Text in quotes. No search for its end passes the next start, so a line is read in linear time. */
export const QUOTED = String.raw`(?<!\\)"[^"\\]*(?:\\.[^"\\]*)*"|“[^“”]*”`;

const PIECE = new RegExp(String.raw`${QUOTED}|\[[^[\]]*\]|[^"“[(){},;]+|.`, "gs");

/** Splits where the separator stands outside all quotes and brackets. */
export function splitOutside(text: string, separator: "," | ";"): string[] {
  const parts = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(PIECE)) {
    if (piece === "(" || piece === "{") depth++;
    else if (piece === ")" || piece === "}") depth--;
    if (piece === separator && depth <= 0) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts;
}

function unquoted(text: string): string {
  if (!/^(".*"|“.*”)$/s.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    // Typed by hand, so a backslash is only a backslash.
    return text.slice(1, -1);
  }
}

export function nameIn(text: string): string {
  return text.startsWith("[") && text.endsWith("]") ? text.slice(1, -1).trim() : unquoted(text);
}

function wrongType(text: string, type: ValueType): Mistake {
  const wanted = type.is === "number" && !type.unit ? "a whole number" : showType(type);
  const message = text === "" ? `This needs a value: ${wanted}.` : `"${text}" is not ${wanted}.`;
  return new Mistake(
    "bad-value",
    message,
    type.is === "one of" ? didYouMean(text, type.options) : undefined,
  );
}

const AMOUNT = /^[+-]?(\d+(\.\d+|\/[1-9]\d*)?|[1-9]\d{0,2}(,\d{3})+)$/;
const LONGEST_UNIT = 200;
const MOST_COMMAS = 3;
const TRUTHS = new Map(Object.entries({ yes: true, true: true, no: false, false: false }));
const HELD =
  /^(.+?)(?:\s+([+-]?\d{1,15}))?(?:\s*\(((?:\d+ rounds? left|by |held by |since round |rank -?\d).*)\))?$/is;

/** The list's items that could be read, and the text of those that could not. */
export interface Items {
  readonly items: Value[];
  readonly unread: { readonly text: string; readonly why: Mistake }[];
}

/** By `giftKey`: an entry's giver as the text spells them, where there is no such sheet just now. */
export type LostGivers = Map<string, string>;

/** It differs for an entry that has been given anew. */
export function giftKey({ id, since }: Pick<Entry, "id" | "since">): string {
  return `${id} ${since}`;
}

export class ValueReader {
  /** How many sheets it has looked for. A value read without any means the same in every file. */
  resolved = 0;
  lostGivers: LostGivers | undefined;
  private readonly table: Table;
  private readonly resolve: Resolve;

  constructor(
    table: Table,
    resolve: Resolve = (name) => sheetCalled(table, name) ?? raise(unknownSheet(table, name)),
  ) {
    this.table = table;
    this.resolve = resolve;
  }

  /** Throws a `Mistake` for text that is no value of the type. */
  read(typed: string, type: ValueType): Value {
    const text = typed.trim();
    switch (type.is) {
      case "number":
      case "fraction":
      case "dice":
        return this.quantity(unquoted(text).trim(), type);
      case "text":
        return unquoted(text);
      case "truth":
        return TRUTHS.get(text.toLowerCase()) ?? raise(wrongType(text, type));
      case "one of": {
        const wanted = foldName(nameIn(text));
        return (
          type.options.find((name) => foldName(name) === wanted) ?? raise(wrongType(text, type))
        );
      }
      case "nothing":
        return null;
      case "optional":
        if (/^none$/i.test(text)) return null;
        return text === "" && !isListType(type.of) ? null : this.read(text, type.of);
      case "entry":
        return this.entry(text, type.kind, false);
      case "sheet": {
        const sheet = this.sheet(text, type.kind);
        return sheet.kind.name === type.kind ? sheet : raise(wrongType(text, type));
      }
      case "list":
      case "ranks": {
        const { items, unread } = this.items(text, type);
        return unread[0] ? raise(unread[0].why) : items;
      }
    }
  }

  items(text: string, type: ValueType): Items {
    const unread: Items["unread"] = [];
    if (/^(none)?$/i.test(text)) return { items: [], unread };
    const one = (item: string): Value => {
      if (type.is === "ranks") {
        const entry = this.entry(item, type.kind, true);
        if (entry.rank >= 0 || !type.counted) return entry;
        throw new Mistake("bad-value", `A count of ${entry.name} cannot be below 0.`);
      }
      const of = type.is === "list" ? type.of : type;
      return this.read(of.is !== "text" && /^\(.*\)$/s.test(item) ? item.slice(1, -1) : item, of);
    };
    const pieces = splitOutside(text, ",").filter((piece) => piece.trim() !== "");
    const items: Value[] = [];
    for (let at = 0; at < pieces.length; at++) {
      const piece = pieces[at]?.trim() ?? "";
      let value = attempt(() => one(piece));
      // A name with a comma in it may have been typed without its brackets.
      const furthest = Math.min(at + MOST_COMMAS, pieces.length - 1);
      for (let last = at + 1; value instanceof Mistake && last <= furthest; last++) {
        const joined = pieces.slice(at, last + 1).join(",");
        const longer = attempt(() => one(joined.trim()));
        if (!(longer instanceof Mistake)) [value, at] = [longer, last];
      }
      if (!(value instanceof Mistake)) {
        items.push(value);
        continue;
      }
      const parts = this.itemsOfText(piece, type) ?? {
        items: [],
        unread: [{ text: piece, why: value }],
      };
      for (const item of parts.items) items.push(item);
      for (const each of parts.unread) unread.push(each);
    }
    return { items, unread };
  }

  /** A field that was once text holds `"Elvish, Orcish and Dwarvish"`. Undefined if none of it fits. */
  private itemsOfText(piece: string, type: ValueType): Items | undefined {
    if (unquoted(piece) === piece) return undefined;
    const { items, unread } = this.items(unquoted(piece).replace(/[;\n]/g, ","), type);
    const left = unread.flatMap((item) => {
      const joined = this.items(item.text.replace(/(?:^| )(?:and|&|\/) /gi, ","), type);
      for (const each of joined.items) items.push(each);
      return joined.items.length > 0 ? joined.unread : item;
    });
    return items.length > 0 ? { items, unread: left } : undefined;
  }

  private sheet(text: string, kind?: string): Sheet {
    this.resolved++;
    return this.resolve(nameIn(text), kind);
  }

  private quantity(text: string, type: Extract<ValueType, { unit?: string }>): Value {
    if (type.is === "number" && !type.unit && /^-?\d{1,15}$/.test(text)) return Number(text) + 0;
    const [amount, size] = this.inUnit(text.replace(/[−–]/g, "-"), type);
    if (type.is === "dice") {
      try {
        const dice = parseDice(amount);
        return size === 1 ? dice : multiplyDice(dice, constantDice(size));
      } catch (thrown) {
        throw thrown instanceof DiceError ? new Mistake("bad-dice", thrown.message) : thrown;
      }
    }
    if (!AMOUNT.test(amount)) throw wrongType(text, type);
    const exact = new Fraction(amount.replace(/[,+]/g, "")).mul(size);
    if (!isSafeFraction(exact)) {
      throw new Mistake("number-limit", `${text} is past the limit of ±2^53 on numbers.`);
    }
    if (type.is === "fraction") return exact;
    return exact.d === 1n ? exact.valueOf() + 0 : raise(wrongType(text, type));
  }

  /** The amount, and the size of the unit that follows it or else of the one that is declared. */
  private inUnit(text: string, type: Extract<ValueType, { unit?: string }>): [string, number] {
    const { units } = this.table.catalogue;
    const declared = type.unit === undefined ? undefined : units.own(type.unit);
    if (declared === undefined) return [text, 1];
    for (const { index: start } of text.matchAll(/(?<=[\s\d])\p{L}/gu)) {
      const unit = text.length - start <= LONGEST_UNIT ? units.find(text.slice(start)) : undefined;
      if (unit?.base === declared.base)
        return [text.slice(0, start).trim(), call(unit.size, this.table)];
    }
    return [text, call(declared.size, this.table)];
  }

  private entry(text: string, kind: string, ranked: boolean): Entry {
    const whole = this.bare(nameIn(text), kind);
    if (whole) return whole;
    const [, stem = text, number, details] = HELD.exec(text.replace(/\s+/g, " ")) ?? [];
    const name = nameIn(ranked || number === undefined ? stem : `${stem} ${number}`);
    const entry = this.bare(name, kind);
    if (!entry) throw unknownName(kind, name, namesOf(this.table.catalogue.kind(kind).entries.all));
    let [left, since, rank] = [UNTIMED, 0, ranked && number ? Number(number) : 1];
    let [giver, holder]: (Sheet | null)[] = [null, null];
    let lost: string | undefined;
    for (const detail of details ? splitOutside(details, ";") : []) {
      const [, rounds, held, by, round, level] =
        /^(?:(\d{1,15}) rounds? left|(held )?by (.+)|since round (\d{1,15})|rank (-?\d{1,15}))$/i.exec(
          detail.trim(),
        ) ??
        raise(
          new Mistake("bad-value", `"${detail.trim()}" says nothing of ${name}.`, HOLDING_HELP),
        );
      if (rounds) left = Number(rounds);
      if (round) since = Math.min(Number(round), this.table.clock);
      if (level) rank = Number(level);
      // An effect outlasts a giver who has left the campaign.
      const found = by === undefined ? null : attempt(() => this.sheet(by));
      if (found instanceof Mistake && !held) lost = by;
      if (found === null || found instanceof Mistake) continue;
      if (held) holder = found;
      else giver = found;
    }
    if (lost) (this.lostGivers ??= new Map()).set(giftKey({ id: entry.id, since }), lost);
    return entry.with({ holder, rank, left, since, giver });
  }

  private bare(name: string, kind: string): Entry | undefined {
    const { catalogue } = this.table;
    const wanted = catalogue.kind(kind);
    const found = wanted.entries.find(name);
    const colon = name.indexOf(":");
    if (found || colon < 0) return found?.entry;
    const sort = catalogue.kinds.find(name.slice(0, colon));
    const view = sort && catalogue.kind(sort);
    return view?.lineage.includes(wanted.info)
      ? view.entries.find(name.slice(colon + 1))?.entry
      : undefined;
  }
}

const HOLDING_HELP = "Write it as: Stunned (2 rounds left; by Ada)";

export function isListType({ is }: ValueType): boolean {
  return is === "list" || is === "ranks";
}

export function raise(mistake: Mistake): never {
  throw mistake;
}

/** Hands back a `Mistake` instead of throwing it. */
export function attempt<Result>(work: () => Result): Result | Mistake {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Mistake) return thrown;
    throw thrown;
  }
}

/** Options as people type them, by name. They are plain data, so they can be stored or sent. */
export type TypedOptions = readonly (readonly [name: string, text: string])[];

export function optionSettings(typed: TypedOptions): OptionSetting[] {
  return typed.map(([name, text]) => [
    name,
    (table, type) => new ValueReader(table).read(text, type),
  ]);
}
