import type { Declaration, KindDeclaration, Member, Name } from "../1-parse/syntax.ts";
import type { Span } from "../source.ts";
import type { Context } from "./context.ts";
import { withExtensions } from "./extensions.ts";
import { Fields } from "./fields.ts";
import { settle, type Write } from "./history.ts";
import type { LayeredMember } from "./layered.ts";
import { naming, Register, type Request, type Target } from "./register.ts";
import type { Thing } from "./thing.ts";

/** A kind or a sheet. */
export class Kind {
  readonly thing: Thing<KindDeclaration>;
  readonly parent: Kind | undefined;
  readonly fields: Fields;
  /** The lines of each of `thing.writes`, with families expanded. */
  readonly writes: Write<readonly LayeredMember[]>[] = [];
  readonly skippedFields = new Set<string>();
  /** Each `rename Fighter's speed to pace`. */
  readonly fieldRenames: { readonly span: Span; readonly name: Name; readonly to: Name }[] = [];

  constructor(context: Context, thing: Thing<KindDeclaration>, parent: Kind | undefined) {
    this.thing = thing;
    this.parent = parent;
    this.fields = new Fields(context, thing.name, parent?.fields);
  }

  get name(): Name {
    return this.thing.name;
  }

  /** Itself, then each broader kind. */
  *lineage(): Generator<Kind> {
    for (let kind: Kind | undefined = this; kind; kind = kind.parent) yield kind;
  }

  /** Every line that any layer wrote for it or a broader kind, with families not yet expanded. */
  writtenLines(): Member[] {
    return [...this.lineage()]
      .flatMap(({ thing }) => thing.writes.flatMap(({ value }) => value.members))
      .map((line) => (line.is === "new" ? line.member : line));
  }

  isA(other: Kind): boolean {
    return this === other || (this.parent?.isA(other) ?? false);
  }
}

/** Far more than a game needs, and few enough to walk by recursion. */
const deepestSort = 100;

export class Kinds {
  readonly register: Register<KindDeclaration>;
  /** Each after its parent. Removed kinds are here too, since the layers under them know them. */
  readonly all: readonly Kind[];
  readonly standing: readonly Kind[];
  readonly #context: Context;
  readonly #byThing = new Map<Thing<KindDeclaration>, Kind>();

  constructor(context: Context) {
    this.#context = context;
    this.register = new Register(context, ({ is }, name) => `${is} ${name}`);
    for (const layer of context.layers) {
      this.register.apply(layer, withExtensions(context, layer).flatMap(requestsIn));
    }
    const standing = new Set(this.register.standing());
    for (const thing of this.register.things) this.#kindOf(thing, []);
    this.all = [...this.#byThing.values()];
    this.standing = this.all.filter(({ thing }) => standing.has(thing));
    this.#fileFieldRenames();
  }

  /** The kind that a name means where it is written. Reports one that there is not. */
  find(name: Name): Kind | undefined {
    const thing = this.#thingCalled(name);
    return thing && this.#byThing.get(thing);
  }

  #thingCalled(name: Name): Thing<KindDeclaration> | undefined {
    const context = this.#context;
    const thing = this.register.meantBy({ name });
    if (thing) return thing;
    const [removed] = this.register.bearersOf(name);
    if (removed && !this.register.isStanding(removed, name)) return undefined;
    if (context.excuses(name)) return undefined;
    const names = () => [...this.register.things].map((each) => each.name);
    const { guess, extras } = context.suggest(name, names);
    context.report("no-such-kind", name.span, { name: name.text, guess }, extras);
    return undefined;
  }

  #kindOf(thing: Thing<KindDeclaration>, sorts: readonly Thing<KindDeclaration>[]): Kind {
    let kind = this.#byThing.get(thing);
    if (kind === undefined) {
      kind = new Kind(this.#context, thing, this.#parentOf(thing, [...sorts, thing]));
      this.#byThing.set(thing, kind);
    }
    return kind;
  }

  #parentOf(
    thing: Thing<KindDeclaration>,
    sorts: readonly Thing<KindDeclaration>[],
  ): Kind | undefined {
    const context = this.#context;
    const stated = thing.writes.flatMap((write) =>
      write.value.parent ? [{ ...write, value: write.value.parent }] : [],
    );
    const name = settle(context, stated, () => `what ${thing.name.text} is a sort of`)?.value;
    const parent = name && this.#thingCalled(name);
    if (name === undefined || parent === undefined) return undefined;
    if (!thing.removal() && !this.register.isStanding(parent, name)) return undefined;
    if (sorts.includes(parent)) {
      const loop = [thing, ...sorts.slice(sorts.indexOf(parent))].map(({ name }) => name.text);
      context.report("sort-of-itself", name.span, { loop });
      return undefined;
    }
    const kind = sorts.length < deepestSort ? this.#kindOf(parent, sorts) : undefined;
    if (kind && [...kind.lineage()].length < deepestSort) return kind;
    context.report("sorts-too-deep", name.span, { limit: deepestSort });
    return undefined;
  }

  #fileFieldRenames(): void {
    for (const layer of this.#context.layers) {
      for (const line of this.#context.declarationsOf(layer)) {
        if (line.is !== "rename" || line.subject.is !== "member") continue;
        const { owner, name } = line.subject;
        this.find(owner)?.fieldRenames.push({ span: line.span, name, to: line.to });
      }
    }
  }
}

function targetOf(name: Name, sort: string): Target<KindDeclaration> {
  return { name, describe: (text) => `${sort} ${text}` };
}

function requestsIn(line: Declaration): Request<KindDeclaration>[] {
  const { span } = line;
  if (line.is === "kind" || line.is === "sheet") return [{ verb: "declare", declaration: line }];
  if (line.is === "change") {
    const change = line.changed;
    if (change.is !== "kind" && change.is !== "sheet") return [];
    return [{ verb: "change", target: targetOf(change.name, change.is), span, change }];
  }
  if (line.is !== "remove" && line.is !== "rename") return [];
  const { subject } = line;
  if (subject.is === "kind" || subject.is === "sheet") {
    return [naming(line, targetOf(subject.name, subject.is))];
  }
  if (subject.is !== "member" || line.is !== "remove") return [];
  // `remove Fighter's luck` is short for a change that holds `remove luck`.
  const members = [{ is: "remove", span, name: subject.name }] as const;
  const change = {
    is: "kind",
    span,
    name: subject.owner,
    members,
    prose: [],
    aliases: [],
  } as const;
  return [{ verb: "change", target: targetOf(subject.owner, "kind or sheet"), span, change }];
}
