/** A pack inside another's folder travels along with it, unless the game would then hold it twice. */
import { isPath, Mistake, relative, resolve } from "@houserule/packs/portable";
import { shellWord } from "@houserule/text";
import { type Copy, called } from "../copying/copy.ts";
import { type Installed, isSameText } from "./installed.ts";
import { fetchLoaded, fetchSource, isFetched, placesIn } from "./sources.ts";

/** Where a pack came from on this computer, and then each that travels along with it. */
export function placesOf({ shelf, lock }: Installed, pack: Copy): string[] {
  const { from = "" } = (isFetched(pack) ? pack : lock.get(pack.name)) ?? {};
  return isPath(from) ? [".", ...pack.inner].map((path) => resolve(shelf.folder, from, path)) : [];
}

/** The packs that hold one that is there twice, copied again so that they use it by name. */
export async function withoutDouble(installed: Installed, packs: readonly Copy[]): Promise<Copy[]> {
  const { shelf, lock } = installed;
  const all = packs.map((pack) => placesOf(installed, pack));
  // The outermost first, since those inside it may then be there only once.
  const double = all
    .flatMap((places) => places.slice(1))
    .sort()
    .find((place) => all.filter((places) => places.includes(place)).length > 1);
  if (double === undefined) return [];
  const heads = [double, ...all.flatMap((places) => places.slice(0, 1))];
  const apart = new Map([
    ...heads.map((place) => [place, undefined] as const),
    ...placesIn(shelf, lock),
  ]);
  const copies: Copy[] = [];
  for (const pack of packs) {
    const [path = "", ...inner] = placesOf(installed, pack);
    if (!inner.includes(double)) continue;
    const atHome = isFetched(pack) ? pack : await fetchSource(shelf, { is: "folder", path });
    if (!isSameText(pack, atHome)) {
      const message = `${pack.name} holds "${relative(path, double)}" too, and its folder no longer has the text that this campaign has.`;
      throw new Mistake(
        "version-conflict",
        message,
        `First run: houserule upgrade ${shellWord(pack.name)}`,
      );
    }
    copies.push(called(pack.name, fetchLoaded(shelf, atHome.pack, apart)));
  }
  return copies;
}
