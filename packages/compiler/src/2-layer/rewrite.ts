/** Copies a tree of syntax with some of its nodes changed, and shares the rest. */
import type { LayeredGame } from "./layered.ts";

/** Gives what stands in a node's place: itself to go on inside it, and in a list, `undefined` or several. */
export type Rewriter = (node: object, property: string) => object | undefined;

/** These hold no syntax. */
const opaque = new Set([
  "span",
  "file",
  "pack",
  "dice",
  "diagnostics",
  "sees",
  "overrules",
  "fitting",
  "written",
]);

export function rewrite<T>(node: T, rewriter: Rewriter, property?: string): T;
export function rewrite(node: unknown, rewriter: Rewriter, property = ""): unknown {
  if (!(node instanceof Object)) return node;
  if (Array.isArray(node)) {
    const items = node.map((item) => rewrite(item, rewriter, property));
    if (items.every((item, place) => item === node[place])) return node;
    return items.flatMap((item, place) =>
      node[place] === undefined || Array.isArray(node[place]) ? [item] : (item ?? []),
    );
  }
  const replacement = rewriter(node, property);
  if (replacement !== node) return replacement;
  let copy = node;
  for (const [key, child] of Object.entries(node)) {
    const rewritten = opaque.has(key) ? child : rewrite(child, rewriter, key);
    if (rewritten !== child && rewritten !== undefined) copy = { ...copy, [key]: rewritten };
  }
  return copy;
}

/** All of a game's text but its examples. */
export function rewriteRules(game: LayeredGame, rewriter: Rewriter): LayeredGame {
  const { units, options, functions, kinds, entries, lookups, encounters, reading } = game;
  const rules = { units, options, functions, kinds, entries, lookups, encounters, reading };
  const rewritten = rewrite(rules, rewriter);
  return rewritten === rules ? game : { ...game, ...rewritten };
}
