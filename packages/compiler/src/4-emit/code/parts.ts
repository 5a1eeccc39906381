/** Generated code before it is put together, as typed modules or as one script to evaluate. */
import type { Span } from "../../source.ts";
import type { Lines } from "./text.ts";

export interface Typed {
  readonly name: string;
  readonly type: string;
}

/** What a part is for, and the rule that it comes from. Only a package spells it out. */
export interface Doc {
  readonly title: string;
  readonly span: Span;
}

interface Common {
  readonly name: string;
  readonly doc?: Doc | undefined;
}

export interface Routine extends Common {
  readonly parameters: readonly Typed[];
  readonly returns: string;
  readonly body: Lines;
}

export type Part =
  | (Routine & { readonly is: "function" })
  | (Common & { readonly is: "constant"; readonly type: string; readonly value: string })
  /** A sheet's class. */
  | (Common & {
      readonly is: "class";
      readonly properties: readonly (Typed & { readonly value: string })[];
    })
  | (Common & { readonly is: "interface"; readonly properties: readonly Typed[] })
  | (Common & { readonly is: "type"; readonly type: string })
  | { readonly is: "statement"; readonly code: string };

/** Where parts go as they are generated. */
export interface Output {
  /** The code will be type-checked, and may hold a cast. */
  readonly isTyped?: boolean;
  add(module: string, part: Part): void;
  /** The code of an array that may be very long. */
  list(items: readonly string[]): string;
}

/** Modules whose top level runs code, in the order in which it must. Functions go anywhere else. */
export const ORDERED_MODULES = ["shapes", "entries", "constants", "data"] as const;
