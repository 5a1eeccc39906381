import { compact } from "../../collections.ts";
import type { Span } from "../../source.ts";
import type { Cursor } from "../cursor.ts";
import { readQuoted } from "../formula/literals.ts";
import { readFormula, readLastFormula } from "../formula/read.ts";
import { MOST_BRANCHES } from "../limits.ts";
import { guessName, lengthOfDeclared, readLocal } from "../names.ts";
import type { Reader } from "../reader.ts";
import type { Call, Formula, Requirement, Statement } from "../syntax.ts";
import type { Line } from "../text/layout.ts";
import {
  cursorOn,
  eachLine,
  expectLines,
  type NoteTaker,
  readNotes,
  recovering,
} from "./blocks.ts";
import { readEntry } from "./declarations.ts";
import { readExampleStatement } from "./examples.ts";
import { CONTROL_WORDS, EXAMPLE_WORDS, STATEMENT_WORDS } from "./openings.ts";
import { refuseStatement } from "./unknown-lines.ts";

export interface Body {
  readonly reader: Reader;
  readonly notes: NoteTaker;
  readonly isExample: boolean;
  /** How many branches are passed over on the way to these lines. */
  readonly branchesAbove?: number;
}

/** An `if` or `else if`, or without a condition an `else`. */
interface Branch {
  readonly span: Span;
  readonly condition: Formula | undefined;
  readonly body: Statement[];
}

export function readStatements(lines: readonly Line[], body: Body): Statement[] {
  const { reader } = body;
  const statements: Statement[] = [];
  const branches: Branch[] = [];
  const endChain = (): void => {
    if (branches.length > 0) statements.push(...chain(branches.splice(0), body));
  };
  eachLine(reader, lines, body.notes, (line) => {
    const cursor = cursorOn(reader, line);
    const word = cursor.key();
    if (word !== "else") endChain();
    else if (!takesElse(branches.at(-1), statements.at(-1)))
      reader.report("else-without-if", line, {});
    if (word !== "if" && word !== "else") {
      statements.push(readStatement(cursor, line, body));
      return;
    }
    const branchesAbove = (body.branchesAbove ?? 0) + branches.length;
    branches.push(readBranch(cursor, line, { ...body, branchesAbove }));
  });
  endChain();
  return compact(statements);
}

/** A broken line may have been meant as an `if`. */
function takesElse(branch: Branch | undefined, previous: Statement | undefined): boolean {
  return branch === undefined ? previous?.is === "broken" : branch.condition !== undefined;
}

function readBlock(line: Line, body: Body): Statement[] {
  expectLines(body.reader, line, line.children);
  return readStatements(line.children, { ...body, notes: { prose: body.notes.prose } });
}

function readBranch(cursor: Cursor, line: Line, body: Body): Branch {
  const span = cursor.rest();
  cursor.accept("else");
  const condition = cursor.accept("if") ? readLastFormula(cursor) : undefined;
  body.reader.attempt(() => cursor.finish());
  return { span, condition, body: readBlock(line, body) };
}

function chain(branches: readonly Branch[], { reader, branchesAbove = 0 }: Body): Statement[] {
  const excess =
    branchesAbove > MOST_BRANCHES ? undefined : branches[MOST_BRANCHES + 1 - branchesAbove];
  if (excess !== undefined) {
    reader.report("chain-too-long", excess.span, { limit: MOST_BRANCHES, of: "else" });
    return [{ is: "broken", span: excess.span }];
  }
  return branches.reduceRight((otherwise: Statement[], { span, condition, body }, index) => {
    if (condition === undefined && index > 0 && otherwise.length === 0) return body;
    return [{ is: "if", span, condition: condition ?? { is: "broken", span }, body, otherwise }];
  }, []);
}

function readStatement(cursor: Cursor, line: Line, body: Body): Statement {
  const { reader } = body;
  const span = cursor.rest();
  const word = cursor.key();
  const read = (): Statement => {
    if (word === "for" || word === "repeat") return readLoop(cursor, line, body);
    if (body.isExample && declaresSheet(cursor)) return readEntry(cursor, line, false);
    const statement = readSimple(cursor, span) ?? readExampleStatement(cursor, span);
    if (statement === undefined) return refuseStatement(cursor, line);
    cursor.finish();
    readNotes(reader, line.children, { prose: body.notes.prose });
    return statement;
  };
  return recovering(cursor, read, () => {
    if (!body.isExample || CONTROL_WORDS.includes(word)) readStatements(line.children, body);
    if (word === "let" || word === "choose") {
      return { is: "broken", span, ...guessName(cursor, 1, ["from", "be"]) };
    }
    return {
      is: "broken",
      span,
      ...(line.tokens.some(({ key }) => key === "=") && guessName(cursor, 0)),
    };
  });
}

