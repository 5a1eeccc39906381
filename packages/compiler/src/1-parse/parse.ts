import { once, oncePer } from "@houserule/text";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { MOST, type SourceFile, type Span } from "../source.ts";
import { Cursor } from "./cursor.ts";
import { Grammar } from "./grammar/declarations.ts";
import { readDeclarations } from "./lines/declarations.ts";
import { readStatements } from "./lines/statements.ts";
import { readCell } from "./lines/values.ts";
import type { Marks } from "./marks.ts";
import { Reader } from "./reader.ts";
import type { Formula, ParsedFile, Statement, Value } from "./syntax.ts";
import { type Layout, layOut } from "./text/layout.ts";
import type { Range } from "./text/scanner.ts";

/** A file's tree, and what each piece of its text turned out to be. */
export interface Reading {
  readonly parsed: ParsedFile;
  readonly marks: Marks;
  readonly comments: readonly Range[];
}

/** Made when it is first needed. A test has chevrotain check it, which would slow every start. */
export const theGrammar = once(() => new Grammar({ validate: false }));

function readerOf(file: SourceFile): Reader {
  return new Reader(file, theGrammar());
}

function layOutWithinLimit(reader: Reader): Layout {
  const layout = layOut(reader);
  if (layout.words > MOST.words)
    reader.report("game-too-large", { start: 0, end: 0 }, { what: "words" });
  return layout;
}

export const readingOf = oncePer((file: SourceFile): Reading => {
  const reader = readerOf(file);
  const { lines, comments, words } = layOutWithinLimit(reader);
  const declarations = readDeclarations(reader, lines);
  const { marks, diagnostics } = reader;
  return { parsed: { file, words, declarations, diagnostics }, marks, comments };
});

export function parseFile(file: SourceFile): ParsedFile {
  return readingOf(file).parsed;
}

/** With those inside its examples, which the tree keeps apart. */
export function syntaxErrorsOf(file: SourceFile): Diagnostic[] {
  const { diagnostics, declarations } = parseFile(file);
  return diagnostics.concat(
    declarations.flatMap((each) => (each.is === "example" ? each.diagnostics : [])),
  );
}

/** What reading a stretch of text, which is no file of a pack, turned up. */
export interface Fragment {
  readonly diagnostics: Diagnostic[];
  readonly marks: Marks;
}

export function parseFormula(span: Span): Fragment & { formula: Formula } {
  const reader = readerOf(span.file);
  const formula = new Cursor(reader, span).parse("lenientFormula");
  return { formula, diagnostics: reader.diagnostics, marks: reader.marks };
}

/** The formula that a stretch spells, if it spells one. */
export function formulaAt(span: Span): Formula | undefined {
  const { formula, diagnostics } = parseFormula(span);
  return diagnostics.length === 0 ? formula : undefined;
}

/** A file that holds nothing but the lines of an example. */
export function parseStatements(file: SourceFile): Fragment & { statements: readonly Statement[] } {
  const reader = readerOf(file);
  const place = { notes: { prose: [] }, isExample: true };
  return {
    statements: readStatements(reader, layOutWithinLimit(reader).lines, place),
    diagnostics: reader.diagnostics,
    marks: reader.marks,
  };
}

/** Reads a stretch as a table's cell is read. The faults of a formula go to `diagnostics`. */
export function valueAt(span: Span, diagnostics: Diagnostic[] = []): Value {
  const reader = readerOf(span.file);
  reader.diagnostics = diagnostics;
  return readCell(reader, span);
}

/** What a pack's files ask their loader for, each once. */
export function requirementsOf(files: readonly SourceFile[]): {
  uses: string[];
  spreadsheets: string[];
} {
  const uses = new Set<string>();
  const spreadsheets = new Set<string>();
  for (const line of files.flatMap((file) => parseFile(file).declarations)) {
    const declaration = line.is === "change" ? line.changed : line;
    if (declaration.is === "uses")
      for (const each of [declaration.specifier, ...declaration.over]) uses.add(each);
    else if (declaration.is === "spreadsheet") spreadsheets.add(declaration.path);
    else if (declaration.is === "lookup" && declaration.path !== undefined)
      spreadsheets.add(declaration.path);
  }
  return { uses: [...uses], spreadsheets: [...spreadsheets] };
}
