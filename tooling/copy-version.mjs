// Changesets leaves the workspace's root alone, but the root is what users install as the command.
import { readFileSync, writeFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { version } = read("apps/cli/package.json");
writeFileSync("package.json", `${JSON.stringify({ ...read("package.json"), version }, null, 2)}\n`);
