/**
 * Which lists are never looked at in order. Exact odds need not then tell apart two throws of the same
 * faces, or two decks of the same cards.
 */
import type { OrderMatters } from "@houserule/engine/internal";
import type { Expression, Instruction, Lambda, Local } from "../../3-check/code.ts";
import type { Action, Effect, Field, Func, Program } from "../../3-check/program.ts";
import { acts, expressionsOf, formulasOf, operandsOf } from "../../3-check/walk.ts";
import { append } from "../../collections.ts";
import { isCollection } from "../code/types.ts";

/** Where a list can be kept. An action keeps its result. */
type Holder = Local | Field | Func | Action;
type Use = Holder | "in order" | "in any order";

/** All that is asked of the faces of a `roll each`. */
export interface Question {
  readonly each: Lambda;
  readonly fold: "sum" | "highest" | "lowest";
}

export class Order {
  readonly questions = new Map<Expression, Question>();
  private readonly uses = new Map<Holder | Expression, Use[]>();
  private readonly functions = new Set<Func>();
  /** A query sees no action or field, so whatever it hands to one may be read in order. */
  private readonly isQuery: boolean;

  constructor(rules: Program | readonly Instruction[]) {
    this.isQuery = !("kinds" in rules);
    if ("kinds" in rules) this.readProgram(rules);
    else this.readBody(rules, "in order");
  }

  /** For a `roll each`, or the list of a `draw`. What a sheet or a result keeps, a query may ask for. */
  matters(source: Holder | Expression): OrderMatters {
    const reached = new Set<Use | Expression>([source]);
    for (const each of reached) {
      if (each === "in order") return "always";
      if (each !== "in any order") for (const use of this.uses.get(each) ?? []) reached.add(use);
    }
    if (![...reached].some(isOfTheGame)) return "never";
    return this.isQuery ? "always" : "if asked";
  }

  /** Whether a query reads in order a list that the rules have kept. */
  get asksOfTheGame(): boolean {
    return [...this.uses].some(
      ([holder, uses]) =>
        isOfTheGame(holder) &&
        uses.some(
          (use) => use === "in order" || (use !== "in any order" && this.matters(use) === "always"),
        ),
    );
  }

  private readProgram({ functions, lookups, kinds, encounters }: Program): void {
    for (const func of functions) this.readFunction(func);
    for (const { rows } of lookups) for (const { cells } of rows) this.readAll(cells);
    for (const { fields, actions, effects } of [
      ...kinds,
      ...encounters.map(({ state }) => state),
    ]) {
      for (const field of fields) {
        for (const { body } of field.definitions) this.read(body, field);
        if (field.pool?.floor) this.readAll([field.pool.floor]);
        this.readAll(field.pool?.top.definitions.map(({ body }) => body) ?? []);
      }
      for (const action of actions)
        for (const { body } of action.definitions) this.readBody(body, action);
      for (const effect of effects) this.readEffect(effect);
    }
    for (const { out, start, round, end } of encounters.map(({ rules }) => rules)) {
      this.readAll([out]);
      this.readBody([...start, ...round, ...end], "in order");
    }
  }

  private readFunction(func: Func): void {
    if (this.functions.has(func)) return;
    this.functions.add(func);
    this.read(func.formula, func);
  }

  private readEffect(effect: Effect): void {
    const { rule } = effect;
    this.readAll(formulasOf(effect));
    if ("body" in rule) this.readBody(rule.body, "action" in rule ? rule.action : "in order");
    if (!("action" in rule)) return;
    if (rule.outcome) append(this.uses, rule.action, rule.outcome);
    for (const { local, sources } of rule.lets ?? [])
      for (const source of sources) append(this.uses, source, local);
  }

  private readBody(body: readonly Instruction[], result: Use): void {
    for (const line of body) {
      this.readLine(line, result);
      if ("body" in line) this.readBody(line.body, line.is === "do earlier" ? "in order" : result);
      if (line.is === "if") this.readBody(line.otherwise, result);
    }
  }

  private readLine(line: Instruction, result: Use): void {
    if (line.is === "let") this.read(line.value, line.local);
    else if (line.is === "result") this.read(line.value, result);
    else if (line.is === "set" && line.place.is === "local")
      this.read(line.value, line.place.local);
    else if (line.is === "set" && line.place.is === "field") {
      this.read(line.place, "in any order");
      this.read(line.value, line.place.field);
    } else if (line.is === "do") {
      this.readAll([line.actor]);
      this.pass(line.arguments, this.isQuery ? [] : line.action.parameters);
      if (line.into && isCollection(line.into.type)) append(this.uses, line.action, line.into);
    } else if (line.is === "give" || line.is === "take") {
      const list = line.is === "give" ? line.to : line.from;
      for (const part of expressionsOf(line))
        this.read(part, part === list ? "in any order" : "in order");
    } else if (!isOnlyTold(line)) this.readAll(expressionsOf(line));
  }

  private pass(given: readonly Expression[], parameters: readonly Local[]): void {
    given.forEach((value, at) => {
      this.read(value, parameters[at] ?? "in order");
    });
  }

  private readAll(formulas: readonly Expression[]): void {
    for (const formula of formulas) this.read(formula, "in order");
  }

  private read(value: Expression, use: Use): void {
    const holder = holderOf(value);
    if (holder && isCollection(value.type)) append(this.uses, holder, use);
    if (value.is === "call") {
      this.readFunction(value.function);
      this.pass(value.arguments, value.function.parameters);
      return;
    }
    const [first, ...others] = operandsOf(value);
    if (first) this.read(first, useOfFirst(value, use));
    const isPassedOn = value.is === "if" || (value.is === "builtin" && value.name === "concat");
    for (const other of others) this.read(other, isPassedOn ? use : "in order");
    const isFold = value.is === "sum" || value.is === "highest" || value.is === "lowest";
    if (isFold && value.each.body.type.is === "number" && !acts(value.each.body))
      this.questions.set(value.list, { each: value.each, fold: value.is });
  }
}

function holderOf(value: Expression): Holder | Expression | undefined {
  if (value.is === "local") return value.local;
  if (value.is === "field") return value.field;
  if (value.is === "call") return value.function;
  return value.is === "roll each" ? value : undefined;
}

function isOfTheGame(use: Use | Expression): boolean {
  return typeof use !== "string" && "aliases" in use;
}

/** Nobody listens while odds are worked out. */
function isOnlyTold(line: Instruction): boolean {
  return (line.is === "say" || line.is === "referee") && !acts(line.text);
}

const PASSING_ON = ["concat", "without", "present"];
const ORDERLESS = ["count", "has", "rank in"];

/** What an expression does with its first operand, given what is done with its own value. */
function useOfFirst(value: Expression, use: Use): Use {
  if (value.is === "roll on" || value.is === "draw") return "in any order";
  if (value.is === "builtin")
    return ORDERLESS.includes(value.name)
      ? "in any order"
      : PASSING_ON.includes(value.name)
        ? use
        : "in order";
  if (value.is === "sorted") {
    if (value.keys.some(({ body }) => acts(body))) return "in order";
    const isTotal = value.keys.some(({ item, body }) => body.is === "local" && body.local === item);
    return isTotal ? "in any order" : use;
  }
  if (!("each" in value) || acts(value.each.body)) return "in order";
  return value.is === "where" || value.is === "collect" ? use : "in any order";
}
