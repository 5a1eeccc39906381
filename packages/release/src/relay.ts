/**
 * A network that is somebody else's: a page asks, and the server that it came from fetches. What
 * can be asked is only what installing needs, and what comes back is only the text of a pack.
 */
import { bytesOf, isRulesName, Mistake, textIn } from "@houserule/packs/portable";
import { type Files, readTarball, writeTarball } from "./archive/index.ts";
import { checkName } from "./copying/names.ts";
import { isWebAddress, isWebPage } from "./copying/package-json.ts";
import { isPackText, jsonBytes } from "./copying/text.ts";
import type { Network } from "./host.ts";

export type Errand =
  | readonly ["registry", name: string]
  | readonly ["listing", name: string, registry: string]
  | readonly ["tarball", name: string, registry: string, version: string]
  | readonly ["download", url: string]
  | readonly ["clone", url: string];

/** It rides among a clone's files. */
const RESOLVED = ".resolved";

/** `registry` is one that the user has named. */
export function relayedNetwork(
  send: (errand: Errand) => Promise<Uint8Array>,
  registry?: string,
): Network {
  const json = async (errand: Errand) => JSON.parse(textIn(await send(errand)));
  const refuse = () =>
    Promise.reject(new Mistake("not-allowed", "Nothing is published from here."));
  return {
    registry: registry?.replace(/\/*$/, "/"),
    tag: undefined,
    registryOf: (name) => json(["registry", name]),
    async listing(name, where) {
      const found = await json(["listing", name, where]);
      if (found === null) return undefined;
      return {
        versions: found.versions,
        tags: new Map(found.tags),
        deprecated: new Map(found.deprecated),
        tarball: (version) => send(["tarball", name, where, version]),
      };
    },
    download: (url) => send(["download", url]),
    async clone(url) {
      const files = await readTarball(await send(["clone", url]));
      const resolved = textIn(files.get(RESOLVED) ?? url);
      files.delete(RESOLVED);
      return { files, resolved };
    },
    checkSignedIn: refuse,
    publish: refuse,
  };
}

export function isErrand(sent: unknown): sent is Errand {
  const lengths = { registry: 2, listing: 3, tarball: 4, download: 2, clone: 2 };
  return (
    Array.isArray(sent) &&
    sent.every((word) => typeof word === "string") &&
    sent.length === lengths[sent[0] as Errand[0]]
  );
}

export async function runErrand(network: Network, errand: Errand): Promise<Uint8Array> {
  const listing = async (name: string, registry: string) =>
    network.listing(checkName(name), await network.registryOf(name, { registry }));
  switch (errand[0]) {
    case "registry":
      return jsonBytes(await network.registryOf(checkName(errand[1])));
    case "listing": {
      const found = await listing(errand[1], errand[2]);
      if (found === undefined) return jsonBytes(null);
      return jsonBytes({ ...found, tags: [...found.tags], deprecated: [...found.deprecated] });
    }
    case "tarball": {
      const [, name, registry, version] = errand;
      const found = await listing(name, registry);
      if (found?.versions.includes(version)) return textOnly(await found.tarball(version));
      throw new Mistake("not-found", `${registry} has no ${name} ${version}.`);
    }
    case "download":
      return textOnly(await network.download(checked(errand[1], isWebPage)));
    case "clone": {
      const { files, resolved } = await network.clone(checked(errand[1], isWebAddress));
      return writeTarball(new Map([...withRules(files), [RESOLVED, bytesOf(resolved)]]));
    }
  }
}

function checked(url: string, isAllowed: (url: string) => boolean): string {
  if (isAllowed(url)) return url;
  throw new Mistake("not-allowed", "Only a web address can be fetched from here.");
}

async function textOnly(tarball: Uint8Array): Promise<Uint8Array> {
  return writeTarball(withRules(await readTarball(tarball, isPackText)));
}

function withRules(files: Files): Files {
  if ([...files.keys()].some(isRulesName)) return files;
  throw new Mistake("not-a-pack", "That is not a Houserule pack: it has no .rules files.");
}
