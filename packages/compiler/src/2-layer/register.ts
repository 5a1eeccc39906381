import type { Declaration, Name, Subject } from "../1-parse/syntax.ts";
import { append, grown } from "../collections.ts";
import type { Span } from "../source.ts";
import type { Context } from "./context.ts";
import type { Claim } from "./duplicates.ts";
import { reportDuplicates } from "./duplicates.ts";
import { latest, overrules, reportDispute, Stage, viewOf, type Write } from "./history.ts";
import type { Layer } from "./layered.ts";
import { settlementOf } from "./over.ts";
import { type Named, Thing } from "./thing.ts";

/** What a `change`, `remove` or `rename` is aimed at. */
export interface Target<D> {
  readonly name: Name;
  /** How messages call a thing of this sort, as in `Weapon: Club`. */
  readonly describe: (name: string) => string;
  readonly fits?: (declaration: D) => boolean;
  /** Decides among several that fit. */
  readonly prefers?: (declaration: D) => boolean;
}

interface Aimed<Verb, D> {
  readonly verb: Verb;
  readonly target: Target<D>;
  readonly span: Span;
}

/** `merge` changes a thing if there is one, and otherwise declares it. */
type Change<D> = Aimed<"change" | "merge", D> & { readonly change: D };
type Remove<D> = Aimed<"remove", D> & { readonly subject: Subject };
type Rename<D> = Aimed<"rename", D> & { readonly to: Name };

export type Request<D> =
  { readonly verb: "declare"; readonly declaration: D } | Change<D> | Remove<D> | Rename<D>;

/** The things of one sort, and the names that each layer knows them by. */
export class Register<D extends Named> {
  readonly things = new Set<Thing<D>>();
  readonly #byKey = new Map<string, Thing<D>[]>();
  /** Things that rival layers declared under one name, and that a layer over both has changed. */
  readonly #twins: Thing<D>[][] = [];
  readonly #context: Context;
  readonly #describe: (declaration: D, name: string) => string;

  constructor(context: Context, describe: (declaration: D, name: string) => string) {
    this.#context = context;
    this.#describe = describe;
    context.spellings.registers.push(this);
  }

  describe(thing: Thing<D>, name: Name = thing.name): string {
    return this.#describe(thing.original.value, name.text);
  }

  /** Files what every layer's lines ask for. */
  applyAll(requestsIn: (line: Declaration) => Request<D>[]): void {
    for (const layer of this.#context.layers)
      this.apply(layer, this.#context.declarationsOf(layer).flatMap(requestsIn));
  }

  /** Files one layer's requests, in an order of its own. Layers must come lowest first. */
  apply(layer: Layer, requests: readonly Request<D>[]): void {
    // What is under the layer is meant first, so a name can be given up and taken in one layer.
    const namings = requests.filter((each) => each.verb === "remove" || each.verb === "rename");
    const under = namings.map(({ target }) => this.find(target, layer));
    for (const request of requests) {
      if (request.verb !== "declare") continue;
      if (layer.overrules.size > 0) this.#displace(request.declaration, layer);
      this.declare(request.declaration, layer);
    }
    const merged = this.#declareAbsent(requests, layer);
    const aimed = namings.map((request, index) => {
      const found = under[index] ?? [];
      return { request, found: found.length > 0 ? found : this.find(request.target, layer) };
    });
    const waiting: Rename<D>[] = [];
    for (const { request, found } of aimed) {
      if (request.verb === "remove") this.#remove(request, found, layer);
      else if (found.length > 0) this.#rename(request, found, layer, Stage.changed);
      else waiting.push(request);
    }
    this.#followRenames(waiting, layer);
    for (const request of merged) {
      if (this.find(request.target, layer).length > 0) this.#change(request, layer, Stage.bulk);
    }
    for (const request of requests) {
      if (request.verb === "change") this.#change(request, layer, Stage.changed);
    }
  }

  /** A name that both packs of an `over` declare is the upper one's. */
  #displace(declaration: D, layer: Layer): void {
    const { name, span } = declaration;
    const what = this.#describe(declaration, name.text).toLowerCase();
    for (const thing of this.find({ name }, layer)) {
      const isRival =
        this.describe(thing, thing.naming(viewOf(layer)).value).toLowerCase() === what;
      if (isRival && overrules(layer, thing.original)) thing.remove(layer, span);
    }
  }

  /** Declares the merges that have nothing to change, and gives back the others. */
  #declareAbsent(requests: readonly Request<D>[], layer: Layer): Set<Change<D>> {
    const merges = requests.filter((each): each is Change<D> => each.verb === "merge");
    const coming = new Set(requests.map((each) => each.verb === "rename" && each.to.key));
    const present = new Set(
      merges.filter(
        ({ target }) => coming.has(target.name.key) || this.find(target, layer).length > 0,
      ),
    );
    for (const merge of merges) if (!present.has(merge)) this.declare(merge.change, layer);
    return present;
  }

