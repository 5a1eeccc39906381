/** A fight under way, as the table's file keeps it. */
import {
  blankSheet,
  Fight,
  isList,
  type Progress,
  required,
  type Sheet,
  startSheets,
  type Table,
  turnsType,
} from "@houserule/engine/internal";
import {
  nameIn,
  type Refer,
  type Resolve,
  spell,
  spellName,
  splitOutside,
  ValueReader,
} from "@houserule/engine/reference";
import { badLine, type Line, type Outline, settingsOf, wholeNumberIn } from "./outline.ts";
import { blockLines, readBlock } from "./sheet-block.ts";

const CONTROLS = [
  ["asked", false],
  ["automatic", true],
] as const;

export function readFight(
  table: Table,
  outline: Outline,
  resolve: Resolve,
  controls: Map<Sheet, boolean>,
): void {
  const block = settingsOf(outline, "fight")[0]?.line;
  if (block === undefined) return;
  const called = (wanted: string): Line[] => block.lines.filter(({ name }) => name === wanted);
  const number = (name: string): number =>
    wholeNumberIn(outline, called(name)[0] ?? block, called(name)[0]?.value);
  const sheetsIn = ({ value = "" }: Line): Sheet[] =>
    (value.trim() === "" ? [] : splitOutside(value, ",")).map((name) =>
      resolve(nameIn(name.trim())),
    );
  const sides = called("side").map(sheetsIn);
  for (const [word, automatic] of CONTROLS)
    for (const sheet of called(word).flatMap(sheetsIn)) controls.set(sheet, automatic);
  const fight = new Fight(table, sides, blankSheet);
  const reader = new ValueReader(table, resolve);
  const [round, phase, turn] = [number("round"), number("step"), number("turns taken")];
  const order = called("turns")[0]?.value;
  if (phase > fight.encounter.phases.length)
    throw badLine(outline, block, "The encounter has no such step.");
  const [steps] = called("steps");
  if (steps && !keepsItsPlace(steps.value?.split(/, */) ?? [], marksOf(fight), phase))
    throw badLine(outline, steps, "The rules have moved the steps of the encounter's round.");
  const turns = order === undefined ? null : reader.read(order, required(turnsType(fight, phase)));
  const progress: Progress = {
    round,
    phase,
    turn,
    turns: isList(turns) ? turns : null,
    over: false,
  };
  Object.assign(fight, progress);
  const state = settingsOf(outline, "encounter")[0]?.line;
  if (fight.state === null && state) throw badLine(outline, state, "The encounter has no fields.");
  if (fight.state === null) return;
  const reading = state && readBlock(fight.state, outline, state, reader);
  // The block is written afresh by each command, so it can keep nothing.
  const slip = reading?.homeless[0];
  if (slip) throw badLine(outline, slip.line, slip.why.message);
  startSheets(table, [[fight.state, reading?.values ?? new Map()]]);
}

export function marksOf({ encounter }: Fight): string[] {
  return encounter.phases.map(({ mark }) => mark ?? "-");
}

/** Steps may be edited where they stand, or else more may follow. Anything else could repeat or skip turns. */
export function keepsItsPlace(
  saved: readonly string[],
  now: readonly string[],
  step: number,
): boolean {
  const stays = (mark: string, at: number): boolean =>
    now[at] === mark || (now.length === saved.length && !now.includes(mark));
  return saved.slice(0, step + 1).every(stays);
}

export function fightLines(
  fight: Fight,
  refer: Refer,
  controls: ReadonlyMap<Sheet, boolean>,
): string[] {
  const { table, sides, round, phase, turns, turn, state } = fight;
  const names = (side: readonly Sheet[]): string =>
    side.map((each) => spellName(refer(each))).join(", ");
  return [
    "fight",
    ...sides.map((side) => `  side: ${names(side)}`.trimEnd()),
    ...CONTROLS.flatMap(([word, automatic]) => {
      const those = fight.fighters.filter((sheet) => controls.get(sheet) === automatic);
      return those.length > 0 ? `  ${word}: ${names(those)}` : [];
    }),
    `  round: ${round}`,
    `  step: ${phase}`,
    `  steps: ${marksOf(fight).join(", ")}`,
    ...(turns
      ? [`  turns: ${spell(table, turns, turnsType(fight, phase), refer, { withHolders: true })}`]
      : []),
    `  turns taken: ${turn}`,
    ...(state ? ["encounter", ...blockLines(state, refer)] : []),
  ];
}
