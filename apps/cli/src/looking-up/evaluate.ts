import type { Compilation } from "@houserule/compiler";
import {
  explain,
  flattenSteps,
  type Sheet,
  type Step,
  showAs,
  type Table,
  toJson,
} from "@houserule/engine";
import { queryOf } from "@houserule/packs/reference";
import type { Invocation, Reply } from "../invocation.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";
import { stepTree } from "../terminal/steps.ts";

interface Formula {
  readonly table: Table;
  readonly text: string;
  /** The characters that it names. */
  readonly sheets: readonly Sheet[];
  /** Then the table must be of the explaining game. */
  readonly explaining: boolean;
}

export function evaluate(
  call: Invocation,
  compilation: Compilation,
  { table, text, sheets, explaining }: Formula,
): Reply {
  const named = sheets.map(({ name, kind }) => ({ name, kind: kind.name }));
  const query = queryOf(compilation.formula(text, { named, explaining, rolling: true }));
  table.events = [];
  const { value, steps } = explaining
    ? explain(table, query, ...sheets)
    : { value: table.run(query, ...sheets), steps: [] };
  const rolled = table.events.some(({ is }) => is === "roll");
  const shown = showAs(table, value, query.type);
  return {
    json: {
      value: toJson(value, query.type),
      shown,
      steps: stepsAsJson(steps),
      ...(rolled && { seed: call.seed }),
    },
    lines: paragraphs(
      [colours.bold(shown)],
      stepTree(steps),
      rolled ? call.seedNote.map(colours.dim) : [],
    ),
  };
}

export function stepsAsJson(steps: readonly Step[]): object[] {
  return flattenSteps(steps).map(({ text, value, site, depth, whyNot }) => ({
    text,
    value,
    pack: site?.pack ?? null,
    file: site?.file ?? null,
    line: site?.line ?? null,
    depth,
    counted: whyNot === undefined,
    why: whyNot,
  }));
}
