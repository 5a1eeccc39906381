/** npm tarballs, in memory. It runs in a browser too. */
import { createTarDecoder, type ParsedTarEntry, packTar } from "modern-tar";
import { Mistake } from "../mistake.ts";

/** By path within the package, with `/`. */
export type Files = ReadonlyMap<string, Uint8Array>;

const MEGABYTE = 1024 * 1024;
export const ARCHIVE_LIMIT = 256 * MEGABYTE;
const ENTRY_LIMIT = 20_000;

/** npm's own date for every file, so that the same files always give the same bytes. */
const EPOCH = new Date("1985-10-26T08:15:00.000Z");

/** The files of a `.tgz`, or those that are `wanted`. One with links or ways out is refused whole. */
export async function readTarball(
  bytes: Uint8Array,
  wanted: (path: string) => boolean = () => true,
): Promise<Map<string, Uint8Array>> {
  const isZipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const stream = streamOf(bytes);
  const tar = isZipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
  try {
    return await filesOf(tar.pipeThrough(createTarDecoder({ strict: true })), wanted);
  } catch (error) {
    if (error instanceof Mistake) throw error;
    throw new Mistake("bad-archive", "This is not a pack's tarball, or it is damaged.");
  }
}

async function filesOf(
  entries: ReadableStream<ParsedTarEntry>,
  wanted: (path: string) => boolean,
): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  const spellings = new Set<string>();
  const reader = entries.getReader();
  let size = 0;
  for (let count = 1; ; count++) {
    const { value: entry } = await reader.read();
    if (entry === undefined) return files;
    const { header, body } = entry;
    size += header.size;
    if (size > ARCHIVE_LIMIT || count > ENTRY_LIMIT) {
      throw refusal(`it is over the limit of ${ARCHIVE_LIMIT / MEGABYTE} MB or 20,000 files`);
    }
    const path = pathOf(entry);
    if (header.type === "directory" || !wanted(path)) {
      await body.cancel();
      continue;
    }
    // On Windows and macOS, two such names are one file.
    const spelling = path.normalize().toLowerCase();
    if (spellings.has(spelling)) throw refusal(`it holds "${path}" twice`);
    spellings.add(spelling);
    files.set(path, new Uint8Array(await new Response(body).arrayBuffer()));
  }
}

/** Without the one folder, usually `package`, that everything is in. */
function pathOf({ header: { name, type = "file" } }: ParsedTarEntry): string {
  if (type !== "file" && type !== "directory") throw refusal(`"${name}" is a link or a device`);
  const parts = name.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  if (/^([/\\]|[a-z]:)/i.test(name) || parts.some((part) => /^[. ]+$/.test(part))) {
    throw refusal(`"${name}" leads outside the pack's folder`);
  }
  return parts.slice(1).join("/");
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
  const zipped = streamOf(tar).pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(zipped).arrayBuffer());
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
