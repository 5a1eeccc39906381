import { basename, dirname, extname } from "node:path";
import { type Chart, chartAsText, chartsAsCsv, chartsAsSvg } from "@houserule/analysis";
import { catalogueOf } from "@houserule/engine";
import { wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { Rules } from "../rules/rules.ts";
import { pageWidth, paragraphs } from "../terminal/layout.ts";
import { colours, print } from "../terminal/output.ts";
import type { ChartFlags } from "./flags.ts";

/** How many rows suit each form. A spreadsheet takes them all. */
const MOST_ROWS = { text: 60, svg: 200, csv: Number.POSITIVE_INFINITY };
const WRITERS = { svg: chartsAsSvg, csv: chartsAsCsv };
/** Without it, Excel takes a CSV file for a legacy encoding. */
const BYTE_ORDER_MARK = "\ufeff";

export interface Presentation {
  json(): Record<string, unknown>;
  charts(mostRows: number): readonly Chart[];
  /** Whether any dice were rolled for it. */
  readonly seeded?: boolean;
}

/** Before the work is done, so that a slip costs no time and overwrites nothing. */
export function checkChartFlags(call: Invocation, flags: ChartFlags): void {
  if ([call.json, flags.svg, flags.csv].filter((flag) => flag === true).length > 1) {
    throw wrongCall("Only one of --json, --svg and --csv can go to standard output. Name a file.");
  }
  for (const form of ["svg", "csv"] as const) {
    const path = flags[form];
    if (typeof path !== "string" || path === "/dev/stdout") continue;
    if (extname(path).toLowerCase() === `.${form}`) continue;
    throw wrongCall(`--${form} needs a file whose name ends in .${form}, not "${path}".`);
  }
}

export async function present(
  call: Invocation,
  flags: ChartFlags,
  { json, charts, seeded }: Presentation,
): Promise<void> {
  const written: string[] = [];
  let piped: string | undefined;
  for (const form of ["svg", "csv"] as const) {
    const path = flags[form];
    if (path === undefined) continue;
    const text = WRITERS[form](charts(MOST_ROWS[form]));
    if (path === true || path === "/dev/stdout") piped = text;
    else {
      const { fileOutput, writeOutput } = await import("../output/folder.ts");
      const file = { path: basename(path), text: form === "csv" ? BYTE_ORDER_MARK + text : text };
      await writeOutput(dirname(path), [fileOutput(file)], { name: file.path });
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

export interface Compared<Answer> {
  readonly own: Answer;
  /** Under the rules that `--against` names. */
  readonly other?: { readonly answer: Answer; readonly names: readonly [string, string] };
}

export async function underEachPack<Answer>(
  call: Invocation,
  { against }: ChartFlags,
  ask: (rules: Rules) => Promise<Answer>,
): Promise<Compared<Answer>> {
  const rules = await call.rules();
  if (against === undefined) return { own: await ask(rules) };
  const others = await rivalOf(rules, await call.rules(against));
  const [name, otherName] = [rules.pack.name, others.pack.name];
  const names =
    name === otherName
      ? ([call.flags.rules ?? ".", against] as const)
      : ([name, otherName] as const);
  return { own: await ask(rules), other: { answer: await ask(others), names } };
}

/** The other rules meet the same characters, and get those of the options that they have. */
async function rivalOf({ folder }: Rules, named: Rules): Promise<Rules> {
  const { options } = catalogueOf(await named.game());
  const known = named.options.filter(([name]) => options.find(name));
  return new Rules(named.pack, known, folder);
}

export function jsonOf<Answer>(
  { own, other }: Compared<Answer>,
  asJson: (answer: Answer) => Record<string, unknown>,
): Record<string, unknown> {
  return {
    ...asJson(own),
    ...(other && { against: { pack: other.names[1], ...asJson(other.answer) } }),
  };
}
