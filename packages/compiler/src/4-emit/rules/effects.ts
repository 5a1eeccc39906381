/** Goes through what a sheet holds, and finds the effects of each. */
import { isStored, kindOfOwner } from "../../3-check/applying.ts";
import type { Effect, Entry, Field, Guard, Kind, Type } from "../../3-check/program.ts";
import { heldKind, isSortOf, listOf } from "../../3-check/types.ts";
import { groupBy } from "../../collections.ts";
import {
  array,
  atom,
  Binding,
  block,
  bound,
  guarded,
  indent,
  invoke,
  type Lines,
} from "../code/text.ts";
import { holdsEntries, isCollection, itemOf } from "../code/types.ts";
import { emitAll, emitEveryone } from "../formulas/entries.ts";
import { emitExpression } from "../formulas/expressions.ts";
import { emitAccess } from "../formulas/reads.ts";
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

/** Whether a field can hold an entry that has this effect. */
export function canBring(source: Field, effect: Effect): boolean {
  const held = heldKind(source.type);
  if (held === undefined || effect.innate) return false;
  return (
    isSortOf(kindOfOwner(effect), held) ||
    (effect.owner.is !== "entry" && isSortOf(held, effect.owner))
  );
}

/** What code calls the sheet that another's modifier or hook acts on. */
export const RECEIVER = "receiver";

/** The sheet's own effects, and then those of everyone present that reach it. */
export function emitSearch(scope: Scope, search: Search): string[] {
  const { emitter } = scope;
  const own = emitHeld(scope, { ...search, effects: search.effects.filter(({ reach }) => !reach) });
  const others = [...groupBy(search.effects, ({ reach }) => reach?.bearer)].flatMap(
    ([sheet, effects]) => {
      if (sheet === undefined) return [];
      for (const local of effects.flatMap(({ reach }) => reach?.receiver ?? []))
        scope.bind(local, RECEIVER);
      const bearers = invoke(
        "over",
        "table",
        emitEveryone(emitter, sheet),
        emitter.site(sheet.span),
      );
      const body = emitHeld(scope, { ...search, sheet, sources: sheet.sources, effects });
      return block(`for (const me of ${bearers.text})`, body);
    },
  );
  return others.length > 0 ? [...own, `const ${RECEIVER} = me;`, ...others] : own;
}

/** The effects that `me` has: its own lines, what it holds, and what the sheets that it holds pass on. */
function emitHeld(scope: Scope, search: Search): string[] {
  const { self, emitter } = scope;
  const { naming } = emitter;
  scope.self = "me";
  const own = emitForOne(
    scope,
    search,
    search.sheet,
    search.effects.filter(({ innate }) => innate),
  );
  scope.self = "self";
  const brought = emitBrought(scope, search, "me");
  const passed = search.effects.filter(({ through }) => through.length > 0);
  const byRoute = groupBy(passed, ({ through }) => array(through.map((kind) => naming.kind(kind))));
  const carried = [...byRoute].flatMap(([route, effects]) =>
    (effects[0]?.through ?? []).flatMap((carrier) => {
      const body = emitBrought(scope, { ...search, sources: carrier.sources, effects }, "carrier");
      const carriers = invoke("carriedBy", "table", "me", naming.kind(carrier), route);
      return body.length > 0 ? block(`for (const carrier of ${carriers.text})`, body) : [];
    }),
  );
  scope.self = self;
  return [...own, ...brought, ...carried];
}

function emitBrought(scope: Scope, search: Search, holder: string): Lines {
  return search.sources.flatMap((source) => {
    const effects = search.effects.filter((effect) => canBring(source, effect));
    const held = heldKind(source.type);
    if (held === undefined || effects.length === 0) return [];
    return emitLoop(scope, search, holder, source, emitForOne(scope, search, held, effects));
  });
}

function emitLoop(
  { emitter }: Scope,
  { byName }: Search,
  holder: string,
  source: Field,
  body: Lines,
): Lines {
  const read = emitAccess(emitter, atom(holder), source).text;
  // A sheet is the holder only of the entries that stand directly in its stored fields.
  const isHeld = isStored(source) && holdsEntries(source.type);
  const borrowed = !isHeld && heldKind(source.type)?.is === "kind";
  if (isCollection(source.type)) {
    const list = flattened(source.type.is === "optional" ? `${read} ?? EMPTY` : read, source.type);
    const held = borrowed ? `borrowed(${holder}, ${list})` : list;
    return block(`for (const self of ${byName ? `byName(${held})` : held})`, body);
  }
  if (borrowed) return block(`for (const self of borrowed(${holder}, [${read}]))`, body);
  const inner = source.type.is === "optional" ? guarded("self", body) : body;
  return ["{", ...indent([`const self = ${read};`, ...inner]), "}"];
}

/** The entries or sheets in a list that may have lists in it, or nones. */
function flattened(list: string, type: Type): string {
  const item = itemOf(type);
  if (item.is === "optional")
    return flattened(`(${list}).filter((each) => each !== null)`, listOf(item.of));
  return isCollection(item) ? flattened(`(${list}).flat()`, item) : list;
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
