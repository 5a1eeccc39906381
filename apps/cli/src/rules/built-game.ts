import type { Game } from "@houserule/engine";
import { type LoadedPack, loadPack, packsIn } from "@houserule/packs";
import { installation } from "./installation.ts";

/** A blank line, a comment, a heading or a `uses`. */
const SAYS_NO_RULE = /^(\s*\/\/.*|#+ .*|uses "[^"]*"\s*(\/\/.*)?)?$/;

/** The built package of a bundled game, where the pack is that game and no more. */
export async function builtGameOf(root: LoadedPack): Promise<Game | undefined> {
  const pack = under(root) ?? root;
  const importGame = installation.games.get(pack.name);
  if (importGame === undefined) return undefined;
  if (packsIn(pack).some(({ origin }) => origin !== "bundled")) {
    const bundled = await loadPack(pack.name, {
      from: installation.packs,
      bundled: installation.packs,
    });
    if (textOf(bundled) !== textOf(pack)) return undefined;
  }
  return (await importGame()).default;
}

/** The one pack that a new campaign uses, while it has no house rules yet. */
function under({ files, uses }: LoadedPack): LoadedPack | undefined {
  const [used, ...others] = uses.values();
  if (used === undefined || "problem" in used || others.length > 0) return undefined;
  const lines = files.flatMap(({ text }) => text.split("\n"));
  const isBare = lines.every((line) => SAYS_NO_RULE.test(line.trimEnd()));
  return isBare ? used : undefined;
}

function textOf(root: LoadedPack): string {
  return JSON.stringify(
    packsIn(root).map(({ name, version, files, spreadsheets }) => [
      [name, version],
      files.map(({ text }) => text),
      [...spreadsheets.values()].map((sheet) => ({ ...sheet, path: undefined })),
    ]),
  );
}
