import {
  basename,
  dirname,
  disk,
  isRulesName,
  isWithin,
  join,
  realPathToBe,
  relative,
  resolve,
} from "@houserule/packs";
import { URI } from "vscode-uri";

/** Where a buffer that is no file of rules on disk is taken to be: each in a folder of its own. */
const scratch = "/.unsaved";

/**
 * Between an editor's addresses and the loader's real paths. An editor takes a file that is spelt
 * another way, or reached by another link, for another file, so it gets back the spelling it gave.
 */
export class Addresses {
  readonly #uris = new Map<string, string>();
  readonly #paths = new Map<string, string>();
  /** Each real folder that the editor knows by another path. */
  readonly #links = new Map<string, string>();

  pathOf(uri: string): string {
    const known = this.#paths.get(uri);
    if (known !== undefined) return known;
    const { scheme, fsPath } = URI.parse(uri);
    const given = resolve(fsPath);
    const path =
      scheme === "file" && isRulesName(given)
        ? realPathToBe(disk, given)
        : join(scratch, String(this.#paths.size), `${basename(given) || "untitled"}.rules`);
    if (!isScratch(path)) this.#noteLink(path, given);
    this.#paths.set(uri, path);
    this.#uris.set(path, uri);
    return path;
  }

  folderOf(uri: string): string {
    const given = resolve(URI.parse(uri).fsPath);
    const path = realPathToBe(disk, given);
    this.#noteLink(path, given);
    return path;
  }

  #noteLink(real: string, given: string): void {
    if (real === given) return;
    const isSameFurtherUp =
      basename(real) === basename(given) && realPathToBe(disk, dirname(given)) === dirname(real);
    if (isSameFurtherUp) this.#noteLink(dirname(real), dirname(given));
    else this.#links.set(real, given);
  }

  uriOf(path: string): string {
    const [real, given] = [...this.#links].findLast(([folder]) => isWithin(folder, path)) ?? [];
    const spelt = real && given ? join(given, relative(real, path)) : path;
    return this.#uris.get(path) ?? URI.file(spelt).toString();
  }
}

export function isScratch(path: string): boolean {
  return isWithin(scratch, path);
}
