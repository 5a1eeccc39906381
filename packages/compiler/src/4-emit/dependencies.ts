/** Which worked-out values a sheet can remember, and which of them each change makes it forget. */

import { effectsOn, isStored } from "../3-check/applying.ts";
import type { Expression, Local } from "../3-check/code.ts";
import type { Action, Effect, Field, Func, Kind, Lookup } from "../3-check/program.ts";
import { heldKind } from "../3-check/types.ts";
import { basisOf, formulasOf, readsLineup, readsLocal, visit } from "../3-check/walk.ts";
import { append } from "../collections.ts";
import type { Naming } from "./code/naming.ts";
import type { Emitter } from "./emitter.ts";
import { canBring } from "./rules/effects.ts";
import {
  changesUnseen,
  readBy,
  readsCompany,
  type Self,
  selfOf,
  thresholdIn,
} from "./what-is-read.ts";

/** A field's value, an action's hooks, a sheet's timers, a function, a lookup, or a fact of the table. */
export type Dependent = Field | Action | Kind | Func | Lookup | Fact;

/** Who is out of a fight; and who is present, on which side. */
interface Fact {
  readonly is: "outs" | "company";
}

/** `foreign` where the sheet that is read may be another than the one whose value this is. */
export interface Edge {
  readonly node: Dependent;
  readonly foreign: boolean;
  /** Where it is given, the reader cannot tell apart the values above it. */
  readonly threshold?: number | undefined;
}

/** What a change to a stored field reaches. */
export interface Reach {
  readonly always: readonly Edge[];
  /** Those that no change matters to while the field stays above `threshold`, as most wounds do. */
  readonly low: readonly Edge[];
  readonly threshold: number;
}

export interface Cache {
  readonly sheet: Kind;
  readonly property: string;
  /** Where it depends on one of its parameters, the place of that one. */
  readonly parameter?: number | undefined;
  /** Where it reads other sheets, its counter in `table.epochs`, and the property with the count. */
  readonly epoch?: { readonly place: number; readonly property: string } | undefined;
}

/** Past this many dependents, forgetting everything is as quick, and keeps the code small. */
const MAX_DEPENDENTS = 200;

const COMPARABLE = new Set(["entry", "sheet", "number", "truth", "one of"]);

export function timersOf(sheet: Kind): Effect[] {
  return sheet.effects.filter(
    ({ rule }) => rule.is === "each" || rule.is === "every" || rule.is === "end",
  );
}

export class Dependencies {
  readonly caches = new Map<Dependent, Cache>();
  epochs = 0;
  /** Those that depend on the company. */
  readonly social: ReadonlySet<Dependent>;
  private readonly outs: Fact = { is: "outs" };
  private readonly company: Fact = { is: "company" };
  private readonly naming: Naming;
  private readonly readers = new Map<Dependent, Edge[]>();
  private readonly reads = new Map<Dependent, Edge[]>();
  /** Those that read something which changes without any sheet changing, the round aside. */
  private readonly restless = new Set<Dependent>();
  private readonly readingRound = new Set<Dependent>();
  private readonly foreign = new Set<Dependent>();
  /** Those that go through a list or average dice, and so take longer than a look-up does. */
  private readonly laborious = new Set<Dependent>();
  private readsOthers = false;

  constructor({ program, naming, explaining }: Emitter) {
    this.naming = naming;
    const { functions, lookups, kinds, encounters } = program;
    for (const func of functions) this.note(func, func.formula, undefined);
    for (const lookup of lookups) {
      for (const cell of lookup.rows.flatMap(({ cells }) => cells))
        this.note(lookup, cell, undefined);
    }
    for (const kind of kinds) this.noteKind(kind);
    for (const { rules } of encounters) this.note(this.outs, rules.out, "sheet");
    this.spread(this.restless);
    this.spread(this.readingRound);
    this.spread(this.laborious);
    this.social = this.spread(new Set(this.readers.get(this.company)?.map(({ node }) => node)));
    this.findForeign();
    if (!explaining) for (const kind of kinds) if (kind.is === "sheet") this.planCaches(kind);
  }

