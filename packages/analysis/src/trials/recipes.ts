/** A fighter as plain data: how to make it under any version of the rules. */

import { SeededRoller } from "@houserule/dice";
import {
  type Chooser,
  call,
  cutTo,
  type DiceSource,
  Entry,
  type Game,
  isList,
  type KindInfo,
  levelOf,
  makeSheet,
  OutOfReach,
  problemsOf,
  Refusal,
  readField,
  refuse,
  rollUp,
  type Sheet,
  show,
  type Table,
  type Value,
} from "@houserule/engine/internal";
import { encounterFor } from "@houserule/engine/reference";
import { hashOf, remembered } from "@houserule/text";

/** Options and entries go by the names that they have in the rules under test. */
export interface Recipe {
  readonly name: string;
  /** A ready-made sheet. Without it, the game's own steps make the fighter. */
  readonly like?: string | undefined;
  readonly level?: number | undefined;
  /** Settles its dice, and each choice that is left to the lot. */
  readonly seed?: number | undefined;
  /** It is rolled again until this option is on offer. */
  readonly needs?: { readonly choice: string; readonly option: string } | undefined;
  /** Options, by the `key` of their choice. */
  readonly picks?: Readonly<Record<string, string>> | undefined;
  readonly likes?: readonly string[] | undefined;
  readonly shuns?: string | undefined;
  /** A specialist: offered the same choice again, it takes the same option. */
  readonly narrow?: boolean | undefined;
  /** An entry to have in place of, or beside, those of its kind that it would have. */
  readonly holds?: Named | undefined;
}

export interface Named {
  readonly kind: string;
  readonly name: string;
}

export interface Picked {
  /** The choice's name, and how often it has come before. */
  readonly key: string;
  readonly choice: string;
  readonly option: string;
  readonly options: readonly string[];
}

export interface Making {
  /** The first seed, from the recipe's on, that gave a legal fighter. */
  readonly seed: number;
  readonly level: number | undefined;
  readonly picks: readonly Picked[];
  /** The stored fields that hold one entry. */
  readonly fields: Readonly<Record<string, string>>;
}

/** For other rules than those under test: the name that each renamed entry has there, by its name here. */
export type Renames = Readonly<Record<string, string>>;

/** Recipes' seeds lie this far apart, so that their tries do not meet. */
export const MOST_TRIES = 100;
const MOST_ILLEGAL = 12;
const UNSUITED = new Refusal("It is not of the sort that is wanted.", 0);

/** Of the sheets that can fight, the one that `create` makes. */
export function fighterKind(game: Game): KindInfo | undefined {
  const fighting = game.kinds.filter(({ name }) => encounterFor(game, name));
  return (
    fighting.find(({ actions }) => actions.some(({ name }) => name === "create")) ?? fighting[0]
  );
}

export function nameUnderTest(value: Value, renames: Renames): string {
  const name = value instanceof Entry ? value.name : show(value);
  return Object.hasOwn(renames, name) ? (renames[name] as string) : name;
}

/** Undefined where these rules allow no such fighter. */
export function make(
  table: Table,
  recipe: Recipe,
  renames: Renames = {},
): { sheet: Sheet; making: Making } | undefined {
  const kind = fighterKind(table.game);
  if (!kind) return undefined;
  const { seed: first = 0, like, name, level, holds } = recipe;
  for (let seed = first, illegal = 0; seed < first + MOST_TRIES && illegal < MOST_ILLEGAL; seed++) {
    const lot = new Lot(table, { ...recipe, seed, narrow: recipe.narrow && illegal < 2 }, renames);
    [table.chooser, table.dice] = [lot.choose, lot];
    try {
      const sheet = table.attempt(() => {
        const made = like ? copyOf(table, kind, recipe, renames) : rollUp(table, kind, name, level);
        if (holds) hand(table, made, holds, renames);
        return made;
      });
      const fields = Object.fromEntries(singleEntriesOf(table, sheet));
      return { sheet, making: { seed, level: levelOf(table, sheet), picks: lot.picks, fields } };
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      if (like) return undefined;
      if (thrown !== UNSUITED) illegal += thrown instanceof OutOfReach ? MOST_ILLEGAL / 2 : 1;
    }
  }
  return undefined;
}

