import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

export const root = join(import.meta.dirname, "..", "..", "..");
export const cli = join(root, "apps", "cli", "dist", "cli.js");

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "houserule-checks-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Outside the checkout, with a space and an accent in its path. */
export function emptyFolder() {
  return mkdtempSync(join(scratch, "café table "));
}

/** Runs a program, and throws with its output unless it ends as expected. */
export function run(program, args, { status = 0, env = {}, ...options } = {}) {
  const result = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, NO_COLOR: "1", XDG_CACHE_HOME: join(scratch, "cache"), ...env },
    ...options,
  });
  if (result.status !== status) {
    const output = `${result.stdout}${result.stderr}${result.error ?? ""}`;
    throw new Error(
      `${program} ${args.join(" ")} ended with ${result.status}:\n${output.slice(-4000)}`,
    );
  }
  return result.stdout;
}

export function houserule(args, options) {
  return JSON.parse(run(process.execPath, [cli, ...args, "--json"], options));
}
