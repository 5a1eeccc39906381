/** Carries renames into the prose, titles and messages that were written before them. */
import { anyOf } from "@houserule/text";
import type { Declaration, Heading, Name, Text } from "../1-parse/syntax.ts";
import { remembered } from "../collections.ts";
import { withArticle } from "../diagnostics/messages/check/words.ts";
import type { Span } from "../source.ts";
import type { Bearer, LayeredGame, LayeredMember, Rewording } from "./layered.ts";
import { isQuality } from "./qualities.ts";
import { rewrite, rewriteRules } from "./rewrite.ts";
import { linesIn } from "./stack.ts";

export function reword(game: LayeredGame): LayeredGame {
  const lines = game.layers.flatMap(linesIn);
  if (!lines.some(({ is }) => is === "rename" || is === "reword")) return game;
  const rewordings = rewordingsIn(game, lines);
  const reworders = new Map<string, (text: string) => string>();
  const reworded = (text: string, { file: { pack } }: Span) =>
    remembered(reworders, pack, () => reworder(game, rewordings, pack))(text);
  const textFields = textFieldsOf(game);

  function rewordNode(node: object, property: string): object {
    if (isNode<Heading>(node, "heading"))
      return { ...node, title: reworded(node.title, node.span) };
    if (isNode<LayeredMember & { is: "value" }>(node, "value")) {
      const { name, value } = node;
      // A single word may be a code that the rules compare.
      if (!textFields.has(name.key) || value.formula || !value.text.includes(" ")) return node;
      return { ...node, value: { ...value, text: reworded(value.text, value.span) } };
    }
    if (!isNode<Text>(node, "text") || property === "left" || property === "right") return node;
    const parts = node.parts.map((part) =>
      typeof part === "string" ? reworded(part, node.span) : rewrite(part, rewordNode),
    );
    return parts.every((part, at) => part === node.parts[at])
      ? node
      : { ...node, parts, written: node };
  }

  const examples = game.examples.map(({ declaration, headings }) => ({
    declaration: {
      ...rewrite(declaration, rewordNode),
      title: reworded(declaration.title, declaration.span),
    },
    headings: headings.map((title) => reworded(title, declaration.span)),
  }));
  return { ...rewriteRules(game, rewordNode), examples, rewordings };
}

function isNode<Node extends { readonly is: string }>(node: object, is: Node["is"]): node is Node {
  return "is" in node && node.is === is;
}

/** The keys of the fields that hold text in every kind that has them. */
function textFieldsOf({ kinds }: LayeredGame): Set<string> {
  const fields = kinds.flatMap(({ members }) => members.filter((line) => line.is === "stored"));
  const holdsText = ({ type }: (typeof fields)[number]): boolean => {
    const held = type.is === "optional" ? type.of : type;
    return held.is === "named" && held.name.key === "text";
  };
  const keys = new Set(fields.filter(holdsText).map(({ name }) => name.key));
  for (const field of fields) if (!holdsText(field)) keys.delete(field.name.key);
  return keys;
}

function rewordingsIn(game: LayeredGame, lines: readonly Declaration[]): Rewording[] {
  const { layers, kinds, entries, options, functions, lookups } = game;
  const members = kinds.flatMap((kind) =>
    kind.members.filter(
      (line): line is LayeredMember & Bearer => "name" in line && line.name !== undefined,
    ),
  );
  const units = game.units.flatMap(({ names: [name], ...unit }) => (name ? { ...unit, name } : []));
  const others: Bearer[] = [...kinds, ...members, ...units, ...options, ...functions, ...lookups];
  const keys = [...entries, ...others].map(({ name }) => name.key);
  const [taken, words] = [new Set(keys), new Set(keys.flatMap((key) => key.split(" ")))];
  // A line that only records an earlier version's name stands beside text that has the new one.
  const recorded = new Set(
    lines.flatMap((line) => (line.is === "rename" ? line.subject.name : [])),
  );
  const unaware = (renamer: string, includesOwn: boolean) =>
    new Set(
      layers
        .filter(({ pack, sees }) => (pack.name === renamer ? includesOwn : !sees.has(renamer)))
        .map(({ pack }) => pack.name),
    );
  const ofRenames = ({ name: to, formerNames = [] }: Bearer, isEntry: boolean): Rewording[] =>
    formerNames.flatMap(({ name, givenIn, renamedIn }) => {
      const isStillMeant = isEntry && taken.has(name.key) && !isTakenSince(name, renamedIn);
      if (recorded.has(name) || isStillMeant) return [];
      const packs = unaware(renamedIn, givenIn === renamedIn);
      // A pack that never knew the thing by this name meant something else.
      for (const stranger of unaware(givenIn, false)) packs.delete(stranger);
      const isAdjective = isEntry && isQuality(name.key);
      const isExact = isAdjective || (isEntry && words.has(name.key));
      return { from: name.text, to: to.text, isExact, isAdjective, packs };
    });
  /** Whether all that now bear a name got it no earlier than the rename that freed it. */
  const isTakenSince = ({ key }: Name, renamer: string): boolean =>
    entries.every(
      ({ name }) => name.key !== key || !unaware(renamer, false).has(name.span.file.pack),
    );

  return [
    ...lines.toReversed().flatMap((line) => {
      if (line.is !== "reword") return [];
      const packs = unaware(line.span.file.pack, false);
      return { from: line.word.text, to: line.to.text, isExact: false, packs };
    }),
    ...others.flatMap((bearer) => ofRenames(bearer, false)),
    ...entries.flatMap((entry) => ofRenames(entry, true)),
  ];
}

/** Rewords text of one pack. The name of an entry is left whole, whatever words it has in it. */
export function reworder(
  { entries }: Pick<LayeredGame, "entries">,
  all: readonly Rewording[],
  pack: string,
): (text: string) => string {
  const rewordings = all.filter(({ packs }) => packs.has(pack));
  if (rewordings.length === 0) return (text) => text;
  const byWords = new Map(rewordings.toReversed().map((each) => [each.from.toLowerCase(), each]));
  const phrase = (choices: readonly string[]) =>
    new RegExp(`(?<![\\p{L}\\p{N}])(an? )?(${anyOf(choices)})(e?s)?(?![\\p{L}\\p{N}])`, "giu");
  const old = phrase([...byWords.keys()]);
  const kept = entries.map(({ name }) => name.text).filter((name) => name.search(old) >= 0);
  const pattern = phrase([...byWords.keys(), ...kept]);
  return (text) =>
    text.replace(pattern, (whole, article: string | undefined, found: string, plural?: string) => {
      const rewording = byWords.get(found.toLowerCase());
      if (!rewording || (rewording.isExact && found !== rewording.from)) return whole;
      if (plural && rewording.isAdjective) return whole;
      const words = inCaseOf(found, rewording);
      if (!article) return plural ? pluralOf(words) : words;
      const agreed = article[0] + withArticle(words).slice(1);
      return plural ? pluralOf(agreed) : agreed;
    });
}

function inCaseOf(found: string, { from, to }: Rewording): string {
  if (found === from) return to;
  const [initial = "", ...rest] = to;
  if (found === found.toLowerCase()) return /^\P{Ll}{2}/u.test(to) ? to : to.toLowerCase();
  return found === found.toUpperCase() ? to.toUpperCase() : initial.toUpperCase() + rest.join("");
}

function pluralOf(words: string): string {
  if (/[^aeiou]y$/i.test(words)) return `${words.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/i.test(words) ? `${words}es` : `${words}s`;
}
