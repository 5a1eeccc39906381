import { type ExampleResult, runExamples, type TestRun } from "@houserule/analysis";
import { renderFault } from "@houserule/compiler/render";
import { cite, positionOf } from "@houserule/compiler/source";
import { didYouMean, Mistake } from "@houserule/packs/reference";
import type { Define } from "../commands.ts";
import type { Invocation } from "../invocation.ts";
import { type Example, examplesOf } from "../rules/examples.ts";
import type { Rules } from "../rules/rules.ts";
import { diagnosticLines, styleOf } from "../terminal/diagnostics.ts";
import { eventLines } from "../terminal/events.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours, counted } from "../terminal/output.ts";
import { perhapsWatching, WATCH_HELP } from "../watching.ts";

type Result = ExampleResult<Example>;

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
  rules: Rules,
  { only, verbose = false }: Flags,
): Promise<void> {
  const examples = await examplesOf(rules, only === undefined);
  const run = runExamples(await rules.game(), examples, { only, ...(await rules.tableSettings()) });
  if (only !== undefined && run.results.length === 0) {
    const help = didYouMean(
      only,
      examples.map(({ title }) => title),
    );
    throw new Mistake("no-such-example", `No example has "${only}" in its title or heading.`, help);
  }
  const { passed, failed, changed } = run;
  process.exitCode = failed > 0 ? 1 : 0;
  call.answer({ passed, failed, changed, examples: run.results.map(asJson) }, () =>
    report(run, verbose),
  );
}

function reasonFor({ example, failure }: Result): string | undefined {
  return (failure ?? example.diagnostics.find(({ severity }) => severity === "error"))?.message;
}

function asJson(result: Result): unknown {
  const { title, pack, span } = result.example;
  const message = result.outcome === "passed" ? undefined : reasonFor(result);
  const { line } = positionOf(span.file, span.start);
  return { name: title, pack, outcome: result.outcome, file: span.file.path, line, message };
}

function titleOf({ example, outcome }: Result): string {
  const { green, red, yellow, dim } = colours;
  const mark = { passed: green("✓"), failed: red("✗"), changed: yellow("~") }[outcome];
  return `${mark} ${example.title}  ${dim(cite(example.span))}`;
}

function inFull(result: Result): string[] {
  const { example, failure, events } = result;
  const told = eventLines(events);
  return paragraphs(
    [colours.bold(titleOf(result))],
    failure
      ? [renderFault(failure, styleOf(colours))]
      : diagnosticLines(example.diagnostics, colours),
    told.length > LAST_LINES ? [colours.dim("  …"), ...told.slice(-LAST_LINES)] : told,
  );
}

function report(
  { results, passed, failed, changed }: TestRun<Example>,
  verbose: boolean,
): string[] {
  const those = (wanted: Result["outcome"]): Result[] =>
    results.filter(({ outcome }) => outcome === wanted);
  const inherited = results.length - passed - failed;
  const own =
    passed + failed === 0
      ? "This pack has no examples of its own."
      : `${counted(passed, "example")} passed${failed > 0 ? `, ${failed} failed` : ""}.`;
  const under = `Of ${counted(inherited, "example")} in the packs that it uses, ${changed || "none"} changed.`;
  const briefly = those("changed").flatMap((each) => [
    titleOf(each),
    colours.dim(`    ${reasonFor(each)}`),
  ]);
  return paragraphs(
    verbose ? those("passed").map(titleOf) : [],
    changed > 0 ? [colours.bold("What these house rules change in the packs under them:")] : [],
    ...(verbose ? those("changed").map(inFull) : [briefly]),
    ...those("failed").map(inFull),
    [(failed > 0 ? colours.red : colours.green)(own), ...(inherited > 0 ? [under] : [])],
  );
}
