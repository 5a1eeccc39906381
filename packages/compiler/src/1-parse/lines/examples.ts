/** The statements that only an example may hold. */
import { type Span, spanning } from "../../source.ts";
import type { Cursor } from "../cursor.ts";
import { readWholeNumber } from "../formula/literals.ts";
import { readFormula, readLastFormula } from "../formula/read.ts";
import { readDeclared, readVerbatim } from "../names.ts";
import type { ExampleStatement, Formula } from "../syntax.ts";
import { readCall } from "./statements.ts";
import { readValue } from "./values.ts";

export function readExampleStatement(cursor: Cursor, span: Span): ExampleStatement | undefined {
  if (cursor.accept("expect refusal of")) {
    return { is: "expect refusal", span, call: readCall(cursor) };
  }
  if (cursor.accept("expect")) return readExpectation(cursor, span);
  if (cursor.accept("fight")) return readFight(cursor, span);
  if (cursor.accept("all dice")) return { is: "all dice", span };
  if (cursor.accept("dice")) {
    const form = "dice 9, 6";
    const faces = cursor.list(() => readWholeNumber(cursor, form));
    cursor.finish(form);
    return { is: "dice", span, faces };
  }
  if (cursor.accept("choices")) {
    if (cursor.key() === ":") cursor.refuse("a name", "choices Brom, Sword");
    return { is: "choices", span, answers: cursor.list(() => readVerbatim(cursor, [","], true)) };
  }
  if (cursor.accept("with")) {
    const form = "with option NAME = VALUE";
    cursor.expect("option", form);
    const name = readDeclared(cursor);
    cursor.expect("=", form);
    if (cursor.done) cursor.refuse("a value", form);
    return { is: "with option", span, name, value: readValue(cursor) };
  }
  return undefined;
}

function readExpectation(cursor: Cursor, span: Span): ExampleStatement {
  const distance = cursor.distanceTo(["is about"], 1);
  const after = cursor.token(distance + 2);
  // Before a word, "about" is the start of a name.
  if (after === undefined || after.kind === "word") {
    return { is: "expect", span, condition: readLastFormula(cursor), about: false };
  }
  const left = readFormula(cursor.split(distance));
  cursor.expect("is about");
  const right = readFormula(cursor);
  const whole = spanning(left.span, right.span);
  const condition: Formula = { is: "binary", span: whole, operator: "is", left, right };
  return { is: "expect", span, condition, about: true };
}

function readFight(cursor: Cursor, span: Span): ExampleStatement {
  const readSide = () => cursor.list(() => readFormula(cursor, [",", "against", "for"]));
  const sides = [readSide()];
  cursor.expect("against", "fight A, B against C for 2 rounds");
  do sides.push(readSide());
  while (cursor.accept("against"));
  return {
    is: "fight",
    span,
    sides,
    ...(cursor.accept("for") && { duration: readFormula(cursor) }),
  };
}
