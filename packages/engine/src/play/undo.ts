/** Puts a value back where it was. */
export type Restore<Target, Old> = (target: Target, old: Old) => void;

const SMALL_INTEGER = 2 ** 30 - 1;

/** A trail of old values, kept only while something may have to be undone. */
export class Undo {
  /** How many attempts are under way. */
  open = 0;
  /** The end of the trail, in notes of three slots: restore, target, old value. */
  mark = 0;
  readonly trail: unknown[] = [];
  /** Moves on with every change to the table, whether or not it can be undone. */
  version = 0;

  note<Target, Old>(restore: Restore<Target, Old>, target: Target, old: Old): void {
    this.version = (this.version + 1) & SMALL_INTEGER;
    if (this.open === 0) return;
    const { trail, mark } = this;
    trail[mark] = restore;
    trail[mark + 1] = target;
    trail[mark + 2] = old;
    this.mark = mark + 3;
  }

  /** Returns the mark to go back to. */
  begin(): number {
    this.open++;
    return this.mark;
  }

  /** Keeps the changes, though an attempt around this one can still undo them. */
  commit(): void {
    if (--this.open === 0) this.mark = 0;
  }

  rollBack(mark: number): void {
    const { trail } = this;
    for (let at = this.mark - 3; at >= mark; at -= 3) {
      (trail[at] as Restore<unknown, unknown>)(trail[at + 1], trail[at + 2]);
    }
    this.version = (this.version + 1) & SMALL_INTEGER;
    this.mark = mark;
    this.open--;
  }
}
