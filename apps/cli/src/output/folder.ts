/**
 * Writing into a folder that may also hold somebody's own files. A record there says what earlier
 * runs wrote; only that is ever replaced or removed, and only while it is still as it was written.
 */
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { type LoadedPack, packsIn } from "@houserule/packs";
import { Mistake } from "@houserule/packs/reference";
import type { OutputFile } from "@houserule/rulebook";
import { sync as writeAtomically } from "write-file-atomic";
import { counted } from "../terminal/output.ts";

const RECORD = ".houserule-output.json";
const NAMES_SHOWN = 5;

/** A file, or a folder that is only ever replaced whole. */
export interface Output {
  readonly path: string;
  readonly fingerprint: string;
  write(place: string): void | Promise<void>;
}

export interface Job {
  /** Such as `book`. What one job wrote is never cleared away by another. */
  readonly name: string;
  /** What it is made from, and so must not be replaced. */
  readonly pack?: LoadedPack;
  /** For a job that writes folders. */
  readonly fingerprintOfFolder?: (place: string) => Promise<string>;
}

interface Written {
  readonly path: string;
  readonly job: string;
  readonly fingerprint: string;
}

export function fingerprintOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

export function fileOutput({ path, text }: OutputFile): Output {
  return {
    path,
    fingerprint: fingerprintOf(text),
    write: (place) => writeAtomically(place, text, { fsync: false }),
  };
}

/** Writes all of it or, where that would cost anybody a file, nothing. */
export async function writeOutput(
  folder: string,
  outputs: readonly Output[],
  job: Job,
): Promise<void> {
  const record = new Map(readRecord(folder).map((written) => [written.path, written]));
  const sources = (job.pack ? packsIn(job.pack) : []).flatMap(({ filePaths, spreadsheetPaths }) => [
    ...filePaths,
    ...spreadsheetPaths,
  ]);
  const read = new Set(sources.filter(exists).map((path) => realpathSync(path)));
  const wanted = new Set(outputs.map(({ path }) => path));
  const stale = [...record.values()].filter(
    ({ path, job: by }) => by === job.name && !wanted.has(path),
  );

  const found = new Map<string, string | undefined>();
  for (const { path } of [...outputs, ...stale])
    found.set(path, await fingerprintAt(join(folder, path), job));
  const isRead = (path: string): boolean =>
    !!found.get(path) && read.has(realpathSync(join(folder, path)));
  const isOurs = (path: string): boolean =>
    found.get(path) === record.get(path)?.fingerprint && !isRead(path);

  const due = outputs.filter(({ path, fingerprint }) => found.get(path) !== fingerprint);
  const inTheWay = due
    .map(({ path }) => path)
    .filter((path) => found.get(path) !== undefined && !isOurs(path));
  if (inTheWay.length > 0) throw refusal(folder, inTheWay, inTheWay.every(isRead));

  mkdirSync(folder, { recursive: true });
  try {
    for (const { path } of stale) {
      if (isOurs(path)) rmSync(join(folder, path), { recursive: true });
      record.delete(path);
    }
    for (const { path, fingerprint, write } of due) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      await write(join(folder, path));
      record.set(path, { path, job: job.name, fingerprint });
    }
  } finally {
    // It might be a link to somebody's own file.
    rmSync(join(folder, RECORD), { force: true });
    writeFileSync(join(folder, RECORD), `${JSON.stringify([...record.values()], null, 2)}\n`);
  }
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Undefined where there is nothing, and empty for something that no job writes, such as a link. */
async function fingerprintAt(
  place: string,
  { fingerprintOfFolder }: Job,
): Promise<string | undefined> {
  const stats = lstatSync(place, { throwIfNoEntry: false });
  if (stats === undefined) return undefined;
  if (stats.isFile()) return fingerprintOf(readFileSync(place));
  return (stats.isDirectory() && (await fingerprintOfFolder?.(place))) || "";
}

/** A record that cannot be read vouches for nothing. */
function readRecord(folder: string): Written[] {
  const root = resolve(folder) + sep;
  try {
    const listed: Written[] = JSON.parse(readFileSync(join(folder, RECORD), "utf8"));
    return listed.filter(
      ({ path, fingerprint }) => fingerprint && resolve(folder, path).startsWith(root),
    );
  } catch {
    return [];
  }
}

function refusal(folder: string, paths: readonly string[], areRead: boolean): Mistake {
  const more = paths.length > NAMES_SHOWN ? ", …" : "";
  const names = `${paths.slice(0, NAMES_SHOWN).join(", ")}${more}`;
  const why = areRead
    ? "that the rules themselves read"
    : "that Houserule did not write, or that changed since";
  return new Mistake(
    "output-in-the-way",
    `This would replace ${counted(paths.length, "file")} in ${folder} ${why}: ${names}.`,
    `Nothing was written. Choose another place${areRead ? "" : ", or move what is in the way"}.`,
  );
}
