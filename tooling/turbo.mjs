// Runs turbo through the pinned pnpm, so that a fresh clone needs only Node and npm.
import { spawnSync } from "node:child_process";

const { env, argv } = process;
// pnpm runs `prepare` while it installs, which is what this script has just asked it to do.
if (env.npm_lifecycle_event === "prepare" && env.npm_config_user_agent?.startsWith("pnpm")) {
  process.exit(0);
}
env.TURBO_TELEMETRY_DISABLED = "1";
const command = `npx -y pnpm@12.31.0 exec turbo run ${argv.slice(2).join(" ")}`;
process.exit(spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1);