function declaresSheet(cursor: Cursor): boolean {
  const length = lengthOfDeclared(cursor);
  if (length === 0 || cursor.key(length) !== ":") return false;
  const next = cursor.token(length + 1)?.kind;
  const isKeyword = STATEMENT_WORDS.includes(cursor.key()) || EXAMPLE_WORDS.includes(cursor.key());
  return !isKeyword || (next === "word" && !cursor.seesAny(["choices", "expect"]));
}

function readLoop(cursor: Cursor, line: Line, body: Body): Statement {
  const span = cursor.rest();
  if (cursor.accept("for")) {
    const form = "for each NAME in LIST";
    cursor.expect("each", form);
    const name = readLocal(cursor, ["in"]);
    cursor.expect("in", form);
    return {
      is: "for each",
      span,
      name,
      list: readLastFormula(cursor),
      body: readBlock(line, body),
    };
  }
  cursor.expect("repeat");
  if (cursor.accept("while")) {
    const condition = readLastFormula(cursor);
    return { is: "repeat while", span, condition, body: readBlock(line, body) };
  }
  const times = readFormula(cursor, ["times"]);
  cursor.expect("times", "repeat NUMBER times, or repeat while CONDITION");
  cursor.finish();
  return { is: "repeat", span, times, body: readBlock(line, body) };
}

function readSimple(cursor: Cursor, span: Span): Statement | undefined {
  const word = cursor.key();
  if (!STATEMENT_WORDS.includes(word) || cursor.key(1) === "=") return undefined;
  if (word === "require") return readRequirement(cursor);
  cursor.take("keyword");
  switch (word) {
    case "let": {
      const name = readLocal(cursor);
      cursor.expect("=", "let NAME = VALUE");
      if (cursor.token(1)?.kind !== "sign" && cursor.accept("do")) {
        return { is: "do", span, call: readCall(cursor), into: name };
      }
      return { is: "let", span, name, value: readLastFormula(cursor) };
    }
    case "set":
    case "increase":
    case "decrease": {
      const separator = word === "set" ? "to" : "by";
      const target = readFormula(cursor, [separator, "="]);
      cursor.expect(separator, `${word} FIELD ${separator} VALUE`);
      return { is: word, span, target, value: readLastFormula(cursor) };
    }
    case "do":
      return { is: "do", span, call: readCall(cursor) };
    case "result":
      return { is: "result", span, value: readLastFormula(cursor) };
    case "give":
      return readGiving(cursor, span);
    case "take": {
      const entry = readFormula(cursor, ["from"]);
      cursor.expect("from", "take ENTRY from SHEET");
      return { is: "take", span, entry, from: readLastFormula(cursor) };
    }
    case "choose": {
      const name = readLocal(cursor, ["from"]);
      cursor.expect("from", "choose NAME from LIST");
      return { is: "choose", span, name, list: readLastFormula(cursor) };
    }
    case "say":
    case "referee":
      return {
        is: word,
        span,
        text: readQuoted(cursor, `${word} "Text, with any {formula} in braces."`),
      };
    case "pass":
      return { is: "pass", span, duration: readLastFormula(cursor) };
    default:
      return { is: "stop", span };
  }
}

function readGiving(cursor: Cursor, span: Span): Statement {
  const entry = readFormula(cursor, ["at rank", "to"]);
  const rank = cursor.accept("at rank") && { rank: readFormula(cursor, ["to"]) };
  cursor.expect("to", "give ENTRY to SHEET for DURATION");
  const to = readFormula(cursor, ["by", "for"]);
  const readGiver = () => cursor.accept("by") && { giver: readFormula(cursor, ["for"]) };
  const giver = readGiver();
  const duration = cursor.accept("for") && { duration: readFormula(cursor, giver ? [] : ["by"]) };
  return { is: "give", span, entry, to, ...rank, ...duration, ...(giver || readGiver()) };
}

export function readCall(cursor: Cursor): Call {
  const call = readFormula(cursor);
  if (call.is === "as before") return { is: "body before", span: call.span };
  if (call.is === "name" || call.is === "possessive") return call;
  return cursor.reader.refuse("not-a-call", call.span, {});
}

/** The condition may hold an `else` of its own, so the message is found from the end. */
export function readRequirement(cursor: Cursor): Requirement {
  const span = cursor.rest();
  const form = 'require CONDITION else "Why it is refused."';
  cursor.expect("require");
  const beforeElse = cursor.limit - cursor.index - 2;
  const isWhole = beforeElse >= 0 && cursor.key(beforeElse) === "else";
  const condition = isWhole ? readFormula(cursor.split(beforeElse)) : readFormula(cursor, ["else"]);
  cursor.expect("else", form);
  const message = readQuoted(cursor, form);
  cursor.finish(form);
  return { is: "require", span, condition, message };
}
