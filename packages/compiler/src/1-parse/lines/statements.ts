/** The lines of a body, each read by the grammar or else salvaged. Each `else` is joined to its `if`. */
import { compact, pushAll } from "../../collections.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Span } from "../../source.ts";
import type { Cursor } from "../cursor.ts";
import { MOST_BRANCHES } from "../limits.ts";
import { guessName } from "../names.ts";
import type { Reader } from "../reader.ts";
import type { Described, Formula, Statement } from "../syntax.ts";
import type { Line } from "../text/layout.ts";
import { eachLine, expectLines, kept, newNotes, type Place, readLine } from "./blocks.ts";

/** An `if` or `else if`, or without a condition an `else`. */
export interface Branch {
  readonly is: "branch";
  readonly span: Span;
  readonly condition: Formula | undefined;
  readonly body: readonly Statement[];
}

export function readStatements(
  reader: Reader,
  lines: readonly Line[],
  place: Place,
): readonly Statement[] {
  const { branchesAbove = 0 } = place;
  const statements: Statement[] = [];
  const branches: Branch[] = [];
  const endChain = (): void => {
    if (branches.length > 0) pushAll(statements, chain(reader, branches.splice(0), branchesAbove));
  };
  eachLine(reader, lines, place, (line) => {
    if (line.key() !== "else") endChain();
    else {
      if (!takesElse(branches.at(-1), statements.at(-1)))
        reader.report("else-without-if", line.rest(), {});
      line.place = { ...place, branchesAbove: branchesAbove + branches.length };
    }
    const statement = readLine(line, "statement", salvage);
    if (statement.is === "branch") branches.push(statement);
    else statements.push(statement);
  });
  endChain();
  return compact(statements);
}

/** A broken line may have been meant as an `if`. */
function takesElse(branch: Branch | undefined, previous: Statement | undefined): boolean {
  return branch === undefined ? previous?.is === "broken" : branch.condition !== undefined;
}

function chain(reader: Reader, branches: readonly Branch[], above: number): readonly Statement[] {
  const excess = above > MOST_BRANCHES ? undefined : branches[MOST_BRANCHES + 1 - above];
  if (excess !== undefined) {
    reader.report("chain-too-long", excess.span, { limit: MOST_BRANCHES, of: "else" });
    return [{ is: "broken", span: excess.span }];
  }
  return branches.reduceRight(
    (otherwise: readonly Statement[], { span, condition, body }, index) => {
      if (condition === undefined && index > 0 && otherwise.length === 0) return body;
      return [{ is: "if", span, condition: condition ?? { is: "broken", span }, body, otherwise }];
    },
    [],
  );
}

function salvage(cursor: Cursor): Statement {
  const { reader, under, place, tokens } = cursor;
  const span = cursor.rest();
  if (!place.isExample || cursor.opens("control")) readStatements(reader, under, place);
  if (cursor.seesAny(["let", "choose"]))
    return { is: "broken", span, declares: guessName(cursor, 1, ["from", "be"]) };
  const isAssigned = tokens.some(({ key }) => key === "=");
  return { is: "broken", span, declares: isAssigned ? guessName(cursor, 0) : undefined };
}

export function readBlock(cursor: Cursor): readonly Statement[] {
  const { reader, under, place } = cursor;
  expectLines(cursor);
  return readStatements(reader, under, {
    ...place,
    isRemoval: false,
    notes: { prose: place.notes.prose },
  });
}

export function readActionBody({
  reader,
  under,
}: Cursor): Described & { body: readonly Statement[] } {
  const notes = newNotes();
  return { body: readStatements(reader, under, { notes }), ...kept(notes) };
}

/** Its faults are kept apart from the file's, so that it fails alone. */
export function readExampleBody(
  cursor: Cursor,
): Described & { body: readonly Statement[]; diagnostics: Diagnostic[] } {
  const { reader } = cursor;
  const notes = newNotes();
  const outer = reader.diagnostics;
  const diagnostics: Diagnostic[] = [];
  reader.diagnostics = diagnostics;
  expectLines(cursor);
  const body = readStatements(reader, cursor.under, {
    notes: { prose: notes.prose },
    isExample: true,
  });
  reader.diagnostics = outer;
  return { body, diagnostics, ...kept(notes) };
}
