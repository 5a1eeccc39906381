/** Which sheets can hold a kind's entries, and so stand for `me` in its lines. */

import { append, remembered } from "../../collections.ts";
import type { Span } from "../../source.ts";
import type { Definition, Kind } from "../program.ts";
import { type Mode, openScope, type Scope } from "../scope.ts";
import type { Game } from "../symbols/game.ts";
import type { FieldSymbol, KindSymbol, Stated } from "../symbols/kinds.ts";
import { areRelated, heldKind, rootOf } from "../types.ts";

/** Fields by the kind that they hold. */
class FieldIndex {
  private readonly byRoot = new Map<Kind, { field: FieldSymbol; held: Kind }[]>();
  private readonly answers = new Map<Kind, KindSymbol[]>();

  constructor(fields: readonly FieldSymbol[]) {
    for (const field of fields) {
      const held = heldKind(field.type);
      if (held !== undefined) append(this.byRoot, rootOf(held), { field, held });
    }
  }

  fieldsHolding(kind: Kind): FieldSymbol[] {
    const near = this.byRoot.get(rootOf(kind)) ?? [];
    return near.filter(({ held }) => areRelated(held, kind)).map(({ field }) => field);
  }

  sheetsHolding(kind: Kind): readonly KindSymbol[] {
    return remembered(this.answers, kind, () => [
      ...new Set(this.fieldsHolding(kind).map(({ owner }) => owner)),
    ]);
  }
}

export class Holders {
  private readonly game: Game;
  #stored: FieldIndex | undefined;
  #sources: FieldIndex | undefined;
  #all: FieldIndex | undefined;

  constructor(game: Game) {
    this.game = game;
  }

  private get sheets(): KindSymbol[] {
    return this.game.kinds.filter(({ is }) => is === "sheet");
  }

  private get sources(): FieldIndex {
    this.#sources ??= new FieldIndex(this.sheets.flatMap(({ sources }) => sources));
    return this.#sources;
  }

  /** By stated types alone, so it may be asked while a type is being inferred. */
  storing(kind: Kind): readonly KindSymbol[] {
    this.#stored ??= new FieldIndex(
      this.sheets.flatMap(({ fields }) => fields.filter((field) => field.statedType)),
    );
    return this.#stored.sheetsHolding(kind);
  }

  /** Sheets whose worked-out sources might give any kind, until their types are known. */
  get possible(): KindSymbol[] {
    return this.sheets.filter(({ sources }) => sources.some((field) => !field.statedType));
  }

  holding(kind: Kind): readonly KindSymbol[] {
    this.#all ??= new FieldIndex(
      this.sheets.flatMap(({ fields }) => fields.filter((field) => field.storage !== "pool")),
    );
    return this.#all.sheetsHolding(kind);
  }

  /** The sheets that have the kind in `effects from`. */
  receiving(kind: Kind): readonly KindSymbol[] {
    return this.sources.sheetsHolding(kind);
  }

  sourcesOf(kind: Kind): FieldSymbol[] {
    return this.sources.fieldsHolding(kind);
  }
}

export interface Attempt<T> {
  readonly scope: Scope;
  readonly body: T;
}

/**
 * Checks a line with each holder in turn, and keeps the readings that work. One that never touches
 * its holder serves them all. If none works, the one with the fewest faults is kept, to be reported.
 */
export function withEachHolder<T>(
  holders: readonly (KindSymbol | undefined)[],
  open: (holder: KindSymbol | undefined) => Scope,
  check: (scope: Scope) => T,
): Attempt<T>[] {
  const working: Attempt<T>[] = [];
  let shared: Attempt<T> | undefined;
  let failed: Attempt<T> | undefined;
  const faults = (attempt: Attempt<T>) => attempt.scope.findings.diagnostics.length;
  for (const holder of holders.length > 0 ? holders : [undefined]) {
    const asked = shared?.scope.findings.askedOfHolder;
    if (asked?.length === 0) break;
    if (asked && !asked.some((name) => holder?.field(name) ?? holder?.action(name))) continue;
    const scope = open(holder);
    const attempt = { scope, body: check(scope) };
    if (!scope.findings.failed) {
      if (scope.findings.usesHolder) working.push(attempt);
      else shared ??= attempt;
    } else if (scope.findings.diagnostics.some(({ code }) => code === "entry-or-holder")) {
      return [attempt];
    } else if (failed === undefined || faults(attempt) < faults(failed)) {
      failed = attempt;
    }
  }
  if (shared) working.push(shared);
  return working.length > 0 || failed === undefined ? working : [failed];
}

export function scopeOfLine(
  { owner, member }: Stated<unknown>,
  mode: Mode,
  holder: KindSymbol | undefined,
): Scope {
  return openScope(owner.game, mode, { self: owner.kind, holder, binding: member.binding });
}

/** Accepts the readings of a line as its definitions. */
export function define<T>(
  line: Stated<{ readonly span: Span }>,
  attempts: readonly Attempt<T>[],
): Definition<T>[] {
  const { owner, member } = line;
  return attempts.map(({ scope, body }) => {
    owner.game.accept(scope);
    const holder = owner.kind.is === "kind" && scope.findings.usesHolder ? scope.holder : undefined;
    return { owner, holder, span: member.span, body };
  });
}
