/** Text that is compiled against a finished game: a formula or some statements. */
import type { Game, Query } from "@houserule/engine/internal";
import { type LiveSource, loadQuery } from "@houserule/engine/live";
import {
  type Fragment,
  findSplitNames,
  nameKey,
  needsBrackets,
  parseFormula,
  parseStatements,
  withoutEchoesOfSplits,
} from "./1-parse/index.ts";
import type { Checked } from "./3-check/check.ts";
import type { Expression, Instruction, Local } from "./3-check/code.ts";
import type { Kind } from "./3-check/program.ts";
import { newLocal } from "./3-check/scope.ts";
import { unknownType } from "./3-check/types.ts";
import { contains, isRoll, localDeclaredBy, needsMoreThan, readsLocal } from "./3-check/walk.ts";
import {
  emitExpressionQuery,
  emitFormulaQuery,
  emitStatementsQuery,
  entrantsOf,
  type QueryTarget,
} from "./4-emit/emit-query.ts";
import { type Diagnostic, hasErrors } from "./diagnostics/diagnostic.ts";
import type { Span } from "./source.ts";

export interface QuerySettings {
  /** Sheets that the text may name, such as saved characters. The query takes them in this order. */
  readonly named?: readonly { readonly name: string; readonly kind: string }[] | undefined;
  /** For running on the explaining game. */
  readonly explaining?: boolean | undefined;
  /** Lets a formula roll dice. */
  readonly rolling?: boolean | undefined;
  /** What messages call the text. */
  readonly path?: string | undefined;
  /** Statements whose `let`s a formula may read. If it does, its query runs them first. */
  readonly after?: { readonly text: string; readonly path: string } | undefined;
}

/** Without errors, it has both `query` and the `source` that a worker can load it from. */
export interface CompiledQuery {
  readonly query?: Query;
  readonly source?: LiveSource;
  readonly diagnostics: readonly Diagnostic[];
  readonly references: Checked["references"];
  /** It runs the statements that it comes `after`. */
  readonly runsStatements?: boolean | undefined;
  /** The ids of the ready-made sheets that it or those statements name, in the order that they enter. */
  readonly entrants?: readonly number[] | undefined;
}

export interface QueryHost {
  readonly pack: string;
  readonly checked: Checked;
  target(explaining: boolean): QueryTarget;
  game(explaining: boolean): Game;
}

interface Prepared extends Omit<CompiledQuery, "query" | "source"> {
  emit(target: QueryTarget): LiveSource;
}

function compileQuery(
  host: QueryHost,
  text: string,
  { named = [], explaining = false, path = "input" }: QuerySettings,
  prepare: (span: Span, locals: Local[]) => Prepared,
): CompiledQuery {
  const span = { file: { path, pack: host.pack, text }, start: 0, end: text.length };
  const { program } = host.checked;
  const locals = named.map(({ name, kind: sheet }) => {
    const kind =
      program.kinds.find((each) => nameKey(each.name) === nameKey(sheet)) ??
      program.kinds.find(({ formerNames }) => formerNames.includes(sheet));
    return newLocal({ text: name, span }, kind ? { is: "sheet", kind } : unknownType);
  });
  const { emit, ...prepared } = prepare(span, locals);
  if (hasErrors(prepared.diagnostics)) return prepared;
  const source = emit(host.target(explaining));
  return { query: loadQuery(host.game(explaining), source), source, ...prepared };
}

/** A query's faults. Words that spell a name but were read as something else explain the rest. */
function faultsOf(
  { checked }: QueryHost,
  { file }: Span,
  locals: readonly Local[],
  parsed: Fragment,
  found: readonly Diagnostic[],
): Diagnostic[] {
  const awkward = locals
    .filter(({ name }) => needsBrackets(name))
    .map(({ name }) => [nameKey(name), name] as const);
  const names = awkward.length > 0 ? new Map([...checked.names(), ...awkward]) : checked.names();
  const splits = findSplitNames({ file }, names, parsed.marks);
  return withoutEchoesOfSplits([...splits, ...parsed.diagnostics, ...found]);
}

export function compileFormula(
  host: QueryHost,
  text: string,
  settings: QuerySettings = {},
): CompiledQuery {
  return compileQuery(host, text, { path: "formula", ...settings }, (span, locals) => {
    const parsed = parseFormula(span);
    const file = settings.after && { ...settings.after, pack: host.pack };
    const before = file
      ? host.checked.statements(parseStatements(file).statements, { locals }).body
      : [];
    const lets = before.flatMap((line) => (line.is !== "choose" && localDeclaredBy(line)) || []);
    const { expression, diagnostics, references } = host.checked.formula(parsed.formula, {
      locals: [...locals, ...lets],
      rolling: settings.rolling,
    });
    const runsStatements = lets.some((local) => readsLocal(expression, local));
    const result: Instruction = { is: "result", value: expression, span };
    return {
      diagnostics: faultsOf(host, span, locals, parsed, diagnostics),
      references,
      runsStatements,
      entrants: file && entrantsOf([...before, result]).map(({ id }) => id),
      emit: (target) =>
        runsStatements
          ? emitStatementsQuery(target, [...before, result], locals, expression.type)
          : emitFormulaQuery(target, expression, locals),
    };
  });
}

export function compileStatements(
  host: QueryHost,
  text: string,
  settings: QuerySettings = {},
): CompiledQuery {
  return compileQuery(host, text, settings, (span, locals) => {
    const parsed = parseStatements(span.file);
    const { body, diagnostics, references } = host.checked.statements(parsed.statements, {
      locals,
    });
    return {
      diagnostics: faultsOf(host, span, locals, parsed, diagnostics),
      references,
      emit: (target) => emitStatementsQuery(target, body, locals),
    };
  });
}

/** Undefined where it rolls, or reads an entry or a sheet that is not at hand. */
export function compileExpression(
  host: QueryHost,
  expression: Expression,
  owner: Kind | undefined,
): Query | undefined {
  if (contains(expression, isRoll) || needsMoreThan(owner, expression)) return undefined;
  return loadQuery(host.game(false), emitExpressionQuery(host.target(false), expression, owner));
}
