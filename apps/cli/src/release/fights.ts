/** What a diff does to the odds, laid out for the terminal. */

import { chanceOf, playNotes, points } from "@houserule/analysis";
import type { Fight } from "@houserule/project/odds";
import { type Consequences, marginText, tellConsequences } from "@houserule/project/playtest";
import { percent } from "@houserule/text";
import { columns, wrap } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

export function fightLines({ sides: [a, b], before, after }: Fight): string[] {
  const margin = marginText(Math.max(before.margin, after.margin));
  const cells = [
    `${a} ${a?.includes(",") ? "beat" : "beats"} ${b}`,
    `${percent(chanceOf(before, "aWins"))} → ${percent(chanceOf(after, "aWins"))}`,
    points(after.aWins - before.aWins),
    `${before.meanRounds.toFixed(1)} → ${after.meanRounds.toFixed(1)} rounds`,
    colours.dim(before.exact && after.exact ? "exact" : `each ${margin}`),
  ];
  const notes = playNotes([before, after]).map((note) => colours.dim(`  ${note}`));
  return [colours.bold("The odds"), ...columns([cells], "  "), ...notes];
}

export function consequenceLines(found: Consequences | undefined): string[] {
  if (!found) return [];
  const { rows, faults, note } = tellConsequences(found);
  return [
    colours.bold("The odds of the first side"),
    ...columns(rows, "  "),
    ...faults.map((fault) => colours.yellow(`  ${fault}`)),
    ...wrap(`${note} "houserule playtest" looks further.`, "  ").map(colours.dim),
  ];
}
