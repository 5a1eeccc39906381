/** What is worth varying in a fight, and over which values: for a form to offer. */
import { type Matchup, matchupOf, onThisThread, study } from "@houserule/analysis";
import {
  type Entry,
  type FieldInfo,
  type Game,
  levelOf,
  raiseTo,
  readField,
  required,
  type Sheet,
  showAs,
  type Value,
} from "@houserule/engine/internal";
import { findSides } from "@houserule/engine/reference";
import { passOver } from "../rules/failure.ts";
import type { Project } from "../rules/project.ts";

export interface Dial {
  /** As a study takes them. No values mean all that there are. */
  readonly name: string;
  readonly values: string;
  readonly is: "entry" | "number" | "rank" | "level" | "count" | "dice" | "option";
  /** It is the first fighter's own. */
  readonly isOwn: boolean;
  /** Of that fighter's numbers, it is the one to try first. */
  readonly isTelling?: boolean;
}

const MOST_LEVELS_GAINED = 8;
const DICE = ["1d4", "1d6", "1d8", "1d10", "1d12", "2d8"];

/** Nine values, from somewhat under the present one to somewhat over. */
function around(value: number): string {
  const step = Math.max(1, Math.round(Math.abs(value) / 10));
  const from = Math.max(Math.min(value, 1), value - 4 * step);
  return `${from} to ${from + 8 * step}${step > 1 ? ` by ${step}` : ""}`;
}

function dialsOfField(sheet: Sheet, field: FieldInfo, owner: string): Dial[] {
  const { table } = sheet;
  const value = readField(table, sheet, field);
  const type = required(field.type);
  const dial = (is: Dial["is"], name: string, values = ""): Dial => ({
    is,
    name: owner + name,
    values,
    isOwn: owner === "",
  });
  if (type.is === "ranks") {
    const { catalogue } = table;
    return ((value ?? []) as Entry[]).map(({ id, name, rank }) => {
      const isHidden = catalogue.kind(sheet.kind).fields.find(name) ?? catalogue.options.find(name);
      return dial("rank", isHidden ? `${catalogue.entry(id).kind}: ${name}` : name, around(rank));
    });
  }
  if (type.is === "entry") {
    const rolled = value ? table.catalogue.kind(type.kind).fields.all : [];
    const dice = rolled
      .filter((each) => each.type.is === "dice" && !each.worked)
      .map((each): Dial => {
        const present = showAs(table, readField(table, value as Entry, each), each.type);
        const values = (DICE.includes(present) ? DICE : [present, ...DICE]).join(", ");
        return {
          is: "dice",
          name: `${(value as Entry).name}'s ${each.name}`,
          values,
          isOwn: false,
        };
      });
    return [dial("entry", field.name), ...dice];
  }
  const isPlain = type.is === "number" && !type.unit && !field.top && field.name !== "level";
  return isPlain && typeof value === "number" ? [dial("number", field.name, around(value))] : [];
}

/** Up to five that it can reach. It is raised to find out, so this comes last. */
function levelDials(sheet: Sheet): Dial[] {
  const { table } = sheet;
  const present = table.evaluate(() => levelOf(table, sheet));
  if (present === undefined) return [];
  const levels = [present];
  try {
    while (levels.length <= MOST_LEVELS_GAINED) {
      table.evaluate(() => raiseTo(table, sheet, present + levels.length, { byLot: true }));
      levels.push(present + levels.length);
    }
  } catch (thrown) {
    passOver(thrown);
  }
  const values = levels.filter((_, at) => levels.length <= 5 || at % 2 === 0).join(", ");
  return levels.length > 1 ? [{ is: "level", name: "level", values, isOwn: true }] : [];
}

const PROBE = { runs: 40, seed: 1, play: "first" } as const;
const MOST_PROBED = 24;
/** A swing in the chance of winning that is worth a chart. */
const TELLING = 0.2;

/** The first whose two ends plainly fight differently, or else that which comes nearest. */
async function mostTelling(
  game: Game,
  matchup: Matchup,
  dials: readonly Dial[],
): Promise<Dial | undefined> {
  let best = { swing: 0, dial: dials[0] };
  for (const dial of dials.slice(0, MOST_PROBED)) {
    const vary = `${dial.name}=${dial.values.replace(" to ", ", ").replace(/ by .*/, "")}`;
    const asked = study(game, onThisThread(game), matchup, { kind: "sweep", vary }, PROBE);
    const [low = 0, high = 0] =
      (await asked.catch(passOver))?.rows.map(({ odds }) => odds.aWins) ?? [];
    if (Math.abs(high - low) > best.swing) best = { swing: Math.abs(high - low), dial };
    if (best.swing >= TELLING) break;
  }
  return best.dial;
}

export async function dialsOf(project: Project, sides: readonly string[]): Promise<Dial[]> {
  const guests = await project.guests();
  const { table } = guests.seating;
  const leaders = findSides(table, sides, guests).flatMap((side) => side.slice(0, 1));
  const [first, foe] = leaders;
  if (!first || !foe) return [];
  const matchup = matchupOf(table, [[first], [foe]]);
  const options = table.game.options.flatMap(({ name, key, type }): Dial[] => {
    const value: Value = Reflect.get(table.options as object, key);
    const isPlain = type.is === "number" && !type.unit;
    const values = isPlain ? around(value as number) : "";
    const hasValues = isPlain || type.is === "truth" || type.is === "one of";
    // A study takes a name for the fighter's field before it takes it for an option.
    const isHidden = table.catalogue.kind(first.kind).fields.find(name)?.storage;
    return hasValues && !isHidden ? [{ is: "option", name, values, isOwn: false }] : [];
  });
  const dials: Dial[] = [
    ...leaders.flatMap((sheet) =>
      sheet.kind.fields
        .filter(({ storage }) => storage)
        .flatMap((field) =>
          table.evaluate(() =>
            dialsOfField(sheet, field, sheet === first ? "" : `${sheet.name}'s `),
          ),
        ),
    ),
    {
      is: "count",
      name: `number of ${foe.name.replace(/ \d+$/, "")}`,
      values: "1 to 4",
      isOwn: false,
    },
    ...options,
    ...levelDials(first),
  ];
  const distinct = [...new Map(dials.map((dial) => [dial.name, dial])).values()];
  const numbers = distinct.filter(({ is, isOwn }) => isOwn && (is === "number" || is === "rank"));
  const telling = await mostTelling(table.game, matchup, numbers);
  return distinct.map((dial) => (dial === telling ? { ...dial, isTelling: true } : dial));
}
