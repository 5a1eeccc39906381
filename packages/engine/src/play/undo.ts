/** Puts a value back where it was. Of two notes with one function and target, the first is enough. */
export type Restore<Target, Old> = (target: Target, old: Old) => void;

/** Takes back what was added to the end of a list. */
export function cutTo(list: unknown[], length: number): void {
  // Setting the length is many times slower.
  while (list.length > length) list.pop();
}

const SMALL_INTEGER = 2 ** 30 - 1;

/** How many slots an attempt may add to the trail before its repeats are dropped. */
const ROOM = 3 * 4096;

/** A trail of old values, kept only while something may have to be undone. */
export class Undo {
  /** How many attempts are under way. */
  open = 0;
  /** The end of the trail, in notes of three slots: restore, target, old value. */
  mark = 0;
  readonly trail: unknown[] = [];
  /** Moves on with every change to the table, whether or not it can be undone. */
  version = 0;
  protected room = ROOM;
  /** Where each attempt under way began. */
  protected readonly starts: number[] = [];

  note<Target, Old>(restore: Restore<Target, Old>, target: Target, old: Old): void {
    this.touch();
    if (this.open === 0) return;
    const { trail, mark } = this;
    trail[mark] = restore;
    trail[mark + 1] = target;
    trail[mark + 2] = old;
    this.mark = mark + 3;
    if (mark > this.room) this.makeRoom();
  }

  /** Keeps a long loop's trail as short as the list of things that it has changed. */
  protected makeRoom(): void {
    const { trail, mark } = this;
    const start = this.starts[this.open - 1] ?? 0;
    if (mark - start <= this.room) return;
    const noted = new Map<unknown, Set<unknown>>();
    let end = start;
    for (let at = start; at < mark; at += 3) {
      let targets = noted.get(trail[at]);
      if (targets === undefined) {
        targets = new Set();
        noted.set(trail[at], targets);
      }
      if (targets.has(trail[at + 1])) continue;
      targets.add(trail[at + 1]);
      trail.copyWithin(end, at, at + 3);
      end += 3;
    }
    trail.fill(undefined, end);
    this.mark = end;
    this.room = Math.max(ROOM, 2 * (end - start));
  }

  touch(): void {
    this.version = (this.version + 1) & SMALL_INTEGER;
  }

  /** Returns the mark to go back to. */
  begin(): number {
    this.starts[this.open++] = this.mark;
    return this.mark;
  }

  /** Keeps the changes, though an attempt around this one can still undo them. */
  commit(): void {
    if (--this.open === 0) this.mark = 0;
    else if (this.mark > this.room) this.makeRoom();
  }

  rollBack(mark: number): void {
    const { trail } = this;
    for (let at = this.mark - 3; at >= mark; at -= 3) {
      (trail[at] as Restore<unknown, unknown>)(trail[at + 1], trail[at + 2]);
    }
    this.touch();
    this.mark = mark;
    this.open--;
  }
}
