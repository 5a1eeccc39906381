import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { compile, renderDiagnostic } from "@houserule/compiler";
import { writeSources } from "../src/write-sources.ts";

/** Inside this package, so that generated code finds the engine. */
export const generated = join(import.meta.dirname, "..", "generated");

export function compileText(name, text) {
  const files = [{ path: `${name}.rules`, pack: name, text }];
  const compilation = compile({ name, files, uses: new Map(), spreadsheets: new Map() });
  const errors = compilation.diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new Error(errors.map((error) => renderDiagnostic(error)).join("\n"));
  return compilation;
}

export async function buildAndImport(compilation, ...place) {
  const folder = join(generated, ...place);
  writeSources(compilation, folder);
  return (await import(join(folder, "index.ts"))).default;
}

/** The type checker's complaints about a folder under `generated`, with the workspace's own strictness. */
export function typeErrors(name) {
  const folder = join(generated, name);
  const config = {
    extends: "../../../../tooling/config/tsconfig.json",
    compilerOptions: { noEmit: true, rootDir: "../../..", customConditions: ["houserule-source"] },
    include: ["."],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const tsc = join(
    dirname(createRequire(import.meta.url).resolve("typescript/package.json")),
    "bin",
    "tsc",
  );
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], {
    cwd: folder,
    encoding: "utf8",
  });
  return stdout + stderr;
}
