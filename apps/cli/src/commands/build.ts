import { writePackage } from "@houserule/compiler/package";
import { counted } from "@houserule/text";
import type { Define } from "../commands.ts";
import { writeOutput } from "../output/folder.ts";

export const define: Define = (command, call) =>
  command
    .requiredOption("-o, --out <dir>", "the folder to write the package into")
    .action(async ({ out }: { out: string }) => {
      const rules = await call.rules();
      const files = writePackage(await rules.compilation());
      await writeOutput(out, files, { name: "build", pack: rules.pack });
      call.answer({ out, files: files.map(({ path }) => path) }, () => [
        `Wrote ${counted(files.length, "file")} to ${out}.`,
      ]);
    });
