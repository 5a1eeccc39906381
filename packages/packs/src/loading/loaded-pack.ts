import { type Pack, packsIn, type Unavailable } from "@houserule/compiler/source";
import { Mistake } from "@houserule/engine/reference";
import type { PackageJson } from "./manifest.ts";

/** How a pack was found: by its path, or by name in `packs/`, in Houserule or in `node_modules`. */
export type Origin = "path" | "campaign" | "bundled" | "node_modules";

export interface LoadedPack extends Pack {
  readonly uses: ReadonlyMap<string, LoadedPack | Unavailable>;
  /** A root whose origin is `bundled` is a bundled game with no layer over it. */
  readonly origin: Origin;
  readonly packageJson: PackageJson;
  /** Its folder, or its only file. This and the other paths are absolute. */
  readonly place: string;
  readonly folder: string;
  /** Where each of `files` is, in the same order. */
  readonly filePaths: readonly string[];
  /** Where its spreadsheets are, or were looked for. */
  readonly spreadsheetPaths: readonly string[];
  /** Where the pictures in its prose are, by the paths that are written there. */
  readonly images: ReadonlyMap<string, string>;
}

/** A pack cannot be loaded. Only the root's failure is thrown; another's becomes a diagnostic. */
export class PackError extends Mistake {
  constructor(message: string, help?: string) {
    super("pack-unavailable", message, help);
  }

  get unavailable(): Unavailable {
    return { problem: this.help ? `${this.message} ${this.help}` : this.message };
  }
}

/** Their rules, and the spreadsheets that those name. */
export function pathsReadBy(packs: readonly LoadedPack[]): string[] {
  return packs.flatMap((pack) => [...pack.filePaths, ...pack.spreadsheetPaths]);
}

/** What a character's file says that it needs. The campaign's own name is only that of its folder. */
export function packsNamedByCharacters(root: LoadedPack): Pick<Pack, "name" | "version">[] {
  return packsIn(root)
    .filter((pack) => pack.origin !== "path" || (pack.version && pack !== root))
    .map(({ name, version }) => ({ name, ...(version !== undefined && { version }) }));
}
