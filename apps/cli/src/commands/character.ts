import { Mistake, namesOf } from "@houserule/engine/reference";
import type { Attempt, Command } from "@houserule/packs/table";
import { foundAsJson, type Project } from "@houserule/project";
import {
  entryAsJson,
  type Finished,
  type Roster,
  rosterOf,
  Sitting,
  sheetInPlay,
} from "@houserule/project/table";
import { counted } from "@houserule/text";
import type { Define } from "../commands.ts";
import { linesOfFailure } from "../failure.ts";
import { countUpTo, joined, wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import {
  type AnswerFlags,
  isAtTerminal,
  linesOfInput,
  person,
  withAnswerFlags,
} from "../table/answerers.ts";
import { changeLines } from "../table/journal-view.ts";
import { questionTitle } from "../table/question-view.ts";
import { warnOfAbsent } from "../table/replies.ts";
import { foundLines, problemLines } from "../terminal/descriptions.ts";
import { eventLines, fighterLine } from "../terminal/events.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

interface Flags extends AnswerFlags {
  readonly name?: string;
  readonly random?: boolean;
  readonly like?: string;
  readonly level?: number;
  readonly sheet?: string;
}

const MOST_LEVELS = 1000;

export const define: Define = (command, call) => {
  const named = (verb: string, summary: string) =>
    command
      .command(verb)
      .description(summary)
      .argument("[name...]", "the character")
      .option("--name <name>", "the same");
  const nameIn = (words: string[], { name }: Flags): string | undefined =>
    name ?? (joined(words) || undefined);

  withAnswerFlags(named("new", "Make a character by the game's own steps"))
    .option("--random", "ask nothing: make a legal, equipped character at random")
    .option("--like <name>", "copy a ready-made sheet")
    .option("--level <n>", "advance it to this level, and equip it", countUpTo(MOST_LEVELS))
    .option("--sheet <sheet>", "which sheet, where the game has several")
    .action((words: string[], flags: Flags) => create(call, nameIn(words, flags), flags));
  named("show", "Print a character's sheet, with any problems")
    .option("--all", "every field, the internal ones too")
    .action(async (words: string[], flags: Flags & { all?: boolean }) => {
      const project = await call.rules();
      const found = [await sheetInPlay(project, nameIn(words, flags) ?? (await onlyOne(project)))];
      call.answer(foundAsJson(found), () => foundLines(found, flags.all));
    });
  withAnswerFlags(named("advance", "Go up a level, by the game's own steps"))
    .option("--random", "ask nothing: choose at random")
    .action((words: string[], flags: Flags) => advance(call, nameIn(words, flags), flags));
  command
    .command("list")
    .description("List the characters")
    .action(() => list(call));
  command
    .command("mend")
    .description(
      'Fit every file to the present rules, setting aside under "kept" what has no place',
    )
    .action(() => mend(call));
};

/** The name may be left out where there is only one character. */
async function onlyOne(project: Project): Promise<string> {
  const { characters, absent } = await rosterOf(project);
  const names = namesOf([...characters, ...absent.filter(({ isCopy }) => !isCopy)]);
  if (names.length === 1) return names.join("");
  if (names.length > 0) throw wrongCall(`Name one of the characters: ${names.join(", ")}.`);
  throw new Mistake(
    "no-characters",
    "There are no characters here yet.",
    'Make one with "houserule character new".',
  );
}

/** Runs a command to its end, asking at the terminal or else reading answers from standard input. */
async function complete(
  { json }: Invocation,
  sitting: Sitting,
  attempt: Attempt,
  flags: Flags,
): Promise<Finished> {
  const input = linesOfInput(json);
  const outcome = await sitting
    .run(attempt, isAtTerminal(json) ? person : input, flags)
    .finally(input.close);
  if (outcome.is === "asks") {
    const help = isAtTerminal(json)
      ? undefined
      : "Answer with --choose, or a line of input each; or use --random.";
    throw new Mistake(
      "unanswered",
      `Stopped at "${questionTitle(outcome)}". Nothing has been saved.`,
      help,
    );
  }
  warnOfAbsent(outcome.absent);
  return outcome;
}

async function create(call: Invocation, given: string | undefined, flags: Flags): Promise<void> {
  const sitting = new Sitting(await call.rules(), flags);
  await sitting.project.forPlay();
  const { like, level, sheet: kind } = flags;
  const isPresent = isAtTerminal(call.json);
  const hasAnswers = isPresent || flags.choose !== undefined;
  const random = flags.random ?? ((level !== undefined && !hasAnswers) || undefined);
  const name =
    given ?? (isPresent ? await (await import("../table/prompts.ts")).promptForName() : undefined);
  if (name === undefined) throw wrongCall("The character needs a name: add --name NAME.");
  const guided = (isPresent && !random && !flags.choose) || undefined;
  const command: Command = { is: "create", name, kind, like, level, random, guided };
  // One who is asked as the dice fall must not be able to work out those to come.
  const isSeeded =
    (like === undefined || level !== undefined) && (random || call.fixedSeed !== undefined);
  // The first stream whatever has gone before, so that one seed gives one file.
  const attempt = isSeeded ? { command, seed: call.seed, stream: 0 } : { command };
  const { news, entry } = await complete(call, sitting, attempt, flags);
  const found = await sheetInPlay(sitting.project, name);
  const rolled = entry.events.some(({ is }) => is === "roll" || (random && is === "choice"));
  call.answer({ ...foundAsJson([found]), seed: entry.seed }, () =>
    paragraphs(random ? [] : eventLines(news), foundLines([found]), [
      colours.green(`Saved as ${found.stored?.file}.`),
      ...(isSeeded && rolled && !entry.realDice ? call.seedNote.map(colours.dim) : []),
    ]),
  );
}

async function advance(call: Invocation, name: string | undefined, flags: Flags): Promise<void> {
  const sitting = new Sitting(await call.rules(), flags);
  const { project } = sitting;
  const { actor } = await sheetInPlay(project, name ?? (await onlyOne(project)));
  const command: Command = { is: "act", actor, action: "advance", random: flags.random };
  const done = await complete(call, sitting, { command, seed: call.fixedSeed }, flags);
  const found = await sheetInPlay(project, actor);
  call.answer({ ...foundAsJson([found]), ...entryAsJson(done.entry) }, () => [
    ...eventLines(done.news),
    ...changeLines(done),
    ...problemLines(found.problems),
  ]);
}

function unreadableIn({ absent }: Roster): object[] {
  return absent.map(({ name, file, why }) => ({ name, file, message: why.message }));
}

async function list(call: Invocation): Promise<void> {
  const roster = await rosterOf(await call.rules());
  const characters = roster.characters.map(({ name, kind, file }) => ({ name, kind, file }));
  const lines = [
    ...roster.characters.map(fighterLine),
    ...roster.absent.map(({ name, why }) => `  ${name}: ${colours.red(why.message)}`),
  ];
  call.answer({ characters, unreadable: unreadableIn(roster) }, () =>
    lines.length > 0 ? lines : ["There are no characters here yet."],
  );
}

async function mend(call: Invocation): Promise<void> {
  const sitting = new Sitting(await call.rules());
  const { entry } = await complete(call, sitting, { command: { is: "mend" } }, {});
  const roster = await rosterOf(sitting.project);
  const files = Object.keys(entry.patches);
  const kept = roster.characters.flatMap(({ name, kept }) =>
    kept.map((each) => ({ character: name, ...each })),
  );
  const unreadable = unreadableIn(roster);
  const rewritten = files.length > 0 ? [`Rewrote ${counted(files.length, "file")}.`] : [];
  process.exitCode = unreadable.length > 0 ? 1 : 0;
  call.answer({ files, kept, unreadable }, () => [
    ...kept.map(({ character, field, value }) => `Kept for ${character}: ${field}: ${value}`),
    ...(files.length + unreadable.length > 0 ? rewritten : ["Every file fits the rules."]),
    ...roster.absent.flatMap(({ why }) => linesOfFailure(why)),
  ]);
}
