import bundledGames, { type BundledGame } from "virtual:games";
import builtGames from "virtual:games/built";
import {
  type Compilation,
  compile,
  type Diagnostic,
  lineText,
  positionOf,
  type SourceFile,
  type Span,
} from "@houserule/compiler";
import type { Game } from "@houserule/engine";
import { type LoadedPack, loadPackFrom, memoryFiles, packsIn } from "@houserule/packs/portable";
import { type Failure, JobFailure, type Place } from "../workers/protocol.ts";
import { BUNDLED, bundledFiles } from "../workspace/bundled.ts";
import { baseName, type Content, type Files, isRulesFile } from "../workspace/files.ts";

export function placeOf({ file, start }: Span): Place {
  const { line, column } = positionOf(file, start);
  return { file: file.path, line, column, text: lineText(file, line) };
}

export function failureAt({ message, help, span }: Diagnostic): Failure {
  return { message, help, place: placeOf(span) };
}

/** The text of the bundled games that the rules name; or of all, so that a misspelt name gets a hint. */
async function bundledTexts(files: Files): Promise<(readonly [string, Content])[]> {
  const texts = [...files].flatMap(([path, text]) =>
    isRulesFile(path) && typeof text === "string" ? text : [],
  );
  const uses = texts.flatMap((text) => text.match(/^\s*uses\s+\S[^./].*/gim) ?? []).join();
  const named = bundledGames.filter(({ folder }) => uses.includes(folder));
  return bundledFiles(uses === "" || named.length > 0 ? named : bundledGames);
}

/** The bundled game that a pack is, to the letter. */
export async function bundledGameOf(pack: LoadedPack): Promise<BundledGame | undefined> {
  const game = bundledGames.find(({ name }) => name === pack.name);
  if (game === undefined) return undefined;
  const chapters = new Map((await game.texts()).filter(([path]) => isRulesFile(path)));
  const same =
    chapters.size === pack.files.length &&
    pack.files.every(({ path, text }) => chapters.get(baseName(path)) === text);
  return same ? game : undefined;
}

async function builtGameOf(pack: LoadedPack): Promise<Game | undefined> {
  const games = await Promise.all(packsIn(pack).map(bundledGameOf));
  return games[0] && games.every(Boolean) ? builtGames.get(games[0].folder)?.() : undefined;
}

function usedBy({ uses }: LoadedPack): LoadedPack[] {
  return [...new Set(uses.values())].flatMap((used) => ("problem" in used ? [] : used));
}

/** All that decides what the packs under this one compile to. */
function groundOf(pack: LoadedPack): unknown[] {
  return packsIn(pack)
    .slice(1)
    .flatMap(({ files, spreadsheets }) => [...files, JSON.stringify([...spreadsheets])]);
}

/** One state of a workspace's files, and what they compile to. */
export class Project {
  readonly files: Files;
  readonly pack: LoadedPack;
  /** Shared by every state whose rules are the same, so that saving a character compiles nothing. */
  private readonly own: { compilation?: Compilation };
  private readonly under: { compilation?: Promise<Compilation | undefined> };

  private constructor(files: Files, pack: LoadedPack, earlier: Project | undefined) {
    this.files = files;
    this.pack = pack;
    const [ground, before] = [groundOf(pack), earlier && groundOf(earlier.pack)];
    const sameGround =
      before?.length === ground.length && ground.every((part, at) => part === before[at]);
    this.own = pack === earlier?.pack ? earlier.own : {};
    this.under = earlier && sameGround ? earlier.under : {};
  }

  static async open(files: Files, entry: string, earlier: Project | undefined): Promise<Project> {
    const disk = memoryFiles([...files, ...(await bundledTexts(files))]);
    const settings = { from: "/", bundled: BUNDLED, previous: earlier?.pack };
    return new Project(files, await loadPackFrom(disk, `./${entry}`, settings), earlier);
  }

  /** The same rules, with other characters and another table. */
  withStored(files: Files): Project {
    return new Project(files, this.pack, this);
  }

  get texts(): ReadonlyMap<string, string> {
    return new Map(
      [...this.files].flatMap(([path, text]) => (typeof text === "string" ? [[path, text]] : [])),
    );
  }

  /** With whatever errors it has. */
  get compilation(): Compilation {
    return (this.own.compilation ??= compile(this.pack));
  }

  /** The rules, ready to run. House rules that say nothing yet run as the game under them. */
  async rules(): Promise<Compilation> {
    const { compilation } = this;
    const error = compilation.runnable
      ? undefined
      : compilation.ruleDiagnostics().find(({ severity }) => severity === "error");
    if (error) throw new JobFailure({ ...failureAt(error), brokenRules: true });
    return (this.isBare && (await this.base())) || compilation;
  }

  get isBare(): boolean {
    const declarations = this.compilation.layered.layers
      .at(-1)
      ?.files.flatMap((file) => file.declarations);
    return (
      declarations?.every(({ is }) => is === "uses" || is === "heading" || is === "prose") ?? false
    );
  }

  /** The game without these house rules; undefined for a game of its own. */
  base(): Promise<Compilation | undefined> {
    return (this.under.compilation ??= this.compileBase());
  }

  private async compileBase(): Promise<Compilation | undefined> {
    const [only, ...others] = usedBy(this.pack);
    if (only === undefined) return undefined;
    const { name, uses } = this.pack;
    const text = [...uses.keys()].map((specifier) => `uses "${specifier}"`).join("\n");
    const together = {
      name,
      uses,
      files: [{ path: name, pack: name, text }],
      spreadsheets: new Map(),
    };
    const base =
      others.length > 0 ? compile(together) : compile(only, { built: await builtGameOf(only) });
    return base.runnable ? base : undefined;
  }

  /** A built game cites its files under its own name, wherever the campaign keeps their copies. */
  source(path: string): SourceFile | undefined {
    const all = packsIn(this.pack).flatMap(({ files }) => files);
    return (
      all.find((file) => file.path === path) ??
      all.find((file) => `${file.pack}/${baseName(file.path)}` === path)
    );
  }
}
