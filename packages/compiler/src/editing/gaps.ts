import { parseFile } from "../1-parse/index.ts";
import { layer } from "../2-layer/layer.ts";
import { checkAllProse } from "../3-check/rules/prose.ts";
import { referFromSweeps } from "../3-check/rules/sweeps.ts";
import { openScope } from "../3-check/scope.ts";
import { checkExample } from "../3-check/statements/example.ts";
import { declare } from "../3-check/symbols/declare.ts";
import type { Game } from "../3-check/symbols/game.ts";
import type { Pack, SourceFile, Span } from "../source.ts";
import type { Gap, Listener } from "./listener.ts";

/** What could stand for the unknown name at `offset`. Only the declaration around it is checked. */
export function gapsAt(pack: Pack, file: SourceFile, offset: number): { game: Game; gaps: Gap[] } {
  const { declarations } = parseFile(file);
  const place = declarations.findLastIndex(({ span }) => span.start <= offset);
  const declaration = declarations[place];
  const start = declaration?.span.start ?? 0;
  const end = declarations[place + 1]?.span.start ?? Infinity;
  const gaps: Gap[] = [];
  const listener: Listener = {
    hear(gap) {
      const { span } = gap.name;
      if (span.file === file && span.start <= offset && offset < span.end) gaps.push(gap);
    },
    minds: (span) => span.file === file && start <= span.start && span.start < end,
  };

  const game = declare(layer(pack, listener), { listener });
  if (declaration?.is === "example") {
    checkExample(declaration, openScope(game, "action", { trusting: true }));
  } else {
    for (const check of checksNear(game, listener, offset)) {
      if (gaps.length > 0) break;
      check();
    }
  }
  return { game, gaps };
}

/** Reading a definition is what checks it. The likeliest come first. */
function* checksNear(game: Game, { minds }: Listener, offset: number): Generator<() => unknown> {
  const lines: [Span, () => unknown][] = [];
  const offer = (span: Span, check: () => unknown): void => {
    if (minds(span) && span.start <= offset) lines.push([span, check]);
  };
  for (const { fields, actions } of [...game.kinds, ...game.encounters.map(({ state }) => state)]) {
    for (const field of fields) {
      const check = () => [field.definitions, field.pool?.top.definitions];
      for (const { member } of field.lines) offer(member.span, check);
    }
    for (const action of actions)
      for (const { member } of action.lines) offer(member.span, () => action.definitions);
  }
  const [, nearest] = lines.sort(([a], [b]) => b.start - a.start)[0] ?? [];
  if (nearest) yield nearest;
  yield () => game.effects;
  yield () => game.kinds.map(({ layout }) => layout);
  yield () => referFromSweeps(game);
  yield () => game.functions.map(({ formula }) => formula);
  yield () => [game.options.map(({ value }) => value), game.units.map(({ size }) => size)];
  yield () => game.encounters.map(({ rules }) => rules);
  yield () => game.lookups.map(({ rows }) => rows);
  yield () => checkAllProse(game);
}
