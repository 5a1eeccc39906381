import { compact } from "../../collections.ts";
import type { Cursor } from "../cursor.ts";
import { readLastFormula } from "../formula/read.ts";
import { guessName, lengthOfDeclared, readDeclared, readLocal, readVerbatim } from "../names.ts";
import type { Reader } from "../reader.ts";
import type { ActionMember, FieldFamily, Member, Text, Trigger } from "../syntax.ts";
import type { Line } from "../text/layout.ts";
import {
  cursorOn,
  eachLine,
  expectLines,
  isProse,
  type NoteTaker,
  newNotes,
  readNotes,
  recovering,
} from "./blocks.ts";
import { fieldSign, readStoredField, readWorkedField } from "./fields.ts";
import { readGate, seesGate } from "./gates.ts";
import { readModifier } from "./modifiers.ts";
import { BLOCK_WORDS, HOOK_WORDS, LINE_WORDS, VERBS } from "./openings.ts";
import { readRequirement, readStatements } from "./statements.ts";
import { readParameters, readType } from "./types.ts";
import { refuseMember } from "./unknown-lines.ts";
import { readValue } from "./values.ts";

export interface Owner {
  readonly reader: Reader;
  readonly notes: NoteTaker;
  /** In an entry a colon gives a field's value; elsewhere, its type. */
  readonly isEntry: boolean;
  readonly isChange: boolean;
  /** After `remove`, a line needs nothing under it. */
  readonly isRemoval?: boolean;
}

export function readMembers(
  lines: readonly Line[],
  owner: Owner,
  members: Member[] = [],
): Member[] {
  const { reader } = owner;
  eachLine(reader, lines, owner.notes, (line) => {
    const cursor = cursorOn(reader, line);
    const read = () => readMember(cursor, line, owner);
    members.push(recovering(cursor, read, () => recoverMember(line, owner)));
  });
  return compact(members);
}

function recoverMember(line: Line, owner: Owner): Member {
  const { reader } = owner;
  const cursor = cursorOn(reader, line);
  const span = cursor.rest();
  if (cursor.key() === "new") cursor.index++;
  if (cursor.sees("hidden action")) cursor.index++;
  const isAction = cursor.key() === "action";
  if (isAction || cursor.seesAny(HOOK_WORDS)) {
    readStatements(line.children, { reader, notes: newNotes(), isExample: false });
  } else if (cursor.seesAny(BLOCK_WORDS)) {
    readMembers(line.children, { ...owner, notes: newNotes() });
  }
  if (!isAction && cursor.seesAny([...BLOCK_WORDS, ...LINE_WORDS])) return { is: "broken", span };
  return { is: "broken", span, ...guessName(cursor, cursor.index + (isAction ? 1 : 0)) };
}

/** The lines of a `when`, gate or family, among which prose keeps its place. */
export function readInner(lines: readonly Line[], owner: Owner, members: Member[] = []): Member[] {
  const push = (text: Text) => members.push({ is: "prose", span: text.span, text });
  return readMembers(lines, { ...owner, isRemoval: false, notes: { prose: { push } } }, members);
}

export function readMember(cursor: Cursor, line: Line, owner: Owner): Member {
  const { reader } = owner;
  const span = cursor.rest();
  const isEdit = cursor.token(1) !== undefined && !cursor.seesAny([":", "=", "("], 1);
  if (isEdit && cursor.key() === "new") {
    if (!owner.isChange) reader.refuse("edit-outside-change", cursor.spanOf(1), { word: "new" });
    cursor.take("keyword");
    return { is: "new", span, member: readPlainMember(cursor, line, owner) };
  }
  if (isEdit && cursor.key() === "remove" && (owner.isChange || fieldSign(cursor) === undefined)) {
    if (!owner.isChange) reader.refuse("edit-outside-change", cursor.spanOf(1), { word: "remove" });
    cursor.take("keyword");
    const isName = cursor.token(lengthOfDeclared(cursor)) === undefined && !seesGate(cursor, true);
    if (!isName || (cursor.token(1) && cursor.seesAny([...BLOCK_WORDS, ...LINE_WORDS]))) {
      const member = readPlainMember(cursor, line, { ...owner, isRemoval: true });
      return { is: "remove", span, member };
    }
    const name = readDeclared(cursor);
    readNotes(reader, line.children, { prose: owner.notes.prose });
    return { is: "remove", span, name };
  }
  return readPlainMember(cursor, line, owner);
}

function readPlainMember(cursor: Cursor, line: Line, owner: Owner): Member {
  const sign = fieldSign(cursor);
  if (!isKeywordLine(cursor, line, sign)) {
    if (seesGate(cursor, owner.isRemoval ?? false)) return readGate(cursor, line, owner);
    if (sign === "=") return readWorkedField(cursor, line.children);
    if (sign === ":" && !owner.isEntry) return readStoredField(cursor, line.children);
  }
  const isValue = sign === ":" && !isKeywordLine(cursor, line, sign);
  if (!isValue && cursor.seesAny(BLOCK_WORDS)) return readBlock(cursor, line, owner);
  const member = isValue ? readFieldValue(cursor) : readSimple(cursor, line, owner);
  cursor.finish();
  readNotes(owner.reader, line.children, { prose: owner.notes.prose });
  return member;
}

