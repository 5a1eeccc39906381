import { type Dice, type Pool, parseDice, rollFaces } from "@houserule/dice";
import type { Asked, Site, Value } from "@houserule/engine/internal";
import { remembered } from "@houserule/text";
import type { OddsExplorer } from "./explorer.ts";
import { NEGLIGIBLE } from "./flow.ts";
import { Hands, isMadeOfHands } from "./hands.ts";
import type { Branches } from "./weights.ts";

/** Turns each roll into as few branches as the rules can tell apart. */
export class Rolls<Weight> {
  private readonly around: OddsExplorer<Weight>;
  private readonly totals = new Map<unknown, Branches<Weight, number>>();
  private readonly singles = new Map<number, Branches<Weight, number>>();
  private readonly binomials = new Map<string, Branches<Weight, number>>();
  private readonly hands: Hands<Weight>;
  /** How many branches each line has opened; and the line that is rolling. */
  private readonly widths = new Map<Site | undefined, number>();
  private site = 0;

  constructor(around: OddsExplorer<Weight>) {
    this.around = around;
    this.hands = new Hands(around, (dice) => this.totalsOf(dice));
  }

  at(site: number): this {
    this.site = site;
    return this;
  }

  get widest(): Site | undefined {
    return [...this.widths].sort(([, a], [, b]) => b - a)[0]?.[0];
  }

  /** The line is noted first, since finding the branches may itself be too much. */
  private draw<Item>(find: () => Branches<Weight, Item>): Item {
    const search = this.around.running;
    if (search.replaying) return search.replay() as Item;
    const place = this.around.table.locate(this.site);
    const before = this.widths.get(place) ?? 0;
    this.widths.set(place, Number.POSITIVE_INFINITY);
    const branches = find();
    this.widths.set(place, before + branches.items.length);
    return search.draw(branches);
  }

  total(dice: Dice): number {
    return this.draw(() => this.totalsOf(dice));
  }

  passes(dice: Dice, test: (total: number) => boolean): boolean {
    return this.draw(() => {
      const { items, chances } = this.totalsOf(dice);
      this.around.budget.spend(items.length / 16);
      return this.lumped(items.map(test), chances);
    });
  }

  faces(dice: Dice, asked?: Asked): readonly number[] {
    if (asked === undefined || !isMadeOfHands(dice))
      return rollFaces(dice, { die: (sides, lowest = 1) => this.die(sides, lowest) });
    if (asked.fold || !dice.terms.every(isPlainPool))
      return this.draw(() => this.hands.of(dice, asked));
    return dice.terms.filter(isPlainPool).flatMap((pool) => this.unordered(pool, asked.of));
  }

  /** The first of some equal items stands for them all; where order matters, only for its neighbours. */
  pick(items: readonly Value[], inAnyOrder: boolean): number {
    return this.draw(() => {
      const { watch, budget } = this.around;
      budget.spend(items.length / 8);
      const firsts = new Map<unknown, number>();
      const places = items.map((item, place) => {
        const sort = watch.ledger.identities.standIn(item);
        if (!firsts.has(sort)) {
          if (!inAnyOrder) firsts.clear();
          firsts.set(sort, place);
        }
        return firsts.get(sort) ?? place;
      });
      return this.lumped(places, this.facesOf(items.length).chances);
    });
  }

  /** Draws how many dice show each sort of face, one sort after another. */
  private unordered({ count, sides, lowest }: Pool, alike: (face: number) => unknown): number[] {
    const { watch, budget } = this.around;
    budget.spend((count + sides) / 8);
    const sorts = new Map<unknown, { face: number; size: number }>();
    for (let face = lowest; face < lowest + sides; face++) {
      const key = watch.ledger.identities.standIn(alike(face));
      remembered(sorts, key, () => ({ face, size: 0 })).size++;
    }
    const faces: number[] = [];
    let sidesLeft = sides;
    for (const { face, size } of sorts.values()) {
      const diceLeft = count - faces.length;
      let shown = diceLeft;
      if (size < sidesLeft && diceLeft > 0) {
        shown = this.draw(() => this.binomial(diceLeft, size, sidesLeft));
      }
      for (; shown > 0; shown--) faces.push(face);
      sidesLeft -= size;
    }
    return faces;
  }

  private binomial(count: number, hits: number, sides: number): Branches<Weight, number> {
    const notation = `${count}d(${sides})<=${hits}`;
    return remembered(this.binomials, notation, () =>
      this.around.weights.totals(parseDice(notation)),
    );
  }

  /** Dice that are thrown one by one may explode without end. */
  private die(sides: number, lowest: number): number {
    const search = this.around.running;
    if (search.replaying) return (search.replay() as number) + lowest - 1;
    if (this.around.weights.toNumber(search.chance) < NEGLIGIBLE) search.abandon();
    return this.draw(() => this.facesOf(sides)) + lowest - 1;
  }

  private facesOf(sides: number): Branches<Weight, number> {
    return remembered(this.singles, sides, () => this.totalsOf(parseDice(`d(${sides})`)));
  }

  private totalsOf(dice: Dice): Branches<Weight, number> {
    const { watch, weights, budget } = this.around;
    let totals = this.totals.get(dice);
    if (totals !== undefined) return totals;
    const same = watch.ledger.identities.standIn(dice);
    totals = this.totals.get(same);
    if (totals === undefined) {
      this.totals.set(same, (totals = weights.totals(dice)));
      budget.spend(totals.items.length);
    }
    return totals;
  }

  private lumped<Item>(items: readonly Item[], chances: readonly Weight[]): Branches<Weight, Item> {
    const { weights } = this.around;
    const sums = new Map<Item, Weight>();
    items.forEach((item, at) => {
      sums.set(item, weights.plus(sums.get(item) ?? weights.zero, chances[at] as Weight));
    });
    return { items: [...sums.keys()], chances: [...sums.values()] };
  }
}

function isPlainPool(term: Dice["terms"][number]): term is Pool {
  return term.kind === "pool" && term.sign > 0 && term.rules === undefined;
}