  declare(declaration: D, layer: Layer): Thing<D> {
    const thing = new Thing(declaration, layer);
    this.things.add(thing);
    this.index(thing, declaration.name);
    for (const alias of declaration.aliases) this.index(thing, alias);
    return thing;
  }

  index(thing: Thing<D>, { key }: Name): void {
    if (!this.#byKey.get(key)?.includes(thing)) append(this.#byKey, key, thing);
  }

  /** All that ever bore a name. */
  bearersOf({ key }: Name): readonly Thing<D>[] {
    return this.#byKey.get(key) ?? [];
  }

  /** What a layer means by a name: those that have it, or else those that once did. */
  find({ name, fits, prefers }: Omit<Target<D>, "describe">, layer: Layer): Thing<D>[] {
    const bearers = this.bearersOf(name);
    if (bearers.length === 0) return [];
    const viewer = viewOf(layer);
    const known = bearers.filter(
      (thing) =>
        thing.isKnownTo(viewer) && (fits?.(thing.original.value) ?? true) && !thing.removal(viewer),
    );
    const present = known.filter((thing) => thing.naming(viewer).value.key === name.key);
    const found =
      present.length > 0 ? present : known.filter((thing) => thing.answersTo(name, viewer));
    const preferred = prefers ? found.filter(({ original }) => prefers(original.value)) : found;
    return preferred.length > 0 ? preferred : found;
  }

  /** What a name means where it is written, or else in the finished game. */
  meantBy(target: Omit<Target<D>, "describe">): Thing<D> | undefined {
    const context = this.#context;
    return (
      this.find(target, context.layerOf(target.name.span))[0] ?? this.find(target, context.top)[0]
    );
  }

  /** Reports a line that needs a thing which another layer has removed. */
  isStanding(thing: Thing<D>, use: Name): boolean {
    const removal = thing.removal();
    if (removal === undefined) return true;
    const related = [{ span: removal.span, label: "removed here" }];
    const what = this.describe(thing);
    this.#context.report("removed-but-needed", use.span, { what }, { related });
    return false;
  }

  claim<T>(thing: Thing<D>, value: T): Claim<T, D> {
    return { thing, describe: () => this.describe(thing), value };
  }

  /** The first of them to bear each name. The others are reported. */
  distinct(things: readonly Thing<D>[]): Thing<D>[] {
    const claims = things.map((thing) => this.claim(thing, thing));
    return reportDuplicates(this.#context, claims);
  }

  /** Those that are not removed, after reporting disputes over their names and their removal. */
  standing(): Thing<D>[] {
    for (const twins of this.#twins.splice(0)) this.#unite(twins);
    return [...this.things].filter((thing) => {
      if (thing.removal()) return false;
      if (thing.removals.length > 0) this.#reportDisputedRemoval(thing);
      if (thing.renames.length > 1) this.#reportDisputedName(thing);
      return true;
    });
  }

  /** Reports a target that its layer does not know, with the likeliest reason. */
  reportMissing(target: Target<D>, verb: string, layer: Layer): void {
    const { name, describe, fits = () => true } = target;
    const context = this.#context;
    const viewer = viewOf(layer);
    const what = describe(name.text);
    const bearers = this.bearersOf(name).filter(({ original }) => fits(original.value));
    const removal = bearers.map((thing) => thing.removal(viewer)).find(Boolean);
    if (removal) {
      const related = [{ span: removal.span, label: "removed here" }];
      context.report("target-removed", name.span, { what, verb }, { related });
    } else if (!context.excuses(name)) {
      const { guess, extras } = context.suggest(name, () =>
        [...this.things]
          .filter((thing) => thing.isKnownTo(viewer) && fits(thing.original.value))
          .map((thing) => thing.naming(viewer).value),
      );
      context.report("target-missing", name.span, { what, verb, guess }, extras);
    }
  }

  /** Whether a request has found one thing, or at any rate only duplicates of one. */
  #isClear({ target, verb }: Aimed<string, D>, found: readonly Thing<D>[], layer: Layer): boolean {
    if (found.length === 1) return true;
    const meanings = [...new Set(found.map((thing) => this.describe(thing, target.name)))];
    if (meanings.length === 0) this.reportMissing(target, verb, layer);
    if (meanings.length > 1) {
      const what = target.describe(target.name.text);
      this.#context.report("target-ambiguous", target.name.span, { what, meanings });
    }
    return meanings.length === 1;
  }

  #remove(request: Remove<D>, found: readonly Thing<D>[], layer: Layer): void {
    if (!this.#isClear(request, found, layer)) return;
    const { span, subject } = request;
    this.#context.removed.push({ subject, span });
    for (const thing of found) {
      thing.remove(layer, span);
      const { name } = thing.original.value;
      if (name.key !== subject.name.key) {
        this.#context.removed.push({ subject: { ...subject, name }, span });
      }
    }
  }

  #rename(request: Rename<D>, found: readonly Thing<D>[], layer: Layer, stage: number): void {
    if (!this.#isClear(request, found, layer)) return;
    for (const thing of found) {
      thing.renames = grown(thing.renames, { layer, stage, span: request.span, value: request.to });
      this.index(thing, request.to);
    }
  }

  /** Renames that go on from another, or that tell of the pack's own earlier versions. */
  #followRenames(renames: readonly Rename<D>[], layer: Layer): void {
    const isOwn = (thing: Thing<D>) => thing.naming(viewOf(layer)).layer === layer;
    const pack = layer.pack.name;
    let waiting = renames;
    for (let stage = Stage.changed + 1; waiting.length > 0; stage++) {
      const steps = waiting.map((request) => ({
        request,
        from: this.find(request.target, layer),
        to: this.find({ ...request.target, name: request.to }, layer).filter(isOwn),
      }));
      const stuck: Rename<D>[] = [];
      for (const { request, from, to } of steps) {
        const { name } = request.target;
        if (to.length === 0 && from.length === 0) stuck.push(request);
        else if (to.length === 0) this.#rename(request, from, layer, stage);
        for (const thing of to) {
          thing.pastNames = grown(thing.pastNames, { name, givenIn: pack, renamedIn: pack });
          this.index(thing, name);
        }
      }
      if (stuck.length === waiting.length) break;
      waiting = stuck;
    }
    for (const { target } of waiting) this.reportMissing(target, "rename", layer);
  }

  #change(request: Change<D>, layer: Layer, stage: number): void {
    const found = this.find(request.target, layer);
    const namesakes = found.filter(
      ({ original }) => original.value.name.key === request.target.name.key,
    );
    const [thing = found[0]] = namesakes;
    if (!this.#isClear(request, found, layer) || thing === undefined) return;
    const twins = namesakes.filter((other) => areRivals(thing, other));
    if (twins.length > 0) this.#twins.push([thing, ...twins]);
    thing.writes = grown(thing.writes, { layer, stage, span: request.span, value: request.change });
    for (const alias of request.change.aliases) this.index(thing, alias);
  }

  #unite(twins: readonly Thing<D>[]): void {
    const [thing, ...others] = twins.filter((twin) => this.things.has(twin));
    if (thing === undefined) return;
    for (const twin of others) {
      thing.absorb(twin, this.#context.layers);
      this.things.delete(twin);
      for (const { value } of twin.renames) this.index(thing, value);
    }
  }

  #reportDisputedRemoval(thing: Thing<D>): void {
    const heads = latest<Write<unknown>>([...thing.writes, ...thing.removals]);
    const removal = heads.find(({ value }) => value === undefined);
    for (const change of heads) {
      if (removal === undefined || change.value === undefined) continue;
      reportDispute(this.#context, this.describe(thing), removal, change);
    }
  }

  #reportDisputedName(thing: Thing<D>): void {
    const [first, ...rivals] = latest(thing.renames);
    for (const rival of rivals) {
      if (first === undefined || rival.value.key === first.value.key) continue;
      const what = this.describe(thing, thing.original.value.name);
      const names = [first.value.text, rival.value.text] as const;
      const related = [{ span: first.span, label: "also renamed here" }];
      const { over, fix } =
        first.layer === rival.layer ? {} : settlementOf(this.#context, rival.layer, first.layer);
      this.#context.report("renamed-twice", rival.span, { what, names, over }, { related, fix });
    }
  }
}

function areRivals<D extends Named>(a: Thing<D>, b: Thing<D>): boolean {
  return !a.isKnownTo(viewOf(b.original.layer)) && !b.isKnownTo(viewOf(a.original.layer));
}

/** The request of a `remove` or `rename` line. */
export function naming<D>(
  line: { readonly span: Span; readonly subject: Subject; readonly to?: Name },
  target: Target<D>,
): Request<D> {
  const { span, subject, to } = line;
  return to ? { verb: "rename", target, span, to } : { verb: "remove", target, span, subject };
}
