/** `remove … with all that needs it`, the removal of chapters, and the prose that any removal leaves stranded. */
import { nameKey } from "../1-parse/index.ts";
import type { Declaration, Name } from "../1-parse/syntax.ts";
import { placeOf } from "../2-layer/context.ts";
import { layerStack } from "../2-layer/layer.ts";
import type { Bearer, LayeredGame, Taken } from "../2-layer/layered.ts";
import type { Stack } from "../2-layer/stack.ts";
import { linesIn } from "../2-layer/stack.ts";
import { type Checked, check } from "../3-check/check.ts";
import { checkAllProse } from "../3-check/rules/prose.ts";
import { declare } from "../3-check/symbols/declare.ts";
import type { Game } from "../3-check/symbols/game.ts";
import { groupBy } from "../collections.ts";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import type { Span } from "../source.ts";
import { Downfall, type Fall, needOf, type Removal } from "./downfall.ts";
import { withLines, without, withRemovals } from "./editing.ts";
import { Named } from "./named.ts";
import { holds, type Piece, Pieces, pieceAt, pieceOf } from "./pieces.ts";

type RemoveLine = Removal["line"];

export function isFarReaching(line: Declaration): line is RemoveLine {
  if (line.is !== "remove") return false;
  return line.withDependents || namesSection(line);
}

function namesSection({ subject }: RemoveLine): boolean {
  return subject.is === "chapter" || subject.is === "section";
}

export function layerWithRemovals(stack: Stack): LayeredGame {
  const lines = stack.layers.flatMap(linesIn).filter(isFarReaching);
  return lines.length > 0 ? withRemovalsFollowed(stack, lines) : layerStack(stack);
}

/** Works out what the removals take, on the game that still has it all, and takes it. */
function withRemovalsFollowed(stack: Stack, lines: readonly RemoveLine[]): LayeredGame {
  const isPutOff = (line: Declaration) => isFarReaching(line) && !namesSection(line);
  const whole = layerStack(withLines(stack, (line) => (isPutOff(line) ? [] : line)));
  const before = check(whole);
  const game = before.symbols;
  if (game === undefined) return whole;
  const pieces = [...new Pieces(game).all, ...examplesIn(game, before)];
  const downfall = new Downfall(pieces, before.references);
  const named = new Named(game, pieces);

  const dropped = new Set<Declaration>();
  for (const line of lines) {
    const section = whole.sectionEdits
      .filter(({ span }) => span === line.span)
      .flatMap((edit) => edit.lines);
    const seeds = [...named.by(line.subject), ...section.flatMap((each) => named.declaredBy(each))];
    if (seeds.length > 0 && isPutOff(line)) dropped.add(line);
    for (const each of section) if (each.is.startsWith("change")) dropped.add(each);
    downfall.take(seeds, { line, knowing: packsKnowing(stack, line, seeds) });
  }
  const rest = withLines(stack, (line) => (dropped.has(line) ? [] : line));
  const known = new Set([...whole.diagnostics, ...before.diagnostics].map(placeOf));

  // Some needs show only once a thing has gone, such as an action's need of its `result`.
  for (;;) {
    const falls = [...downfall.falls.values()];
    for (const fall of falls) {
      const { vital, sort } = fall.piece;
      const isAskedFor = sort === "field" && !fall.cause && !namesSection(fall.removal.line);
      if (!vital || isAskedFor) continue;
      return {
        ...whole,
        diagnostics: [...stack.diagnostics, refusalOf(fall, vital)],
        incomplete: true,
      };
    }
    const after = afterFalls(rest, downfall);
    const root = falls.find(({ removal }) => removal.line.withDependents);
    if (root === undefined) return after;
    for (const fault of [...after.diagnostics, ...check(after).diagnostics]) {
      const isNew = fault.severity === "error" && !known.has(placeOf(fault));
      const piece = isNew ? pieceAt(pieces, fault.span) : undefined;
      if (piece === undefined) continue;
      const cause = falls.find((fall) => isInside(fall.piece, piece)) ?? root;
      downfall.take([piece], cause.removal, cause);
    }
    if (downfall.falls.size === falls.length) return after;
  }
}

function examplesIn(game: Game, checked: Checked): Piece[] {
  return game.layered.examples.map((example) => {
    const { title, span, body } = example.declaration;
    const answers = body.flatMap((line) => (line.is === "choices" ? line.answers : []));
    const needs = [
      ...checked.example(example).references.map(needOf),
      ...answers.flatMap(({ name }) => game.entryNames.withKey(nameKey(name.text))),
    ];
    return pieceOf(undefined, { sort: "example", what: `example ${title}`, span, needs, text: [] });
  });
}

