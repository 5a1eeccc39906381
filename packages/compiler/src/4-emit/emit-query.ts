/** Code that is compiled after its game and runs against it: formulas, statements and examples. */
import type { LiveSource } from "@houserule/engine/live";
import type { Expression, Instruction, Local } from "../3-check/code.ts";
import type { Entry, Example, ExampleSheet, Kind, Program, Type } from "../3-check/program.ts";
import { nothingType } from "../3-check/types.ts";
import { isConstant, visitBody } from "../3-check/walk.ts";
import { positionOf } from "../source.ts";
import type { Naming } from "./code/naming.ts";
import { array, block, type Lines, quote, record } from "./code/text.ts";
import { valueTypeOf } from "./code/types.ts";
import { Emitter } from "./emitter.ts";
import { emitEntry } from "./formulas/entries.ts";
import { emitExpression } from "./formulas/expressions.ts";
import { Order } from "./odds/order.ts";
import { Script } from "./output/live.ts";
import { planFrames } from "./rules/frames.ts";
import { emitBody } from "./rules/instructions.ts";
import { planMerges } from "./rules/merging.ts";
import { emitStartingValue } from "./rules/storage.ts";
import { Scope } from "./scope.ts";

export interface QueryTarget {
  readonly program: Program;
  readonly naming: Naming;
  readonly explaining?: boolean | undefined;
}

class QueryScope extends Scope {
  readonly script: Script;

  constructor({ program, naming, explaining }: QueryTarget, owner?: Kind) {
    const output = new Script();
    super(new Emitter(program, { output, explaining, query: true }, naming), owner);
    this.script = output;
  }
}

function finish(
  { emitter, script }: QueryScope,
  parameters: readonly string[],
  body: Lines,
  type: Type,
  more = {},
): LiveSource {
  const run = block(`(${["table", ...parameters].join(", ")}) =>`, body).join("\n");
  const query = record({ sites: "sites", type: valueTypeOf(type), run, ...more });
  return script.source(emitter, `return ${query};`);
}

export function emitFormulaQuery(
  target: QueryTarget,
  formula: Expression,
  named: readonly Local[],
): LiveSource {
  const scope = new QueryScope(target);
  const parameters = named.map((local) => scope.name(local));
  const body: Instruction[] = [{ is: "result", value: formula, span: formula.span }];
  const lines = [...emitOpening(scope, body), `return ${emitExpression(scope, formula).text};`];
  return finish(scope, parameters, lines, formula.type);
}

/** A piece of the game itself. With `owner`, it takes the entry or sheet that it is read from. */
export function emitExpressionQuery(
  target: QueryTarget,
  expression: Expression,
  owner: Kind | undefined,
): LiveSource {
  const scope = new QueryScope(target, owner);
  const body = [`return ${emitExpression(scope, expression).text};`];
  return finish(scope, scope.self ? [scope.self] : [], body, expression.type);
}

export function emitStatementsQuery(
  target: QueryTarget,
  body: readonly Instruction[],
  named: readonly Local[],
  type: Type = nothingType,
): LiveSource {
  const scope = new QueryScope(target);
  const parameters = named.map((local) => scope.name(local));
  planMerges(scope, body);
  planFrames(scope, body, { outermost: true });
  return finish(scope, parameters, [...emitOpening(scope, body), ...emitBody(scope, body)], type);
}

export function emitExample(
  target: QueryTarget,
  { options, sheets, dice, choices, body }: Example,
): LiveSource {
  const scope = new QueryScope(target);
  planMerges(scope, body);
  planFrames(scope, body, { outermost: true });
  const lines = [
    ...emitOpening(scope, body),
    ...sheets.map((sheet) => emitBlank(scope, sheet)),
    `startSheets(table, ${array(sheets.map((sheet) => emitGiven(scope, sheet)))});`,
    "dropPools(table);",
    ...emitBody(scope, body),
  ];
  const settings = options.map(({ option, value }) =>
    array([quote(option.name), `(table) => ${emitExpression(scope, value).text}`]),
  );
  const answers = choices?.map(({ name, kind, ids }) =>
    record({ name: quote(name), kind: kind && quote(kind), ids: ids && array(ids) }),
  );
  return finish(scope, ["expectations"], lines, nothingType, {
    options: array(settings),
    dice: dice === "all" ? quote(dice) : array(dice),
    choices: answers && array(answers),
  });
}

/** It must come first, since the rest is emitted by what it finds. */
function emitOpening(scope: Scope, body: readonly Instruction[]): Lines {
  const order = (scope.emitter.order = new Order(body));
  return [
    ...(order.asksOfTheGame ? ["table.explorer?.mindOrder();"] : []),
    ...entrantsOf(body).map((entry) => `${emitEntry(scope.emitter, entry).text};`),
  ];
}

/** Time passes and auras act only on the table, so those that are named enter it at once, as declared. */
export function entrantsOf(body: readonly Instruction[]): Entry[] {
  const named = new Set<Entry>();
  const copied = new Set<unknown>();
  visitBody(body, (inner) => {
    if (inner.is === "new") copied.add(inner.of);
    if (inner.is === "entry" && inner.entry.kind.is === "sheet" && !copied.has(inner))
      named.add(inner.entry);
  });
  const lineOf = ({ span }: Entry): number => positionOf(span.file, span.start).line;
  return [...named].sort((a, b) =>
    a.span.file === b.span.file ? lineOf(a) - lineOf(b) : a.id - b.id,
  );
}

function emitBlank(scope: Scope, { local, kind, like }: ExampleSheet): string {
  const shape = `kindOfShape(table, ${scope.emitter.naming.kind(kind)})`;
  return `const ${scope.name(local)} = blankSheet(table, ${shape}, ${quote(local.name)}, ${like?.id});`;
}

function emitGiven(scope: Scope, { local, values }: ExampleSheet): string {
  const given = values.map(({ field, value }) => {
    const { text } = emitStartingValue(scope, field, value);
    const ready = isConstant(value) || (value.is === "local" && !field.owned);
    return `[${quote(scope.emitter.naming.key(field))}, ${ready ? text : `() => ((me, self) => ${text})(${scope.name(local)}, ${scope.name(local)})`}]`;
  });
  return `[${scope.name(local)}, new Map(${array(given)})]`;
}
