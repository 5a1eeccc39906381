/** The lines that stand at the left margin. */
import { compact } from "../../collections.ts";
import { nearest } from "../../diagnostics/nearest.ts";
import type { Cursor } from "../cursor.ts";
import { readLiteral } from "../formula/literals.ts";
import { readLastFormula } from "../formula/read.ts";
import { guessName, lengthOfDeclared, readDeclared, readVerbatim } from "../names.ts";
import type { Reader } from "../reader.ts";
import type {
  Changeable,
  Declaration,
  EntryDeclaration,
  ExampleDeclaration,
  Member,
  OptionDeclaration,
  Subject,
  Text,
} from "../syntax.ts";
import type { Line } from "../text/layout.ts";
import { nameText } from "../text/typography.ts";
import {
  cursorOn,
  expectLines,
  finishHeader,
  isReadable,
  type Notes,
  newNotes,
  readHeading,
  readNotes,
  readProse,
  recovering,
  reportStrayRow,
} from "./blocks.ts";
import { fieldSign, readWorkedField, refuseUntyped } from "./fields.ts";
import { readMembers } from "./members.ts";
import { DECLARING_WORDS, OTHER_WORDS } from "./openings.ts";
import { readStatements } from "./statements.ts";
import { readLookup, readTable } from "./tables.ts";
import { readType } from "./types.ts";
import { refuseDeclaration, refuseOpening } from "./unknown-lines.ts";
import { readValue } from "./values.ts";

export function readDeclarations(reader: Reader, lines: readonly Line[]): Declaration[] {
  const declarations: Declaration[] = [];
  lines.forEach((line, index) => {
    if (!isReadable(reader, line)) return;
    if (line.kind === "heading") declarations.push(readHeading(reader, line));
    else if (line.kind === "prose") declarations.push(readProse(reader, line));
    else if (line.kind === "row") reportStrayRow(reader, line, lines[index - 1]);
    else {
      const cursor = cursorOn(reader, line);
      const remarks: Text[] = [];
      const read = () => readDeclaration(cursor, line, remarks);
      declarations.push(recovering(cursor, read, () => recoverDeclaration(reader, line)));
      for (const text of remarks) declarations.push({ is: "prose", span: text.span, text });
    }
  });
  return declarations;
}

function recoverDeclaration(reader: Reader, line: Line): Declaration {
  const cursor = cursorOn(reader, line);
  const span = cursor.rest();
  const isChange = cursor.key() === "change";
  if (isChange) cursor.index++;
  if (cursor.seesAny(["kind", "sheet", "encounter"])) readBody(reader, line, false, isChange);
  else if (fieldSign(cursor) === ":" && cursor.key() !== "option")
    readBody(reader, line, true, isChange);
  if (isChange || cursor.seesAny([...OTHER_WORDS, "table", "encounter"]))
    return { is: "broken", span };
  // After a misspelt keyword, as in `knid Weapon`, the name is still worth having.
  const hasKeyword =
    !cursor.has("(") && nearest(cursor.key(), DECLARING_WORDS, String) !== undefined;
  return { is: "broken", span, ...guessName(cursor, hasKeyword ? 1 : 0, ["is"]) };
}

/** Prose under a line that declares nothing to describe goes to `remarks`, to stand after it. */
function readDeclaration(cursor: Cursor, line: Line, remarks: Text[]): Declaration {
  const { reader } = cursor;
  const span = cursor.rest();
  const isName = lengthOfDeclared(cursor) === 1 && fieldSign(cursor) !== undefined;
  const word = isName ? "" : cursor.key();
  if (word === "example") return readExample(cursor, line);
  if (word === "change") {
    cursor.take("keyword");
    return { is: "change", span, changed: readChangeable(cursor, line, true) };
  }
  if (word === "extend" && fieldSign(cursor) === undefined) return readExtension(cursor, line);
  let declaration: Declaration;
  if (word === "uses" && fieldSign(cursor) === undefined) {
    cursor.take("keyword");
    declaration = { is: "uses", span, specifier: readLiteral(cursor, 'uses "./base"') };
  } else if (word === "remove") {
    cursor.take("keyword");
    declaration = { is: "remove", span, subject: readSubject(cursor, []) };
  } else if (word === "rename") {
    cursor.take("keyword");
    const subject = readSubject(cursor, ["to"]);
    cursor.expect("to", "rename KIND: OLD NAME to NEW NAME");
    declaration = { is: "rename", span, subject, to: readVerbatim(cursor).name };
  } else {
    return readChangeable(cursor, line, false);
  }
  cursor.finish();
  readNotes(reader, line.children, { prose: remarks });
  return declaration;
}

/** The keyword that opens a declaration, unless it is only the first word of a name. */
function declaringWord(cursor: Cursor): string | undefined {
  const word = cursor.key();
  const length = lengthOfDeclared(cursor);
  const sign = fieldSign(cursor);
  if (sign === undefined) return word;
  if (length === 1 || cursor.key(length) === "(") return undefined;
  if (sign === ":" && cursor.token(length + 1) === undefined) return word;
  return word === "option" || (word === "unit" && sign === "=") ? word : undefined;
}

