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
  readonly id: number;
  readonly name: string;
  /** Its constant fields, shared by all who hold it. */
  readonly data: Data;
  readonly bare: Entry<Data>;
  readonly holder: Sheet | null;
  readonly rank: number;
  readonly left: number;
  readonly giver: Sheet | null;
  readonly since: number;

  constructor(
    id: number,
    name: string,
    data: Data,
    bare?: Entry<Data>,
    holding?: Partial<Holding>,
  ) {
    this.id = id;
    this.name = name;
    this.data = data;
    this.bare = bare ?? this;
    this.holder = holding?.holder ?? null;
    this.rank = holding?.rank ?? 1;
    this.left = holding?.left ?? UNTIMED;
    this.giver = holding?.giver ?? null;
    this.since = holding?.since ?? 0;
  }

  /** The same entry, held differently. */
  with({
    holder = this.holder,
    rank = this.rank,
    left = this.left,
    giver = this.giver,
    since = this.since,
  }: Partial<Holding>): Entry<Data> {
    return new Entry(this.id, this.name, this.data, this.bare, {
      holder,
      rank,
      left,
      giver,
      since,
    });
  }
}
