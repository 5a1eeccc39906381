import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Compilation } from "@houserule/compiler";
import { writePackage } from "@houserule/compiler/package";

/** `folder` is for generated code alone: it is emptied first. */
export function writeSources(compilation: Compilation, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const { path, text } of writePackage(compilation)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
