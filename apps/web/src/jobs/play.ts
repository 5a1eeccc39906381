/** Commands at the table. */
import {
  type Attempt,
  type Command,
  exportJournal,
  hasPlayer,
  isPlayersTurn,
  type RunSettings,
} from "@houserule/packs/table";
import * as table from "@houserule/project/table";
import type { OpenProject } from "./project.ts";

export {
  actions,
  retire,
  type Scene,
  scene,
  story,
  why as whyRolled,
} from "@houserule/project/table";

/** A command, or a line as it would be typed at `houserule play`, with the answers given so far. */
export interface Move extends Omit<Attempt, "command"> {
  readonly command: Command | string;
  /** The command whose question is in view. */
  readonly about?: Attempt | undefined;
  readonly rollsRest?: boolean | undefined;
}

export interface Asks extends table.Asks, Partial<Pick<table.Offer, "aims">> {
  /** The table as the command has left it so far. */
  readonly glance?: table.Glance | undefined;
}

export interface Done {
  readonly is: "done";
  readonly command: Command;
  readonly lines: readonly table.Line[];
  readonly caveat: string | undefined;
  readonly isTyped: boolean;
  /** It has ended a turn or begun a fight, and those who play themselves come before someone who is asked. */
  readonly othersAreUp: boolean;
}

/** A query's answer. The journal is told as the story beside the table is. */
export type Heard =
  | Exclude<table.Answer, { is: "journal" }>
  | { readonly is: "journal"; readonly passages: readonly table.Passage[] };

export async function play(project: OpenProject, move: Move): Promise<Asks | Done | Heard> {
  const { command: given, about, rollsRest, ...rest } = move;
  const teller = new table.Storyteller(await project.game());
  const answer =
    typeof given === "string" ? await table.answerQuery(project, given, about) : undefined;
  if (answer?.is === "journal")
    return { is: "journal", passages: answer.entries.map((entry) => teller.passage(entry)) };
  if (answer) return answer;
  const campaign = await project.campaign();
  const command = typeof given === "string" ? campaign.read(given, table.QUERY_WORDS) : given;
  // Only a move that the first release left has a seed, which was for a campaign's first command.
  const seed = move.seed && (campaign.newest?.seed ?? move.seed);
  let glance: table.Glance | undefined;
  const onWait: RunSettings["onWait"] = (seating, actor) => {
    if (seating.table.fight && !seating.isPartial) glance = table.glanceAt(seating, actor);
  };
  const attempt = { ...rest, command, seed };
  const outcome = await new table.Sitting(project).run(attempt, undefined, { rollsRest, onWait });
  if (outcome.is === "asks")
    return { ...outcome, unfinished: { ...outcome.unfinished, seed: undefined }, glance };
  const { entry, seating, caveat } = outcome;
  return {
    is: "done",
    command,
    lines: teller
      .passage(entry)
      .paragraphs.flat()
      .filter(({ isDetail }) => !isDetail),
    caveat,
    isTyped: typeof given === "string",
    othersAreUp:
      seating !== undefined && endsTurn(command) && hasPlayer(seating) && !isPlayersTurn(seating),
  };
}

function endsTurn(command: Command): boolean {
  if (command.is === "next") return command.until === "turn";
  return command.is === "act"
    ? command.asTurn === true
    : command.is === "fight" || command.is === "skip";
}

export async function transcript(project: OpenProject): Promise<string> {
  return exportJournal((await table.readJournal(project, {})).told, "markdown");
}
