import { explain, flattenSteps, type Step, showAs, toJson } from "@houserule/engine";
import { queryOf } from "@houserule/packs/reference";
import type { Define } from "../commands.ts";
import { joined } from "../flags.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";
import { stepTree } from "../terminal/steps.ts";

export const define: Define = (command, call) =>
  command
    .argument("<formula...>", `any formula of the rules language, such as "Ada's attack bonus"`)
    .option("-x, --explain", "show where each part came from, and what did not count")
    .action(async (words: string[], { explain: explaining = false }: { explain?: boolean }) => {
      const text = joined(words);
      const rules = await call.rules();
      const { table, company } = await rules.seat({ seed: call.seed, explaining });
      const sheets = company.mentionedIn(text);
      const named = sheets.map(({ name, kind }) => ({ name, kind: kind.name }));
      const query = queryOf((await rules.compilation()).formula(text, { named, explaining }));
      table.events = [];
      const { value, steps } = explaining
        ? explain(table, query, ...sheets)
        : { value: table.run(query, ...sheets), steps: [] };
      const rolled = table.events.some(({ is }) => is === "roll");
      const shown = showAs(table, value, query.type);
      const seed = rolled ? call.seed : undefined;
      call.answer(
        { value: toJson(value, query.type), shown, steps: stepsAsJson(steps), seed },
        () =>
          paragraphs(
            [colours.bold(shown)],
            stepTree(steps),
            rolled ? call.seedNote.map(colours.dim) : [],
          ),
      );
    });

function stepsAsJson(steps: readonly Step[]): unknown[] {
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
