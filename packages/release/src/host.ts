/** All that releasing asks of the world. `./node` has a disk and npm; `memoryHost` has neither. */
import type { FileSystem, PackageJson } from "@houserule/packs/portable";
import type { CampaignState, JournalEntry } from "@houserule/packs/table";
import type { Files } from "./archive/index.ts";
import type { Edits } from "./files.ts";

export interface Host {
  readonly files: FileSystem;
  /** The folder of the games that come with Houserule. */
  readonly bundled: string;
  /** As npm is configured for a folder. */
  network(folder: string): Promise<Network>;
  /** Replaces files beside a pack's rules, or none unless all can be written. */
  save(folder: string, edits: Edits): Promise<void>;
  /** Finishes any change that was cut off in or beside a folder. */
  settle(folder: string): Promise<void>;
  campaign(folder: string): HostedCampaign;
}

export interface HostedCampaign {
  read(): Promise<CampaignState>;
  /** Whole or not at all. `work` is asked once nobody else can be at the campaign. */
  rewrite(work: () => Promise<{ edits: Edits; entry?: JournalEntry | undefined }>): Promise<void>;
}

/** A registry is named by its address, which ends in `/` and holds no password. */
export interface Network {
  /** The one that was asked for, which outranks any that is configured. */
  readonly registry: string | undefined;
  /** The same for a tag to publish under. */
  readonly tag: string | undefined;
  /** Where the configuration, or a package's `publishConfig`, puts a name. */
  registryOf(name: string, publishConfig?: PackageJson): Promise<string>;
  /** Undefined for a name that the registry does not have. */
  listing(name: string, registry: string): Promise<Listing | undefined>;
  download(url: string): Promise<Uint8Array>;
  /** The pack's text at a git URL, and that URL with the commit that it came to. */
  clone(url: string): Promise<{ files: Files; resolved: string }>;
  checkSignedIn(registry: string): Promise<void>;
  publish(manifest: PackageJson, tarball: Uint8Array, to: Destination): Promise<void>;
}

export interface Listing {
  /** The highest first. */
  readonly versions: readonly string[];
  readonly tags: ReadonlyMap<string, string>;
  /** What its maker says of each version that should no longer be used. */
  readonly deprecated: ReadonlyMap<string, string>;
  tarball(version: string): Promise<Uint8Array>;
}

export interface Destination {
  readonly registry: string;
  readonly tag: string;
}

const SECRET_PARAMETER =
  /(?<=[?&])[\w-]*(?:token|secret|password|credential|signature|sig|api[_-]?key)=[^&#\s]*&?/gi;

/** A URL without the password or token that may stand in it. */
export function withoutSecrets(text: string): string {
  return text
    .replace(/(https?:\/\/)[^/\s]*@/g, "$1")
    .replace(/https?:\/\/\S*/g, (url) =>
      url.replace(SECRET_PARAMETER, "").replace(/[?&](?=#|$)/, ""),
    );
}
