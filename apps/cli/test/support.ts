import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";

export const CLI = process.env.HOUSERULE_CLI ?? join(import.meta.dirname, "../dist/cli.js");

/** A folder to run the built command in, with a cache of its own. */
export function folderWith(files = {}, cli = CLI) {
  const root = mkdtempSync(join(tmpdir(), "houserule-cli-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const cwd = join(root, "our game");
  mkdirSync(cwd);
  const env = { PATH: process.env.PATH, HOME: root, XDG_CACHE_HOME: join(root, "cache") };
  const folder = {
    root,
    path: cwd,
    read: (path) => readFileSync(join(cwd, path), "utf8"),
    write(path, text) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    },
    start: (...words) => spawn(process.execPath, [cli, ...words], { cwd, env }),
    runWith({ input = "", ...more }, ...words) {
      const settings = { cwd, input, env: { ...env, ...more }, encoding: "utf8" } as const;
      const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...words], settings);
      expect(stderr).not.toMatch(/\n\s+at |\[internal\]/);
      return { status, stdout, stderr };
    },
    run: (...words) => folder.runWith({}, ...words),
    /** The one JSON value that it prints, with its exit code as `exit`. */
    json(...words) {
      const { status, stdout } = folder.run(...words, "--json");
      return { ...JSON.parse(stdout), exit: status };
    },
  };
  for (const [path, text] of Object.entries(files)) folder.write(path, text);
  return folder;
}

export const DARTS = `# Darts

unit yard
option bull: number = 18

kind Dart
  damage: dice
  reach: yard = 3
  require reach > 0 yard else "A dart must fly."
Dart: Brass
  > The usual sort.
  damage: 1d4
  add 1 to aim
  when nerve > 5
    add 3 to aim

lookup steadiness
  | nerve | bonus |
  | 0-4   | 0     |
  | 5+    | 2     |

sheet Player
  nerve: number = 1
  dart: Dart = Brass
  pride: pool up to 6
  effects from dart
  aim = steadiness(nerve)

  action throw(rival: Player)
    if (roll d20) + aim >= bull - 10
      decrease rival's pride by roll dart's damage
      say "{me} scores off {rival}."

encounter of Player
  out when pride <= 0
  each round
    for each player in standing
      if standing has player and count(foes(player)) > 0
        do player's throw(first(foes(player)))

Player: Ann
Player: Bob, the Elder
  nerve: 6

## Throwing

example a good throw
  dice 12, 3
  do Ann's throw([Bob, the Elder])
  expect [Bob, the Elder]'s pride is 3
`;
