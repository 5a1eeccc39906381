/** A workplace for one test: its own folders, npm configuration and caches, and no way out but loopback. */
import { execFile } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { runServer } from "verdaccio";
import { afterAll, expect, vi } from "vitest";

const cli = process.env.HOUSERULE_CLI ?? join(import.meta.dirname, "../../dist/cli.js");
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "houserule-release-")));
const servers = [];

// Each test runs the command a dozen times.
vi.setConfig({ testTimeout: 300_000 });

afterAll(async () => {
  for (const server of servers) {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  }
  rmSync(scratch, { recursive: true, force: true });
});

export async function listening(server) {
  servers.push(server);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}/`;
}

async function startRegistry(home) {
  const server = await runServer({
    self_path: home,
    storage: join(home, "storage"),
    auth: { htpasswd: { file: join(home, "htpasswd") } },
    uplinks: {},
    packages: { "**": { access: "$all", publish: "$authenticated" } },
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
  });
  const requests = [];
  server.prependListener("request", ({ url }) => requests.push(decodeURIComponent(url)));
  const url = await listening(server);
  const signedUp = await fetch(`${url}-/user/org.couchdb.user:designer`, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ name: "designer", password: "for-this-test" }),
  });
  return { url, server, requests, token: (await signedUp.json()).token };
}

export async function workplace() {
  const home = mkdtempSync(join(scratch, "home-"));
  const root = join(home, "café table");
  const registry = await startRegistry(home);
  const npmrc = join(home, ".npmrc");
  writeFileSync(
    npmrc,
    `registry=${registry.url}\n${registry.url.slice(5)}:_authToken=${registry.token}\n`,
  );
  const env = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: home,
    USERPROFILE: home,
    NO_COLOR: "1",
    XDG_CACHE_HOME: join(home, "cache"),
    npm_config_userconfig: npmrc,
    npm_config_globalconfig: join(home, "no-global-npmrc"),
    npm_config_cache: join(home, "npm-cache"),
    npm_config_registry: registry.url,
    npm_config_update_notifier: "false",
  };
  const path = (...parts) => join(root, ...parts);

  function exec(folder, program, args, { input = "", ...more } = {}) {
    mkdirSync(path(folder), { recursive: true });
    return new Promise((resolve) => {
      const settings = { cwd: path(folder), env: { ...env, ...more } };
      const child = execFile(program, args, settings, (error, stdout, stderr) =>
        resolve({
          status: error ? (error.signal ?? error.code) : 0,
          stdout,
          text: stdout + stderr,
        }),
      );
      child.stdin.on("error", () => {}).end(input);
    });
  }
  const attempt = (folder, args, settings) =>
    exec(folder, process.execPath, [cli, ...args], settings);
  const ending =
    (status) =>
    async (folder, ...args) => {
      const result = await attempt(folder, args);
      expect(result.status, `houserule ${args.join(" ")}\n${result.text}`).toBe(status);
      return result.text;
    };
  const run = ending(0);

  function write(folder, files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(path(folder, name)), { recursive: true });
      writeFileSync(
        path(folder, name),
        name.endsWith(".json") && typeof content === "object"
          ? JSON.stringify(content, null, 2)
          : content,
      );
    }
  }
  const read = (...parts) => readFileSync(path(...parts), "utf8");

  return {
    registry,
    npmrc,
    path,
    exec,
    attempt,
    run,
    refused: ending(1),
    json: async (folder, ...args) => JSON.parse(await run(folder, ...args, "--json")),
    write,
    read,
    edit(file, from, to) {
      expect(read(file)).toMatch(from);
      writeFileSync(path(file), read(file).replace(from, to));
    },
    /** Every file and folder, with its content. */
    snapshot: (folder) =>
      Object.fromEntries(
        readdirSync(path(folder), { recursive: true }).map((name) => [
          name.replaceAll("\\", "/"),
          statSync(path(folder, name)).isFile() ? readFileSync(path(folder, name), "latin1") : null,
        ]),
      ),
    async publish(name, version, text, dependencies = {}) {
      const folder = `published/${name}-${version}`;
      write(folder, { "package.json": { name, version }, "rules.rules": text });
      for (const [used, range] of Object.entries(dependencies))
        await run(folder, "add", `${used}@${range}`);
      await run(folder, "publish");
    },
  };
}

/** The journal only ever grows, even by an undo. */
export function withoutJournal(snapshot) {
  return Object.fromEntries(
    Object.entries(snapshot).filter(([name]) => !name.startsWith("journal/")),
  );
}

export const BRAWL_1 = `# Brawl

kind Weapon
  damage: dice

table Weapon from "weapons.csv"

kind Spell

Spell: Spark

Spell: Ward
  add 2 to guard

sheet Hero
  speed: number = 1
  luck: number = 3
  temper: text = calm
  weapon: Weapon = Club
  spells: list of Spell
  health: pool up to 10 + speed
  effects from spells
  guard = 10 + speed
  action hit(target: Hero)
    if roll d20 >= target's guard
      decrease target's health by roll weapon's damage

encounter of Hero
  out when health <= 0
  each round
    for each hero in standing
      if count(foes(hero)) > 0
        do hero's hit(first(foes(hero)))

Hero: Ann
  weapon: Sword

Hero: Bo

example Ann is on guard
  expect Ann's guard > 10
`;

/** Two renames, a removed spell, a dropped field, a text that became a choice, and a new field. */
export const BRAWL_2 = `${BRAWL_1.replaceAll("speed", "pace")
  .replace("= Club", "= Cudgel")
  .replace("Spell: Ward\n  add 2 to guard\n", "")
  .replace("luck: number = 3", "grit: number = 4")
  .replace("text = calm", "one of Calm, Wild = Calm")
  .replace("up to 10", "up to 8")}
rename Hero's speed to pace
rename Weapon: Club to Cudgel
`;

export const brawl = (version = "1.0.0") => ({
  "package.json": { name: "brawl", version },
  "brawl.rules": version < "2" ? BRAWL_1 : BRAWL_2,
  "weapons.csv":
    version < "2" ? "name,damage\nClub,1d6\nSword,1d8\n" : "name,damage\nCudgel,1d4\nSword,1d8\n",
});

export const CORA = `format 1
pack "brawl" 1.0.0

Hero: Cora // the bard
  speed: 2
  luck: 7
  temper: brooding
  weapon: Club
  spells: Spark, Ward
  health: 12
`;
