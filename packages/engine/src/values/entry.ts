import type { Sheet } from "./sheet.ts";

/** The `left` of an entry that has no time limit. */
export const UNTIMED = -1;

/** What an entry read from a sheet carries besides itself. */
export interface Holding {
  readonly holder: Sheet | null;
  readonly rank: number;
  /** Rounds to go, counting the present one. */
  readonly left: number;
  readonly giver: Sheet | null;
  /** The table's clock when it was given. */
  readonly since: number;
}

/**
 * An entry of a kind, bare or held. Both are this one shape, so code that reads them stays
 * monomorphic; they are compared by `id`.
 */
export class Entry<Data = unknown> implements Holding {
  // Declared, not defined, so that each is set once and keeps one representation.
  declare readonly id: number;
  declare readonly name: string;
  /** Its constant fields, shared by all who hold it. */
  declare readonly data: Data;
  declare readonly bare: Entry<Data>;
  declare readonly holder: Sheet | null;
  declare readonly rank: number;
  declare readonly left: number;
  declare readonly giver: Sheet | null;
  declare readonly since: number;

  constructor(
    id: number,
    name: string,
    data: Data,
    bare: Entry<Data> | null = null,
    holder: Sheet | null = null,
    rank = 1,
    left: number = UNTIMED,
    giver: Sheet | null = null,
    since = 0,
  ) {
    this.id = id;
    this.name = name;
    this.data = data;
    this.bare = bare ?? this;
    this.holder = holder;
    this.rank = rank;
    this.left = left;
    this.giver = giver;
    this.since = since;
  }

  /** The same entry, held differently. */
  with({
    holder = this.holder,
    rank = this.rank,
    left = this.left,
    giver = this.giver,
    since = this.since,
  }: Partial<Holding>): Entry<Data> {
    return this.held(holder, rank, left, giver, since);
  }

  /** `with` for the paths that run every round, where its many shapes of argument would be slow. */
  held(
    holder: Sheet | null,
    rank: number,
    left: number = this.left,
    giver: Sheet | null = this.giver,
    since: number = this.since,
  ): Entry<Data> {
    return new Entry(this.id, this.name, this.data, this.bare, holder, rank, left, giver, since);
  }
}
