import {
  bundledNames,
  type FileSystem,
  type LoadedPack,
  loadPackFrom,
  realPathToBe,
  resolve,
  scope,
} from "@houserule/packs/portable";
import type { Naming } from "./copying/names.ts";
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

  async load(specifier: string, from: string, files = this.files): Promise<LoadedPack> {
    await this.host.settle(resolve(from, specifier));
    return loadPackFrom(files, specifier, { from: resolve(from), bundled: this.host.bundled });
  }

  get bundledNames(): string[] {
    return bundledNames(this.files, this.host.bundled);
  }

  fullName(name: string): string {
    return this.bundledNames.includes(name) ? scope + name : name;
  }
}