function readChangeable(cursor: Cursor, line: Line, isChange: boolean): Changeable {
  const { reader } = cursor;
  const span = cursor.rest();
  const word = declaringWord(cursor);
  switch (word) {
    case "kind":
    case "sheet": {
      cursor.take("keyword");
      const name = readDeclared(cursor, ["is a", "is an"]);
      const isSort = cursor.accept("is an") || cursor.accept("is a");
      const parent = isSort && { parent: readDeclared(cursor, [], "type") };
      finishHeader(cursor);
      return { is: word, span, name, ...parent, ...readBody(reader, line, false, isChange) };
    }
    case "encounter": {
      cursor.take("keyword");
      if (!isChange || !cursor.done) cursor.expect("of", "encounter of SHEET");
      const sheet = (!isChange || !cursor.done) && { sheet: readDeclared(cursor, [], "type") };
      finishHeader(cursor);
      return { is: "encounter", span, ...sheet, ...readBody(reader, line, false, isChange) };
    }
    case "unit": {
      cursor.take("keyword");
      const names = cursor.list(() => readDeclared(cursor));
      const size = cursor.accept("=") && { size: readLastFormula(cursor) };
      cursor.finish("unit minute, minutes = 12 rounds");
      return { is: "unit", span, names, ...size, ...readNotes(reader, line.children, newNotes()) };
    }
    case "option":
      return readOption(cursor, line, isChange);
    case "table":
      return readTable(cursor, line, isChange);
    case "lookup":
      return readLookup(cursor, line, isChange);
  }
  const sign = fieldSign(cursor);
  // As a function, `set option x = 1` would be accepted and do nothing.
  if (
    sign === "=" &&
    cursor.key(1) === "option" &&
    lengthOfDeclared(cursor) > 2 &&
    !cursor.has("(")
  )
    refuseOpening(cursor, "file", "change");
  if (sign === "=") return readWorkedField(cursor, line.children);
  return sign === ":" ? readEntry(cursor, line, isChange) : refuseDeclaration(cursor, line);
}

function readExtension(cursor: Cursor, line: Line): Declaration {
  const { reader } = cursor;
  const span = cursor.rest();
  cursor.take("keyword");
  const is = cursor.key();
  if (is !== "kind" && is !== "sheet")
    return cursor.refuse('"kind" or "sheet"', "extend sheet NAME");
  cursor.take("keyword");
  const name = readDeclared(cursor, ["is a", "is an"]);
  finishHeader(cursor);
  expectLines(reader, line, line.children);
  const body = readBody(reader, line, false, false);
  return { is: "extend", span, extension: { is, span, name, ...body } };
}

function readBody(
  reader: Reader,
  line: Line,
  isEntry: boolean,
  isChange: boolean,
): Notes & { members: Member[] } {
  const notes = newNotes();
  if (isChange) expectLines(reader, line, line.children);
  const members = readMembers(line.children, { reader, notes, isEntry, isChange });
  return { members, prose: compact(notes.prose), aliases: notes.aliases };
}

export function readEntry(cursor: Cursor, line: Line, isChange: boolean): EntryDeclaration {
  const span = cursor.rest();
  const kind = readDeclared(cursor, [], "type");
  cursor.expect(":");
  const { name } = readVerbatim(cursor);
  return { is: "entry", span, kind, name, ...readBody(cursor.reader, line, true, isChange) };
}

function readOption(cursor: Cursor, line: Line, isChange: boolean): OptionDeclaration {
  const span = cursor.rest();
  const form = isChange ? "change option NAME = VALUE" : "option NAME: TYPE = VALUE";
  cursor.take("keyword");
  const name = readDeclared(cursor);
  if (!isChange && cursor.key() !== ":") cursor.refuse('":" and a type', form);
  const isTyped = cursor.accept(":");
  if (isTyped) refuseUntyped(cursor, name.text);
  const type = isTyped && { type: readType(cursor) };
  cursor.expect("=", form);
  if (cursor.done) cursor.refuse("a value", form);
  const value = readValue(cursor);
  const notes = readNotes(cursor.reader, line.children, newNotes());
  return { is: "option", span, name, ...type, value, ...notes };
}

function readExample(cursor: Cursor, line: Line): ExampleDeclaration {
  const { reader } = cursor;
  const span = cursor.rest();
  cursor.take("keyword");
  if (cursor.done) cursor.refuse("a title", "example a sword blow");
  const title = nameText(reader.slice(cursor.take("value", cursor.limit - cursor.index)));
  const notes = newNotes();
  const { result: body, diagnostics } = reader.apart(() => {
    expectLines(reader, line, line.children);
    return readStatements(line.children, { reader, notes, isExample: true });
  });
  return { is: "example", span, title, body, diagnostics, ...notes };
}

const SUBJECT_WORDS = ["kind", "sheet", "option", "lookup", "unit", "function"] as const;

function readSubject(cursor: Cursor, separators: readonly string[]): Subject {
  const sign = cursor.key(lengthOfDeclared(cursor, separators));
  if (sign === ":" || sign === "'s") {
    const owner = readDeclared(cursor, [], "type");
    cursor.expect(sign);
    const { name } = readVerbatim(cursor, separators);
    return sign === ":" ? { is: "entry", kind: owner, name } : { is: "member", owner, name };
  }
  const is = SUBJECT_WORDS.find((word) => cursor.accept(word));
  if (is === undefined) return cursor.reader.refuse("unclear-subject", cursor.rest(), {});
  return { is, name: readVerbatim(cursor, separators).name };
}
