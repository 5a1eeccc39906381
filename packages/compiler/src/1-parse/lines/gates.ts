/** `degree 2:`, `its level 5:`, `degree 4 replaces 1:`. */
import type { Cursor } from "../cursor.ts";
import { readWholeNumber } from "../formula/literals.ts";
import { readDeclared } from "../names.ts";
import type { Gate, Member, Reference } from "../syntax.ts";
import type { Line } from "../text/layout.ts";
import { expectLines, recovering } from "./blocks.ts";
import { type Owner, readInner, readMember } from "./members.ts";
import { BLOCK_WORDS, LINE_WORDS } from "./openings.ts";

/** How many tokens name a gate's field: all before its number, or 0 if the line is no gate. */
function lengthOfGateField(cursor: Cursor, colonIsOptional: boolean): number {
  let length = 0;
  for (let token = cursor.token(); token !== undefined; token = cursor.token(++length)) {
    const number = token.key === "-" ? length + 1 : length;
    if (cursor.token(number)?.kind === "number") {
      const after = cursor.token(number + 1);
      const ends = after === undefined ? colonIsOptional : [":", "replaces"].includes(after.key);
      if (ends) return length;
    } else if (token.kind !== "word" && token.kind !== "bracketed") {
      break;
    }
  }
  return 0;
}

export function seesGate(cursor: Cursor, colonIsOptional: boolean): boolean {
  const mayLackColon = colonIsOptional && !cursor.seesAny([...BLOCK_WORDS, ...LINE_WORDS]);
  return lengthOfGateField(cursor, mayLackColon) > 0;
}

function readGateField(words: Cursor): Reference {
  const span = words.rest();
  const prefix = (["my", "its"] as const).find((word) => words.accept(word, "prefix"));
  const name = readDeclared(words);
  words.finish();
  return { is: "name", span, name, ...(prefix && { prefix }) };
}

export function readGate(cursor: Cursor, line: Line, owner: Owner): Gate {
  const { reader } = owner;
  const span = cursor.rest();
  const form = "degree 4 replaces 1:";
  const field = readGateField(cursor.split(lengthOfGateField(cursor, true)));
  const threshold = readWholeNumber(cursor, form);
  const replaces = cursor.accept("replaces")
    ? cursor.list(() => readWholeNumber(cursor, form))
    : [];
  if (!(owner.isRemoval && cursor.done)) cursor.expect(":", form);
  const members: Member[] = [];
  let lines: readonly Line[] = line.children;
  if (!cursor.done) {
    // The lines below belong to what follows the colon, if that takes any.
    const edit = cursor.seesAny(["new", "remove"]) ? 1 : 0;
    const takesLines = cursor.seesAny(BLOCK_WORDS, edit);
    const inline = takesLines ? line : { ...line, children: [] };
    const rest = cursor.rest();
    const read = () => reader.nested(span, () => readMember(cursor, inline, owner));
    members.push(recovering(cursor, read, () => ({ is: "broken", span: rest })));
    if (takesLines) lines = [];
  } else if (replaces.length === 0 && !owner.isRemoval) {
    expectLines(reader, line, lines);
  }
  return {
    is: "gate",
    span,
    field,
    threshold,
    replaces,
    members: readInner(lines, owner, members),
  };
}
