import type { KindInfo } from "../game.ts";
import type { Table } from "../play/table.ts";

/** The `id` of a sheet that is like no ready-made one. */
export const ORIGINAL = -1;

/** The `left` of a sheet that is still being made, or of a ready-made one that rules have only read. */
export const OFFSTAGE = -2;
/** The `left` of a sheet that has run out of time, or been dismissed. */
export const GONE = -3;

/** Generated code extends this with one property for each stored field and each remembered value. */
export class Sheet {
  // Declared, not defined: a base class's field definitions would be made once for every subclass.
  declare readonly table: Table;
  declare readonly kind: KindInfo;
  declare name: string;
  /** The ready-made sheet whose own rules it follows. */
  declare readonly id: number;
  /** Rounds that it has to last, counting the present one; or `UNTIMED`, `OFFSTAGE` or `GONE`. */
  declare left: number;
  /** May be true for a round longer than it, or an entry of its, is timed, and is never wrongly false. */
  declare timed: boolean;

  constructor(table: Table, kind: KindInfo, name: string, id: number) {
    this.table = table;
    this.kind = kind;
    this.name = name;
    this.id = id;
    this.left = OFFSTAGE;
    this.timed = false;
  }

  /** Forgets everything that it has worked out. */
  forget(): void {
    for (const cache of this.kind.sheet?.caches ?? []) Reflect.set(this, cache, undefined);
  }
}

/** The generated class of one sort of sheet. */
export type Shape<Made> = new (...parameters: never[]) => Made;

/** It has an encounter's own fields, and only keeps entries in mind: they stay their holders'. */
export function isEncounterState({ table, kind }: Sheet): boolean {
  return table.game.encounters.some(({ state }) => state === kind);
}
