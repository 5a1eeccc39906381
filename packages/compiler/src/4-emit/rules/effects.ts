/** Goes through what a sheet holds, and finds the effects of each. */
import type { Effect, Entry, Field, Guard, Kind } from "../../3-check/program.ts";
import { isSortOf } from "../../3-check/types.ts";
import { groupBy } from "../../collections.ts";
import { atom, Binding, block, bound, guarded, indent, type Lines } from "../code/text.ts";
import { isCollection, kindIn } from "../code/types.ts";
import { emitAll } from "../formulas/entries.ts";
import { emitExpression } from "../formulas/expressions.ts";
import { emitAccess, isStored } from "../formulas/reads.ts";
import type { Scope } from "../scope.ts";
import { caseLabel } from "./dispatch.ts";

export interface Search {
  readonly sheet: Kind;
  readonly effects: readonly Effect[];
  /** The fields whose entries count; the sheet's own lines come before them. */
  readonly sources: readonly Field[];
  /** Hooks run in name order; modifiers come to the same in any. */
  readonly byName?: boolean;
  /** For when the lines test the guards themselves. */
  readonly unguarded?: boolean;
  /** The lines for one effect, with its entry in `scope.self`. */
  emit(effect: Effect): Lines;
}

export function kindOfOwner({ owner }: Effect): Kind {
  return owner.is === "entry" ? owner.kind : owner;
}

/** Whether a field can hold an entry that has this effect. */
export function canBring(source: Field, effect: Effect): boolean {
  const held = kindIn(source.type);
  if (held === undefined || effect.innate) return false;
  return (
    isSortOf(kindOfOwner(effect), held) ||
    (effect.owner.is !== "entry" && isSortOf(held, effect.owner))
  );
}

export function emitSearch(scope: Scope, search: Search): string[] {
  const { self } = scope;
  scope.self = "me";
  const own = emitForOne(
    scope,
    search,
    search.sheet,
    search.effects.filter(({ innate }) => innate),
  );
  scope.self = "self";
  const brought = search.sources.flatMap((source) => {
    const effects = search.effects.filter((effect) => canBring(source, effect));
    const held = kindIn(source.type);
    if (held === undefined || effects.length === 0) return [];
    return emitLoop(scope, search, source, emitForOne(scope, search, held, effects));
  });
  scope.self = self;
  return [...own, ...brought];
}

function emitLoop({ emitter }: Scope, { byName }: Search, source: Field, body: Lines): Lines {
  const read = emitAccess(emitter, atom("me"), source).text;
  const borrowed = !isStored(source) && kindIn(source.type)?.is === "kind";
  if (isCollection(source.type)) {
    const list = source.type.is === "optional" ? `${read} ?? EMPTY` : read;
    const held = borrowed ? `borrowed(me, ${list})` : list;
    return block(`for (const self of ${byName ? `byName(${held})` : held})`, body);
  }
  if (borrowed) return block(`for (const self of borrowed(me, [${read}]))`, body);
  const inner = source.type.is === "optional" ? guarded("self", body) : body;
  return ["{", ...indent([`const self = ${read};`, ...inner]), "}"];
}

/** What a kind gives all its entries comes before an entry's own. */
export function emitForOne(
  scope: Scope,
  search: Pick<Search, "emit" | "unguarded">,
  held: Kind,
  effects: readonly Effect[],
): string[] {
  const { emitter, self } = scope;
  const shared: Lines[] = [];
  const cases: Lines[] = [];
  for (const [owner, own] of groupBy<Effect, Kind | Entry>(effects, (effect) => effect.owner)) {
    const body = search.unguarded
      ? own.flatMap(search.emit)
      : emitGuarded(scope, own, search.emit, 0);
    if (owner.is === "entry") cases.push([caseLabel(owner), ...indent([...body, "break;"])]);
    else if (isSortOf(held, owner)) shared.push(body);
    else shared.push(block(`if (holds(${emitAll(emitter, owner).text}, ${self}))`, body));
  }
  if (cases.length > 0) shared.push(block(`switch (${self}.id)`, cases.flat()));
  return shared.flat();
}

/** Neighbours under one `when` or gate share its test, as they do in the text. */
function emitGuarded(
  scope: Scope,
  effects: readonly Effect[],
  emit: Search["emit"],
  depth: number,
): Lines {
  const test = ({ condition }: Guard): string =>
    bound(emitExpression(scope, condition), Binding.and);
  const runs: { test: string | undefined; effects: Effect[] }[] = [];
  for (const effect of effects) {
    const guard = effect.guards[depth];
    const text = guard && test(guard);
    const last = runs.at(-1);
    if (last && last.test === text) last.effects.push(effect);
    else runs.push({ test: text, effects: [effect] });
  }
  return runs.flatMap(({ test: shared, effects: run }) => {
    const [only] = run;
    if (shared === undefined || only === undefined) return run.flatMap(emit);
    if (run.length > 1) return block(`if (${shared})`, emitGuarded(scope, run, emit, depth + 1));
    return guarded([shared, ...only.guards.slice(depth + 1).map(test)].join(" && "), emit(only));
  });
}