/** `when level = 3` and `each round:` have the look of fields, but are slips in keyword lines. */
function isKeywordLine(cursor: Cursor, line: Line, sign: string | undefined): boolean {
  if (cursor.seesAny(["applies when", "out when"])) return true;
  if (cursor.key() === "require") return cursor.has("else") && !cursor.has("if");
  if (!cursor.seesAny(BLOCK_WORDS) || line.children.every(isNote)) return false;
  return sign !== ":" || cursor.has("is") || !seesGate(cursor, false);
}

function isNote(line: Line): boolean {
  return isProse(line) || line.tokens[0]?.key === "also";
}

function readFieldValue(cursor: Cursor): Member {
  const span = cursor.rest();
  const name = readDeclared(cursor);
  cursor.expect(":");
  return { is: "value", span, name, value: readValue(cursor) };
}

function readSimple(cursor: Cursor, line: Line, owner: Owner): Member {
  const span = cursor.rest();
  const verb = VERBS.find((word) => word === cursor.key());
  if (verb !== undefined) return readModifier(cursor, verb);
  if (cursor.key() === "require") return readRequirement(cursor);
  if (cursor.accept("effects from")) {
    return { is: "effects from", span, fields: cursor.list(() => readDeclared(cursor)) };
  }
  for (const is of ["applies when", "out when"] as const) {
    if (cursor.accept(is)) return { is, span, condition: readLastFormula(cursor) };
  }
  return refuseMember(cursor, line, owner.isEntry);
}

function readBlock(cursor: Cursor, line: Line, owner: Owner): Member {
  const { reader } = owner;
  const span = cursor.rest();
  if (cursor.accept("action")) return readAction(cursor, line, span);
  if (cursor.accept("hidden action")) return { ...readAction(cursor, line, span), hidden: true };
  if (cursor.sees("for each")) return readFamily(cursor, line, owner);
  const trigger = readTrigger(cursor);
  const condition = trigger === undefined && cursor.accept("when") && readLastFormula(cursor);
  cursor.finish();
  if (!owner.isRemoval) expectLines(reader, line, line.children);
  if (trigger === undefined) {
    const members = readInner(line.children, owner);
    return { is: "when", span, condition: condition || { is: "broken", span }, members };
  }
  const notes = { prose: owner.notes.prose };
  const body = readStatements(line.children, { reader, notes, isExample: false });
  return { is: "hook", span, trigger, body };
}

function readTrigger(cursor: Cursor): Trigger | undefined {
  if (cursor.accept("when it ends")) return { on: "end" };
  if (cursor.accept("at start")) return { on: "start" };
  if (cursor.accept("each")) return { on: "each", unit: readDeclared(cursor, [], "unit") };
  if (cursor.accept("every")) return { on: "every", period: readLastFormula(cursor) };
  for (const on of ["before", "after"] as const) {
    if (!cursor.accept(on)) continue;
    const action = readDeclared(cursor);
    cursor.accept("( )");
    if (cursor.key() === "(") cursor.finish(`${on} ${action.text}`);
    return { on, action };
  }
  return undefined;
}

function readAction(cursor: Cursor, line: Line, span: ActionMember["span"]): ActionMember {
  const { reader } = cursor;
  const name = readDeclared(cursor);
  const parameters = readParameters(cursor);
  const hasResult = cursor.key() === ":" && cursor.token(1) !== undefined;
  if (hasResult && parameters === undefined) {
    const fix = reader.fix(name.span, `${reader.slice(name.span)}()`);
    reader.report("result-needs-brackets", name.span, { name: name.text }, fix);
  }
  const result = hasResult && cursor.accept(":") && { result: readType(cursor) };
  cursor.finish("action NAME(PARAMETER: TYPE): RESULT");
  const notes = newNotes();
  const body = readStatements(line.children, { reader, notes, isExample: false });
  return { is: "action", span, name, ...(parameters && { parameters }), ...result, body, ...notes };
}

function readFamily(cursor: Cursor, line: Line, owner: Owner): FieldFamily {
  const span = cursor.rest();
  const form = "for each NAME in all KIND except ENTRY, ENTRY";
  cursor.expect("for each");
  const name = readLocal(cursor, ["in"]);
  cursor.expect("in", form);
  cursor.expect("all", form);
  const kind = readDeclared(cursor, ["except"], "type");
  const except = cursor.accept("except") ? cursor.list(() => readVerbatim(cursor, [","]).name) : [];
  cursor.finish(form);
  if (!owner.isRemoval) expectLines(owner.reader, line, line.children);
  return { is: "family", span, name, kind, except, members: readInner(line.children, owner) };
}
