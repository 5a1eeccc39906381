/** `houserule-build` writes the sources of the pack in this folder; `--test` checks them once compiled. */
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { compile, hasErrors, renderDiagnostic } from "@houserule/compiler";
import type { Game } from "@houserule/engine";
import { loadPack } from "@houserule/packs";
import { testBuiltGame } from "./test-built.ts";

const { values } = parseArgs({ options: { test: { type: "boolean" } } });
const folder = resolve(".");
// Loaded by name, so that the package cites its lines as the same pack does when it is compiled live.
const pack = await loadPack(`@houserule/${basename(folder)}`, { bundled: dirname(folder) });
const compilation = compile(pack);
for (const diagnostic of compilation.diagnostics)
  console.error(`${renderDiagnostic(diagnostic)}\n`);

if (hasErrors(compilation.diagnostics)) {
  process.exitCode = 1;
} else if (values.test) {
  const built: { default: Game } = await import(pathToFileURL(resolve("dist", "index.js")).href);
  const { passed, failures } = testBuiltGame(compilation, built.default);
  for (const failure of failures) console.error(`${failure}\n`);
  console.log(`${passed} passed, ${failures.length} failed`);
  process.exitCode = failures.length > 0 ? 1 : 0;
} else {
  const { writeSources } = await import("./write-sources.ts");
  writeSources(compilation, resolve("generated"));
}
