import { nameKey, type Span, type Syntax } from "@houserule/compiler";
import { EntrySymbol, NamedSymbol } from "@houserule/compiler/editing";
import type { NameIndex } from "./name-index.ts";
import type { Subject } from "./subject.ts";

/** The lines by which packs other than its own change, rename or remove a thing. */
export function changesTo(subject: Subject, names: NameIndex): Span[] {
  if (!(subject instanceof NamedSymbol)) return [];
  const home = names.declarationOf(subject)?.file.pack;
  const mentions = names.of([subject]).filter(({ span }) => span.file.pack !== home);
  const isNamed = (name: { readonly span: Span } | undefined): boolean =>
    mentions.some(({ span }) => span.file === name?.span.file && span.start === name.span.start);

  const within = (members: readonly Syntax.Member[]): Span[] =>
    members.flatMap((outer) => {
      const member = "member" in outer && outer.member ? outer.member : outer;
      if ("members" in member) return within(member.members);
      return "name" in member && isNamed(member.name) ? [outer.span] : [];
    });

  const inChange = (changed: Syntax.Changeable, head: Span): Span[] => {
    if (changed.is === "table")
      return changed.rows
        .filter(
          ({ cells }) =>
            subject instanceof EntrySymbol &&
            cells.some((cell) => isNamed(cell) && nameKey(cell.text) === nameKey(subject.name)),
        )
        .map(({ span }) => span);
    const name =
      changed.is === "unit" ? changed.names[0] : "name" in changed ? changed.name : undefined;
    if (!("members" in changed)) return isNamed(name) ? [head] : [];
    if (!isNamed(name)) return changed.is === "entry" ? [] : within(changed.members);
    return changed.members.length > 0 ? changed.members.map(({ span }) => span) : [head];
  };

  return names.symbols.layered.layers
    .filter(({ pack }) => mentions.some(({ span }) => span.file.pack === pack.name))
    .flatMap(({ files }) => files.flatMap(({ declarations }) => declarations))
    .flatMap((line) => {
      if (line.is === "change") return inChange(line.changed, line.span);
      const isNaming = line.is === "remove" || line.is === "rename";
      return isNaming && isNamed(line.subject.name) ? [line.span] : [];
    });
}