  /** Whether only the round and changes to sheets decide who is out of a fight. */
  get seesOuts(): boolean {
    return !this.restless.has(this.outs);
  }

  /** What depends on a stored field; undefined where that is too much to list. */
  reachOf(stored: Field): Reach | undefined {
    const readers = this.readers.get(stored) ?? [];
    const found = new Map<Dependent, boolean>();
    const always = this.follow(
      readers.filter(({ threshold }) => threshold === undefined),
      found,
    );
    const comparing = readers.filter(({ threshold }) => threshold !== undefined);
    const low = this.follow(comparing, found);
    const threshold = comparing.reduce(
      (most, edge) => Math.max(most, edge.threshold ?? most),
      -Infinity,
    );
    return found.size > MAX_DEPENDENTS ? undefined : { always, low, threshold };
  }

  /** Gives what these edges lead to that is not yet `found`, or not yet as foreign, and adds it there. */
  private follow(edges: Edge[], found: Map<Dependent, boolean>): Edge[] {
    const added = new Map<Dependent, boolean>();
    for (const { node, foreign } of edges) {
      if (found.size > MAX_DEPENDENTS) break;
      if (found.get(node) === true || found.get(node) === foreign) continue;
      found.set(node, foreign);
      added.set(node, foreign);
      for (const next of this.readers.get(node) ?? [])
        edges.push({ node: next.node, foreign: foreign || next.foreign });
    }
    return [...added].map(([node, foreign]) => ({ node, foreign }));
  }

  /** The sheet's own stored fields that a formula reads, however indirectly. */
  storedBehind(formula: Expression): Set<Field> {
    const seen = new Set<Dependent>();
    visit(formula, (inner) => {
      const edge = readBy(inner, "sheet");
      if (edge && !edge.foreign) seen.add(edge.node);
    });
    for (const from of seen)
      for (const { node, foreign } of this.reads.get(from) ?? []) if (!foreign) seen.add(node);
    return new Set(
      [...seen].filter((node): node is Field => node.is === "field" && isStored(node)),
    );
  }

  isWorkedOutOnce(node: Dependent): boolean {
    return this.caches.has(node) && this.caches.get(node)?.parameter === undefined;
  }

  /** Whether working it out calls other generated functions, and so could take very many steps. */
  callsOthers(node: Dependent): boolean {
    return (
      this.reads
        .get(node)
        ?.some((edge) => !this.isWorkedOutOnce(edge.node) && this.reads.has(edge.node)) ?? false
    );
  }

  private noteKind(kind: Kind): void {
    for (const field of workedFieldsOf(kind)) {
      for (const { body } of field.definitions) this.note(field, body, kind.is);
      this.noteEffects(field, kind, effectsOn(field));
    }
    if (kind.is !== "sheet") return;
    for (const action of kind.actions) this.noteEffects(action, kind, effectsOn(action));
    this.noteEffects(kind, kind, timersOf(kind));
  }

  private noteEffects(node: Dependent, sheet: Kind, effects: readonly Effect[]): void {
    if (effects.length === 0) return;
    const held = effects.filter(({ reach }) => !reach);
    for (const source of sheet.sources) {
      if (held.some((effect) => canBring(source, effect)))
        this.link(node, { node: source, foreign: false });
    }
    for (const effect of effects) {
      if (effect.reach || effect.through.length > 0) this.noteRoute(node, sheet, effect);
      for (const formula of formulasOf(effect)) this.note(node, formula, selfOf(effect));
    }
  }

  /** What is searched for an effect that a sheet has from another, or by way of one. */
  private noteRoute(node: Dependent, sheet: Kind, effect: Effect): void {
    const { reach, through } = effect;
    if (reach) this.link(node, { node: this.company, foreign: true });
    for (const holder of [reach?.bearer ?? sheet, ...through]) {
      for (const source of holder.sources) {
        if (canBring(source, effect) || through.some((kind) => kind === heldKind(source.type)))
          this.link(node, { node: source, foreign: reach !== undefined || holder !== sheet });
      }
    }
  }

