/** What depends on what. Edges are found only when a node is first visited. */

import { append, remembered } from "../../collections.ts";
import type { Span } from "../../source.ts";
import type { Expression } from "../code.ts";
import type { Effect, Entry, Field, Func, Kind, Lookup, Option } from "../program.ts";
import { constantEntry, definitionsFor } from "../rules/constants.ts";
import type { Game } from "../symbols/game.ts";
import { operandsOf } from "../walk.ts";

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
  private readonly modifiers = new Map<Kind, Map<Field, Effect[]>>();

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
      node.edges = edges;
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
      if (field.owned && body.is === "entry")
        this.readMaking(body.entry.kind, body.entry, span, reading);
    }
    if (field.pool)
      reading.edges.push({ to: this.node(field.pool.top, entry, aspect), span: undefined });
    if (aspect === "formula") return;
    for (const effect of this.modifiersOf(field)) {
      this.readEffect(effect, own);
      const kind = effect.owner.is === "entry" ? effect.owner.kind : effect.owner;
      for (const source of effect.innate ? [] : this.game.holders.sourcesOf(kind)) {
        if (source.owner === field.owner && source.storage === "worked") {
          reading.edges.push({
            to: this.node(source, entry, aspect),
            span: effect.span,
            through: effect,
          });
        }
      }
    }
  }

  private modifiersOf(field: Field): readonly Effect[] {
    if (field.storage === "stored") return [];
    const byField = remembered(this.modifiers, field.owner, () => {
      const index = new Map<Field, Effect[]>();
      for (const effect of field.owner.effects)
        if (effect.rule.is === "modifier") append(index, effect.rule.field, effect);
      return index;
    });
    return byField.get(field) ?? [];
  }

  private readEffect(effect: Effect, outer: Reading): void {
    const { owner, guards, rule } = effect;
    const reading = {
      ...outer,
      self: owner.is === "entry" && owner.kind.is === "kind" ? owner : undefined,
      through: effect,
    };
    for (const { condition } of guards) this.read(condition, reading);
    if (rule.is === "modifier" && rule.amount) this.read(rule.amount, reading);
    if (rule.is === "require")
      for (const part of [rule.condition, rule.message]) this.read(part, reading);
  }

  private readMaking(sheet: Kind, entry: Entry | undefined, span: Span, { edges }: Reading): void {
    for (const field of sheet.fields) {
      if (field.storage === "stored") edges.push({ to: this.node(field, entry, "start"), span });
    }
  }

  private read(value: Expression, reading: Reading): void {
    if (value.is === "number" || value.is === "me") return;
    const { edges, self, making, through } = reading;
    const { span } = value;
    const reach = (to: Node | undefined) => to && edges.push({ to, span, through });
    if (value.is === "field") {
      const { field, owner } = value;
      const isStored = field.storage === "stored" || field.storage === "pool";
      if (field.owner.is === "kind")
        reach(this.node(field, constantEntry(owner, self) ?? undefined));
      else if (value.unmodified)
        reach(isStored ? undefined : this.node(field, undefined, "formula"));
      else if (making && owner.is === "me") reach(this.node(field, making.entry, "start"));
      else if (!isStored) reach(this.node(field));
    } else if (value.is === "option") reach(this.node(value.option));
    else if (value.is === "call") reach(this.node(value.function));
    else if (value.is === "lookup") reach(this.node(value.lookup));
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

export function readsAnything(value: Expression): boolean {
  const { is } = value;
  return (
    is === "field" ||
    is === "option" ||
    is === "call" ||
    is === "lookup" ||
    is === "new" ||
    (is === "builtin" && value.name === "problems") ||
    operandsOf(value).some(readsAnything)
  );
}
