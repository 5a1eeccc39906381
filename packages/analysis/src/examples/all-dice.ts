import {
  type CompiledExample,
  type Fault,
  Fraction,
  type Refusal,
  type Table,
} from "@houserule/engine/internal";
import { FractionExplorer } from "../exact/fractions.ts";
import { type Claim, judge } from "./claims.ts";
import { expectationsOn, failure, scriptedChooser, unusedChoices } from "./script.ts";

/** The place of a claim among those seen, and what one outcome gave for it. */
type Measurement = readonly [claim: number, value: Fraction];

interface Measured {
  readonly site: number;
  readonly claim: Claim;
  /** The chance of the outcomes that came to it, and their values weighted by their chances. */
  reached: Fraction;
  sum: Fraction;
}

/** Runs an example over every outcome, and gives the first thing that is wrong with it. */
export function faultOverAllDice(
  table: Table,
  example: CompiledExample,
): Fault | Refusal | undefined {
  const explorer = new FractionExplorer(table);
  const zero = new Fraction(0);
  const used = explorer.watch.variable(0);
  const measurements = explorer.watch.variable<readonly Measurement[]>([]);
  const claims: Measured[] = [];
  const places = new Map<string, number>();
  const expectations = expectationsOn(table, (site, value, claim) => {
    const before = measurements.value;
    // In a loop, each pass makes a claim of its own.
    const pass = before.filter(([place]) => claims[place]?.site === site).length;
    const name = `${site} ${pass} ${claim.expected.toFraction()}`;
    if (!places.has(name)) {
      places.set(name, claims.push({ site, claim, reached: zero, sum: zero }) - 1);
    }
    measurements.value = [...before, [places.get(name) ?? 0, value]];
  });
  if (example.choices) table.chooser = scriptedChooser(table, example.choices, used);

  const { items, chances } = explorer.fractions(() => {
    table.run(example, expectations);
    return [used.value, measurements.value];
  });

  let mostUsed = 0;
  let followed = new Fraction(0);
  for (const [at, { thrown, result }] of items.entries()) {
    if (thrown) return thrown;
    const chance = chances[at] ?? zero;
    const [answers, measured] = result as [number, readonly Measurement[]];
    mostUsed = Math.max(mostUsed, answers);
    followed = followed.add(chance);
    for (const [place, value] of measured) {
      const claim = claims[place] as Measured;
      claim.reached = claim.reached.add(chance);
      claim.sum = claim.sum.add(chance.mul(value));
    }
  }
  if (followed.lt(0.999999)) return failure("Some rolls make this example go on for ever.");
  for (const { site, claim, reached, sum } of claims) {
    const fault = reached.n > 0n && judge(site, claim, sum.div(reached), followed.equals(1));
    if (fault) return fault;
  }
  return unusedChoices(example.choices ?? [], mostUsed);
}