function copyOf(table: Table, kind: KindInfo, { like, name }: Recipe, renames: Renames): Sheet {
  const { catalogue } = table;
  const model =
    catalogue.kind(kind).entries.all.find((each) => nameUnderTest(each.name, renames) === like) ??
    refuse(`There is no ${like}.`, kind.site);
  return name === like
    ? (table.subject(model) as Sheet)
    : makeSheet(table, kind, name, undefined, catalogue.idOf(model));
}

function singleEntriesOf(table: Table, sheet: Sheet): [field: string, entry: string][] {
  return table.catalogue.kind(sheet.kind).stored.flatMap((field): [string, string][] => {
    const value = readField(table, sheet, field);
    return value instanceof Entry ? [[field.name, value.name]] : [];
  });
}

/** Only where the sheet has something of that kind already, so nobody starts a fight poisoned. */
function hand(table: Table, sheet: Sheet, { kind, name }: Named, renames: Renames): void {
  const { catalogue, game } = table;
  const tolerated = problemsOf(table, sheet).length;
  const called = game.entries.filter((each) => nameUnderTest(each.name, renames) === name);
  const wanted = called.find((each) => each.kind === kind) ?? called[0];
  for (const field of catalogue.kind(sheet.kind).stored) {
    const value = readField(table, sheet, field);
    const held = isList(value) ? value : [value];
    const peer = held.find(
      (item) => item instanceof Entry && catalogue.entry(item.id).kind === wanted?.kind,
    );
    if (!(wanted?.entry && peer instanceof Entry)) continue;
    const { entry } = wanted;
    const others = held.filter((item) => !(item instanceof Entry && item.id === entry.id));
    const given = isList(value) ? [...others, entry.with({ rank: peer.rank })] : entry;
    call(field.storage.set, table, sheet, given);
    if (problemsOf(table, sheet).length <= tolerated) return;
    break;
  }
  refuse(`${sheet.name} cannot have ${name}.`, sheet.kind.site);
}

/**
 * Choices and dice that stay as they are when the rules change a little. Each option draws a lot by
 * its name, so a new option or another order disturbs no other. Each size of die starts afresh after
 * each choice, so one roll more or less does not shift the rest.
 */
class Lot implements DiceSource {
  readonly picks: Picked[] = [];
  private readonly table: Table;
  private readonly recipe: Recipe;
  private readonly renames: Renames;
  private readonly counts = new Map<string, number>();
  private readonly dice = new Map<number, SeededRoller>();
  private latest = "";

  constructor(table: Table, recipe: Recipe, renames: Renames) {
    this.table = table;
    this.recipe = recipe;
    this.renames = renames;
  }

  die(sides: number, lowest?: number): number {
    const fresh = (): SeededRoller => new SeededRoller(`${this.recipe.seed} ${this.latest}`, sides);
    return remembered(this.dice, sides, fresh).die(sides, lowest);
  }

  readonly choose: Chooser = ({ name: choice, options: values }) => {
    const { needs, picks, likes, shuns, narrow, seed } = this.recipe;
    const count = this.counts.get(choice) ?? 0;
    const key = `${choice} ${count}`;
    const names = values.map((value) => nameUnderTest(value, this.renames));
    // A bare 3 or yes says nothing, and is not the 3 or the yes of another choice.
    const options = names.map((name, at) => (isBare(values[at]) ? `${choice} ${name}` : name));
    const needed = needs?.choice === choice && count === 0 ? needs.option : undefined;
    if (needed !== undefined && !options.includes(needed)) throw UNSUITED;
    this.counts.set(choice, count + 1);
    this.latest = key;
    this.dice.clear();
    const draw = hashOf(`${seed} ${narrow ? choice : key}`);
    const claims = options.map((option, at) => {
      const wishes = [option === picks?.[key], likes?.includes(option), option === needed];
      const wish = option === shuns ? -1 : wishes.lastIndexOf(true) + 1;
      return wish + hashOf(names[at] ?? "", draw) / 2 ** 32;
    });
    const taken = claims.reduce((best, claim, at) => (claim > (claims[best] ?? 0) ? at : best), 0);
    this.table.undo.note(cutTo, this.picks, this.picks.length);
    if (options.length > 1) this.picks.push({ key, choice, option: options[taken] ?? "", options });
    return taken;
  };
}

function isBare(value: Value | undefined): boolean {
  return typeof value === "number" || typeof value === "boolean";
}
