/** Turns what was found into what the designer is shown: each fault once, and in order. */
import { findSplitNames } from "../1-parse/index.ts";
import type { Declaration, ExampleDeclaration } from "../1-parse/syntax.ts";
import { append, isDefined } from "../collections.ts";
import { type Diagnostic, inReadingOrder } from "../diagnostics/diagnostic.ts";
import { cite } from "../source.ts";
import type { Findings } from "./scope.ts";
import type { Game } from "./symbols/game.ts";

/** The text of every declared name, by its key. */
export function declaredNames(game: Game): Map<string, string> {
  const { typeNames, optionNames, callableNames, entryNames, words, kinds } = game;
  const members = kinds.flatMap(({ fieldNames, actionNames }) => [fieldNames, actionNames]);
  const namespaces = [typeNames, optionNames, callableNames, entryNames, words, ...members];
  const declared = new Map<string, string>();
  for (const { spellings } of namespaces) {
    for (const { name } of spellings) declared.set(name.key, name.text);
  }
  return declared;
}

/** Places where unbracketed words spell a declared name, but parse as something else. */
export class SplitNames {
  readonly outsideExamples: Diagnostic[] = [];
  private readonly byExample = new Map<Declaration, Diagnostic[]>();

  constructor(game: Game, declared: ReadonlyMap<string, string>) {
    for (const parsed of game.layered.layers.flatMap(({ files }) => files)) {
      for (const found of findSplitNames(parsed, declared)) {
        const around = parsed.declarations.findLast(({ span }) => span.start <= found.span.start);
        if (around?.is === "example") append(this.byExample, around, found);
        else this.outsideExamples.push(found);
      }
    }
  }

  inside(example: ExampleDeclaration): readonly Diagnostic[] {
    return this.byExample.get(example) ?? [];
  }
}

function lineOf({ span }: Diagnostic): string {
  return `${span.file.pack} ${cite(span)}`;
}

/** A line with a fault in its wording, `known` here or `shownAlready`, gets no further message. */
export function conclude(
  findings: Findings,
  known: readonly Diagnostic[],
  shownAlready: readonly Diagnostic[] = [],
): Diagnostic[] {
  const late: (Diagnostic | undefined)[] = [];
  for (const check of findings.postponed) late.push(check());
  const found = [...findings.diagnostics, ...late.filter(isDefined)];
  if (found.length === 0) return [...known];
  const faulty = [...known, ...shownAlready].filter(
    ({ severity, span }) => severity === "error" && !span.file.cells,
  );
  const taken = new Set(faulty.map(lineOf));
  const distinct = new Map<string, Diagnostic>();
  for (const each of found) {
    const key = `${lineOf(each)} ${each.span.start} ${each.message}`;
    if (!taken.has(lineOf(each)) && !distinct.has(key)) distinct.set(key, each);
  }
  return inReadingOrder([...known, ...distinct.values()]);
}
