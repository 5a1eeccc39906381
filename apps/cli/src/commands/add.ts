import { describeDiagnostic } from "@houserule/compiler/render";
import { addPack, labelOf, restorePacks } from "@houserule/release";
import type { Define } from "../commands.ts";
import { campaignShelf, type NpmFlags, withRegistry } from "../release/shelf.ts";
import { diagnosticLines } from "../terminal/diagnostics.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

export const define: Define = (command, call) =>
  withRegistry(command)
    .argument(
      "[source]",
      "a name, name@range, tarball, git URL or folder (default: whatever the lock has and packs/ lacks)",
    )
    .action(async (source: string | undefined, flags: NpmFlags) => {
      const shelf = campaignShelf(call, flags);
      const added =
        source === undefined
          ? await restorePacks(shelf)
          : await addPack(shelf, source, process.cwd());
      const { specifier, file, errors, notes = [] } = added;
      const packs = added.packs.map(({ name, version = null }) => ({ name, version }));
      process.exitCode = errors.length > 0 ? 1 : 0;
      const json = {
        packs,
        file: file ?? null,
        notes,
        diagnostics: errors.map(describeDiagnostic),
      };
      const done = [
        ...added.packs.map((pack) => `Added ${colours.bold(labelOf(pack))}.`),
        ...(file ? [`${file} now has: uses "${specifier}"`] : []),
      ];
      call.answer(json, () =>
        paragraphs(
          done.length > 0 ? done : [`This campaign has ${specifier ?? "all its packs"} already.`],
          notes,
          diagnosticLines(errors, colours),
          errors.length > 0
            ? [`Settle these in your house rules, or delete the "uses" line, before you play.`]
            : [],
        ),
      );
    });
