/// <reference path="./libraries.d.ts" />
/** Registries and repositories, through npm's own libraries and configuration. Nothing fetched is run. */
import { dirname, join, Mistake } from "@houserule/packs";
import Config from "@npmcli/config";
import definitions from "@npmcli/config/lib/definitions/index.js";
import fetch from "npm-registry-fetch";
import rsort from "semver/functions/rsort.js";
import valid from "semver/functions/valid.js";
import ssri from "ssri";
import { readWithinLimit } from "../archive/index.ts";
import { type Listing, type Network, withoutSecrets } from "../host.ts";
import { damaged, explained, signedOut } from "./failures.ts";
import { type Person, withSecondFactor } from "./second-factor.ts";

type Options = Readonly<Record<string, unknown>>;

export interface NpmSettings {
  /** npm's own, such as `registry`. They outrank its configuration. */
  readonly flags?: Readonly<Record<string, string | undefined>>;
  /** Who answers when a registry asks for more than a token. */
  readonly person?: Person;
}

interface Packument {
  readonly versions?: Record<string, { deprecated?: string; dist?: Dist } | undefined>;
  readonly "dist-tags"?: Record<string, string>;
}

interface Dist {
  readonly tarball?: string;
  readonly integrity?: string;
  readonly shasum?: string;
}

export async function npmAt(folder: string, { flags = {}, person }: NpmSettings): Promise<Network> {
  /** Each address that has been handed out, with the password that stood in it. */
  const spellings = new Map<string, string>();
  function addressOf(registry: unknown): string {
    const spelt = String(registry).replace(/\/*$/, "/");
    const address = withoutSecrets(spelt);
    if (!/^https?:\/\/./i.test(spelt) || !URL.canParse(spelt)) {
      const message = `"${withoutSecrets(String(registry))}" is not the address of a registry.`;
      throw new Mistake("bad-registry", message, "It starts with https://.");
    }
    if (spelt !== address) spellings.set(address, spelt);
    return address;
  }
  const { registry: asked, ...others } = flags;
  const configured = await optionsAt(folder, others);
  addressOf(configured.registry);

  async function asking<Result>(
    where: string,
    ask: (options: Options) => Promise<Result>,
    help?: string,
  ) {
    try {
      return await ask({ ...configured, registry: spellings.get(where) ?? where });
    } catch (error) {
      throw explained(error, where, help);
    }
  }

  return {
    registry: asked === undefined ? undefined : addressOf(asked),
    tag:
      flags.tag ?? (configured.defaultTag === "latest" ? undefined : String(configured.defaultTag)),
    async registryOf(name, stated = {}) {
      const key = `${name.split("/")[0]}:registry`;
      return addressOf(stated[key] ?? stated.registry ?? configured[key] ?? configured.registry);
    },
    listing: (name, registry) =>
      asking(registry, async (options) => {
        const found = await fetch.json(name.replace("/", "%2f"), options).catch((error) => {
          if (error.code !== "E404") throw error;
        });
        const tarball = (dist: Dist) => asking(registry, () => tarballAt(dist, options));
        return found ? listingOf(found, tarball) : undefined;
      }),
    download: (url) =>
      asking(
        withoutSecrets(url),
        () => download(url, configured),
        "Download the file where you are signed in, and add that.",
      ),
    clone: (url) =>
      asking(withoutSecrets(url), async () => (await import("./git.ts")).clone(url, configured)),

    // npm's registry answers a stranger's package with 404, so it is asked beforehand who this is.
    checkSignedIn: (registry) =>
      asking(registry, async (options) => {
        const { token, auth, cert } = fetch.getAuth(registry, options);
        if (!(token || auth || cert || spellings.has(registry))) throw signedOut(registry);
        await fetch.json("-/whoami", options).catch((error) => {
          if (error.code === "E401") throw signedOut(registry);
        });
      }),
    async publish({ publishConfig, ...manifest }, tarball, { registry, tag }) {
      const { publish } = (await import("libnpmpublish")).default;
      await asking(registry, async (options) => {
        const settings = {
          ...options,
          [`${String(manifest.name).split("/")[0]}:registry`]: options.registry,
          access: flags.access ?? Object(publishConfig).access ?? options.access,
          defaultTag: tag,
          npmCommand: "publish",
        };
        await withSecondFactor(settings, person, (all) =>
          publish(manifest as never, Buffer.from(tarball), all),
        ).catch((error) =>
          Promise.reject(error.code === "E404" ? signedOut(registry, manifest.name) : error),
        );
      });
    },
  };
}

async function optionsAt(folder: string, flags: Options): Promise<Options> {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  const lib = process.platform === "win32" ? "" : "../lib";
  const config = new Config({
    ...definitions,
    npmPath: join(dirname(process.execPath), lib, "node_modules/npm"),
    argv: ["node", "npm", ...given.map(([name, value]) => `--${name}=${value}`)],
    env: { ...process.env },
    cwd: folder,
  });
  await config.load();
  // npm would take a minute to say that a registry is not there.
  const retry = config.isDefault("fetch-retries") && { retry: { retries: 1, minTimeout: 500 } };
  // From its cache, it would answer for a registry that is down, and hide any newer version.
  return { ...config.flat, ...retry, cache: undefined, scope: "" };
}

function listingOf(packument: Packument, tarball: (dist: Dist) => Promise<Uint8Array>): Listing {
  const { versions = {}, "dist-tags": tags = {} } = packument;
  const all = rsort(Object.keys(versions).filter((version) => valid(version)));
  return {
    versions: all,
    tags: new Map(Object.entries(tags).filter(([, version]) => all.includes(version))),
    deprecated: new Map(
      all.flatMap((version) => {
        const why = versions[version]?.deprecated;
        return why ? [[version, String(why)]] : [];
      }),
    ),
    tarball: (version) => tarball(versions[version]?.dist ?? {}),
  };
}

async function tarballAt({ tarball = "", integrity, shasum }: Dist, options: Options) {
  // As in npm, a mirror serves the tarballs whose addresses it has copied.
  const bytes = await download(tarball.replace(/^https?:\/\/registry\.npmjs\.org\//, ""), options);
  const digest = integrity ?? (shasum && ssri.fromHex(shasum, "sha1"));
  if (digest && !ssri.checkData(Buffer.from(bytes), digest))
    throw damaged(withoutSecrets(String(options.registry)));
  return bytes;
}

async function download(url: string, options: Options): Promise<Uint8Array> {
  const { body } = await fetch(url, options);
  // A cut connection may be reported twice, and an error that nobody hears would end the program.
  const failure = new Promise<never>((_, reject) => body.on("error", reject));
  const bytes = readWithinLimit(ReadableStream.from(body));
  return Promise.race([failure, bytes]).finally(() => body.destroy());
}
