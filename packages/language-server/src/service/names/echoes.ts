/**
 * A change finds an earlier line by its wording, and only one of the two is checked. A name in the
 * other means what it does in that one.
 */
import { groupBy, isName, type Span, type Syntax, withInnerLines } from "@houserule/compiler";
import { nameIn, rewrite, type Symbols } from "@houserule/compiler/editing";
import { identityOf, type Occurrence, type Subject } from "./subject.ts";

/** `versions` are the symbols of a game and of each pack under it. */
export function echoesIn(
  declarations: readonly Syntax.Declaration[],
  versions: readonly Symbols[],
  known: readonly Occurrence[],
): Occurrence[] {
  const keyOf = ({ span }: { span: Span }) => `${span.start} ${span.file.path}`;
  const places = groupBy(known, keyOf);
  const meaningsOf = (name: Syntax.Name): Subject[] =>
    places.get(keyOf(name))?.map(({ subject }) => subject) ?? [];
  const things = groupBy(
    versions.flatMap(({ kinds, entries, lookups }) => [...kinds, ...entries, ...lookups]),
    identityOf,
  );

  return declarations.flatMap((line) => {
    const block = line.is === "change" ? line.changed : line;
    if (!("name" in block || block.is === "change every")) return [];
    const unchecked = wordingOf(block).filter((name) => meaningsOf(name).length === 0);
    if (unchecked.length === 0) return [];
    const checked = meaningsOf("name" in block ? block.name : block.kind)
      .flatMap((subject) => things.get(identityOf(subject)) ?? [])
      .flatMap((thing) =>
        block.is === "change every" && "entries" in thing ? thing.entries : thing,
      )
      .flatMap(({ syntax }) => wordingOf(syntax));
    return unchecked.flatMap(({ key, span }) => {
      const twin = checked.find((name) => name.key === key && meaningsOf(name).length > 0);
      return twin ? meaningsOf(twin).map((subject) => ({ span, subject, declares: false })) : [];
    });
  });
}

const foundByWording = new Set(["modifier", "hook", "when", "gate", "require", "layout"]);

/** `remove hide tempo` is parsed as if it named a field. */
function removedBy(line: Syntax.Removal): Syntax.Member {
  const { member = line, name, span } = line;
  const [, text] = /^hide (.*)/i.exec(name?.text ?? "") ?? [];
  if (!name || !text) return member;
  const hidden = nameIn({ text, span: { ...name.span, start: name.span.end - text.length } });
  return { is: "layout", verb: "hide", span, names: [hidden] };
}

/** The names by which a declaration's lines are found. */
function wordingOf(block: Syntax.Declaration): Syntax.Name[] {
  if (block.is === "lookup")
    return block.rows.flatMap(({ cells: [key] }) => (key ? nameIn(key) : []));
  const names: Syntax.Name[] = [];
  const lines = withInnerLines("members" in block ? block.members : [])
    .map((line) => (line.is === "remove" ? removedBy(line) : line))
    .filter(({ is }) => foundByWording.has(is));
  rewrite(lines, (node, property) => {
    if (property === "members" || property === "body" || property === "label") return undefined;
    if (isName(node)) names.push(node);
    return node;
  });
  return names;
}
