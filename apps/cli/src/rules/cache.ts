/** What the compiler has worked out, kept by the content of the pack in the user's own cache folder. */
import { createHash } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import type { Kept, LayeredGame } from "@houserule/compiler";
import type { Game } from "@houserule/engine";
import { type LiveSource, loadGame } from "@houserule/engine/live";
import { type LoadedPack, packsIn } from "@houserule/packs";
import { KeptFiles } from "../starting/kept-files.ts";
import { installation } from "./installation.ts";

type Stored = Kept | "diagnostics" | "examples";

const MOST_KEPT = 100;
const keptFiles = new KeptFiles("packs", MOST_KEPT, installation.precompiled);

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

export class PackCache {
  private readonly pack: LoadedPack;
  private readonly key: string | undefined;

  constructor(pack: LoadedPack) {
    this.pack = pack;
    this.key = installation.build && fingerprintOf(pack);
  }

  /** Only rules with no error ever got as far as a source. */
  game(): Game | undefined {
    const source = this.read<LiveSource>("source");
    return source && loadGame(source);
  }

  layered(): LayeredGame | undefined {
    const layered = this.read<LayeredGame>("layered");
    return layered && this.withPacks(layered);
  }

  readonly keep = <Result>(what: Kept, make: () => Result): Result => {
    const kept = what === "layered" ? (this.layered() as Result) : this.read<Result>(what);
    if (kept !== undefined) return kept;
    const made = make();
    this.write(what, what === "layered" ? withoutPacks(made as LayeredGame) : made);
    return made;
  };

  private withPacks(layered: LayeredGame): LayeredGame {
    const packs = new Map(packsIn(this.pack).map((pack) => [pack.name, pack]));
    const layers = layered.layers.map((layer) => ({
      ...layer,
      pack: packs.get(layer.pack.name) ?? layer.pack,
    }));
    return { ...layered, layers };
  }

  read<Result>(what: Stored): Result | undefined {
    return this.key ? keptFiles.read(this.nameOf(what), deserialize) : undefined;
  }

  write<Result>(what: Stored, result: Result): Result {
    if (this.key) keptFiles.write(() => [[this.nameOf(what), serialize(result)]]);
    return result;
  }

  private nameOf(what: Stored): string {
    return `${this.key}.${what.replace(" ", "-")}`;
  }
}

/** A loaded pack knows where it lies, which is no part of its content. */
function withoutPacks(layered: LayeredGame): object {
  return {
    ...layered,
    layers: layered.layers.map((layer) => ({ ...layer, pack: { name: layer.pack.name } })),
  };
}
