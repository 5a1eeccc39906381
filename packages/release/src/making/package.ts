/** A pack as an npm package. It holds what the rules read and what they compile to, and nothing else. */

import { runExamples } from "@houserule/analysis";
import { type Compilation, compile, hasErrors } from "@houserule/compiler";
import engine from "@houserule/engine/package.json" with { type: "json" };
import {
  BrokenText,
  bytesOf,
  join,
  type LoadedPack,
  Mistake,
  type PackageJson,
} from "@houserule/packs/portable";
import { shellWord } from "@houserule/text";
import valid from "semver/functions/valid.js";
import { type Files, writeTarball } from "../archive/index.ts";
import { type Copy, loadFiles, standalone } from "../copying/copy.ts";
import { integrityOf } from "../copying/lock.ts";
import { isOurs } from "../copying/names.ts";
import { dependenciesFor, type Tested } from "../copying/package-json.ts";
import { jsonBytes } from "../copying/text.ts";
import { fetchSource, fits } from "../installing/sources.ts";
import { runnable } from "../installing/standalone.ts";
import type { Shelf } from "../shelf.ts";
import { checkFoundations } from "./foundations.ts";
import { type Identity, identityOf } from "./identity.ts";
import {
  changesSince,
  checkBump,
  checkVersion,
  forerunners,
  hasTextOf,
  type Release,
  remember,
  remembered,
} from "./releases.ts";
import { shippedCopies, trimmedSpreadsheets } from "./shipped.ts";

export interface Package extends Identity, Release {
  readonly pack: LoadedPack;
  readonly compilation: Compilation;
  readonly copy: Copy;
  readonly manifest: PackageJson;
  readonly files: Files;
  readonly tarball: Uint8Array;
  /** As `npm pack` would name it. */
  readonly fileName: string;
}

/** Refuses one that fails its own tests, is not what was tested, or has a version that misleads. */
export async function makePackage(shelf: Shelf, pack: LoadedPack): Promise<Package> {
  const tested = compile(pack);
  checkPasses(tested);
  const { name, version } = identityOf(pack);
  const trimmed = await trimmedSpreadsheets(shelf.files, pack, tested, shelf.host.bundled);
  const [copy, ...used] = shippedCopies(shelf, pack, trimmed);
  const whole = standalone(copy, ...used);
  checkReleasable(name, copy);
  const alike = await checkFoundations(shelf, pack);
  const testedWith = used
    .filter(({ name }) => !isOurs(name))
    .map((each): [string, Tested] => {
      const integrities = new Set([integrityOf(each), ...(alike.get(each.name) ?? [])]);
      return [each.name, { version: each.version, integrities: [...integrities] }];
    });

  // Compiled from the copy, the modules cite no path on this computer.
  const compilation = runnable((await loadFiles(whole))[1]);
  await checkHistory(shelf, await remembered(shelf, pack), copy, compilation, version);
  const { writePackage, toJavaScript } = await import("@houserule/compiler/package");
  const modules = toJavaScript(writePackage(compilation));

  const { private: isPrivate, publishConfig, keywords } = pack.packageJson;
  const manifest = {
    ...copy.manifest,
    testedWith: testedWith.length > 0 ? Object.fromEntries(testedWith) : undefined,
    private: isPrivate,
    keywords: [...new Set([...(Array.isArray(keywords) ? keywords : []), "houserule-pack"])],
    type: "module",
    sideEffects: false,
    types: "./dist/index.d.ts",
    exports: {
      ".": { types: "./dist/index.d.ts", default: "./dist/index.js" },
      "./package.json": "./package.json",
    },
    ...dependenciesFor([...copy.needs, { name: "@houserule/engine", range: `^${engine.version}` }]),
  };
  const files = new Map([
    ...copy.files,
    ...modules.map(({ path, text }) => [`dist/${path}`, bytesOf(text)] as const),
    ["package.json", jsonBytes(manifest)],
  ]);
  const fileName = `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
  const tarball = await writeTarball(files);
  return {
    name,
    version,
    pack,
    compilation,
    copy,
    text: async () => whole,
    manifest: { ...manifest, publishConfig },
    files,
    tarball,
    fileName,
  };
}

/** Writes the tarball into a folder. It never takes the place of one that holds other rules. */
export async function savePackage(shelf: Shelf, made: Package, folder: string): Promise<void> {
  const path = join(folder, made.fileName);
  const isThere = shelf.files.stat(path) !== undefined;
  const old = isThere
    ? await fetchSource(shelf, { is: "tarball", path }).catch(() => undefined)
    : made.copy;
  if (!old || integrityOf(old) !== integrityOf(made.copy)) {
    const help = `To release the changes, run "houserule version --from ${shellWord(path)}". If nobody has that file, delete it.`;
    throw new Mistake(
      "released-already",
      `${made.fileName} is there already, and holds other text.`,
      help,
    );
  }
  await shelf.host.save(folder, new Map([[made.fileName, made.tarball]]));
  await rememberPackage(shelf, made);
}

export async function rememberPackage(shelf: Shelf, made: Package): Promise<void> {
  // A folder that cannot be written to gets no next version either.
  await remember(shelf, made.pack, made).catch((thrown) => {
    if (!["EACCES", "EPERM", "EROFS"].includes(thrown.code)) throw thrown;
  });
}

function checkPasses(compilation: Compilation): void {
  if (hasErrors(compilation.diagnostics)) throw new BrokenText(compilation.diagnostics);
  const failed = runExamples(compilation.game(), compilation.examples).results.flatMap(
    ({ outcome, example, failure }) =>
      outcome === "failed" ? `  ${example.title}: ${failure?.message}` : [],
  );
  if (failed.length === 0) return;
  const message = "A pack is released only when its examples pass, and these do not:";
  throw new Mistake(
    "examples-fail",
    message,
    [...failed, 'Run "houserule test" to see more.'].join("\n"),
  );
}

async function checkHistory(
  shelf: Shelf,
  releases: readonly Release[],
  copy: Copy,
  now: Compilation,
  version: string,
): Promise<void> {
  await checkVersion(now, version, releases);
  // A draft may still change, so long as there is an earlier release to hold it to.
  const mayChange = forerunners(releases, version).length > 0;
  const same = releases.find((each) => each.version === version && !(each.isDraft && mayChange));
  if (same === undefined) return;
  const changes = await changesSince(same, now);
  if (changes) checkBump(changes, version, version);
  // A lock knows a release by its very text.
  if (await hasTextOf(shelf, same, copy)) return;
  const message = `${version} has been released already, with other text.`;
  throw new Mistake("released-already", message, 'Run "houserule version patch".');
}

function checkReleasable(name: string, { name: installedAs, needs }: Copy): void {
  if (installedAs !== name) {
    throw new Mistake(
      "bad-name",
      `"${name}" is the name of a game that comes with Houserule.`,
      "Choose another.",
    );
  }
  for (const { name: used, range, nearby } of needs) {
    if (nearby === undefined || !valid(nearby.version)) {
      throw new Mistake(
        "no-package",
        `${name} uses ${used}, which has no name and version that others could install it by.`,
        `Release that pack first, or move it into this one's folder so that it travels along.`,
      );
    }
    if (!fits(nearby.version, range)) {
      const message = `package.json asks for ${used} ${range}, but the rules were checked against ${nearby.version}.`;
      throw new Mistake("version-conflict", message, `Change it to "^${nearby.version}".`);
    }
  }
}
