import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/**
 * A new version waits until the last tab of the old one has closed, which is the default, so a
 * page never asks for a script that its cache no longer holds.
 */
function serviceWorker(version: string, files: readonly string[]): string {
  return `const PREFIX = "houserule " + registration.scope;
const CACHE = PREFIX + ${JSON.stringify(version)};
addEventListener("install", (event) =>
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(${JSON.stringify(files)}))));
addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
})()));
addEventListener("fetch", (event) => event.respondWith(
  caches.match(event.request, { cacheName: CACHE, ignoreVary: true, ignoreSearch: true })
    .then((kept) => kept ?? fetch(event.request))));
`;
}

/** Writes the service worker that keeps the whole site for use without a network. */
export function offline(): Plugin {
  return {
    name: "houserule-offline",
    enforce: "post",
    generateBundle(_options, bundle) {
      const isRareFont = (name: string): boolean =>
        /\.woff2$/.test(name) && !/-latin-wght/.test(name);
      const files = ["./", ...Object.keys(bundle).filter((name) => !isRareFont(name))].sort();
      const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 12);
      this.emitFile({
        type: "asset",
        fileName: "offline.js",
        source: serviceWorker(version, files),
      });
    },
  };
}
