import type { Fight } from "@houserule/engine/internal";
import { Numbering } from "../../exact/identities.ts";
import { type Gauges, type Reading, ReadingTally, type Share } from "../gauges.ts";

/** What a step gives in place of a point, as the fight ends. */
export const A_WINS = -1;
export const B_WINS = -2;
export const DRAW = -3;
const OUTCOMES = 3;

/** `A_WINS`, `B_WINS` or `DRAW`. */
export function outcomeOf(ending: number): number {
  return ((ending + 1) % OUTCOMES) - 1;
}

/** Numbers the ways in which a fight ends, from -1 down: three for each set of readings. */
export class Endings {
  private readonly gauges: Gauges | undefined;
  private readonly readings: (readonly Reading[])[] = [];
  private readonly numbers = new Numbering<string>();

  constructor(gauges: Gauges | undefined) {
    this.gauges = gauges;
  }

  get areMeasured(): boolean {
    return this.gauges !== undefined;
  }

  /** For the table as it is. */
  of(fight: Fight, outcome: number): number {
    const { gauges } = this;
    if (gauges === undefined) return outcome;
    const readings = fight.aftermath(() => gauges.read());
    const number = this.numbers.of(JSON.stringify(readings.map(({ key }) => key)));
    this.readings[number] ??= readings;
    return outcome - OUTCOMES * number;
  }

  /** `chances` are those of the endings -1, -2 and so on. */
  sumUp(chances: readonly number[]): { outcomes: number[]; measured: Share[][] } {
    const outcomes = [0, 0, 0];
    const tally = new ReadingTally();
    chances.forEach((chance, at) => {
      (outcomes[at % OUTCOMES] as number) += chance;
      const readings = chance > 0 ? this.readings[Math.floor(at / OUTCOMES)] : undefined;
      for (const [formula, reading] of readings?.entries() ?? [])
        tally.count(formula, reading, chance);
    });
    return { outcomes, measured: tally.shares() };
  }
}
