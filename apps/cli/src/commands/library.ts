import { readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { unknownName } from "@houserule/engine/reference";
import { replaceFiles } from "@houserule/packs/files";
import { shellWord } from "@houserule/text";
import type { Define } from "../commands.ts";
import { installation } from "../rules/installation.ts";

export const define: Define = (command, call) =>
  command
    .argument("[packages...]", "any of engine, dice, analysis, compiler and packs", ["engine"])
    .option("-o, --out <dir>", "the folder to write the tarballs into", "vendor")
    .action((names: string[], { out }: { out: string }) => {
      const read = (file: string) => readFileSync(join(installation.library, file));
      const index = new Map<string, string[]>(
        Object.entries(JSON.parse(String(read("index.json")))),
      );
      const tarballsOf = (name: string) => {
        const tarballs = index.get(name.replace("@houserule/", ""));
        if (!tarballs) throw unknownName("package", name, [...index.keys()]);
        return tarballs;
      };
      const tarballs = [...new Set(names.flatMap(tarballsOf))];
      replaceFiles(
        out,
        tarballs.map((file) => [file, read(file)]),
      );
      // Without the dot, npm would take the path for a repository on GitHub.
      const files = tarballs.map((file) =>
        join(out, file).replace(/^(?!\.\.)/, isAbsolute(out) ? "" : "./"),
      );
      call.answer({ files }, () => [
        "Install them in your program with:",
        `  npm install ${files.map(shellWord).join(" ")}`,
      ]);
    });
