import type { Name } from "../1-parse/syntax.ts";
import type { Hint } from "../3-check/formulas/hints.ts";
import type { Scope } from "../3-check/scope.ts";
import type { Candidate } from "../3-check/unknown-names.ts";
import type { Span } from "../source.ts";

/** A name that means nothing, and the names that could stand in its place. */
export interface Gap {
  readonly name: Pick<Name, "span">;
  readonly candidates: () => Iterable<Candidate>;
  /** Absent while layering. */
  readonly scope?: Scope;
  /** Any formula may start here. */
  readonly opensFormula?: boolean;
  readonly hint?: Hint | undefined;
  /** In a value or a cell, where no name needs brackets. */
  readonly literal?: boolean | undefined;
}

/** Completion asks the same question as "did you mean", so it listens in on that. */
export interface Listener {
  hear(gap: Gap): void;
  /** Lines for which this is false need not be checked. */
  minds(span: Span): boolean;
}
