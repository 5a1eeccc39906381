/** `change every Weapon`: one change, made to each entry that fits. */
import type { Member, Sweep } from "../1-parse/syntax.ts";
import { groupBy, remembered } from "../collections.ts";
import type { Span } from "../source.ts";
import type { Context } from "./context.ts";
import type { Entry } from "./entries.ts";
import { Stage, type Write } from "./history.ts";
import type { Kind, Kinds } from "./kinds.ts";
import type { Layer, LayeredMember } from "./layered.ts";

export interface SweptLine {
  readonly id: number;
  readonly layer: Layer;
  readonly line: LayeredMember;
}

export type Swept = readonly SweptLine[];

interface Aimed {
  readonly sweep: Sweep;
  readonly layer: Layer;
  readonly kind: Kind;
  /** Its lines for each sort, since a family of fields may differ between them. */
  readonly bySort: Map<Kind, Swept>;
}

/** How `Sweep.fitting` names an entry. */
export function fittingKey(kind: string, name: string): string {
  return `${kind}: ${name}`;
}

export function writesOf(swept: Swept): Write<readonly LayeredMember[]>[] {
  return [...groupBy(swept, ({ layer }) => layer)].flatMap(([layer, lines]) => {
    const value = lines.map(({ line }) => line);
    return value[0] ? { layer, stage: Stage.swept, span: value[0].span, value } : [];
  });
}

export class Sweeps {
  readonly #context: Context;
  readonly #aimed: Aimed[];
  /** For each line, its complaint while it has matched nothing in any entry. */
  readonly #complaints = new Map<Span, (() => void) | undefined>();
  #lines = 0;

  constructor(context: Context, kinds: Kinds) {
    this.#context = context;
    this.#aimed = context.layers.flatMap((layer) =>
      context.declarationsOf(layer).flatMap((sweep) => {
        const kind = sweep.is === "change every" ? kinds.find(sweep.kind) : undefined;
        return kind && sweep.is === "change every" ? { sweep, layer, kind, bySort: new Map() } : [];
      }),
    );
  }

  get lines(): Sweep[] {
    return this.#aimed.filter(({ kind }) => !kind.thing.removal()).map(({ sweep }) => sweep);
  }

  /** The lines that reach an entry. */
  over(entry: Entry, expand: (members: readonly Member[]) => readonly LayeredMember[]): Swept {
    const sort = entry.original.value.kind;
    return this.#aimed.flatMap(({ sweep, layer, kind, bySort }) => {
      const fits = sweep.fitting?.has(fittingKey(sort.name.text, entry.name.text)) ?? true;
      if (!fits || !sort.isA(kind)) return [];
      return remembered(bySort, sort, () =>
        expand(sweep.members).map((line) => ({ id: this.#lines++, layer, line })),
      );
    });
  }

  readonly note = (span: Span, complaint: (() => void) | undefined): void => {
    if (!complaint || !this.#complaints.has(span)) this.#complaints.set(span, complaint);
  };

  /** Every line takes effect somewhere, or is an error. */
  reportIdle(everMade: ReadonlySet<Entry>): void {
    const context = this.#context;
    for (const complain of this.#complaints.values()) complain?.();
    for (const { sweep, kind, bySort } of this.#aimed) {
      if (bySort.size > 0 || context.incomplete) continue;
      const wasEmptied = [...everMade].some(({ original }) => original.value.kind.isA(kind));
      if (wasEmptied && sweep.fitting?.size !== 0) continue;
      const details = { kind: kind.name.text, hasCondition: sweep.condition !== undefined };
      context.report("nothing-fits", sweep.condition?.span ?? sweep.kind.span, details);
    }
  }
}
