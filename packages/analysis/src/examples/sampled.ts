/** An `all dice` example with too many outcomes to follow, which says only what is `about` so. */
import type { CompiledExample, Fault, Table } from "@houserule/engine/internal";
import { remembered } from "@houserule/text";
import { fractionToNumber } from "../exact/fractions.ts";
import { sampleRules } from "../odds/sampling.ts";
import type { Claim } from "./claims.ts";
import { expectationsOn, failure, scriptedChooser, unusedChoices } from "./script.ts";

/** In standard errors. A true claim then fails for fewer than one example in 10,000. */
const LEEWAY = 4;

interface Sums {
  readonly site: number;
  readonly claim: Claim;
  count: number;
  sum: number;
  squares: number;
}

/** Throws `tooLarge` on meeting a claim that no sample can prove. The dice are always the same. */
export function faultOverSample(
  table: Table,
  example: CompiledExample,
  tooLarge: Error,
): Fault | undefined {
  const claims = new Map<string, Sums>();
  const passes = new Map<number, number>();
  const used = { value: 0 };
  let mostUsed = 0;
  const measuring = expectationsOn(table, (site, value, claim) => {
    if (claim.digits === undefined) throw tooLarge;
    const pass = passes.get(site) ?? 0;
    passes.set(site, pass + 1);
    const name = `${site} ${pass} ${claim.expected.toFraction()}`;
    const sums = remembered(claims, name, () => ({ site, claim, count: 0, sum: 0, squares: 0 }));
    const amount = fractionToNumber(value);
    sums.count++;
    sums.sum += amount;
    sums.squares += amount ** 2;
  });
  const unprovable = (): never => {
    throw tooLarge;
  };
  if (example.choices) table.chooser = scriptedChooser(table, example.choices, used);
  sampleRules(table, {}, () => {
    used.value = 0;
    passes.clear();
    table.run(example, { ...measuring, expect: unprovable, refusal: unprovable });
    mostUsed = Math.max(mostUsed, used.value);
  });
  return (
    [...claims.values()].map(judged).find(Boolean) ?? unusedChoices(example.choices ?? [], mostUsed)
  );
}

function judged({ site, claim, count, sum, squares }: Sums): Fault | undefined {
  const { of, operator, expected, digits = 0 } = claim;
  const mean = sum / count;
  const margin = LEEWAY * Math.sqrt(Math.max(squares / count - mean ** 2, 1 / count) / count);
  const isNear = Math.abs(mean - fractionToNumber(expected)) <= 0.5 / 10 ** digits + margin;
  if (isNear === (operator === "is")) return undefined;
  const [shown, within] = [Number(mean.toFixed(digits + 2)), Number(margin.toPrecision(1))];
  const runs = count.toLocaleString("en");
  return failure(
    `The ${of} is about ${shown}, within ${within} over ${runs} simulated runs.`,
    site,
  );
}
