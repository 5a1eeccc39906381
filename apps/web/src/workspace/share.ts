/** House rules and a character, packed into the part of an address that no server is sent. */
import games from "virtual:games";
import { basename, inside, isCampaignFile, isRulesName } from "@houserule/packs/portable";
import { fingerprint } from "@houserule/packs/table";
import { copiesOf } from "@houserule/release/starting";
import { strFromU8, Unzlib, unzipSync, zlibSync } from "fflate";
import * as v from "valibot";
import type { NewWorkspace } from "./browser-folder.ts";
import { BUNDLED, bundledFiles, loadBundled } from "./bundled.ts";
import { bytesOf, type Content, type Files } from "./files.ts";

const FORMAT = 1;
const LONGEST_LINK = 200_000;
const LARGEST_UNPACKED = 20 * 1024 * 1024;

const Letter = v.object({
  format: v.literal(FORMAT),
  name: v.pipe(v.string(), v.maxLength(300)),
  entry: v.string(),
  character: v.optional(v.string()),
  games: v.array(v.object({ name: v.string(), version: v.string(), text: v.string() })),
  /** A spreadsheet's bytes are in base 64. */
  files: v.array(
    v.tuple([
      v.pipe(v.string(), v.check(isCampaignFile)),
      v.union([v.string(), v.object({ bytes: v.string() })]),
    ]),
  ),
});

type Letter = v.InferOutput<typeof Letter>;

/** In the alphabet that addresses take. */
function toBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
}

type GameId = Letter["games"][number];
type Texts = readonly (readonly [path: string, text: string])[];

/** A version alone would miss a game that was changed without one. */
function identityOf(texts: Texts): string {
  return fingerprint(JSON.stringify(texts.filter(([path]) => isRulesName(path)))) ?? "";
}

export interface Shared {
  readonly name: string;
  readonly entry: string;
  readonly character: string | undefined;
  /** The folders of the bundled games that it needs. */
  readonly games: readonly string[];
  readonly files: Files;
}

export async function pack({ files, games: folders, ...rest }: Shared): Promise<string> {
  const letter: Letter = {
    format: FORMAT,
    ...rest,
    games: await Promise.all(
      games
        .filter(({ folder }) => folders.includes(folder))
        .map(async ({ name, version, texts }) => ({
          name,
          version,
          text: identityOf(await texts()),
        })),
    ),
    files: [...files].map(([path, content]) => [
      path,
      typeof content === "string" ? content : { bytes: toBase64(content) },
    ]),
  };
  const text = JSON.stringify(letter);
  const packed = `${fingerprint(text)}~${toBase64(zlibSync(bytesOf(text), { level: 9 }))}`;
  if (packed.length > LONGEST_LINK)
    throw new Error(
      "These rules are past the limit of what a link can carry. Export them as a zip instead.",
    );
  return packed;
}

function inflated(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  const stream = new Unzlib((chunk, last) => {
    text += decoder.decode(chunk, { stream: !last });
    if (text.length > LARGEST_UNPACKED)
      throw new RangeError("This link is past the limit of 20 MB of text.");
  });
  for (let at = 0; at < bytes.length; at += 1024)
    stream.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  return text;
}

/** Mail and chat programs spell signs as `%7E`, and take the sentence's full stop or bracket along. */
function piecesOf(packed: string): string[] {
  const plain = packed.replace(/%(?:25)*([0-7][\da-f])/gi, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return /^([^~]*)~([\w-]*)/.exec(plain)?.slice(1) ?? [];
}

function letterIn(packed: string): Letter {
  const damaged = new Error(
    "This link is cut short or damaged. Ask for it again, and copy all of it.",
  );
  const [check, body = ""] = piecesOf(packed);
  let read: unknown;
  try {
    const text = inflated(fromBase64(body));
    read = fingerprint(text) === check ? JSON.parse(text) : undefined;
  } catch (thrown) {
    throw thrown instanceof RangeError ? thrown : damaged;
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), read)) {
    throw new Error("This link was made by a newer Houserule than this one.");
  }
  if (!v.is(Letter, read)) throw damaged;
  return read;
}

/** The bundled games as each release had them, so that its links open for good. */
const RELEASED = import.meta.glob<string>("../../released/*.zip", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The bundled games' files, of this release or else of an earlier one, that are these to the letter. */
async function shelfWith(needed: readonly GameId[]): Promise<Texts> {
  const lackedBy = (shelf: Texts): GameId | undefined =>
    needed.find(
      ({ name, text }) => identityOf([...inside(`${BUNDLED}/${basename(name)}`, shelf)]) !== text,
    );
  const present = await bundledFiles(
    games.filter((game) => needed.some(({ name }) => name === game.name)),
  );
  const lacked = lackedBy(present);
  if (!lacked) return present;
  for (const url of Object.values(RELEASED)) {
    const files = unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));
    const shelf = Object.entries(files).flatMap(
      ([path, bytes]): Texts =>
        isCampaignFile(path) ? [[`${BUNDLED}/${path}`, strFromU8(bytes)]] : [],
    );
    if (!lackedBy(shelf)) return shelf;
  }
  const game = games.find(({ name }) => name === lacked.name);
  const here = !game
    ? "this studio does not have it"
    : game.version === lacked.version
      ? "this studio's copy has other rules"
      : `this studio has ${game.version}`;
  throw new Error(
    `This link was made with ${lacked.name} ${lacked.version}, and ${here}, so its numbers could differ. Ask for an exported zip, which carries the game too.`,
  );
}

/** It gives the sender's very rules, or throws the reason why not. */
export async function unpack(
  packed: string,
): Promise<NewWorkspace & { readonly character: string | undefined }> {
  const { name, entry, character, games: needed, files } = letterIn(packed);
  const own = files.map(([path, content]): [string, Content] => [
    path,
    typeof content === "string" ? content : fromBase64(content.bytes),
  ]);
  const shelf = await shelfWith(needed);
  const loaded = await Promise.all(needed.map((game) => loadBundled(game.name, shelf)));
  return {
    name: `${name} (shared)`,
    entry,
    character,
    files: new Map([...copiesOf(loaded), ...own]),
    origin: piecesOf(packed)[0],
  };
}
