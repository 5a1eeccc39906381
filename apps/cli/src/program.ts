import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { commands } from "./commands.ts";
import { repeated } from "./flags.ts";
import { Invocation } from "./invocation.ts";
import { colours } from "./terminal/output.ts";

const EXAMPLES = `
Examples:
  houserule                                 a fight in each bundled game
  houserule new my-game                     start a game of your own
  houserule test --watch                    run this folder's examples on every save
  houserule roll 4d6kh3 --times 6           roll up some scores
  houserule duel --help                     more about one command`;

const FLAGS_WITH_VALUES = new Set(["-r", "--rules", "--option", "--seed"]);

/** Runs one command line, and leaves its verdict in `process.exitCode`. */
export async function run(line: readonly string[]): Promise<void> {
  const program = rootCommand();
  const words = line.map(protectNegative);
  const call = new Invocation(program, words);
  try {
    if (words.length === 0) return await (await import("./showcase.ts")).showcase(call);
    const place = placeOfCommand(words);
    const asked = words[place] === "help" ? words[place + 1] : words[place];
    for (const [heading, listings] of Object.entries(commands)) {
      for (const [name, summary, load] of listings) {
        const command = program.command(name).summary(summary).helpGroup(heading);
        if (name === asked) (await load()).define(command.description(`${summary}.`), call);
      }
    }
    // A command's own flags may stand before it, too.
    const ordered = place < 0 ? words : [words[place] ?? "", ...words.toSpliced(place, 1)];
    await program.parseAsync(ordered, { from: "user" });
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return;
    await call.fail(thrown);
  }
}

function rootCommand(): Command {
  return new Command("houserule")
    .description("Write a tabletop game as plain text; play it, house-rule it and see its odds.")
    .option("-r, --rules <pack>", "a folder, file, installed pack or bundled game (default: here)")
    .option("--option <name=value>", "set one of the game's options; may be repeated", repeated)
    .option("--seed <n>", "fix the dice")
    .option("--json", "print one JSON value and nothing else")
    .version(manifest.version, "-V, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    .helpCommand(true)
    .addHelpText("after", EXAMPLES)
    .configureHelp({ showGlobalOptions: true, styleTitle: colours.bold })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
}

/** `-7 / 2` and `-1d4` are formulas; a space in front keeps them from being read as flags. */
function protectNegative(word: string): string {
  return /^-([\d(.\s]|d\d|[^-]\S*\s)/.test(word) ? ` ${word}` : word;
}

function placeOfCommand(words: readonly string[]): number {
  const names = new Set([
    "help",
    ...Object.values(commands).flatMap((all) => all.map(([name]) => name)),
  ]);
  for (const [place, word] of words.entries()) {
    const before = words[place - 1] ?? "";
    if (word.startsWith("-") || FLAGS_WITH_VALUES.has(before)) continue;
    if (names.has(word)) return place;
    if (!before.startsWith("-")) break;
  }
  return -1;
}
