/** The disk and npm. Its libraries load only when the network is needed. */
import { disk, resolve } from "@houserule/packs";
import { CampaignFolder, finishInterrupted } from "@houserule/packs/campaign";
import { replaceFiles } from "@houserule/packs/files";
import type { Host } from "../host.ts";
import type { NpmSettings } from "./npm.ts";

export type { NpmSettings };

export function diskHost(bundled: string, settings: NpmSettings = {}): Host {
  return {
    files: disk,
    bundled: resolve(bundled),
    network: async (folder) => (await import("./npm.ts")).npmAt(folder, settings),
    save: async (folder, edits) =>
      replaceFiles(folder, edits, { throughLinks: edits.has("CHANGELOG.md") }),
    settle: finishInterrupted,
    campaign: (folder) => new CampaignFolder(folder),
  };
}
