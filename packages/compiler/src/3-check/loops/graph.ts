/** What depends on what. Edges are found only when a node is first visited. */

import { compact, remembered } from "../../collections.ts";
import type { Span } from "../../source.ts";
import { definitionsFor, effectsOn, isStored, kindOfOwner } from "../applying.ts";
import type { Expression, FieldRead, Local } from "../code.ts";
import { constantEntry } from "../constants.ts";
import type { Effect, Encounter, Entry, Field, Func, Kind, Lookup, Option } from "../program.ts";
import { liesWithin, ownsItsLike } from "../rules/nesting.ts";
import type { Game } from "../symbols/game.ts";
import { heldKind } from "../types.ts";
import { basisOf, contains, formulasOf, operandsOf, readsLineup } from "../walk.ts";

/** A kind stands for the `problems` of its entries. */
export type Subject = Field | Option | Func | Lookup | Kind;

export interface Node {
  readonly subject: Subject;
  /** The entry that a field is read of, where that is known. */
  readonly entry: Entry | undefined;
  /** `formula` leaves out the modifiers; `start` is the value while a sheet is being made. */
  readonly aspect: "value" | "formula" | "start";
  edges: readonly Edge[] | undefined;
}

export interface Edge {
  readonly to: Node;
  /** Where it is read; absent for a step that no line spells. */
  readonly span: Span | undefined;
  readonly through?: Effect | undefined;
}

interface Reading {
  readonly edges: Edge[];
  readonly self: Entry | undefined;
  /** The node whose sheet is being made, if one is. */
  readonly making: Node | undefined;
  readonly through?: Effect;
}

const noNodes = (): Map<Subject, Node> => new Map();

export class Dependencies {
  private readonly game: Game;
  private readonly nodes = {
    value: new Map<Entry | undefined, Map<Subject, Node>>(),
    formula: new Map<Entry | undefined, Map<Subject, Node>>(),
    start: new Map<Entry | undefined, Map<Subject, Node>>(),
  };

  /** The `it`s that range over own sheets. */
  private readonly belongings = new Set<Local>();
  private readonly lineups = new Map<Encounter, Func>();

  constructor(game: Game) {
    this.game = game;
  }

  node(subject: Subject, entry?: Entry, aspect: Node["aspect"] = "value"): Node {
    const bySubject = remembered(this.nodes[aspect], entry, noNodes);
    return remembered(bySubject, subject, () => ({ subject, entry, aspect, edges: undefined }));
  }

  edgesOf(node: Node): readonly Edge[] {
    if (node.edges === undefined) {
      const edges: Edge[] = [];
      this.explore(node, {
        edges,
        self: node.entry,
        making: node.aspect === "start" ? node : undefined,
      });
      node.edges = compact(edges);
    }
    return node.edges;
  }

  private explore(node: Node, reading: Reading): void {
    const { subject } = node;
    if (subject.is === "option") {
      this.read(subject.value, reading);
    } else if (subject.is === "function") {
      this.read(subject.formula, reading);
    } else if (subject.is === "lookup") {
      for (const cell of subject.rows.flatMap(({ cells }) => cells)) this.read(cell, reading);
    } else if (subject.is !== "field") {
      const requirements = subject.effects.filter(({ rule }) => rule.is === "require");
      for (const effect of requirements) this.readEffect(effect, reading);
    } else if (subject.owner.is === "kind") {
      this.exploreOfEntry(subject, reading);
    } else {
      this.exploreOfSheet(subject, node, reading);
    }
  }

  private exploreOfEntry(field: Field, reading: Reading): void {
    const { self, edges } = reading;
    for (const { owner, body } of self ? definitionsFor(field, self) : field.definitions) {
      if (self !== undefined || owner.is !== "entry") this.read(body, reading);
      else if (readsAnything(body)) edges.push({ to: this.node(field, owner), span: undefined });
    }
  }

  private exploreOfSheet(field: Field, { aspect, entry }: Node, reading: Reading): void {
    const own = reading.self ? { ...reading, self: undefined } : reading;
    const definitions =
      aspect === "start" ? definitionsFor(field, entry ?? field.owner) : field.definitions;
    for (const { body, span } of definitions) {
      this.read(body, own);
      for (const own of !field.owned ? [] : body.is === "list" ? body.items : [body])
        if (own.is === "entry") this.readMaking(own.entry.kind, own.entry, span, reading);
    }
    if (field.pool)
      reading.edges.push({ to: this.node(field.pool.top, entry, aspect), span: undefined });
    if (aspect === "formula" || field.storage === "stored") return;
    for (const effect of effectsOn(field)) {
      const making = effect.reach ? undefined : own.making;
      this.readEffect(effect, { ...own, making });
      for (const source of this.sourcesBehind(effect, field.owner)) {
        if (source.storage !== "worked") continue;
        const isOwn = source.owner === field.owner && !effect.reach;
        reading.edges.push({
          to: isOwn ? this.node(source, entry, aspect) : this.node(source),
          span: effect.span,
          through: effect,
        });
      }
    }
  }

