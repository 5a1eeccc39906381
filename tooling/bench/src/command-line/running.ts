/** Runs the bundled command as a user does, with a cache folder of its own. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export type Files = Readonly<Record<string, string>>;
export type Command = Workplace["houserule"];

export const CLI =
  process.env.HOUSERULE_CLI ??
  fileURLToPath(new URL("../../../../apps/cli/dist/cli.js", import.meta.url));

const TELL_MEMORY = `process.on("exit", () => require("fs").writeSync(3, "" + process.resourceUsage().maxRSS));`;

export class Workplace {
  /** The most that any `weigh` has used. */
  megabytes = 0;
  readonly #folder = mkdtempSync(join(tmpdir(), "houserule-bench-"));

  constructor(files: Files = {}) {
    process.on("exit", () => this.remove("."));
    process.on("SIGTERM", () => process.exit());
    this.write({ ...files, "tell-memory.cjs": TELL_MEMORY });
  }

  path(name: string): string {
    return join(this.#folder, name);
  }

  write(files: Files): void {
    for (const [name, text] of Object.entries(files)) {
      const path = this.path(name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }

  remove(name: string): void {
    rmSync(this.path(name), { recursive: true, force: true });
  }

  /** Gives what was written to descriptor 3. */
  node(words: readonly string[]): string {
    // Reading extra certificates doubles Node's own start-up, which would flatter every ratio.
    const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
    const { status, output } = spawnSync(process.execPath, words, {
      cwd: this.#folder,
      env: { ...inherited, XDG_CACHE_HOME: this.path("cache") },
      stdio: ["ignore", "ignore", "inherit", "pipe"],
    });
    if (status !== 0) throw new Error(`This failed: node ${words.join(" ")}`);
    return String(output[3]);
  }

  houserule(...words: string[]): undefined {
    this.node([CLI, ...words]);
  }

  /** Makes a campaign over a bundled game, and gives what runs a command on it. */
  campaign(game: string): Command {
    this.houserule("new", "campaign", "--from", game);
    return (...words) => this.houserule(...words, "--rules", "campaign");
  }

  /** Runs Node, and notes how much memory it took. */
  weigh(words: readonly string[]): undefined {
    const kilobytes = Number(this.node(["--require", "./tell-memory.cjs", ...words]));
    this.megabytes = Math.max(this.megabytes, kilobytes / 1024);
  }
}
