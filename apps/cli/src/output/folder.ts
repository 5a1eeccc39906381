/**
 * Writing into a folder that may also hold somebody's own files. A record there says what earlier
 * runs wrote; only that is ever replaced or removed, and only while it is still as it was written.
 */
import { createHash } from "node:crypto";
import { lstatSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { Mistake } from "@houserule/engine/reference";
import { type LoadedPack, packsIn, pathsReadBy } from "@houserule/packs";
import { type Replacements, replaceFiles } from "@houserule/packs/files";
import type { OutputFile } from "@houserule/rulebook";
import { counted } from "@houserule/text";

const RECORD = ".houserule-output.json";
const NAMES_SHOWN = 5;
const EMPTY = fingerprintOf("");

/** A file, or a folder that is only ever replaced whole. */
export interface Output {
  readonly path: string;
  readonly fingerprint: string;
  /** What to write and to remove, given the output folder. */
  contents(folder: string): Replacements | Promise<Replacements>;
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

export function fingerprintOf(content: string): string {
  return createHash("sha256").update(content).digest("hex");
}

function asOutput(given: OutputFile | Output): Output {
  if ("fingerprint" in given) return given;
  const { path, text } = given;
  return { path, fingerprint: fingerprintOf(text), contents: () => [[path, text]] };
}

/** Writes all of it or, where that would cost anybody a file, nothing. */
export async function writeOutput(
  folder: string,
  given: readonly (OutputFile | Output)[],
  job: Job,
): Promise<void> {
  const outputs = given.map(asOutput);
  const record = readRecord(folder);
  const sources = pathsReadBy(job.pack ? packsIn(job.pack) : []);
  const read = new Set(sources.filter(exists).map((path) => realpathSync(path)));
  const wanted = new Set(outputs.map(({ path }) => path));
  const stale = record.filter(({ path, job: by }) => by === job.name && !wanted.has(path));

  const found = new Map<string, readonly string[] | undefined>();
  for (const { path } of [...outputs, ...stale])
    found.set(path, await fingerprintsAt(join(folder, path), job));
  const isThere = ({ path, fingerprint }: Omit<Written, "job">): boolean =>
    found.get(path)?.includes(fingerprint) ?? false;
  const isRead = (path: string): boolean =>
    !!found.get(path)?.length && read.has(realpathSync(join(folder, path)));
  // A power cut can leave a new file empty.
  const isOurs = (each: Written) => isThere(each) || isThere({ ...each, fingerprint: EMPTY });
  const ours = new Set(
    record.flatMap((each) => (isOurs(each) && !isRead(each.path) ? each.path : [])),
  );

  const due = outputs.filter((output) => !isThere(output));
  const inTheWay = due.map(({ path }) => path).filter((path) => found.get(path) && !ours.has(path));
  if (inTheWay.length > 0) throw refusal(folder, inTheWay, inTheWay.every(isRead));

  const written = due.map(({ path, fingerprint }) => ({ path, job: job.name, fingerprint }));
  const listing = (all: readonly Written[]) =>
    [RECORD, `${JSON.stringify(all, null, 2)}\n`] as const;
  const files: Replacements[] = [];
  for (const { contents } of due) files.push(await contents(folder));
  // Until all is in place the record vouches for old and new alike, so a kill strands no file.
  replaceFiles(folder, [listing([...record, ...written]), ...files.flatMap((each) => [...each])], {
    durable: false,
  });
  for (const { path } of stale)
    if (ours.has(path)) rmSync(join(folder, path), { recursive: true, force: true });
  const replaced = new Set([...stale, ...due].map(({ path }) => path));
  replaceFiles(folder, [
    listing([...record.filter(({ path }) => !replaced.has(path)), ...written]),
  ]);
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Undefined where there is nothing, and none for something that no job writes, such as a link. */
async function fingerprintsAt(
  place: string,
  { fingerprintOfFolder }: Job,
): Promise<string[] | undefined> {
  const stats = lstatSync(place, { throwIfNoEntry: false });
  if (stats === undefined) return undefined;
  if (stats.isDirectory() && fingerprintOfFolder) return [await fingerprintOfFolder(place)];
  if (!stats.isFile()) return [];
  // git may have given it other line endings, which is no edit.
  const text = readFileSync(place, "utf8");
  const spellings = new Set([text, text.replace(/\r\n/g, "\n"), text.replace(/\r?\n/g, "\r\n")]);
  return [...spellings].map(fingerprintOf);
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
