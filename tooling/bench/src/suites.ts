import { readdirSync } from "node:fs";
import type { Suite } from "./suite.ts";

/** Read from the source folder, as `dist` keeps the files of suites that have been removed. */
export function suiteNames(): string[] {
  return readdirSync(new URL("../src/suites/", import.meta.url))
    .filter((file) => file.endsWith(".ts"))
    .map((file) => file.slice(0, -".ts".length))
    .sort();
}

export async function loadSuite(name: string): Promise<Suite> {
  const module: { default: Suite } = await import(`./suites/${name}.js`);
  return module.default;
}
