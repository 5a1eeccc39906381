/** A game that marks each statement and modifier as it runs, to find those that never do. */
import type { Instruction } from "../3-check/code.ts";
import type { Effect, Entry, Kind } from "../3-check/program.ts";
import { flatten } from "../3-check/walk.ts";
import { groupBy } from "../collections.ts";
import type { Span } from "../source.ts";
import type { Lines } from "./code/text.ts";
import type { Emitter } from "./emitter.ts";

export interface WatchedRule {
  /** An entry's kind; else `action`, `sheet`, `kind` or `encounter`. */
  readonly kind: string;
  readonly name: string;
  /** Each body or modifier, as the sites of its lines. */
  readonly passages: readonly (readonly number[])[];
}

/** The game's `ran`. */
export function marksOf(emitter: Emitter): string | undefined {
  return (
    emitter.watched && emitter.constant("ran", "Uint8Array", "new Uint8Array(sites.length)").text
  );
}

export function emitMark(emitter: Emitter, span: Span): Lines {
  if (!emitter.watched) return [];
  const site = emitter.site(span);
  emitter.watched.add(site);
  return [`${marksOf(emitter)}[${site}] = 1;`];
}

/** The lines that an emitted game marks, by whose they are. */
export function watchedRules(emitter: Emitter): WatchedRule[] {
  const { kinds, encounters } = emitter.program;
  const spansOf = (body: readonly Instruction[]): Span[] => flatten(body).map(({ span }) => span);
  const owned = (owner: Kind | Entry) => ({
    kind: owner.is === "entry" ? owner.kind.name : owner.is,
    name: owner.name,
  });
  const ofEffect = ({ owner, rule, span }: Effect) => ({
    ...owned(owner),
    spans: "body" in rule ? spansOf(rule.body) : [span],
  });
  const passages = [
    ...kinds.flatMap(({ actions, effects }) => [
      ...actions.flatMap(({ name, definitions }) =>
        definitions.map(({ owner, body }) => ({
          ...(owner.is === "entry" ? owned(owner) : { kind: "action", name }),
          spans: spansOf(body),
        })),
      ),
      ...effects.map(ofEffect),
    ]),
    ...encounters.flatMap(({ sheet: { name }, rules: { start, round, end } }) =>
      [start, round, end].map((body) => ({ kind: "encounter", name, spans: spansOf(body) })),
    ),
  ];
  return [...groupBy(passages, ({ kind, name }) => `${kind}: ${name}`).values()].flatMap((own) => {
    const seen = new Set<number>();
    const isNew = (site: number) => emitter.watched?.has(site) && !seen.has(site) && seen.add(site);
    const lines = own.map(({ spans }) => spans.map((span) => emitter.site(span)).filter(isNew));
    const [{ kind, name }] = own as [(typeof own)[number]];
    return seen.size > 0 ? { kind, name, passages: lines.filter(({ length }) => length > 0) } : [];
  });
}
