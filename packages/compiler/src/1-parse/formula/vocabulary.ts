/** The terminals of the formula grammar. Each is a whole phrase, such as a name of several words. */
import { createToken, type IToken, type TokenType } from "chevrotain";

function terminal(name: string, label = name): TokenType {
  return createToken({ name, label });
}

/** A number, dice, quoted text, a constant, `all Spell`: its payload is the finished formula. */
export const Atom = terminal("Atom");
/** Its payload is a `Reference`, as yet without arguments. */
export const Named = terminal("Named");
/** `'s` and the name after it, which is its payload. */
export const Field = terminal("Field");
export const Unit = terminal("Unit");
/** For these and the sort orders, the payload is the operator. */
export const Prefix = terminal("Prefix");
export const Infix = terminal("Infix");
export const Statistic = terminal("Statistic");
export const SortedBy = terminal("SortedBy");
export const ThenBy = terminal("ThenBy");
export const Where = terminal("Where");
export const Percent = terminal("Percent");
export const PercentOf = terminal("PercentOf");
export const If = terminal("If");
export const Then = terminal("Then", '"then"');
export const ElseIf = terminal("ElseIf");
export const Else = terminal("Else", '"else"');
export const Open = terminal("Open", '"("');
export const Close = terminal("Close", '")"');
export const Comma = terminal("Comma");
/** Whatever fits nowhere. */
export const Stray = terminal("Stray");

export const vocabulary = [
  ...[Atom, Named, Field, Unit, Prefix, Infix, Statistic, SortedBy, ThenBy, Where],
  ...[Percent, PercentOf, If, Then, ElseIf, Else, Open, Close, Comma, Stray],
];

export interface Phrase extends IToken {
  readonly endOffset: number;
  /** Of its first token in the line. */
  readonly index: number;
}
