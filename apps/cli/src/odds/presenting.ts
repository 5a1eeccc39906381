import { basename, dirname, extname } from "node:path";
import { chartAsText, chartsAsCsv, chartsAsSvg } from "@houserule/analysis";
import type { Project } from "@houserule/project";
import {
  type Comparison,
  type Experiment,
  experiment,
  type Findings,
} from "@houserule/project/odds";
import { BYTE_ORDER_MARK } from "@houserule/text";
import { wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { pageWidth, paragraphs } from "../terminal/layout.ts";
import { colours, print } from "../terminal/output.ts";
import type { ChartFlags, FightFlags } from "./flags.ts";
import { working } from "./working.ts";

/** How many rows suit each form. A spreadsheet takes them all. */
const MOST_ROWS = { text: 60, svg: 200, csv: Number.POSITIVE_INFINITY };
const WRITERS = { svg: chartsAsSvg, csv: chartsAsCsv };

function isPiped(flag: string | boolean | undefined): flag is true | "/dev/stdout" {
  return flag === true || flag === "/dev/stdout";
}

/** Before the work is done, so that a slip costs no time and overwrites nothing. */
export function checkChartFlags(call: Invocation, flags: ChartFlags): void {
  if ([call.json, flags.svg, flags.csv].filter(isPiped).length > 1) {
    throw wrongCall("Only one of --json, --svg and --csv can go to standard output. Name a file.");
  }
  for (const form of ["svg", "csv"] as const) {
    const path = flags[form];
    if (typeof path !== "string" || isPiped(path)) continue;
    if (extname(path).toLowerCase() === `.${form}`) continue;
    throw wrongCall(`--${form} needs a file whose name ends in .${form}, not "${path}".`);
  }
}

export async function present(
  call: Invocation,
  flags: ChartFlags,
  { json, charts, seeded }: Findings,
): Promise<void> {
  const written: string[] = [];
  let piped: string | undefined;
  for (const form of ["svg", "csv"] as const) {
    const path = flags[form];
    if (path === undefined) continue;
    const text = WRITERS[form](charts(MOST_ROWS[form]));
    if (isPiped(path)) piped = text;
    else {
      const { writeOutput } = await import("../output/folder.ts");
      const file = { path: basename(path), text: form === "csv" ? BYTE_ORDER_MARK + text : text };
      await writeOutput(dirname(path), [file], { name: file.path });
      written.push(`Wrote ${path}.`);
    }
  }
  if (piped !== undefined) {
    print(piped.trimEnd().split(/\r?\n/));
    return;
  }
  const style = {
    width: pageWidth(),
    strong: colours.bold,
    faint: colours.dim,
    bars: [colours.cyan, colours.yellow],
  };
  call.answer(call.json && { ...json(), ...(seeded && { seed: call.seed }) }, () =>
    paragraphs(
      ...charts(MOST_ROWS.text).map((chart) => chartAsText(chart, style)),
      [...(seeded ? call.seedNote : []), ...written].map(colours.dim),
    ),
  );
}

/** Puts a question to the rules, and to those that `--against` names. */
export async function answerExperiment(
  call: Invocation,
  question: Experiment,
  flags: FightFlags,
): Promise<void> {
  checkChartFlags(call, flags);
  const project = await call.rules();
  const against =
    flags.against === undefined ? undefined : await comparison(call, project, flags.against);
  const findings = await working(flags, call.seed, (labour) =>
    experiment(project, question, { ...labour, against }),
  );
  await present(call, flags, findings);
}

async function comparison(call: Invocation, own: Project, typed: string): Promise<Comparison> {
  const project = await own.under((await call.rules(typed)).build);
  const [name, other] = [own.pack.name, project.pack.name];
  return { project, names: name === other ? [call.flags.rules ?? ".", typed] : [name, other] };
}
