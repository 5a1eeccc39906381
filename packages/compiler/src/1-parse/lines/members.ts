/** The lines inside a declaration, each read by the grammar or else salvaged. */
import { compact } from "../../collections.ts";
import type { Cursor } from "../cursor.ts";
import { ascend, descend } from "../limits.ts";
import { guessName } from "../names.ts";
import type { Described, Member, Text } from "../syntax.ts";
import { asLine, eachLine, expectLines, kept, newNotes, type Place, readLine } from "./blocks.ts";
import { opensMember } from "./shapes.ts";
import { readActionBody } from "./statements.ts";

function readMembers(
  { reader, under }: Cursor,
  place: Place,
  members: Member[] = [],
): readonly Member[] {
  eachLine(reader, under, place, (line) => members.push(readLine(line, "member", salvage)));
  return compact(members);
}

function salvage(cursor: Cursor): Member {
  const span = cursor.rest();
  if (cursor.key() === "new") cursor.index++;
  if (cursor.sees("hidden action")) cursor.index++;
  const isAction = cursor.key() === "action";
  if (isAction || cursor.opens("trigger")) readActionBody(cursor);
  else if (cursor.opens("block")) readMembers(cursor, { ...cursor.place, notes: newNotes() });
  if (!isAction && opensMember(cursor)) return { is: "broken", span };
  return { is: "broken", span, declares: guessName(cursor, isAction ? 1 : 0) };
}

export function readBody(
  cursor: Cursor,
  isEntry: boolean,
): Described & { members: readonly Member[] } {
  const notes = newNotes();
  const { isChange } = cursor.place;
  if (isChange) expectLines(cursor);
  const members = readMembers(cursor, { notes, isEntry, isChange });
  return { members, ...kept(notes) };
}

/** Prose keeps its place among these. */
function readInner(cursor: Cursor, members: Member[]): readonly Member[] {
  const push = (text: Text) => members.push(asLine(text));
  const place = { ...cursor.place, isRemoval: false, notes: { prose: { push } } };
  return readMembers(cursor, place, members);
}

export function readGuarded(cursor: Cursor): readonly Member[] {
  expectLines(cursor);
  return readInner(cursor, []);
}

export function readGated(cursor: Cursor, needsLines: boolean): readonly Member[] {
  if (cursor.done) return needsLines ? readGuarded(cursor) : readInner(cursor, []);
  // The lines below belong to what follows the colon, if that takes any.
  const takesLines = cursor.opens("block", cursor.seesAny(["new", "remove"]) ? 1 : 0);
  descend(cursor);
  const inline = cursor.split(cursor.limit - cursor.index);
  if (!takesLines) inline.under = [];
  const member = readLine(inline, "member", (at): Member => ({ is: "broken", span: at.rest() }));
  ascend(cursor);
  return takesLines ? [member] : readInner(cursor, [member]);
}
