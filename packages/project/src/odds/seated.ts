/** From names and formulas as they are typed to the questions that the analysis takes. */
import {
  actionOdds,
  type DuelOdds,
  duelOdds,
  type Matchup,
  type Method,
  matchupOf,
  type Odds,
  oddsOfAction,
  onThisThread,
  placesOf,
  type Sampling,
  settingOf,
  type Workforce,
} from "@houserule/analysis";
import type { Game, Sheet } from "@houserule/engine";
import type { LiveSource } from "@houserule/engine/live";
import { findSides, needsMustering } from "@houserule/engine/reference";
import { BrokenText, queryOf } from "@houserule/packs/portable";
import { type Guests, isStatement } from "@houserule/packs/table";
import type { Project } from "../rules/project.ts";
import { queriesOf } from "./rewording.ts";

/** Hires other threads for a game's fights, and at most so many. */
export type Staff = (
  game: Game,
  source: () => Promise<LiveSource>,
  most: number,
) => Promise<Workforce & { close(): Promise<void> }>;

/** How fights are worked out, and by whom. */
export interface Labour {
  readonly method?: Method | undefined;
  /** Without it, the work is done on this thread. */
  readonly staff?: Staff | undefined;
}

/** Each exact fight may take some hundreds of megabytes. */
const MOST_EXACT_THREADS = 2;

/** Rules as threads need them. A project is one, and so is a compilation. */
export interface Playable {
  game(): Game | Promise<Game>;
  source(): LiveSource | Promise<LiveSource>;
}

/** Hires threads for as long as the work lasts. */
export async function working<Result>(
  rules: Playable,
  { method, staff }: Labour,
  work: (game: Game, workforce: Workforce) => Promise<Result>,
  most = method?.exact ? MOST_EXACT_THREADS : Number.POSITIVE_INFINITY,
): Promise<Result> {
  const game = await rules.game();
  const hired = await staff?.(game, async () => rules.source(), most);
  try {
    return await work(game, hired ?? onThisThread(game));
  } finally {
    await hired?.close();
  }
}

/** One duel is worked out exactly unless a number of runs is asked for. */
export function mayBeExact({ exact, runs }: Method): boolean {
  return exact ?? runs === undefined;
}

export function fightOdds(
  project: Project,
  matchup: Matchup,
  { method: asked = {}, staff }: Labour,
): Promise<DuelOdds> {
  const method = { ...asked, exact: mayBeExact(asked) };
  return working(project, { method, staff }, (_, workforce) =>
    duelOdds(workforce, matchup, method),
  );
}

/** With the game that seated it, which beside later rules also answers to the names that those give. */
export async function seatedIn(
  project: Project,
  sides: readonly string[],
): Promise<{ game: Game; matchup: Matchup }> {
  const guests = await project.guests();
  const { table } = guests.seating;
  return { game: table.game, matchup: matchupOf(table, findSides(table, sides, guests)) };
}

/** `formulas` are read as each fight ends. They may name any fighter, such as `[Wolf 2]`. */
export async function matchupIn(
  project: Project,
  sides: readonly string[],
  formulas: readonly string[] = [],
): Promise<Matchup> {
  if (formulas.length === 0) return (await seatedIn(project, sides)).matchup;
  const guests = await project.guests();
  const { table } = guests.seating;
  const fighters = findSides(table, sides, guests);
  const queries = await queriesOf(project);
  const { sheets, named } = knownBy(guests, formulas, fighters.flat());
  const sources = formulas.map((formula) => {
    const { source, diagnostics } = queries.formula(formula, {
      named,
      path: "--of",
      rolling: true,
    });
    if (source === undefined) throw new BrokenText(diagnostics);
    return source;
  });
  const measures = { formulas: sources, named: placesOf(table, sheets) };
  return { ...matchupOf(table, fighters), measures };
}

/** The sheets that some texts can name, but for the ready-made ones, which the compiler knows. */
function knownBy(
  guests: Guests,
  texts: readonly string[],
  fighters: readonly Sheet[],
): { sheets: Sheet[]; named: { name: string; kind: string }[] } {
  const others = fighters.filter((sheet) => !guests.seating.table.isReadyMade(sheet));
  const sheets = [...new Set([...guests.mentionedIn(texts.join("\n")), ...others])];
  return { sheets, named: sheets.map(({ name, kind }) => ({ name, kind: kind.name })) };
}

const FIGHT = /^((?:start )?fight) (.+? against .+?)( for (?:\S+ rounds?|[\d(].*))?$/i;

/** Spells out a `fight` whose sides are counted or name the party, and adds its fighters to `entered`. */
function mustered(guests: Guests, line: string, entered: Sheet[]): string {
  const [, verb, all = "", length = ""] = FIGHT.exec(line) ?? [];
  const sides = all.split(/ against /i);
  if (!sides.some((side) => needsMustering(side, guests))) return line;
  const fighters = findSides(guests.seating.table, sides, guests);
  entered.push(...fighters.flat());
  const spelt = fighters.map((side) => side.map(({ name }) => `[${name}]`).join(", "));
  return `${verb} ${spelt.join(" against ")}${length}`;
}

export async function oddsAfter(
  project: Project,
  actions: readonly string[],
  formula: string,
  sampling?: Sampling,
): Promise<Odds> {
  const guests = await project.guests();
  const { table } = guests.seating;
  const queries = await queriesOf(project);
  const fighters: Sheet[] = [];
  const lines = actions
    .flatMap((action) => action.trim() || [])
    .map((line) => mustered(guests, line, fighters));
  const { sheets, named } = knownBy(guests, [...lines, formula], fighters);
  const { keywords, openersOf } = await import("@houserule/compiler/parse");
  const openers = openersOf(keywords().statements, keywords().exampleStatements);
  // A bare action needs no `do`.
  const text = lines
    .map((line) => (isStatement(guests.seating, line, openers) ? line : `do ${line}`))
    .join("\n");
  const after = text ? { text, path: "--do" } : undefined;
  const action = after && queryOf(queries.statements(text, { named, path: after.path }));
  const compiled = queries.formula(formula, { named, path: "--of", rolling: true, after });
  // One that only the formula names is there for the action too.
  for (const id of compiled.entrants ?? [])
    table.evaluate(() => table.subject(table.catalogue.entry(id)));
  const question = {
    action: compiled.runsStatements ? undefined : action,
    formula: queryOf(compiled),
    setting: settingOf(table),
    named: placesOf(table, sheets),
  };
  return oddsOfAction(actionOdds(table.game, question, sampling));
}
