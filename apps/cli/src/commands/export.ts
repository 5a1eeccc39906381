import type { OutputFile } from "@houserule/rulebook";
import { composeBook, csvOf, foundryModuleOf, jsonOf, markdownOf } from "@houserule/rulebook";
import { counted } from "@houserule/text";
import { Argument } from "commander";
import type { Define } from "../commands.ts";
import { type Job, type Output, writeOutput } from "../output/folder.ts";

interface Export extends Pick<Job, "fingerprintOfFolder"> {
  readonly files: readonly (OutputFile | Output)[];
  readonly notes?: readonly string[];
}

type Exporter = (...given: Required<Parameters<typeof jsonOf>>) => Export | Promise<Export>;

const exporters = {
  json: (compilation, settings) => ({ files: jsonOf(compilation, settings) }),

  csv(compilation, settings) {
    const { files, omitted } = csvOf(compilation, settings);
    const note = `These depend on who holds the entry, so their cells are empty: ${omitted.join(", ")}.`;
    return { files, notes: omitted.length > 0 ? [note] : [] };
  },

  markdown: (compilation, settings) => ({
    files: markdownOf(composeBook(compilation, { ...settings, procedures: true })),
  }),

  async foundry(compilation, settings) {
    const { compendiumOutput, fingerprintOfCompendium } = await import("../output/compendiums.ts");
    const { id, files, compendiums } = foundryModuleOf(compilation, settings);
    return {
      files: [...files, ...compendiums.map(compendiumOutput)],
      fingerprintOfFolder: fingerprintOfCompendium,
      notes: [`To install it, copy that folder to Foundry's Data/modules/${id}.`],
    };
  },
} satisfies Record<string, Exporter>;

export const define: Define = (command, call) =>
  command
    .addArgument(new Argument("<format>", "what to write").choices(Object.keys(exporters)))
    .requiredOption("-o, --out <dir>", "the folder to write into")
    .option("--title <text>", "the title of the Markdown book or Foundry module")
    .action(
      async (format: keyof typeof exporters, { out, title }: { out: string; title?: string }) => {
        const rules = await call.rules();
        const { options } = await rules.tableSettings();
        const exported: Export = await exporters[format](await rules.compilation(), {
          options,
          title,
        });
        const { files, notes = [], fingerprintOfFolder } = exported;
        await writeOutput(out, files, { name: format, pack: rules.pack, fingerprintOfFolder });
        call.answer({ out, files: files.map(({ path }) => path), notes }, () => [
          `Wrote ${format === "foundry" ? "a Foundry module" : counted(files.length, "file")} to ${out}.`,
          ...notes,
        ]);
      },
    );
