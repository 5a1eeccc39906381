/** A name in a finding leads to its entry in the reference, where it can be read and house-ruled. */
import type { Mention } from "@houserule/analysis";
import type { Shelf } from "@houserule/project/editing";
import { anyOf } from "@houserule/text";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { linkTo } from "../../shell/route.ts";

export const ShelvesContext = createContext<readonly Shelf[]>([]);

/** A name that two kinds have leads nowhere, unless the mention says which. */
function linkAbout(shelves: readonly Shelf[], { name, kind }: Mention): string | undefined {
  const holders = shelves.filter(({ entries }) => entries?.includes(name));
  const named = holders.find((shelf) => shelf.name.toLowerCase() === kind?.toLowerCase());
  const shelf = named ?? (holders.length === 1 ? holders[0] : undefined);
  return shelf && linkTo("reference", { is: shelf.is, name: shelf.name, entry: name });
}

interface MentioningProps {
  readonly text: string;
  readonly about: readonly Mention[] | undefined;
}

export function Mentioning({ text, about = [] }: MentioningProps): ComponentChildren {
  const shelves = useContext(ShelvesContext);
  if (about.length === 0) return text;
  const names = anyOf(about.map(({ name }) => name));
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(${names})(?![\\p{L}\\p{N}])`, "u");
  const pieces = text.split(anyName);
  return pieces.map((piece, at) => {
    // Two entries of one name are told apart by the kind in brackets after each.
    const alike = at % 2 === 1 ? about.filter(({ name }) => name === piece) : [];
    const mention = alike.find(({ kind }) => pieces[at + 1]?.startsWith(` (${kind})`)) ?? alike[0];
    const link = mention && linkAbout(shelves, mention);
    return link ? (
      <a key={at} href={link}>
        {piece}
      </a>
    ) : (
      piece
    );
  });
}
