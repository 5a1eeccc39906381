import type { Name } from "../1-parse/syntax.ts";
import { grown, NONE } from "../collections.ts";
import type { Span } from "../source.ts";
import { type Author, latest, outranks, Stage, type Write } from "./history.ts";
import type { Bearer, FormerName, Layer } from "./layered.ts";

export interface Named {
  readonly name: Name;
  readonly aliases: readonly Name[];
  readonly span: Span;
  /** The `table … from` that brought it in. */
  readonly importedAt?: Span;
  /** For a family's field, the layer of the entry that it is named after. */
  readonly namedIn?: Layer;
}

/** One kind, entry, option or the like, whatever it is called, with all that layers did to it. */
export class Thing<D extends Named> {
  readonly original: Write<D>;
  /** Its declaration and its changes. Two declarations stand here once a layer has united them. */
  writes: readonly Write<D>[];
  renames: readonly Write<Name>[] = NONE;
  removals: readonly Write<undefined>[] = NONE;
  /** Its names in earlier versions of a pack. */
  pastNames: readonly FormerName[] = NONE;

  constructor(declaration: D, layer: Layer) {
    this.original = { layer, stage: Stage.declared, span: declaration.span, value: declaration };
    this.writes = [this.original];
  }

  /** The declaration or `rename` that gives it its name. */
  naming(viewer?: Author): Write<Name> {
    const renamed = this.renames.length > 0 ? latest(this.renames, viewer)[0] : undefined;
    return renamed ?? { ...this.original, value: this.original.value.name };
  }

  get name(): Name {
    return this.renames.length > 0 ? this.naming().value : this.original.value.name;
  }

  /** Its present name, for use at `span`. */
  nameAt(span: Span): Name {
    return { ...this.name, span, isFinal: true };
  }

  isKnownTo(viewer: Author): boolean {
    return this.writes.some((write) => write.stage === Stage.declared && outranks(viewer, write));
  }

  /** Whether a name is one of its other or earlier ones, as far as `viewer` knows. */
  answersTo({ key }: Name, viewer: Author): boolean {
    const isSeen = (write: Author) => outranks(viewer, write);
    const names = [
      this.original.value.name,
      ...this.writes.filter(isSeen).flatMap(({ value }) => value.aliases),
      ...this.renames.filter(isSeen).map(({ value }) => value),
      ...this.pastNames
        .filter((past) => viewer.layer.sees.has(past.renamedIn))
        .map(({ name }) => name),
    ];
    return names.some((name) => name.key === key);
  }

  /** Takes over a twin's history, which leaves the twin known to nobody. */
  absorb(twin: Thing<D>, layers: readonly Layer[]): void {
    this.writes = this.writes
      .concat(twin.writes)
      .sort((a, b) => layers.indexOf(a.layer) - layers.indexOf(b.layer));
    twin.writes = NONE;
    this.renames = this.renames.concat(twin.renames);
    this.removals = this.removals.concat(twin.removals);
    this.pastNames = this.pastNames.concat(twin.pastNames);
  }

  remove(layer: Layer, span: Span): void {
    this.removals = grown(this.removals, { layer, stage: Stage.changed, span, value: undefined });
  }

  /** The removal that stands. While a rival layer's change disputes it, the thing is still there. */
  removal(viewer?: Author): Write<undefined> | undefined {
    if (this.removals.length === 0) return undefined;
    const heads = latest<Write<unknown>>([...this.writes, ...this.removals], viewer);
    if (heads.some(({ value }) => value !== undefined)) return undefined;
    return this.removals.find((removal) => heads.includes(removal));
  }

  /** Its present name, with any former ones. */
  names(): Bearer {
    const { name, original, renames, pastNames } = this;
    if (renames.length === 0 && pastNames.length === 0) return { name };
    const { namedIn = original.layer } = original.value;
    const former = [
      { ...original, layer: namedIn, value: original.value.name },
      ...renames,
    ].flatMap((naming) => {
      const next = renames.find((rename) => outranks(rename, naming)) ?? renames[0];
      // A name that it has come back to counts too, to tell it from whatever had that name between.
      if (next === undefined || (naming.value.key === name.key && !outranks(next, naming)))
        return [];
      return [
        { name: naming.value, givenIn: naming.layer.pack.name, renamedIn: next.layer.pack.name },
      ];
    });
    return { name, formerNames: [...pastNames, ...former] };
  }
}
