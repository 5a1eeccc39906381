/** Other versions of a stack or a game: with lines left out, or with removals put in. */
import type { Declaration, Formula, Statement } from "../1-parse/syntax.ts";
import type { Layer, LayeredGame } from "../2-layer/layered.ts";
import type { Rewriter } from "../2-layer/rewrite.ts";
import { rewrite, rewriteRules } from "../2-layer/rewrite.ts";
import type { Stack } from "../2-layer/stack.ts";
import type { Span } from "../source.ts";

type If = Statement & { readonly is: "if" };

function withLayers(stack: Stack, layers: readonly Layer[]): Stack {
  const top = layers.findLast(({ isImplied }) => !isImplied) ?? stack.top;
  return { ...stack, layers, top };
}

export function withLines(
  stack: Stack,
  edit: (line: Declaration, layer: Layer) => Declaration | Declaration[],
): Stack {
  const edited = (layer: Layer) =>
    layer.files.map((file) => ({
      ...file,
      declarations: file.declarations.flatMap((line) => edit(line, layer)),
    }));
  return withLayers(
    stack,
    stack.layers.map((layer) => ({ ...layer, files: edited(layer) })),
  );
}

/** Puts `remove` lines in a layer of their own: under the packs that know of them, and over all others. */
export function withRemovals(
  stack: Stack,
  removals: readonly Declaration[],
  knowing: ReadonlySet<string>,
): Stack {
  const file = removals[0]?.span.file;
  if (file === undefined) return stack;
  const name = `${file.pack} ${stack.layers.length}`;
  const knows = ({ sees }: Layer) => [...knowing].some((pack) => sees.has(pack));
  const under = stack.layers.filter((layer) => !knows(layer));
  const implied: Layer = {
    pack: { name, files: [], uses: new Map(), spreadsheets: new Map() },
    files: [{ file, declarations: removals, words: 0, diagnostics: [] }],
    sees: new Set([name, ...under.map(({ pack }) => pack.name)]),
    overrules: new Set(),
    isImplied: true,
  };
  const over = stack.layers
    .filter(knows)
    .map((layer) => ({ ...layer, sees: new Set([...layer.sees, name]) }));
  return withLayers(stack, [...under, implied, ...over]);
}

/**
 * Without the lines, statements, rows and paragraphs that stand at those places. An `if` whose
 * condition has gone gives way to its branch among the `survivors`.
 */
export function without(
  game: LayeredGame,
  cuts: ReadonlySet<unknown>,
  survivors: ReadonlyMap<unknown, readonly Statement[]> = new Map(),
): LayeredGame {
  if (cuts.size === 0) return game;
  const isCut = (node: object): boolean => "span" in node && cuts.has(node.span as Span);
  const cut: Rewriter = (node) => {
    const branch =
      "otherwise" in node && "condition" in node && survivors.get((node.condition as Formula).span);
    if (branch && !isCut(node)) return inPlaceOf(node as If, rewrite(branch, cut));
    const isProse = "is" in node && node.is === "prose" && "text" in node;
    return isCut(node) || (isProse && isCut(node.text as object)) ? undefined : node;
  };
  const rest = rewriteRules(game, cut);
  if (rest === game) return game;
  return { ...rest, examples: game.examples.filter(({ declaration }) => !isCut(declaration)) };
}

/** A branch that names something stays a block, lest a later line's name clash with it. */
function inPlaceOf(choice: If, branch: readonly Statement[]): If | readonly Statement[] {
  const names = (line: Statement) =>
    line.is === "let" || line.is === "choose" || (line.is === "do" && line.into);
  if (!branch.some(names)) return branch;
  const condition: Formula = { is: "yes", span: choice.condition.span };
  return { ...choice, condition, body: branch, otherwise: [] };
}
