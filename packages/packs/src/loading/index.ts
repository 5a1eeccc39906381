import { fileURLToPath } from "node:url";
import { disk } from "./disk.ts";
import { interruptedAround } from "./interrupted.ts";
import { type LoadSettings, loadPackFrom } from "./load.ts";
import { type LoadedPack, PackError } from "./loaded-pack.ts";
import { resolve } from "./paths.ts";

export { disk } from "./disk.ts";
export * from "./portable.ts";
export { Watcher } from "./watcher.ts";

/** Where the bundled packs are when Houserule runs from its workspace. */
export function workspacePacks(): string {
  return fileURLToPath(new URL("../../../../rules", import.meta.url));
}

/** Loads a folder, a file, or an installed or bundled pack, with all that it uses. */
export async function loadPack(
  specifier: string,
  settings: Partial<LoadSettings> = {},
): Promise<LoadedPack> {
  const { from = ".", bundled = workspacePacks() } = settings;
  const [halfMade] = interruptedAround(specifier, from);
  if (halfMade)
    throw new PackError(
      `A change to the packs in "${halfMade}" is half made. Any houserule command there completes it.`,
    );
  return loadPackFrom(disk, specifier, {
    ...settings,
    from: resolve(from),
    bundled: resolve(bundled),
  });
}
