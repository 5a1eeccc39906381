import {
  bundledNames,
  type FileSystem,
  join,
  type LoadedPack,
  loadPackFrom,
  overlaid,
  realPathToBe,
  resolve,
  scope,
  under,
} from "@houserule/packs/portable";
import type { Naming } from "./copying/names.ts";
import { contentAt } from "./copying/text.ts";
import type { Edits } from "./files.ts";
import type { Host, Network } from "./host.ts";

/** Where packs come from, for one folder: Houserule's own, other folders and the network. */
export class Shelf implements Naming {
  readonly host: Host;
  readonly folder: string;
  private client: Promise<Network> | undefined;

  constructor(host: Host, folder: string) {
    this.host = host;
    this.folder = realPathToBe(host.files, resolve(folder));
  }

  get files(): FileSystem {
    return this.host.files;
  }

  network(): Promise<Network> {
    return (this.client ??= this.host.network(this.folder));
  }

  async load(specifier: string, from: string): Promise<LoadedPack> {
    await this.host.settle(resolve(from, specifier));
    return loadPackFrom(this.files, specifier, { from: resolve(from), bundled: this.host.bundled });
  }

  /** The pack that the folder is. */
  own(): Promise<LoadedPack> {
    return this.load(this.folder, this.folder);
  }

  /** As it would be after some edits in the folder. It is only for looking at. */
  after(edits: Edits): Shelf {
    const files = overlaid(this.files, under(this.folder, edits));
    return new Shelf({ ...this.host, files }, this.folder);
  }

  /** By its path in the folder. */
  contentAt(path: string): Uint8Array | undefined {
    return contentAt(this.files, join(this.folder, path));
  }

  get bundledNames(): string[] {
    return bundledNames(this.files, this.host.bundled);
  }

  fullName(name: string): string {
    return this.bundledNames.includes(name) ? scope + name : name;
  }
}