  /** The fields that are searched for an effect on this sheet. */
  private sourcesBehind(effect: Effect, sheet: Kind): Field[] {
    const { innate, through, reach } = effect;
    if (innate) return [];
    const holders = [reach?.bearer ?? sheet, ...through];
    return [kindOfOwner(effect), ...through]
      .flatMap((held) => this.game.holders.sourcesOf(held))
      .filter((source) => holders.includes(source.owner));
  }

  /** Who is standing is a function of each fighter's `out when`. */
  private lineupOf({ type }: Expression): Node | undefined {
    const encounter = this.game.encounters.find(({ sheet }) => sheet === heldKind(type));
    if (encounter === undefined) return undefined;
    const { out: formula } = encounter.rules;
    const names = { name: "who is standing", aliases: [], formerNames: [], prose: [] };
    const lineup = (): Func => ({
      is: "function",
      ...names,
      span: formula.span,
      parameters: [],
      type: formula.type,
      formula,
    });
    return this.node(remembered(this.lineups, encounter, lineup));
  }

  private readEffect(effect: Effect, outer: Reading): void {
    const { owner } = effect;
    const reading = {
      ...outer,
      self: owner.is === "entry" && owner.kind.is === "kind" ? owner : undefined,
      through: effect,
    };
    for (const formula of formulasOf(effect)) this.read(formula, reading);
  }

  private readMaking(sheet: Kind, entry: Entry | undefined, span: Span, { edges }: Reading): void {
    for (const field of sheet.fields) {
      if (field.storage === "stored") edges.push({ to: this.node(field, entry, "start"), span });
    }
  }

  /** Each pass round a loop of such reads is a bag further in, so it comes to an end. */
  private goesInwards({ field, owner }: FieldRead, through: Effect | undefined): boolean {
    return !through?.reach && ownsItsLike(field.owner) && liesWithin(owner, this.belongings);
  }

  private read(value: Expression, reading: Reading): void {
    if (value.is === "number" || value.is === "me") return;
    const { edges, self, making, through } = reading;
    const { span } = value;
    const reach = (to: Node | undefined) => to && edges.push({ to, span, through });
    const basis = basisOf(value);
    if ("each" in value && liesWithin(value.list, this.belongings))
      this.belongings.add(value.each.item);
    if (value.is === "field" && !this.goesInwards(value, through)) {
      const { field, owner } = value;
      if (field.owner.is === "kind")
        reach(this.node(field, constantEntry(owner, self) ?? undefined));
      else if (value.unmodified)
        reach(isStored(field) ? undefined : this.node(field, undefined, "formula"));
      else if (making && owner.is === "me") reach(this.node(field, making.entry, "start"));
      else if (!isStored(field)) reach(this.node(field));
    } else if (typeof basis !== "string" && basis.is !== "field") reach(this.node(basis));
    else if (readsLineup(value)) reach(this.lineupOf(value));
    else if (value.is === "new" && "fields" in value.of)
      this.readMaking(value.of, undefined, span, reading);
    else if (value.is === "new" && value.of.is === "entry")
      this.readMaking(value.of.entry.kind, value.of.entry, span, reading);
    else if (value.is === "builtin" && value.name === "problems") {
      const type = value.arguments[0]?.type;
      if (type?.is === "entry" || type?.is === "sheet") reach(this.node(type.kind));
    } else if (value.is === "select") {
      const chosen = constantEntry(value.selector, self);
      if (chosen !== undefined) {
        for (const each of value.cases) if (each.entry === chosen) this.read(each.value, reading);
        return;
      }
    }
    for (const part of operandsOf(value)) this.read(part, reading);
  }
}

export function readsAnything(formula: Expression): boolean {
  return contains(formula, (value) => {
    if (value.is === "builtin") return value.name === "problems" || readsLineup(value);
    const basis = basisOf(value);
    return typeof basis !== "string" || basis === "making";
  });
}
