import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { loadPackFrom, memoryFiles } from "../../src/loading/portable.ts";

export function loadFromMemory(files, specifier = ".", settings = {}) {
  const inMemory = memoryFiles(Object.entries(files));
  return loadPackFrom(inMemory, specifier, { from: "/game", bundled: "/bundled", ...settings });
}

/** A folder with these files in it, for the length of one test. */
export function folderOf(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "houserule-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const pathsOf = (pack) => pack.files.map(({ path }) => path);
