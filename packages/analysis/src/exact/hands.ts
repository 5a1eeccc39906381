/** The faces of some dice as one draw, where their order does not matter. */
import { type Dice, dieOf, formatDice, type Pool } from "@houserule/dice";
import type { Asked } from "@houserule/engine/internal";
import { remembered } from "@houserule/text";
import type { Surroundings } from "./search.ts";
import type { Branches } from "./weights.ts";

type Hand = readonly number[];

/** The hand that stands for all those like it, and what they have in common. */
type Likeness = (hand: Hand) => { readonly hand: Hand; readonly key: unknown };

/** Whether they are pools whose dice each fall by themselves. */
export function isMadeOfHands({ constant, terms }: Dice): boolean {
  return (
    constant === 0 &&
    terms.every(
      (term) =>
        term.kind === "pool" &&
        term.sign > 0 &&
        !term.rules?.explode?.separate &&
        !term.rules?.explode?.afterKeeping,
    )
  );
}

function rising(hand: Hand): number[] {
  return hand.toSorted((a, b) => a - b);
}

function keeping({ end, count }: { end: "highest" | "lowest"; count: number }): Likeness {
  return (all) => {
    const sorted = rising(all);
    const hand =
      end === "highest" ? sorted.slice(Math.max(0, all.length - count)) : sorted.slice(0, count);
    return { hand, key: hand.join() };
  };
}

const FOLDS = {
  sum: (a: number, b: number) => a + b,
  highest: (a: number, b: number) => Math.max(a, b),
  lowest: (a: number, b: number) => Math.min(a, b),
};

/** Adds one die at a time, and after each merges the hands that the rules cannot tell apart. */
export class Hands<Weight> {
  private readonly around: Surroundings<Weight>;
  private readonly totalsOf: (dice: Dice) => Branches<Weight, number>;
  private readonly known = new Map<string, Branches<Weight, Hand>>();

  constructor(around: Surroundings<Weight>, totalsOf: (dice: Dice) => Branches<Weight, number>) {
    this.around = around;
    this.totalsOf = totalsOf;
  }

  of(dice: Dice, { of, fold }: Asked): Branches<Weight, Hand> {
    const { identities } = this.around.watch.ledger;
    const pools = dice.terms as readonly Pool[];
    const faces = new Set(pools.flatMap((pool) => this.totalsOf(dieOf(pool)).items));
    const answers = new Map([...faces].map((face) => [face, identities.standIn(of(face))]));
    this.around.budget.spend(faces.size / 8);
    const name = `${formatDice(dice)} ${fold} ${[...answers.values()].map((each) => identities.of(each))}`;
    return remembered(this.known, name, () => this.find(pools, likenessOf(answers, fold)));
  }

  private find(pools: readonly Pool[], likeness: Likeness): Branches<Weight, Hand> {
    const empty: Branches<Weight, Hand> = { items: [[]], chances: [this.around.weights.one] };
    return pools.reduce((before, pool) => {
      const { items, chances } = this.totalsOf(dieOf(pool));
      const keep = pool.rules?.keep;
      const alike = keep ? keeping(keep) : likeness;
      const die = this.joined(empty, { items: items.map((face) => [face]), chances }, alike);
      let hands = keep ? empty : before;
      for (let left = pool.count; left > 0; left--) hands = this.joined(hands, die, alike);
      return keep ? this.joined(before, hands, likeness) : hands;
    }, empty);
  }

  private joined(
    first: Branches<Weight, Hand>,
    second: Branches<Weight, Hand>,
    likeness: Likeness,
  ): Branches<Weight, Hand> {
    const { weights, budget } = this.around;
    const found = new Map<unknown, { hand: Hand; chance: Weight }>();
    first.items.forEach((some, at) => {
      budget.spend((second.items.length * (4 + some.length)) / 32);
      second.items.forEach((more, next) => {
        const { hand, key } = likeness([...some, ...more]);
        const chance = weights.times(first.chances[at] as Weight, second.chances[next] as Weight);
        const same = found.get(key);
        if (same) same.chance = weights.plus(same.chance, chance);
        else found.set(key, { hand, chance });
      });
    });
    const all = [...found.values()];
    return { items: all.map(({ hand }) => hand), chances: all.map(({ chance }) => chance) };
  }
}

function likenessOf(answers: ReadonlyMap<number, unknown>, fold: Asked["fold"]): Likeness {
  if (fold) {
    const figureOf = (hand: Hand): number =>
      hand.map((face) => answers.get(face) as number).reduce(FOLDS[fold]);
    return (hand) => ({ hand, key: hand.length > 0 && figureOf(hand) });
  }
  const standIns = new Map([...answers].reverse().map(([face, answer]) => [answer, face]));
  return (faces) => {
    const hand = rising(faces.map((face) => standIns.get(answers.get(face)) ?? face));
    return { hand, key: hand.join() };
  };
}
