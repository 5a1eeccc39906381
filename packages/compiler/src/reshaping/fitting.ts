/** Which entries fit the `where` of a `change every`, found by running the game as it was before. */

import { Fault, Refusal, Table } from "@houserule/engine";
import { loadGame, loadQuery } from "@houserule/engine/live";
import { once } from "@houserule/text";
import type { Declaration, Member, Sweep } from "../1-parse/syntax.ts";
import { isNamed } from "../2-layer/fields.ts";
import type { Layer, LayeredGame } from "../2-layer/layered.ts";
import type { Stack } from "../2-layer/stack.ts";
import { linesIn } from "../2-layer/stack.ts";
import { fittingKey } from "../2-layer/sweeps.ts";
import { type Checked, check } from "../3-check/check.ts";
import { Naming } from "../4-emit/code/naming.ts";
import { emitGame } from "../4-emit/emit-game.ts";
import { emitExpressionQuery } from "../4-emit/emit-query.ts";
import { Script } from "../4-emit/output/live.ts";
import { pushAll } from "../collections.ts";
import { type Diagnostic, diagnostic, hasErrors } from "../diagnostics/diagnostic.ts";
import { withLines, without } from "./editing.ts";
import { Pieces, pieceAt } from "./pieces.ts";
import { isFarReaching, layerWithRemovals } from "./removals.ts";

/** Gives each such line its `fitting`. A lower pack's come first, as those over it read its results. */
export function withFitting(start: Stack): Stack {
  let stack = start;
  for (const layer of start.layers) {
    const sweeps = linesIn(layer).filter(
      (line): line is Sweep => line.is === "change every" && line.condition !== undefined,
    );
    if (sweeps.length === 0) continue;
    const checked = runnablePart(gameBefore(stack, layer));
    const diagnostics = [...stack.diagnostics];
    const findFitting = fittingIn(checked, diagnostics);
    const found = new Map<Declaration, Sweep>(
      sweeps.map((sweep) => [sweep, { ...sweep, fitting: findFitting(sweep) }]),
    );
    stack = { ...withLines(stack, (line) => found.get(line) ?? line), diagnostics };
  }
  return stack;
}

/** Only the packs under `sweeper` have changed anything yet, though all have added what they add. */
function gameBefore(stack: Stack, sweeper: Layer): LayeredGame {
  const isUnder = ({ pack }: Layer) => pack !== sweeper.pack && sweeper.sees.has(pack.name);
  const adding = withLines(stack, (line, layer) => (isUnder(layer) ? line : additionsOf(line)));
  const game = layerWithRemovals(adding);
  // An entry that is removed to be declared afresh is judged as the new one.
  const standing = new Set(game.entries.map(({ name }) => name.key));
  const isLost = (line: Declaration, layer: Layer): boolean =>
    line.is === "remove" &&
    line.subject.is === "entry" &&
    !isUnder(layer) &&
    !standing.has(line.subject.name.key);
  if (!adding.layers.some((layer) => linesIn(layer).some((line) => isLost(line, layer))))
    return game;
  return layerWithRemovals(withLines(adding, (line, layer) => (isLost(line, layer) ? [] : line)));
}

function additionsOf(line: Declaration): Declaration | [] {
  if (isFarReaching(line) || line.is === "change every") return [];
  if (line.is !== "change") return line;
  const { changed } = line;
  if (changed.is === "kind" || changed.is === "sheet") {
    return { ...line, changed: { ...changed, members: changed.members.filter(addsItsOwnValue) } };
  }
  return changed.is === "table" || changed.is === "spreadsheet" ? { ...line, onlyAdds: true } : [];
}

function addsItsOwnValue(line: Member): boolean {
  if (line.is !== "new" || !(isNamed(line.member) || line.member.is === "family")) return false;
  return line.member.is !== "stored" || line.member.initial !== undefined;
}

/** The game's values alone, less whatever does not compile in this state that nobody wrote. */
function runnablePart(game: LayeredGame): Checked {
  const valuesOf = <Owner extends { readonly members: readonly Member[] }>(
    owner: Owner,
  ): Owner => ({
    ...owner,
    prose: [],
    members: owner.members.filter(({ is }) => is !== "action" && is !== "hook"),
  });
  let part: LayeredGame = {
    ...game,
    kinds: game.kinds.map(valuesOf),
    entries: game.entries.map(valuesOf),
    layers: game.layers.map((layer) => ({ ...layer, files: [] })),
    reading: [],
    encounters: [],
    sweeps: [],
    diagnostics: [],
    broken: new Set(),
    incomplete: false,
  };
  for (;;) {
    const checked = check(part);
    if (!hasErrors(checked.diagnostics) || checked.symbols === undefined) return checked;
    const { all } = new Pieces(checked.symbols);
    const faulty = checked.diagnostics.flatMap(({ span }) => pieceAt(all, span)?.cuts ?? []);
    const rest = without(part, new Set(faulty));
    if (rest === part) return checked;
    part = rest;
  }
}

function fittingIn(
  checked: Checked,
  faults: Diagnostic[],
): (sweep: Sweep) => Set<string> | undefined {
  const { program } = checked;
  const running = once(() => {
    const script = new Script();
    const table = new Table(loadGame(script.game(emitGame(program, [], { output: script }))));
    return { table, target: { program, naming: new Naming(program) } };
  });
  return (sweep) => {
    const { kind, filter, diagnostics } = checked.sweep(sweep);
    pushAll(faults, diagnostics);
    if (!kind || !filter || hasErrors([...diagnostics, ...checked.diagnostics])) return undefined;
    const { table, target } = running();
    const query = loadQuery(table.game, emitExpressionQuery(target, filter, kind));
    const fitting = new Set<string>();
    for (const { id, name, kind: sort } of kind.entries) {
      try {
        const kept = table.apart(() => table.run(query, table.subject(table.catalogue.entry(id))));
        if (Array.isArray(kept) && kept.length > 0) fitting.add(fittingKey(sort.name, name));
      } catch (thrown) {
        if (!(thrown instanceof Fault || thrown instanceof Refusal)) throw thrown;
        const details = { entry: `${sort.name}: ${name}`, problem: thrown.message };
        faults.push(diagnostic("condition-fails", filter.span, details));
        return undefined;
      }
    }
    return fitting;
  };
}
