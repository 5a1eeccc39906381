import type {
  Compilation,
  CompileSettings,
  Kept,
  Layer,
  LayeredGame,
  Pack,
} from "@houserule/compiler";
import { type Game, plain } from "@houserule/engine/internal";
import type { LiveSource } from "@houserule/engine/live";
import { BrokenText, type LoadedPack, packsIn } from "@houserule/packs/portable";
import { type BundledGame, isUnchanged } from "./bundled.ts";

/** What an interface has that saves compiling. The answers are the same without it. */
export interface Host {
  bundled?(name: string): BundledGame | undefined;
  cacheOf?(pack: LoadedPack): Promise<Cache | undefined>;
}

export type Cached = Kept | "diagnostics" | "examples";

/** Plain data that has been worked out from one pack's very text. */
export interface Cache {
  read<Result>(what: Cached): Result | undefined;
  write(what: Cached, result: unknown): void;
}

/** The rules have errors, so nothing can be worked out from them. */
export class BrokenRules extends BrokenText {}

/** A blank line, a comment, a heading, prose that quotes no formula, or a `uses`. */
const SAYS_NO_RULE = /^(\s*\/\/.*|#+ .*|>[^{}]*|uses "[^"]*"\s*(\/\/.*)?)?$/;

/** A pack's text, and each further form of it, made when it is first asked for. */
export class Build {
  readonly pack: LoadedPack;
  readonly host: Host;
  protected ground: Build | undefined;
  #cache: Promise<Cache | undefined> | undefined;
  #finished: Promise<Game | undefined> | undefined;
  #compiled: Promise<Compilation> | undefined;

  constructor(pack: LoadedPack, host: Host = {}) {
    this.pack = pack;
    this.host = host;
  }

  /** From the built package or the cache where it can, and then no compiler is loaded. */
  async game(): Promise<Game> {
    return (await this.#finishedGame()) ?? (await this.compilation()).game();
  }

  /** Throws `BrokenRules` if they cannot run. */
  compilation(): Promise<Compilation> {
    return (this.#compiled ??= this.#compileToRun());
  }

  /** The text with its layers applied. From the cache, it needs no compiler. */
  async layered(): Promise<LayeredGame> {
    const kept = (await this.cache())?.read<LayeredGame>("layered");
    return kept ? withPacks(kept, this.pack) : (await this.compilation()).layered;
  }

  cache(): Promise<Cache | undefined> {
    return (this.#cache ??= Promise.resolve(this.host.cacheOf?.(this.pack)));
  }

  /** The game without this pack's own text; undefined where it uses no other. */
  get under(): Build | undefined {
    const pack = this.ground ? undefined : packUnder(this.pack);
    return pack ? (this.ground = new Build(pack, this.host)) : this.ground;
  }

  /** House rules that say nothing yet. */
  get isBare(): boolean {
    const { uses, files } = this.pack;
    const saysNothing = (line: string): boolean => SAYS_NO_RULE.test(line.trimEnd());
    return (
      uses.size > 0 &&
      [...uses.values()].every((used) => !("problem" in used)) &&
      files.every(({ text }) => text.split("\n").every(saysNothing))
    );
  }

  protected async compile(settings: CompileSettings): Promise<Compilation> {
    return (await import("@houserule/compiler")).compile(this.pack, settings);
  }

  async #compileToRun(): Promise<Compilation> {
    const [built, cache] = await Promise.all([this.#finishedGame(), this.cache()]);
    const compilation = await this.compile({ built, keep: cache && keeping(cache, this.pack) });
    if (!compilation.runnable) throw new BrokenRules(compilation.diagnostics);
    return compilation;
  }

  #finishedGame(): Promise<Game | undefined> {
    return (this.#finished ??= this.#builtGame().then((built) => built ?? this.#cachedGame()));
  }

  async #builtGame(): Promise<Game | undefined> {
    const pack = (this.isBare && this.under?.pack) || this.pack;
    const bundled = this.host.bundled?.(pack.name);
    return bundled && (await isUnchanged(pack, bundled)) ? bundled.game() : undefined;
  }

  /** Only rules with no error ever got as far as a source. */
  async #cachedGame(): Promise<Game | undefined> {
    const source = (await this.cache())?.read<LiveSource>("source");
    return source && (await import("@houserule/engine/live")).loadGame(source);
  }
}

/** The lines that say which packs are under one, and which of those win over others. */
export function usesOf({ uses, files }: LoadedPack): string[] {
  // Such a line goes on whole and as it was written, for the parser to read.
  const mayRank = (line: string) => /^\s*uses\s*".*\bover\b.*".*"/i.test(plain(line));
  return [
    ...[...uses.keys()].map((specifier) => `uses "${specifier}"`),
    ...files.flatMap(({ text }) => text.split(/[\r\n]/).filter(mayRank)).map((line) => line.trim()),
  ];
}

/** The one pack that this one uses; or, for several, a pack that does no more than use them. */
function packUnder(pack: LoadedPack): LoadedPack | undefined {
  const [only, ...others] = new Set(pack.uses.values());
  if (only === undefined) return undefined;
  if (others.length === 0 && !("problem" in only)) return only;
  const text = usesOf(pack).join("\n");
  const files = [{ path: pack.files[0]?.path ?? pack.name, pack: pack.name, text }];
  return { ...pack, files, filePaths: [], spreadsheets: new Map(), spreadsheetPaths: [] };
}

function keeping(cache: Cache, pack: LoadedPack): CompileSettings["keep"] {
  return <Result>(what: Kept, make: () => Result): Result => {
    const kept = cache.read<Result>(what);
    if (kept !== undefined)
      return what === "layered" ? (withPacks(kept as LayeredGame, pack) as Result) : kept;
    const made = make();
    cache.write(what, what === "layered" ? withoutPacks(made as LayeredGame) : made);
    return made;
  };
}

/** A loaded pack knows where it lies, which is no part of its content. */
function withoutPacks(layered: LayeredGame): LayeredGame {
  return repacked(layered, ({ name }) => ({ name }) as Pack);
}

function withPacks(layered: LayeredGame, root: LoadedPack): LayeredGame {
  const packs = new Map(packsIn(root).map((pack) => [pack.name, pack]));
  return repacked(layered, (stub) => packs.get(stub.name) ?? stub);
}

function repacked(layered: LayeredGame, swap: (pack: Pack) => Pack): LayeredGame {
  const swapped = (layer: Layer): Layer => ({ ...layer, pack: swap(layer.pack) });
  return { ...layered, layers: layered.layers.map(swapped), reading: layered.reading.map(swapped) };
}
