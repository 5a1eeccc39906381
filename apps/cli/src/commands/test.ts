import {
  type ExampleOutcome,
  type ExamplesRun,
  type Project,
  testExamples,
} from "@houserule/project";
import { counted } from "@houserule/text";
import type { Define } from "../commands.ts";
import type { Invocation } from "../invocation.ts";
import { diagnosticLines, faultBlock } from "../terminal/diagnostics.ts";
import { lastEventLines } from "../terminal/events.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";
import { perhapsWatching, WATCH_HELP } from "../watching.ts";

interface Flags {
  readonly only?: string;
  readonly watch?: boolean;
  readonly verbose?: boolean;
}

/** How much of a failed example's transcript is shown, from its end. */
const LAST_LINES = 20;

export const define: Define = (command, call) =>
  command
    .option("--only <text>", "only the examples whose title or heading holds this text")
    .option("-w, --watch", WATCH_HELP)
    .option("-v, --verbose", "name each example that passes, and say how each changed one differs")
    .action((flags: Flags) =>
      perhapsWatching(call, flags.watch, (rules) => test(call, rules, flags)),
    );

async function test(
  call: Invocation,
  rules: Project,
  { only, verbose = false }: Flags,
): Promise<void> {
  const run = await testExamples(rules, only);
  const { passed, failed, changed } = run;
  process.exitCode = failed > 0 ? 1 : 0;
  call.answer({ passed, failed, changed, examples: run.outcomes.map(asJson) }, () =>
    report(run, verbose),
  );
}

function asJson({ title, pack, outcome, place: { file, line }, why }: ExampleOutcome): unknown {
  return { name: title, pack, outcome, file, line, message: why?.message };
}

function titleOf({ title, outcome, place }: ExampleOutcome): string {
  const { green, red, yellow, dim } = colours;
  const mark = { passed: green("✓"), failed: red("✗"), changed: yellow("~") }[outcome];
  return `${mark} ${title}  ${dim(`${place.file}:${place.line}`)}`;
}

function inFull(example: ExampleOutcome): string[] {
  const { why, diagnostics, events } = example;
  return paragraphs(
    [colours.bold(titleOf(example))],
    why && diagnostics.length === 0
      ? [faultBlock(why, colours)]
      : diagnosticLines(diagnostics, colours),
    lastEventLines(events, LAST_LINES),
  );
}

function report(
  { outcomes, passed, failed, inherited, changed }: ExamplesRun,
  verbose: boolean,
): string[] {
  const those = (wanted: ExampleOutcome["outcome"]): ExampleOutcome[] =>
    outcomes.filter(({ outcome }) => outcome === wanted);
  const own =
    passed + failed === 0
      ? "This pack has no examples of its own."
      : `${counted(passed, "example")} passed${failed > 0 ? `, ${failed} failed` : ""}.`;
  const under = `Of ${counted(inherited, "example")} in the packs that it uses, ${changed || "none"} changed.`;
  const beyond =
    'Examples show only what they ask about. "houserule playtest" finds the fights that change.';
  const briefly = those("changed").flatMap((each) => [
    titleOf(each),
    colours.dim(`    ${each.why?.message}`),
  ]);
  return paragraphs(
    verbose ? those("passed").map(titleOf) : [],
    changed > 0 ? [colours.bold("What these house rules change in the packs under them:")] : [],
    ...(verbose ? those("changed").map(inFull) : [briefly]),
    ...those("failed").map(inFull),
    [
      (failed > 0 ? colours.red : colours.green)(own),
      ...(inherited > 0 ? [under, colours.dim(beyond)] : []),
    ],
  );
}
