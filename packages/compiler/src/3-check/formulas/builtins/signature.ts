import type { Formula, Reference } from "../../../1-parse/syntax.ts";
import type { Span } from "../../../source.ts";
import type { Expression } from "../../code.ts";
import type { Scope } from "../../scope.ts";
import type { Hint } from "../hints.ts";

export interface Call {
  readonly reference: Reference;
  readonly first: Formula;
  /** The first again, where only one is given. */
  readonly second: Formula;
  readonly all: readonly Formula[];
  readonly span: Span;
  readonly scope: Scope;
  readonly hint: Hint | undefined;
  /** The name in quotes, for messages. */
  readonly role: string;
}

export interface Signature {
  readonly parameters: readonly string[];
  /** How many arguments it takes, where that is not one for each parameter. */
  readonly takes?: readonly [least: number, most: number];
  readonly check: (call: Call) => Expression;
}
