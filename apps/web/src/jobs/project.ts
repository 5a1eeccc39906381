import bundledGames from "virtual:games";
import builtGames from "virtual:games/built";
import { type FileSystem, isRulesName, memoryFiles } from "@houserule/packs/portable";
import { MemoryStore } from "@houserule/packs/table";
import { type Host, Project } from "@houserule/project";
import { Snapshot } from "@houserule/project/editing";
import { BUNDLED, bundledFiles, loadBundled } from "../workspace/bundled.ts";
import type { Content, Files } from "../workspace/files.ts";

const host: Host = {
  bundled(name) {
    const game = bundledGames.find((each) => each.name === name);
    return (
      game && {
        load: async () => (await loadBundled(game.name, await bundledFiles([game])))[0],
        game: async () => builtGames.get(game.folder)?.(),
      }
    );
  },
};

/** The text of the bundled games that the rules name; or of all, so that a misspelt name gets a hint. */
async function bundledTexts(files: Files): Promise<(readonly [string, Content])[]> {
  const texts = [...files].flatMap(([path, text]) =>
    isRulesName(path) && typeof text === "string" ? text : [],
  );
  const uses = texts.flatMap((text) => text.match(/^\s*uses\s+\S[^./].*/gim) ?? []).join();
  const named = bundledGames.filter(({ folder }) => uses.includes(folder));
  return bundledFiles(uses === "" || named.length > 0 ? named : bundledGames);
}

export async function diskOf(files: Files): Promise<FileSystem> {
  return memoryFiles([...files, ...(await bundledTexts(files))]);
}

/** One state of a workspace's files, for one job. States whose rules are the same share a snapshot. */
export class OpenProject extends Project {
  declare readonly build: Snapshot;
  /** What a job commits here, the page then commits where the workspace is kept. */
  declare readonly store: MemoryStore;
  /** Their text, as the editor has it. */
  readonly files: Files;
  /** The same to the byte. It is one map for as long as no file changes. */
  readonly stored: Files;
  readonly warnings: ReadonlySet<string>;

  constructor(snapshot: Snapshot, files: Files, stored = files) {
    const texts = [...files].filter(
      (file): file is [string, string] => typeof file[1] === "string",
    );
    const warnings = new Set<string>();
    super(snapshot, { store: new MemoryStore(texts), warn: (warning) => warnings.add(warning) });
    this.files = files;
    this.stored = stored;
    this.warnings = warnings;
  }

  static async load(
    files: Files,
    entry: string,
    earlier?: OpenProject,
    stored?: Files,
  ): Promise<OpenProject> {
    const disk = await diskOf(files);
    const settings = { from: "/", bundled: BUNDLED, host, earlier: earlier?.build };
    return new OpenProject(await Snapshot.load(disk, `./${entry}`, settings), files, stored);
  }
}
