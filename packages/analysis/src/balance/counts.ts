/** How many there are of one fighter: `Wolf=1..12`, or `number of Wolf=1..12`. */

import { copySheet, foldName, type Game, type Sheet, type Table } from "@houserule/engine/internal";
import { bareName, numberedName, SIDE_LIMIT, singularsOf } from "@houserule/engine/reference";
import { BadQuestion } from "../bad-question.ts";
import { type Matchup, matchupOf, seat, sheetsAt, sortOf } from "../setting.ts";
import { type Axis, wholeNumbers } from "./axis.ts";
import { namesMeantBy } from "./dials.ts";

/** Where both sides have the fighter, it is the second side that grows. */
export function countAxis(
  table: Table,
  given: Matchup,
  typed: string,
  values: readonly string[],
): Axis | undefined {
  const spellings = singularsOf(bareName(typed.replace(/^\s*(the )?number of /i, "")));
  const names = spellings.flatMap((spelling) => namesMeantBy(table, spelling));
  const isMeant = (place: number): boolean =>
    [sortOf(given, place), given.state.sheets[place]?.name ?? ""].some((name) =>
      names.includes(foldName(name)),
    );
  const side = given.sides.findLastIndex((places) => places.some(isMeant));
  const places = given.sides[side] ?? [];
  const [first] = places.filter(isMeant);
  if (first === undefined) return undefined;
  const name = sortOf(given, first);
  const members = places.flatMap((place, at) => (isMeant(place) ? at : []));
  const counts = wholeNumbers(name, values, members.length < places.length ? 0 : 1);
  if (Math.max(...counts) > SIDE_LIMIT)
    throw new BadQuestion("This passes the limit of 1,000 fighters on a side.");
  const steps = counts.map((count) => ({
    label: String(count),
    current: count === members.length,
    apply: (game: Game, matchup: Matchup) => withCount(game, matchup, side, members, count),
  }));
  return { is: "count", subject: `the number of ${name}`, name, side: -1, steps };
}

/** `members` are places in the side. Those too many are only marked absent, so that places hold for the next count. */
function withCount(
  game: Game,
  matchup: Matchup,
  side: number,
  members: readonly number[],
  count: number,
): Matchup {
  const table = seat(game, matchup);
  const sides = matchup.sides.map((places) => sheetsAt(table, places));
  const own = sides[side] ?? [];
  const model = own[members[0] ?? 0] as Sheet;
  for (let made = members.length; made < count; made++)
    own.push(table.attempt(() => copySheet(table, model, numberedName(table, model.name))));
  const spare = members.slice(count).flatMap((at) => matchup.sides[side]?.[at] ?? []);
  return { ...matchupOf(table, sides), absent: [...(matchup.absent ?? []), ...spare] };
}
