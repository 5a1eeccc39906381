import { lstatSync } from "node:fs";
import { Mistake } from "@houserule/engine/reference";
import {
  exportJournal,
  JOURNAL_FORMATS,
  type JournalFormat,
  replay,
} from "@houserule/packs/campaign";
import { replaceFiles } from "@houserule/packs/files";
import type { Project } from "@houserule/project";
import { readJournal, replyAsJson, type Selection } from "@houserule/project/table";
import { counted } from "@houserule/text";
import { Option } from "commander";
import type { Define } from "../commands.ts";
import { countUpTo } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { folderOf } from "../rules/rules.ts";
import { journalLines } from "../table/journal-view.ts";
import { colours } from "../terminal/output.ts";

const RECENT = 20;

interface Flags extends Selection {
  readonly format?: JournalFormat;
  readonly out?: string;
  readonly replay?: boolean;
}

export const define: Define = (command, call) =>
  command
    .addOption(
      new Option("-f, --format <format>", "export it, as for a forum").choices(JOURNAL_FORMATS),
    )
    .option(
      "--last <n>",
      `only the newest entries (on a terminal, ${RECENT} unless you say)`,
      countUpTo(1e9),
    )
    .option("--from <n>", "only from this entry on", countUpTo(1e9))
    .option("--undone", "also what was undone, with each undo and redo")
    .option("-o, --out <file>", "write the export to a new file")
    .option("--replay", "run every entry again from its seed, and check that it comes out the same")
    .action(async (flags: Flags) => {
      const rules = await call.rules();
      if (flags.replay) return checkReplay(call, rules);
      const { out, format = out === undefined ? undefined : "markdown" } = flags;
      const isGlance = process.stdout.isTTY && !call.json && !format && !flags.from;
      const { entries, told } = await readJournal(rules, {
        ...(isGlance && { last: RECENT }),
        ...flags,
      });
      if (format === undefined)
        return call.answer(call.json && replyAsJson({ is: "journal", entries, told }), () =>
          flags.from && told.length === 0
            ? [`There are no entries from ${flags.from} on.`]
            : journalLines(told),
        );
      const text = exportJournal(told, format);
      if (out !== undefined && lstatSync(out, { throwIfNoEntry: false }))
        throw new Mistake(
          "output-in-the-way",
          `There is already a file ${out}.`,
          "Name a new one.",
        );
      if (out !== undefined) replaceFiles(".", [[out, `${text}\n`]]);
      call.answer({ format, text }, () => [
        out ? `Wrote ${counted(entries.length, "entry", "entries")} to ${out}.` : text,
      ]);
    });

async function checkReplay(call: Invocation, rules: Project): Promise<void> {
  const { replayed, unchecked, different } = replay(
    await rules.forPlay({ compiled: true }),
    folderOf(rules.pack).entries(),
  );
  process.exitCode = different.length > 0 ? 1 : 0;
  const entries = counted(replayed, "entry", "entries");
  const verdict =
    different.length === 0
      ? colours.green(`Replayed ${entries}: every roll and change came out the same.`)
      : `Of ${entries}, ${different.length} came out otherwise. The rules or the journal have changed since.`;
  const others = `Left out: ${counted(unchecked, "entry", "entries")} played with other versions of the packs.`;
  call.answer({ replayed, unchecked, different }, () => [
    ...different.map(({ number, title }) => `${colours.red("✗")} ${number}. ${title}`),
    verdict,
    ...(unchecked > 0 ? [others] : []),
  ]);
}
