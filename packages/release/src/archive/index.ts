/** npm tarballs, in memory. It runs in a browser too. */

import { Mistake } from "@houserule/packs/portable";
import { gzipSync } from "fflate";
import { packTar, type TarHeader, unpackTar } from "modern-tar";

/** By path within the package, with `/`. */
export type Files = ReadonlyMap<string, Uint8Array>;

const MEGABYTE = 1024 * 1024;
const ARCHIVE_LIMIT = 256 * MEGABYTE;
const ENTRY_LIMIT = 20_000;

/** npm's own date for every file, so that the same files always give the same bytes. */
const EPOCH = new Date("1985-10-26T08:15:00.000Z");

/** The files of a `.tgz`, or those that are `wanted`. One with links or ways out is refused whole. */
export async function readTarball(
  bytes: Uint8Array,
  wanted: (path: string) => boolean = () => true,
): Promise<Map<string, Uint8Array>> {
  const entries = await entriesOf(bytes);
  // npm puts everything in one folder, usually `package`. A tarball made by hand may not.
  const shown = entries.filter(({ parts }) => !parts[0]?.startsWith("."));
  const isWrapped = shown.every(({ parts }) => parts.length > 1 && parts[0] === shown[0]?.parts[0]);
  const files = new Map<string, Uint8Array>();
  const spellings = new Set<string>();
  for (const { parts, data } of shown) {
    const path = parts.slice(isWrapped ? 1 : 0).join("/");
    if (!wanted(path)) continue;
    // On Windows and macOS, two such names are one file.
    const spelling = path.normalize().toLowerCase();
    if (spellings.has(spelling)) throw refusal(`it holds "${path}" twice`);
    spellings.add(spelling);
    files.set(path, data);
  }
  return files;
}

async function entriesOf(bytes: Uint8Array): Promise<{ parts: string[]; data: Uint8Array }[]> {
  let count = 0;
  const filter = (header: TarHeader): boolean => {
    if (++count > ENTRY_LIMIT) throw refusal("it is over the limit of 20,000 files");
    return partsOf(header).length > 0 && header.type !== "directory";
  };
  try {
    const isZipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
    // From a stream instead of whole, the library can stall for good on some sizes of file.
    const entries = await unpackTar(isZipped ? await unzipped(bytes) : bytes, {
      strict: true,
      filter,
    });
    return entries.map(({ header, data = new Uint8Array() }) => ({ parts: partsOf(header), data }));
  } catch (error) {
    if (error instanceof Mistake) throw error;
    throw new Mistake("bad-archive", "This is not a pack's tarball, or it is damaged.");
  }
}

function unzipped(bytes: Uint8Array): Promise<Uint8Array> {
  return readWithinLimit(streamOf(bytes).pipeThrough(new DecompressionStream("gzip")));
}

export async function readWithinLimit(stream: ReadableStream): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= ARCHIVE_LIMIT; ) {
    const { value } = await reader.read();
    if (value === undefined) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw refusal(`it is over the limit of ${ARCHIVE_LIMIT / MEGABYTE} MB`);
}

function partsOf({ name, type = "file" }: TarHeader): string[] {
  if (type !== "file" && type !== "directory") throw refusal(`"${name}" is a link or a device`);
  const parts = name.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  if (/^([/\\]|[a-z]:)/i.test(name) || parts.some((part) => /^[. ]+$/.test(part))) {
    throw refusal(`"${name}" leads outside the pack's folder`);
  }
  return parts;
}

function refusal(reason: string): Mistake {
  return new Mistake("unsafe-archive", `The archive is refused: ${reason}.`);
}

/** A `.tgz` as `npm pack` makes it. */
export async function writeTarball(files: Files): Promise<Uint8Array> {
  const tar = await packTar(
    [...files]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([path, body]) => ({
        header: { name: `package/${path}`, size: body.length, mode: 0o644, mtime: EPOCH },
        body,
      })),
  );
  // Each platform's own gzip gives other bytes.
  return gzipSync(tar, { mtime: 0 });
}

/** In small pieces, so that a bomb is met before much of it is unpacked. */
function streamOf(bytes: Uint8Array): ReadableStream<Uint8Array<ArrayBuffer>> {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      if (start >= bytes.length) return controller.close();
      controller.enqueue(Uint8Array.from(bytes.subarray(start, (start += 16_384))));
    },
  });
}
