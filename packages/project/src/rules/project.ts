import type { Compilation } from "@houserule/compiler";
import { SeededRoller } from "@houserule/dice";
import { catalogueOf, type Game, type TableSettings } from "@houserule/engine/internal";
import type { LiveSource } from "@houserule/engine/live";
import { namesOf, unknownName } from "@houserule/engine/reference";
import { type LoadedPack, packsIn, packsNamedByCharacters } from "@houserule/packs/portable";
import {
  Campaign,
  type CampaignStore,
  checkPacks,
  type Guests,
  MemoryStore,
  optionSettings,
  outlineOf,
  type PlayRules,
  readerOf,
  type Seed,
  type TypedOptions,
} from "@houserule/packs/table";
import { BrokenRules, type Build } from "./build.ts";

export interface Circumstances {
  /** The game's options, as they were typed. */
  readonly options?: TypedOptions | undefined;
  /** Where its characters, table and journal are. */
  readonly store?: CampaignStore | undefined;
  /** Told what every answer must say: that someone whom it uses is not all that their file says. */
  readonly warn?: PlayRules["warn"];
  /** The project that the characters belong to, where this one is there to compare with. */
  readonly owner?: Project | undefined;
}

export interface Needs {
  /** To run statements, or a command again. */
  readonly compiled?: boolean | undefined;
  /** The slower game, which can say where each value came from. */
  readonly explaining?: boolean | undefined;
}

/** A game being worked on: its rules, its options and its campaign. Every question is put to one. */
export class Project {
  readonly build: Build;
  readonly options: TypedOptions;
  readonly store: CampaignStore;
  readonly #circumstances: Circumstances;

  constructor(build: Build, circumstances: Circumstances = {}) {
    this.build = build;
    this.options = circumstances.options ?? [];
    this.store = circumstances.store ?? new MemoryStore();
    this.#circumstances = { ...circumstances, store: this.store };
  }

  /** The project that questions are worded for, where this one is there to compare with. */
  get owner(): Project | undefined {
    return this.#circumstances.owner;
  }

  get pack(): LoadedPack {
    return this.build.pack;
  }

  game(): Promise<Game> {
    return this.build.game();
  }

  compilation(): Promise<Compilation> {
    return this.build.compilation();
  }

  /** The game, for another thread. */
  async source(): Promise<LiveSource> {
    return (await this.compilation()).source();
  }

  /** The same characters under other rules, with those of the options that these have. */
  async under(build: Build): Promise<Project> {
    const game = await build.game();
    const options = this.options.length > 0 ? await this.#optionsIn(game) : [];
    return new Project(build, { ...this.#circumstances, options, owner: this });
  }

  async #optionsIn(other: Game): Promise<TypedOptions> {
    const game = await this.game();
    const [own, others] = [catalogueOf(game).options, catalogueOf(readerOf(other, game)).options];
    return this.options.flatMap(([typed, value]) => {
      const option = others.find(own.find(typed)?.name ?? typed);
      return option ? [[option.name, value] as const] : [];
    });
  }

  /** Without the house rules. Undefined where it uses no game that can run without them. */
  async asWritten(): Promise<Project | undefined> {
    try {
      return this.build.under && (await this.under(this.build.under));
    } catch (thrown) {
      if (thrown instanceof BrokenRules) return undefined;
      throw thrown;
    }
  }

  /** The options, ready for a table. */
  async tableSettings(game?: Game): Promise<TableSettings> {
    const { options } = catalogueOf(game ?? (await this.game()));
    for (const [name] of this.options) {
      if (!options.find(name)) throw unknownName("option", name, namesOf(options.all));
    }
    return { options: optionSettings(this.options) };
  }

  async forPlay({ compiled, explaining }: Needs = {}): Promise<PlayRules> {
    const all = packsIn(this.pack);
    // The rules know only the name of a pack that is missing. A character knows its version too.
    if (all.some(({ uses }) => [...uses.values()].some((used) => "problem" in used))) {
      const { files } = await this.store.read();
      for (const [path, text] of files) checkPacks(outlineOf(path, text), all);
    }
    const compilation = compiled || explaining ? await this.compilation() : undefined;
    const game = (explaining && compilation?.explainingGame()) || (await this.game());
    await this.tableSettings(game);
    const { warn, owner } = this.#circumstances;
    const [writtenFor, packs] = [await owner?.game(), packsNamedByCharacters(this.pack)];
    return { game, compilation, options: this.options, packs, warn, writtenFor };
  }

  /** The campaign as it is now. */
  async campaign(needs?: Needs): Promise<Campaign> {
    const state = await this.store.read();
    return new Campaign(await this.forPlay(needs), state);
  }

  /** A table that characters come to when they are named. Nothing done there is saved. */
  async guests({ seed = 0, ...needs }: Needs & { seed?: Seed } = {}): Promise<Guests> {
    return (await this.campaign(needs)).guests({ dice: new SeededRoller(seed) });
  }

  /** The same rules and options, with no characters. */
  get alone(): Project {
    return new Project(this.build, { options: this.options });
  }
}
