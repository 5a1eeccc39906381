import { once } from "@houserule/text";
import type { Formula, Name, Statement, Sweep, Text, Value } from "../1-parse/syntax.ts";
import type { LayeredExample, LayeredGame } from "../2-layer/layered.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Expression, Instruction, Local, TextExpression } from "./code.ts";
import { checkLabels } from "./effects/labels.ts";
import { checkShown } from "./formulas/rows.ts";
import { checkLoops, orderOptions } from "./loops/loops.ts";
import type { Entry, Example, Program } from "./program.ts";
import { conclude, declaredNames, SplitNames } from "./reporting.ts";
import { checkAllProse, checkProse, checkProseOfEntries, holdsFormula } from "./rules/prose.ts";
import { checkFilter, type Filter, referFromSweeps } from "./rules/sweeps.ts";
import {
  bindLocals,
  type Findings,
  type Mode,
  openScope,
  type Reference,
  type Scope,
} from "./scope.ts";
import { checkBody } from "./statements/block.ts";
import { checkExample } from "./statements/example.ts";
import { declare } from "./symbols/declare.ts";
import type { Game } from "./symbols/game.ts";
import { type ColumnType, likeliestType } from "./values/column-types.ts";

export interface QueryScope {
  /** Such as saved characters, by name. They hide ready-made sheets. */
  readonly locals?: readonly Local[] | undefined;
  /** Lets a formula roll, as it may in an action. */
  readonly rolling?: boolean | undefined;
}

interface Outcome {
  readonly diagnostics: readonly Diagnostic[];
  /** Every name that was resolved, for editors. */
  readonly references: readonly Reference[];
}

/** Its diagnostics and references leave out those of examples, and those of earlier phases. */
export interface Checked extends Outcome {
  readonly program: Program;
  /** For editors. Absent where checking is lazy, as `references` is then incomplete. */
  readonly symbols: Game | undefined;
  /** The text of every declared name, by its key. */
  names(): ReadonlyMap<string, string>;
  /** `references`, in full even where the game is trusted. */
  allReferences(): readonly Reference[];
  /** The prose of an entry reads that entry's fields. */
  prose(text: Text, entry?: Entry): TextExpression;
  /** Its diagnostics include the example's syntax errors. */
  example(example: LayeredExample): Outcome & { readonly example: Example };
  /** `filter` is run on an entry of `kind`, and gives a list that holds it if it fits. */
  sweep(sweep: Sweep): Outcome & Filter;
  /** As for `eval`: it rounds as a `let` does, and may not roll. */
  formula(formula: Formula, scope?: QueryScope): Outcome & { readonly expression: Expression };
  /** As in the body of an example. */
  statements(
    statements: readonly Statement[],
    scope?: QueryScope,
  ): Outcome & { readonly body: readonly Instruction[] };
  /** What most of a column's cells read as, and those that do not. */
  columnType(cells: readonly Value[], header: Name): ColumnType;
}

export interface CheckSettings {
  /** The game is known to be clean, so each definition is checked only when it is first read. */
  readonly trusted?: boolean | undefined;
  /** False where nobody will ask for `references`, which are a tenth of the memory. */
  readonly refers?: boolean | undefined;
}

export function check(
  layered: LayeredGame,
  { trusted = false, refers = true }: CheckSettings = {},
): Checked {
  const game = declare(layered, { refers });
  const names = once(() => declaredNames(game));
  const splitNames = trusted ? undefined : new SplitNames(game, names());
  game.namedRolls.declare();
  if (!trusted) checkEverything(game);

  const query = <T>(
    mode: Mode,
    { locals = [] }: QueryScope,
    run: (scope: Scope) => T,
    known: readonly Diagnostic[] = [],
  ) => {
    const scope = openScope(game, mode, { locals: bindLocals(locals), trusting: true });
    const result = run(scope);
    return { ...result, ...outcomeOf(scope.findings, known) };
  };
  const checkEntryProse = once(() => checkProseOfEntries(game));
  return {
    ...outcomeOf(game.findings, splitNames?.outsideExamples ?? [], layered.diagnostics),
    program: programOf(game),
    symbols: trusted ? undefined : game,
    names,
    allReferences: once(() => {
      if (trusted) checkEverything(game);
      return game.findings.references;
    }),
    prose(text, entry) {
      if (trusted && holdsFormula(text)) checkEntryProse();
      return checkProse(game, text, entry && game.entries[entry.id]);
    },
    example({ declaration }) {
      const known = [...declaration.diagnostics, ...(splitNames?.inside(declaration) ?? [])];
      return query("action", {}, (scope) => ({ example: checkExample(declaration, scope) }), known);
    },
    sweep: (sweep) => query("field", {}, (scope) => checkFilter(sweep, scope)),
    formula: (formula, scope = {}) =>
      query(scope.rolling ? "action" : "test", scope, (inner) => ({
        expression: checkShown(formula, inner),
      })),
    statements: (statements, scope = {}) =>
      query("action", scope, (inner) => ({
        body: checkBody(statements, inner, { is: "example" }).instructions,
      })),
    columnType: (cells, header) => likeliestType(cells, header, openScope(game, "constant")),
  };
}

function outcomeOf(
  findings: Findings,
  known: readonly Diagnostic[],
  shownAlready: readonly Diagnostic[] = [],
): Outcome {
  const { references } = findings;
  return { diagnostics: conclude(findings, known, shownAlready), references };
}

function programOf(game: Game): Program {
  const { units, functions, lookups, kinds, entries, encounters } = game;
  return { units, options: orderOptions(game), functions, lookups, kinds, entries, encounters };
}

/** Reading a definition is what checks it. */
function checkEverything(game: Game): unknown {
  const sheets = [...game.kinds, ...game.encounters.map(({ state }) => state)];
  const read = [
    game.units.map(({ size }) => size),
    game.options.map(({ value }) => value),
    game.functions.map(({ formula }) => formula),
    game.lookups.map(({ rows }) => rows),
    sheets.map(({ fields }) =>
      fields.map(({ definitions, pool }) => [definitions, pool?.top.definitions]),
    ),
    sheets.map(({ actions }) => actions.map(({ definitions }) => definitions)),
    game.encounters.map(({ rules }) => rules),
    game.effects,
    game.kinds.map(({ layout }) => layout),
  ];
  checkAllProse(game);
  referFromSweeps(game);
  checkLabels(game);
  checkLoops(game);
  return read;
}
