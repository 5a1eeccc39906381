/** Compiled games, kept by the content of their packs in the user's own cache folder. */
import { createHash } from "node:crypto";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Game } from "@houserule/engine";
import { type LiveSource, loadGame } from "@houserule/engine/live";
import { type LoadedPack, packsIn } from "@houserule/packs";
import { installation } from "./installation.ts";

const MOST_KEPT = 40;

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  const named = [XDG_CACHE_HOME, LOCALAPPDATA].find((path) => path && isAbsolute(path));
  return join(named ?? join(homedir(), usual), "houserule");
}

/** Differs whenever anything does that the compiler is given. */
export function fingerprintOf(root: LoadedPack): string {
  const hash = createHash("sha256").update(installation.build ?? "");
  for (const { name, version, files, uses, spreadsheets } of packsIn(root)) {
    const used = [...uses].map(([asked, pack]) => [asked, "problem" in pack ? pack : pack.name]);
    const sizes = files.map(({ path, text }) => [path, text.length]);
    hash.update(JSON.stringify([name, version, used, [...spreadsheets], sizes]));
    for (const { text } of files) hash.update(text);
  }
  return hash.digest("hex");
}

export function cachedGame(pack: LoadedPack): Game | undefined {
  if (installation.build === undefined) return undefined;
  try {
    return loadGame(
      JSON.parse(readFileSync(join(cacheFolder(), `${fingerprintOf(pack)}.json`), "utf8")),
    );
  } catch {
    return undefined;
  }
}

export function remember(pack: LoadedPack, source: () => LiveSource): void {
  if (installation.build === undefined) return;
  const text = JSON.stringify(source());
  try {
    const folder = cacheFolder();
    const path = join(folder, `${fingerprintOf(pack)}.json`);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.${process.pid}`, text);
    renameSync(`${path}.${process.pid}`, path);
    const kept = readdirSync(folder)
      .map((name) => ({ path: join(folder, name), time: statSync(join(folder, name)).mtimeMs }))
      .sort((a, b) => b.time - a.time);
    for (const old of kept.slice(MOST_KEPT)) rmSync(old.path, { force: true });
  } catch {
    // Without a cache, the next command is only slower.
  }
}
