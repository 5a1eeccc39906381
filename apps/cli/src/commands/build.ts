import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writePackage } from "@houserule/compiler/package";
import type { Define } from "../commands.ts";
import { counted } from "../terminal/output.ts";

export const define: Define = (command, call) =>
  command
    .requiredOption("-o, --out <dir>", "the folder to write the package into")
    .action(async ({ out }: { out: string }) => {
      const files = writePackage(await (await call.rules()).compilation());
      for (const { path, text } of files) {
        mkdirSync(dirname(join(out, path)), { recursive: true });
        writeFileSync(join(out, path), text);
      }
      call.answer({ out, files: files.map(({ path }) => path) }, () => [
        `Wrote ${counted(files.length, "file")} to ${out}.`,
      ]);
    });
