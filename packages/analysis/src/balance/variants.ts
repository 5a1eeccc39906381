/** From what is typed after `--rank` or `--sweep` to the fights that it stands for. */
import {
  Entry,
  foldName,
  type Game,
  problemsOf,
  readField,
  type Sheet,
  showAs,
  type Table,
} from "@houserule/engine/internal";
import { didYouMean, entriesCalled, namesOf } from "@houserule/engine/reference";
import { BadQuestion } from "../bad-question.ts";
import { type Matchup, seat, sheetsAt } from "../setting.ts";
import { AXES, type Axis, type Step } from "./axis.ts";
import { countAxis } from "./counts.ts";
import { withoutDefaults } from "./defaults.ts";
import { type Dial, findDial, ownerAndName, possessivesIn, turned } from "./dials.ts";
import { levelAxis } from "./levels.ts";
import { type Notch, typedNotches, valuesIn } from "./notches.ts";
import { priceOf } from "./prices.ts";

/** `typed` may go on with its values: `weapon`, `Brom's strength=0..5`. */
export function axisOf(game: Game, given: Matchup, typed: string, priceField?: string): Axis {
  const table = seat(game, given);
  const [name = "", ...rest] = typed.split("=");
  const values = valuesIn(rest.join("="));
  return table.evaluate(
    () =>
      countAxis(table, given, name, values) ??
      entryAxis(table, given, name, values) ??
      levelAxis(table, given, name, values) ??
      dialAxis(table, given, name, values, priceField),
  );
}

function dialAxis(
  table: Table,
  given: Matchup,
  name: string,
  values: readonly string[],
  priceField: string | undefined,
): Axis {
  const dial = findDial(table, given, name);
  const steps = typedNotches(table, dial, values).map(
    (notch): Step => ({
      label: notch.label,
      formerLabels: notch.entry?.formerNames,
      about: notch.entry && { kind: notch.entry.kind, name: notch.entry.name },
      current: notch.current,
      price: notch.entry && priceOf(table, notch.entry, priceField),
      apply(game, matchup, twin) {
        if (twin !== undefined && dial.field === undefined)
          throw new BadQuestion("An option is the same for both sides.");
        const varied = turned(matchup, dial, notch.data, twin);
        if (dial.field?.top && twin === undefined) checkPool(seat(game, varied), dial, notch);
        return varied;
      },
    }),
  );
  const owner = dial.place === undefined ? "" : `${table.sheets[dial.place]?.name}'s `;
  const side = given.sides.findIndex((places) => places.includes(dial.place ?? -1));
  const namesake = namesakeOf(table, dial);
  return { is: "dial", subject: owner + dial.name, name: dial.name, side, steps, namesake };
}

function namesakeOf(table: Table, { name, place }: Dial): string | undefined {
  const sheet = table.sheets[place ?? -1];
  const held = sheet?.kind.fields.flatMap((field) =>
    field.storage ? [readField(table, sheet, field)] : [],
  );
  const holder = held?.find(
    (value) =>
      value instanceof Entry &&
      table.catalogue.kind(table.catalogue.entry(value.id).kind).fields.find(name),
  );
  return holder instanceof Entry ? `${holder.name}'s ${name}` : undefined;
}

/** `Spear's damage`. Its values are read by the compiler, as lines of a house rule. */
function entryAxis(
  table: Table,
  matchup: Matchup,
  typed: string,
  given: readonly string[],
): Axis | undefined {
  if (ownerAndName(table, matchup.sides.flat(), typed)[0] !== undefined) return undefined;
  const { catalogue } = table;
  for (const [owner, name] of possessivesIn(typed)) {
    const infos = entriesCalled(catalogue, owner).filter(({ entry }) => entry);
    const [info = infos[0], rival] = infos.filter(({ kind }) =>
      catalogue.kind(kind).fields.find(name),
    );
    if (!info?.entry) continue;
    if (rival) {
      const example = `"${info.kind}: ${info.name}'s ${name}"`;
      throw new BadQuestion(
        `${info.name} is both a ${info.kind} and a ${rival.kind}. Say which, as in ${example}.`,
      );
    }
    const { fields } = catalogue.kind(info.kind);
    const field = fields.find(name);
    if (!field)
      throw new BadQuestion(
        `A ${info.kind} has no "${name}".`,
        didYouMean(name, namesOf(fields.all)),
      );
    const subject = `${info.name}'s ${field.name}`;
    const sort = field.type.is === "entry" ? catalogue.kind(field.type.kind) : undefined;
    const values = given.length === 0 && sort ? namesOf(sort.entries.all) : given;
    if (values.length === 0)
      throw new BadQuestion(`Say which values it takes, as in "${subject}=1, 2".`);
    const present = field.parameters?.length
      ? ""
      : showAs(table, readField(table, info.entry, field), field.type);
    const spelling = (text: string): string => foldName(text).replace(/\s|\b1(?=d)/g, "");
    const steps = values.map((value) => ({
      label: value,
      about: { kind: info.kind, name: info.name },
      current: spelling(value) === spelling(present),
      amendment: { kind: info.kind, entry: info.name, field: field.name, value },
    }));
    return { is: "entry", subject, name: subject, side: -1, steps };
  }
  return undefined;
}

function checkPool(table: Table, { field, place }: Dial, { data, label }: Notch): void {
  const sheet = table.sheets[place ?? 0] as Sheet;
  if (field?.top === undefined || readField(table, sheet, field) === data) return;
  throw new BadQuestion(
    `${sheet.name}'s ${field.name} is a pool that cannot hold ${label}. Vary a field that its top reads.`,
  );
}

/** One step of an axis. `twin` is the place of the fighter that takes it, if not the axis's own. */
export interface Turn {
  readonly axis: Axis;
  readonly step: Step;
  readonly twin?: number | undefined;
}

export interface Variant {
  readonly matchup: Matchup;
  /** The rules of legality that it makes a fighter break. */
  readonly problems: readonly string[];
}

/** Gives the fight after some turns, under the game with their amendments. */
export function variantsOf(
  game: Game,
  given: Matchup,
): (amended: Game, turns: readonly Turn[]) => Variant {
  const base = withoutDefaults(game, given);
  const problemsBefore = problemsIn(game, given);
  const order = ({ axis }: Turn): number => AXES.indexOf(axis.is);
  return (amended, turns) => {
    let matchup = base;
    for (const { axis, step, twin } of turns.toSorted((a, b) => order(a) - order(b))) {
      matchup = step.apply?.(amended, matchup, twin) ?? matchup;
      if (axis.is === "level") matchup = withoutDefaults(amended, matchup);
    }
    const sides = matchup.sides.map((side) =>
      side.filter((place) => !matchup.absent?.includes(place)),
    );
    matchup = { ...matchup, sides };
    const problems = problemsIn(amended, matchup).filter(
      (problem) => !problemsBefore.includes(problem),
    );
    return { matchup, problems: [...new Set(problems)] };
  };
}

function problemsIn(game: Game, matchup: Matchup): string[] {
  const table = seat(game, matchup);
  return table.evaluate(() =>
    sheetsAt(table, matchup.sides.flat()).flatMap((sheet) => problemsOf(table, sheet)),
  );
}
