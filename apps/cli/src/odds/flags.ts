import { type Plays, readPlays } from "@houserule/analysis/play";
import { type Command, InvalidArgumentError, Option } from "commander";
import { countUpTo } from "../flags.ts";

export const MOST_RUNS = 1_000_000_000;
const MOST_THREADS = 256;
const MOST_EFFORT = 3600;
const MOST_STATES = 10_000_000;

export interface ChartFlags {
  readonly against?: string;
  /** A file, or true for standard output. */
  readonly svg?: string | true;
  readonly csv?: string | true;
}

export interface MethodFlags {
  readonly exact?: true;
  readonly runs?: number;
  readonly threads?: number;
  readonly states?: number;
  readonly play?: Plays;
  readonly effort?: number;
}

export type FightFlags = ChartFlags & MethodFlags;

export function withChartFlags(command: Command): Command {
  return command
    .option("--against <pack>", "put the same question to other rules, side by side")
    .option("--svg [file]", "draw the chart as SVG, to a file or to standard output")
    .option("--csv [file]", "write the figures as CSV, to a file or to standard output");
}

function playsIn(typed: string): Plays {
  const plays = readPlays(typed);
  if (plays) return plays;
  throw new InvalidArgumentError("Write best, first or random, or one for each side: best,first.");
}

export function threadsOption(): Option {
  const option = new Option("--threads <n>", "use this many threads; the answer is the same");
  return option.argParser(countUpTo(MOST_THREADS));
}

export function withMethodFlags(command: Command): Command {
  return command
    .option(
      "--play <how>",
      "make choices by best, first or random play, or one for each side: best,first (default: best)",
      playsIn,
    )
    .option("--exact", "work out the chances exactly; a fight that is too large is simulated")
    .option("--runs <n>", "simulate this many fights", countUpTo(MOST_RUNS))
    .option(
      "--effort <seconds>",
      "let the automatic player practise each fight for about this long",
      countUpTo(MOST_EFFORT),
    )
    .addOption(threadsOption())
    .option(
      "--states <n>",
      "simulate past this many states (default: 2,000,000)",
      countUpTo(MOST_STATES),
    );
}
