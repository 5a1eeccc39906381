import type { Name } from "../../1-parse/syntax.ts";
import type { FormerName } from "../../2-layer/layered.ts";
import { append, grown, NONE } from "../../collections.ts";

/** Whether text in one pack was written knowing of another pack. */
export type Sees = (pack: string, other: string) => boolean;

export interface Spelling<T> {
  readonly name: Name;
  readonly target: T;
}

type SoughtName = Pick<Name, "key" | "span" | "isFinal">;

/** Things by their names, their `also called` names and the names that they once had. */
export class Namespace<T> {
  /** Every present name, for suggestions and completion. */
  spellings: readonly Spelling<T>[] = NONE;
  private present: Map<string, readonly T[]> | undefined;
  private former: Map<string, (FormerName & { target: T })[]> | undefined;
  private readonly sees: Sees;

  constructor(sees: Sees) {
    this.sees = sees;
  }

  add(name: Name, target: T): void {
    const namesakes = this.withKey(name.key);
    if (namesakes.at(-1) === target) return;
    (this.present ??= new Map()).set(name.key, grown(namesakes, target));
    this.spellings = grown(this.spellings, { name, target });
  }

  addFormer(former: FormerName, target: T): void {
    this.former ??= new Map();
    append(this.former, former.name.key, { ...former, target });
  }

  names(accept?: (target: T) => boolean): Name[] {
    return this.spellings.filter(({ target }) => accept?.(target) ?? true).map(({ name }) => name);
  }

  withKey(key: string): readonly T[] {
    return this.present?.get(key) ?? NONE;
  }

  /** Text that knew a thing before its `rename` means that thing, even where its name has been reused. */
  all(name: SoughtName, accept?: (target: T) => boolean): readonly T[] {
    const present = accept ? this.withKey(name.key).filter(accept) : this.withKey(name.key);
    if (this.former === undefined || (name.isFinal && present.length > 0)) return present;
    const former = this.former.get(name.key)?.filter(({ target }) => accept?.(target) ?? true);
    if (former === undefined) return present;
    const knows = (other: string): boolean => this.sees(name.span.file.pack, other);
    const unseen = former.filter(({ givenIn, renamedIn }) => knows(givenIn) && !knows(renamedIn));
    if (unseen.length === 0 && present.length > 0) return present;
    return [...new Set((unseen.length > 0 ? unseen : former).map(({ target }) => target))];
  }

  get(name: SoughtName): T | undefined {
    return this.all(name)[0];
  }
}
