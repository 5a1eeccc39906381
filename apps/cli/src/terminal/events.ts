import { type PlayEvent, tell } from "@houserule/engine";
import { type FighterState, listed, type ToldFight, tellState } from "@houserule/engine/reference";
import { counted } from "@houserule/text";
import { paragraphs } from "./layout.ts";
import { colours } from "./output.ts";

/** A transcript. Rolls and choices share a faint line, so that what is said stands out. */
export function eventLines(events: readonly PlayEvent[]): string[] {
  const { bold, dim, yellow, cyan } = colours;
  const lines: string[] = [];
  let asides: string[] = [];
  const flush = (): void => {
    if (asides.length > 0) lines.push(dim(`    ${asides.join(" · ")}`));
    asides = [];
  };
  for (const event of events) {
    const told = tell(event);
    if (event.is === "roll" || event.is === "choice") {
      if (asides.push(told) === ASIDES_TO_A_LINE) flush();
      continue;
    }
    flush();
    if (event.is === "round") lines.push(bold(told));
    else if (event.is === "referee") lines.push(`  ${cyan(told)}`);
    else lines.push(`  ${event.is === "refusal" ? yellow(told) : told}`);
  }
  flush();
  return lines;
}

const ASIDES_TO_A_LINE = 6;

export function lastEventLines(events: readonly PlayEvent[], most: number): string[] {
  const lines = eventLines(events);
  return lines.length > most ? [colours.dim("  …"), ...lines.slice(-most)] : lines;
}

export function fighterLine(fighter: FighterState): string {
  const state = tellState(fighter);
  return `  ${fighter.name}${colours.dim(state && `: ${state}`)}`;
}

export function fightLines({ entered, sides, events, winner, rounds }: ToldFight): string[] {
  const winners = winner === null ? undefined : sides[winner];
  const verdict = winners
    ? `${listed(winners)} ${winners.length === 1 ? "wins" : "win"} in ${counted(rounds, "round")}.`
    : `A draw after ${counted(rounds, "round")}.`;
  const heading = entered.map((side) => listed(side.map((name) => ({ name })))).join(" against ");
  return paragraphs([colours.bold(heading)], eventLines(events), [
    colours.bold(colours.green(verdict)),
    ...sides.flat().map(fighterLine),
  ]);
}