  private note(node: Dependent, formula: Expression, self: Self): void {
    let compared: ReturnType<typeof thresholdIn>;
    visit(formula, (inner) => {
      compared = thresholdIn(inner) ?? compared;
      const edge = readBy(inner, self);
      if (edge && compared?.read === inner) {
        this.link(node, { ...edge, threshold: compared.threshold });
        compared = undefined;
      } else if (edge) this.link(node, edge);
      else if (inner.is === "builtin" && inner.name === "round") this.readingRound.add(node);
      else if (changesUnseen(inner)) this.restless.add(node);
      if (readsLineup(inner)) this.link(node, { node: this.outs, foreign: true });
      if (readsCompany(inner)) this.link(node, { node: this.company, foreign: true });
      if (basisOf(inner) === "pass" || (inner.is === "builtin" && inner.name === "average"))
        this.laborious.add(node);
    });
  }

  private link(reader: Dependent, edge: Edge): void {
    this.readsOthers ||= edge.foreign;
    append(this.reads, reader, edge);
    append(this.readers, edge.node, {
      node: reader,
      foreign: edge.foreign,
      threshold: edge.threshold,
    });
  }

  /** Adds everything that reads a member of the set. */
  private spread(set: Set<Dependent>): Set<Dependent> {
    for (const from of set) for (const { node } of this.readers.get(from) ?? []) set.add(node);
    return set;
  }

  private findForeign(): void {
    if (!this.readsOthers) return;
    const stored = [...this.readers.keys()].filter((node) => node.is === "field" && isStored(node));
    for (const changing of this.spread(new Set([...stored, this.company]))) {
      for (const { node, foreign } of this.readers.get(changing) ?? [])
        if (foreign) this.foreign.add(node);
    }
    this.spread(this.foreign);
  }

  private planCaches(sheet: Kind): void {
    for (const field of workedFieldsOf(sheet)) {
      const { parameters } = field;
      const modified = effectsOn(field).length > 0;
      // To watch other sheets, or to keep an answer for each argument, it must spare a search.
      const isCheapToKeep = parameters.length === 0 && !this.foreign.has(field);
      if (modified || isCheapToKeep || this.laborious.has(field))
        this.plan(field, sheet, this.naming.key(field), parameters);
    }
    for (const action of sheet.actions) {
      const hooks = effectsOn(action);
      const guards = hooks.flatMap((hook) => hook.guards);
      const tested = action.parameters.filter((parameter) =>
        guards.some(({ condition }) => readsLocal(condition, parameter)),
      );
      if (hooks.length > 0) this.plan(action, sheet, `${this.naming.key(action)}_hooks`, tested);
    }
    if (timersOf(sheet).length > 0) this.plan(sheet, sheet, "_timers", []);
  }

  /** `needed` are those of its parameters that it depends on. */
  private plan(
    node: Field | Action | Kind,
    sheet: Kind,
    key: string,
    needed: readonly Local[],
  ): void {
    const [only] = needed;
    if (this.restless.has(node) || this.readingRound.has(node) || needed.length > 1) return;
    if (only && !COMPARABLE.has(only.type.is)) return;
    this.caches.set(node, {
      sheet,
      property: `$${key}`,
      parameter: only && "parameters" in node ? node.parameters.indexOf(only) : undefined,
      epoch: this.foreign.has(node)
        ? { place: this.epochs++, property: `$${key}_epoch` }
        : undefined,
    });
  }
}

/** Those with a function of their own: a kind's fields, and a sheet's worked-out ones and tops. */
export function workedFieldsOf(kind: Kind): Field[] {
  return kind.fields.map((field) => field.pool?.top ?? field).filter((field) => !isStored(field));
}
