import { statSync } from "node:fs";
import type { Compilation, LayeredGame } from "@houserule/compiler";
import { SeededRoller } from "@houserule/dice";
import { catalogueOf, type Game, type Table, type TableSettings } from "@houserule/engine";
import { type LoadedPack, loadPack, packsIn, packsNamedByCharacters } from "@houserule/packs";
import {
  Campaign,
  CampaignFolder,
  checkPacks,
  type Guests,
  NEW_CAMPAIGN,
  optionSettings,
  outlineOf,
  type PlayRules,
  type TypedOptions,
} from "@houserule/packs/campaign";
import { BrokenText, namesOf, unknownName } from "@houserule/packs/reference";
import { wrongCall } from "../flags.ts";
import { builtGameOf } from "./built-game.ts";
import type { PackCache } from "./cache.ts";
import { installation } from "./installation.ts";

export interface Installation {
  /** The folder with the text of the bundled packs. */
  readonly packs: string;
  /** Their built packages, by name. */
  readonly games: ReadonlyMap<string, () => Promise<{ default: Game }>>;
  /** The folder with the built web app. */
  readonly site: string;
  /** Tells this build's compiled code from another's. Without it, nothing is cached. */
  readonly build?: string;
  /** A folder like the user's cache, filled for the bundled packs when Houserule was built. */
  readonly precompiled?: string;
}

interface SeatSettings {
  readonly seed?: number | string;
  readonly explaining?: boolean;
  /** Without the campaign's characters. */
  readonly alone?: boolean;
}

/** A pack's text, and each further form of it, made when it is first asked for. */
export class Rules {
  readonly pack: LoadedPack;
  /** Each `--option`. */
  readonly options: TypedOptions;
  private readonly home: string | undefined;
  private finished: Promise<Game | undefined> | undefined;
  private compiled: Promise<Compilation> | undefined;

  constructor(pack: LoadedPack, options: TypedOptions, home?: string) {
    this.pack = pack;
    this.home = home;
    this.options = options;
  }

  /** Where characters and the journal are: with the rules, or here if the rules are installed. */
  get folder(): string {
    return this.home ?? (this.pack.origin === "path" ? this.pack.folder : process.cwd());
  }

  /** From the built package or the cache where it can, and then no compiler is loaded. */
  async game(): Promise<Game> {
    return (await this.finishedGame()) ?? (await this.compilation()).game();
  }

  /** Throws the errors of rules that cannot run. */
  compilation(): Promise<Compilation> {
    return (this.compiled ??= this.compile());
  }

  /** The text with its layers applied. From the cache, it needs no compiler. */
  async layered(): Promise<LayeredGame> {
    return (await this.cache()).layered() ?? (await this.compilation()).layered;
  }

  /** The options, ready for a table. */
  async tableSettings(game?: Game): Promise<TableSettings> {
    const { options } = catalogueOf(game ?? (await this.game()));
    for (const [name] of this.options) {
      if (!options.find(name)) throw unknownName("option", name, namesOf(options.all));
    }
    return { options: optionSettings(this.options) };
  }

  /** A table that the campaign's characters come to when they are named. Nothing done there is saved. */
  async seat({
    seed = 0,
    explaining,
    alone,
  }: SeatSettings = {}): Promise<{ table: Table; company: Guests }> {
    const state = alone ? NEW_CAMPAIGN : await new CampaignFolder(this.folder).read();
    const rules = await this.forPlay();
    const game = explaining ? (await this.compilation()).explainingGame() : rules.game;
    const company = new Campaign({ ...rules, game }, state).guests({
      dice: new SeededRoller(seed),
    });
    return { table: company.seating.table, company };
  }

  /** The campaign as it is now. */
  async campaign(): Promise<Campaign> {
    const state = await new CampaignFolder(this.folder).read();
    return new Campaign(await this.forPlay(), state);
  }

  async forPlay(): Promise<PlayRules> {
    const all = packsIn(this.pack);
    // The rules know only the name of a pack that is missing. A character knows its version too.
    if (all.some(({ uses }) => [...uses.values()].some((used) => "problem" in used))) {
      const { files } = await new CampaignFolder(this.folder).read();
      for (const [path, text] of files) checkPacks(outlineOf(path, text), all);
    }
    const game = await this.game();
    await this.tableSettings(game);
    return { game, options: this.options, packs: packsNamedByCharacters(this.pack) };
  }

  private async cache(): Promise<PackCache> {
    return new (await import("./cache.ts")).PackCache(this.pack);
  }

  private finishedGame(): Promise<Game | undefined> {
    return (this.finished ??= builtGameOf(this.pack).then(
      async (built) => built ?? (await this.cache()).game(),
    ));
  }

  private async compile(): Promise<Compilation> {
    const [{ compile }, built, { keep }] = await Promise.all([
      import("@houserule/compiler"),
      this.finishedGame(),
      this.cache(),
    ]);
    const compilation = compile(this.pack, { built, keep });
    if (!compilation.runnable) throw new BrokenText(compilation.diagnostics);

    return compilation;
  }
}

/** Past this much text, V8's habit of letting the heap grow fourfold between collections is too dear. */
const LARGE_PACK = 4_000_000;

export async function load(specifier: string): Promise<LoadedPack> {
  const pack = await loadPack(specifier, { bundled: installation.packs });
  if (sizeOf(pack) > LARGE_PACK)
    (await import("node:v8")).setFlagsFromString("--heap-growing-percent=10");
  return pack;
}

function sizeOf(root: LoadedPack): number {
  const paths = packsIn(root).flatMap((pack) => [...pack.filePaths, ...pack.spreadsheetPaths]);
  return paths.reduce(
    (total, path) => total + (statSync(path, { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
}

export function typedOptions(options: readonly string[]): TypedOptions {
  return options.map((option): [string, string] => {
    const equals = option.indexOf("=");
    if (equals < 1) throw wrongCall(`--option needs "NAME=VALUE", not "${option}".`);
    return [option.slice(0, equals).trim(), option.slice(equals + 1).trim()];
  });
}

export async function openRules(specifier: string, options: readonly string[]): Promise<Rules> {
  const typed = typedOptions(options);
  return new Rules(await load(specifier), typed);
}
