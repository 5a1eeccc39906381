/** A whole workplace in memory: folders, two bundled games' worth of shelf, and registries. */
import { compile } from "@houserule/compiler";
import { Table } from "@houserule/engine";
import { Campaign } from "@houserule/packs/table";
import rsort from "semver/functions/rsort.js";
import { expect } from "vitest";
import { addPack, memoryHost, planUndo, planUpgrade, planVersion, Shelf } from "../src/index.ts";
import { checkPublishable, makePackage, publishPackage, savePackage } from "../src/packing.ts";

export const USUAL = "https://usual.test/";
export const CLUB = "https://club.test/";

export const BASE = `option luck: number = 3

kind Weapon
  damage: dice
  weight: number = 1

Weapon: Club
  damage: 1d6

Weapon: Sword
  damage: 1d8

sheet Hero
  speed: number = 2
  guard = 10 + speed
`;

export const pack = (name, version, text, more = {}) => ({
  "package.json": JSON.stringify({ name, version }),
  "game.rules": text,
  ...more,
});

export function workplace(bundled = BASE) {
  const contents = new Map();
  /** By registry and name. */
  const packages = new Map();
  const asked = [];
  const write = (folder, files) => {
    for (const [path, content] of Object.entries(files))
      contents.set(`/${folder}/${path}`, content);
  };
  const read = (path) => Buffer.from(contents.get(`/${path}`) ?? "").toString();
  write("bundled/base", pack("@houserule/base", "1.0.0", bundled));

  const network = (registry, tag) => ({
    registry,
    tag,
    registryOf: async (_, stated) => stated?.registry ?? USUAL,
    async listing(name, where) {
      asked.push(where + name);
      const found = packages.get(where + name);
      if (!found) return undefined;
      const tarball = async (version) => found.tarballs.get(version);
      return { ...found, versions: rsort([...found.tarballs.keys()]), tarball };
    },
    checkSignedIn: async () => {},
    async publish({ name, version }, tarball, to) {
      const fresh = { tarballs: new Map(), tags: new Map(), deprecated: new Map() };
      const found = packages.get(to.registry + name) ?? fresh;
      packages.set(to.registry + name, found);
      found.tarballs.set(version, tarball);
      found.tags.set(to.tag, version);
    },
  });
  const shelf = (folder, { registry, tag } = {}) =>
    new Shelf(memoryHost(contents, "/bundled", network(registry, tag)), `/${folder}`);
  const load = (folder) => shelf(folder).load(`/${folder}`, `/${folder}`);

  async function publish(folder, settings) {
    const at = shelf(folder, settings);
    const made = await makePackage(at, await load(folder));
    await publishPackage(at, made, await checkPublishable(at, made));
  }

  return {
    contents,
    packages,
    asked,
    write,
    read,
    shelf,
    load,
    publish,
    edit(path, from, to) {
      const text = read(path);
      if (text.replace(from, to) === text) throw new Error(`${path} has no ${from}`);
      contents.set(`/${path}`, text.replace(from, to));
    },
    remove(path) {
      for (const key of contents.keys())
        if (`${key}/`.startsWith(`/${path}/`)) contents.delete(key);
    },
    async packed(folder) {
      const at = shelf(folder);
      const made = await makePackage(at, await load(folder));
      await savePackage(at, made, "/out");
      return made;
    },
    async released(name, version, text, settings, ...used) {
      const folder = `made/${packages.size}-${contents.size}`;
      write(folder, pack(name, version, text));
      for (const each of used) await addPack(shelf(folder, settings), each, "/");
      await publish(folder, settings);
    },
    add: (folder, typed, settings) => addPack(shelf(folder, settings), typed, `/${folder}`),
    upgrade: (folder, typed = [], settings) =>
      planUpgrade(shelf(folder, settings), typed, `/${folder}`),
    version: async (folder, asked) => planVersion(shelf(folder), await load(folder), { asked }),
    async value(folder, formula) {
      const compilation = compile(await load(folder));
      return new Table(compilation.game()).run(compilation.formula(formula).query);
    },
  };
}

/** The words of the `Mistake` that some work ends in. */
export function refusal(work) {
  return work.then(
    () => Promise.reject(new Error("It was not refused.")),
    (thrown) =>
      thrown.name === "Mistake" ? `${thrown.message}\n${thrown.help}` : Promise.reject(thrown),
  );
}

/** Cora's campaign on the first version of a game, with the files of its second at hand. */
export async function upgrading(first, second) {
  const place = workplace();
  place.write("v1", pack("brawl", "1.0.0", first));
  place.write("v2", pack("brawl", "2.0.0", "", second));
  await place.add("table", "/v1");
  const stored = () => place.shelf("table").host.campaign("/table");
  async function play(...lines) {
    const compilation = compile(await place.load("table"));
    for (const line of lines) {
      const now = new Campaign({ game: compilation.game(), compilation }, await stored().read());
      const { entry } = now.run(typeof line === "string" ? now.read(line) : line, { seed: 1 });
      await stored().rewrite(async () => ({ edits: new Map(), entry }));
    }
  }
  /** Gives what the preview told of the characters. */
  async function applied(plan) {
    expect([...plan.misfits, ...plan.obstacles]).toEqual([]);
    await plan.apply();
    return plan.characters.flatMap(({ changes, kept }) => [
      ...changes.map(({ field, before, after }) => `${field}: ${before?.shown} → ${after?.shown}`),
      ...kept.map(({ field, text }) => `kept ${field}: ${text}`),
    ]);
  }
  await play({ is: "create", name: "Cora" });
  const plan = () => place.upgrade("table", ["/v2"]);
  return {
    play,
    plan,
    upgrade: async () => applied(await plan()),
    undo: async () => applied(await planUndo(place.shelf("table"))),
    cora: () => place.read("table/characters/cora.character"),
    table: () => place.read("table/table.txt"),
  };
}
