/** Who wrote what, and whose word stands. */
import { isAdded } from "../1-parse/index.ts";
import type { Described, Name } from "../1-parse/syntax.ts";
import type { Span } from "../source.ts";
import type { Context } from "./context.ts";
import type { Layer } from "./layered.ts";
import { settlementOf } from "./over.ts";

/** Within one layer the later stage outranks the earlier, wherever the lines stand. */
export const Stage = {
  declared: 0,
  added: 1,
  /** A `change every`. */
  swept: 2,
  /** A whole family or spreadsheet, which a change to one field or row outranks. */
  bulk: 3,
  changed: 4,
  finished: Infinity,
} as const;

export interface Author {
  readonly layer: Layer;
  readonly stage: number;
}

export interface Write<T> extends Author {
  readonly span: Span;
  readonly value: T;
}

export function outranks(a: Author, b: Author): boolean {
  if (a.layer === b.layer) return a.stage > b.stage;
  const sees = a.layer.sees.has(b.layer.pack.name);
  // A `change every` reaches the entries of all packs, and yields to a change that singles one out.
  if (a.stage === Stage.swept) return sees || b.stage === Stage.declared;
  if (b.stage !== Stage.swept) return sees;
  return a.stage !== Stage.declared && !b.layer.sees.has(a.layer.pack.name);
}

/** Whether an `over` has put a layer above one that it knows nothing of. */
export function overrules({ overrules }: Layer, { layer }: Author): boolean {
  return overrules.has(layer.pack.name);
}

function isOverruledRemoval(write: Author, viewer: Author): boolean {
  return overrules(viewer.layer, write) && "value" in write && write.value === undefined;
}

/** The point of view of a layer, with all its own lines applied. */
export function viewOf(layer: Layer): Author {
  return { layer, stage: Stage.finished };
}

/** The writes that nothing outranks, of those that `viewer` can see. Several are a dispute. */
export function latest<W extends Author>(writes: readonly W[], viewer?: Author): W[] {
  let heads: W[] = [];
  for (const write of writes.toReversed()) {
    if (viewer && (!outranks(viewer, write) || isOverruledRemoval(write, viewer))) continue;
    if (heads.some((head) => outranks(head, write))) continue;
    heads = [write, ...heads.filter((head) => !outranks(write, head))];
  }
  return heads;
}

/** Reports that two writes to `what` stand, as neither outranks the other. */
export function reportDispute(
  context: Context,
  what: string,
  first: Write<unknown>,
  second: Write<unknown>,
): void {
  const [kept, other] = second.value === undefined ? [second, first] : [first, second];
  const removal = kept.value === undefined;
  const packs = [kept.layer.pack.name, other.layer.pack.name] as const;
  const related = [{ span: kept.span, label: removal ? "removed here" : "also changed here" }];
  if (kept.layer === other.layer) {
    context.report("changed-twice", other.span, { what, removal }, { related });
  } else {
    const code = removal ? "layers-change-and-remove" : "layers-change-the-same";
    const { over, fix } = settlementOf(context, other.layer, kept.layer);
    context.report(code, other.span, { what, packs, over }, { related, fix });
  }
}

/** The write that stands, after reporting any that dispute it. */
export function settle<W extends Write<unknown>>(
  context: Context,
  writes: readonly W[],
  describe: () => string,
): W | undefined {
  const heads = latest(writes);
  const kept = heads.find(({ value }) => value !== undefined) ?? heads[0];
  if (kept?.value === undefined) return kept;
  for (const rival of heads) {
    if (rival === kept || restates(context, kept, rival)) continue;
    reportDispute(context, describe(), kept, rival);
  }
  return kept;
}

/** Two layers that declared one thing have no quarrel over the lines that they share. */
function restates({ spellings }: Context, a: Write<unknown>, b: Write<unknown>): boolean {
  if (a.stage !== Stage.declared || b.stage !== Stage.declared) return false;
  return spellings.shapeOf(a.value) === spellings.shapeOf(b.value);
}

/** Prose replaces the old, unless it is `new`, and that of rival layers is all kept. Other names add up. */
export function descriptionOf(writes: readonly Write<Described>[]): Described {
  const only = writes.length === 1 ? writes[0]?.value : undefined;
  if (only) return { prose: only.prose, aliases: distinct(only.aliases) };
  const heads = latest(writes.filter(({ value }) => !value.prose.every(isAdded)));
  const standing = writes.filter((write) => !heads.some((head) => outranks(head, write)));
  return {
    prose: standing.flatMap(({ value }) => value.prose),
    aliases: distinct(writes.flatMap(({ value }) => value.aliases)),
  };
}

export function distinct(names: readonly Name[]): readonly Name[] {
  return names.length < 2 ? names : [...new Map(names.map((name) => [name.key, name])).values()];
}
