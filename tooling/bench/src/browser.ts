/** The built studio in real Chromium, for its benchmarks and its browser tests. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { preview } from "vite";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const APP = fileURLToPath(new URL("../../../apps/web", import.meta.url));

export function launchChromium(): Promise<Browser> {
  const { HOUSERULE_CHROMIUM, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = HOUSERULE_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Put Chromium on PATH, or name it in HOUSERULE_CHROMIUM.");
  return chromium.launch({ executablePath });
}

/** As any static host would serve it, and not at the root. */
export async function serveSite(): Promise<{ url: string; close(): Promise<void> }> {
  const server = await preview({
    root: APP,
    configFile: false,
    base: "/studio/",
    appType: "mpa",
    logLevel: "error",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}
