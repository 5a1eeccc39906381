import { chartAsText } from "@houserule/analysis";
import type { MetFault } from "@houserule/analysis/playtest";
import { tell } from "@houserule/engine";
import type { Project } from "@houserule/project";
import {
  type Block,
  methodOf,
  type PlaytestConduct,
  pageOf,
  playtestOf,
  repeatFault,
  reportAsJson,
  sectionsOf,
  usualComparison,
} from "@houserule/project/playtest";
import { shellWord } from "@houserule/text";
import type { Define } from "../commands.ts";
import { countUpTo } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { threadsOption } from "../odds/flags.ts";
import { playtesting } from "../odds/working.ts";
import { faultBlock } from "../terminal/diagnostics.ts";
import { lastEventLines } from "../terminal/events.ts";
import { columns, paragraphs, wrap } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

interface Flags {
  readonly against?: string | false;
  readonly effort?: number;
  readonly threads?: number;
  readonly out?: string;
  readonly repeat?: string;
}

const MOST_EFFORT = 36_000;
/** How much of the fight before a fault is told. */
const LAST_LINES = 40;

export const define: Define = (command, call) =>
  command
    .option("--against <pack>", "the rules to compare with (default: those under your house rules)")
    .option("--no-against", "compare with nothing")
    .option(
      "--effort <seconds>",
      "work for about this long on two cores (default: 30)",
      countUpTo(MOST_EFFORT),
    )
    .addOption(threadsOption())
    .option(
      "--out <folder>",
      "write the report as a page with charts, and the strongest builds as characters",
    )
    .option("--repeat <place>", "play until the fault at FILE:LINE, and tell what led to it")
    .action((flags: Flags) => (flags.repeat === undefined ? report : repeat)(call, flags));

async function comparison(
  call: Invocation,
  own: Project,
  { against }: Flags,
): Promise<PlaytestConduct["against"]> {
  if (against === false) return undefined;
  if (against !== undefined)
    return { project: await own.under((await call.rules(against)).build), name: against };
  return usualComparison(own);
}

async function report(call: Invocation, flags: Flags): Promise<void> {
  const project = await call.rules();
  const against = await comparison(call, project, flags);
  const found = await playtesting(call, flags, (labour) =>
    playtestOf(project, { ...labour, against }),
  );
  const commandFor = (fault: MetFault): string => repeating(call, flags, fault);
  const { out } = flags;
  if (out !== undefined) {
    const { writeOutput } = await import("../output/folder.ts");
    const files = [{ path: "index.html", text: pageOf(found, commandFor) }, ...found.builds];
    await writeOutput(out, files, { name: "playtest", pack: project.pack });
  }
  const offer =
    found.builds.length > 0 ? "--out FOLDER writes charts, and the builds as characters." : "";
  call.answer({ ...reportAsJson(found, commandFor), seed: call.fixedSeed ?? 0 }, () =>
    paragraphs(
      ...sectionsOf(found, { inFull: false, commandFor }).map(({ title, blocks }) => [
        colours.bold(title),
        ...blocks.flatMap(linesOf),
      ]),
      wrap(
        `${methodOf(found)} ${out === undefined ? offer : `Wrote ${out}/index.html.`}`.trim(),
      ).map(colours.dim),
    ),
  );
}

function linesOf(block: Block): string[] {
  switch (block.is) {
    case "words":
      return wrap(block.text, "    ").map((line, at) => (at === 0 ? line.slice(2) : line));
    case "note":
      return wrap(block.text, "  ").map(colours.dim);
    case "code":
      return block.text.split("\n").map((line) => `    ${colours.cyan(line)}`);
    case "table":
      return columns(block.rows, "  ");
    case "chart":
      return chartAsText(block.chart);
    case "file":
      return [`  ${block.path}`];
  }
}

function placeOf({ place, code }: MetFault): string {
  return place ? `${place.file}:${place.line}` : code;
}

/** With every flag that bears on which fights are fought. */
function repeating(call: Invocation, { against, effort }: Flags, fault: MetFault): string {
  const { rules, seed, option = [] } = call.flags;
  const given = Object.entries({ rules, against, seed, effort, repeat: placeOf(fault) });
  const words = [...option.map((each) => ["option", each] as const), ...given]
    .filter(([, value]) => value !== undefined)
    .map(([flag, value]) =>
      value === false ? `--no-${flag}` : `--${flag} ${shellWord(`${value}`)}`,
    );
  return `houserule playtest ${words.join(" ")}`;
}

async function repeat(call: Invocation, flags: Flags): Promise<void> {
  const project = await call.rules();
  const against = await comparison(call, project, flags);
  const fault = await playtesting(call, flags, (labour) =>
    repeatFault(project, (each) => placeOf(each) === flags.repeat, { ...labour, against }),
  );
  if (!fault) return call.answer({ faults: [] }, () => [`No fault was met at ${flags.repeat}.`]);
  process.exitCode = 1;
  const { a, b, message, place, events, during } = fault;
  const title =
    during === "making" ? `Making ${[a, b].filter(Boolean).join(" or ")}` : `${a} against ${b}`;
  const json = { message, file: place?.file, line: place?.line, a, b, log: events.map(tell) };
  call.answer({ faults: [json] }, () =>
    paragraphs(
      [colours.bold(during === "practice" ? `${title}, as the automatic player practised` : title)],
      lastEventLines(events, LAST_LINES),
      [faultBlock(fault, colours)],
    ),
  );
}