/** A pack that removes what it declares itself was written without knowing of that. */
function packsKnowing(
  { layers }: Stack,
  { span }: RemoveLine,
  seeds: readonly Piece[],
): Set<string> {
  const { pack } = span.file;
  const knowing = new Set(
    layers.filter(({ sees }) => sees.has(pack)).map((layer) => layer.pack.name),
  );
  if (seeds.some((seed) => seed.span.file.pack === pack)) knowing.delete(pack);
  return knowing;
}

function afterFalls(stack: Stack, downfall: Downfall): LayeredGame {
  const falls = downfall.outermost();
  let reduced = stack;
  for (const group of groupBy(falls, ({ removal }) => [...removal.knowing].join()).values()) {
    const knowing = group[0]?.removal.knowing ?? new Set();
    const nameOf = ({ name, formerNames }: Bearer): Name =>
      formerNames?.find(({ renamedIn }) => knowing.has(renamedIn))?.name ?? name;
    const removals = group.flatMap(({ piece: { subject }, removal: { line } }): Declaration | [] =>
      subject ? { ...line, subject: subject(nameOf) } : [],
    );
    reduced = withRemovals(reduced, removals, knowing);
  }
  const game = layerStack(reduced);
  const cuts = falls.flatMap(({ piece }) => (piece.subject ? [] : piece.cuts));
  const sections = game.sectionEdits.flatMap(({ lines }) => lines.map(({ span }) => span));
  const survivors = falls.flatMap(({ piece: { span, leaves } }) =>
    leaves ? [[span, leaves] as const] : [],
  );
  const rest = without(game, new Set(cuts), new Map(survivors));
  return {
    ...rest,
    reading: without(rest, new Set(sections)).reading,
    taken: falls.map(({ piece, removal }) => takenOf(piece, removal.line.span)),
  };
}

function takenOf({ sort, what, span }: Piece, by: Span): Taken {
  return { sort, what, span, by };
}

function isInside(inner: Piece | undefined, outer: Piece): boolean {
  return inner !== undefined && (inner === outer || isInside(inner.parent, outer));
}

/** From a fall back to the thing that the line names. */
function chainOf(fall: Fall): Fall[] {
  return fall.cause ? [fall, ...chainOf(fall.cause)] : [fall];
}

function refusalOf(fall: Fall, vital: string): Diagnostic {
  const chain = chainOf(fall).reverse();
  const related = chain
    .filter(({ how, cause }) => cause && how === "needs")
    .map(({ piece, cause }) => ({ span: piece.span, label: `needs ${cause?.piece.what}` }));
  const details = { vital, links: chain.map(({ piece }) => piece.what) };
  return diagnostic("removal-ends-the-game", fall.removal.line.span, details, { related });
}

/** Prose never blocks a removal: a paragraph that quotes what has gone goes too. */
export function withoutStrandedProse(layered: LayeredGame): LayeredGame {
  const [first] = layered.removed;
  if (first === undefined) return layered;
  const game = declare(layered);
  checkAllProse(game);
  const faults = game.findings.diagnostics;
  const paragraphs = faults.length > 0 ? new Pieces(game).all : [];
  const stranded = new Map<Piece, Span>();
  for (const { code, span, related } of faults) {
    const piece = paragraphs.find(
      ({ sort, text }) => sort === "paragraph" && text.some((line) => holds(line, span)),
    );
    const unforeseen = layered.removed.find(
      (each) => !game.sees(span.file.pack, each.span.file.pack),
    );
    const by = code === "removed-name" ? related?.[0]?.span : unforeseen?.span;
    if (piece && by) stranded.set(piece, by);
  }
  const top = layered.layers.at(-1)?.pack.name;
  const own = [...stranded].filter(([{ span }]) => span.file.pack === top);
  return {
    ...without(layered, new Set([...stranded.keys()].flatMap(({ cuts }) => cuts))),
    taken: [...layered.taken, ...[...stranded].map(([piece, by]) => takenOf(piece, by))],
    diagnostics: [
      ...layered.diagnostics,
      ...own.map(([{ span }, by]) => {
        const related = [{ span: by, label: "removed here" }];
        return diagnostic("paragraph-left-out", span, {}, { related });
      }),
    ],
  };
}
