import { basename, resolve } from "node:path";
import { startCampaign } from "@houserule/packs/campaign";
import { campaignOver, labelOf } from "@houserule/release";
import { newGameFiles } from "@houserule/release/starting";
import { shellWord } from "@houserule/text";
import type { Define } from "../commands.ts";
import { shelfAt } from "../release/shelf.ts";
import { columns } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

export const define: Define = (command, call) =>
  command
    .argument("<dir>", "a new or empty folder")
    .option("-f, --from <pack>", "the game to write house rules over; the folder gets its own copy")
    .action(async (folder: string, { from = call.flags.rules }: { from?: string }) => {
      const title = basename(resolve(folder));
      const { pack, files, notes } =
        from === undefined
          ? { pack: undefined, files: newGameFiles(title), notes: [] }
          : await campaignOver(shelfAt(folder, {}), title, from, process.cwd());
      startCampaign(folder, files);
      const [first] = files.keys();
      const next = [
        [`cd ${shellWord(folder)}`, ""],
        ["houserule test", "run the examples, after each change"],
        ["houserule character new", "make a character"],
        ["houserule play", "run the table"],
      ];
      call.answer({ folder, files: [...files.keys()] }, () => [
        pack
          ? `Started ${folder}, with its own copy of ${labelOf(pack)}. Your house rules go in ${first}.`
          : `Started ${folder}, with a tiny game in ${first}.`,
        ...notes,
        "",
        ...columns(
          next.map(([line = "", why = ""]) => [line, colours.dim(why)]),
          "  ",
        ),
      ]);
    });
