import { nameKey } from "../1-parse/index.ts";
import type { Member, Name, Statement, Value } from "../1-parse/syntax.ts";
import type { FamilyBinding } from "../2-layer/layered.ts";
import type { Code, Details } from "../diagnostics/catalogue.ts";
import { type Diagnostic, diagnostic, type Extras } from "../diagnostics/diagnostic.ts";
import { shortened } from "../diagnostics/messages/check/words.ts";
import { type Span, textOf } from "../source.ts";
import type { Expression, Local } from "./code.ts";
import type { Action, Declared, Lookup, Named, Type } from "./program.ts";
import type { EncounterSymbol } from "./symbols/encounter.ts";
import type { Game } from "./symbols/game.ts";
import type { FunctionSymbol } from "./symbols/globals.ts";
import type { EntrySymbol, KindSymbol } from "./symbols/kinds.ts";
import { unknownType } from "./types.ts";

/** A name of a `one of`. Equal words are one thing, wherever they are offered. */
export interface Word {
  readonly is: "word";
  readonly name: string;
}

export interface Column {
  readonly is: "column";
  readonly name: string;
  readonly lookup: Lookup;
}

export interface Reference {
  readonly span: Span;
  readonly target: Declared | Word | Column;
  /** It stands in a `loose` list, which can do without it. */
  readonly isLoose?: boolean;
}

/** What checking one formula or body turned up. It counts only once the game accepts it. */
export class Findings {
  readonly diagnostics: Diagnostic[] = [];
  readonly references: Reference[] = [];

  /** Checks that read other definitions, and so wait until no type is being inferred. */
  readonly postponed: (() => Diagnostic | undefined)[] = [];
  /** The names that were looked for in the holder, whether it had them or not. */
  readonly askedOfHolder: Name[] = [];
  usesHolder = false;

  get failed(): boolean {
    return this.diagnostics.length > 0;
  }

  absorb(other: Findings): void {
    for (const found of other.diagnostics) this.diagnostics.push(found);
    for (const reference of other.references) this.references.push(reference);

    for (const check of other.postponed) this.postponed.push(check);
    for (const name of other.askedOfHolder) this.askedOfHolder.push(name);
    this.usesHolder ||= other.usesHolder;
  }
}

/**
 * What a formula may do, from least to most: a `constant` reads no sheet, a `field` reads sheets,
 * a `start`ing value also makes them, a `test` reads the fight, and an `action` rolls.
 */
export type Mode = "constant" | "field" | "start" | "test" | "action";

export interface Locals {
  readonly key: string;
  readonly local: Local;
  readonly outer: Locals | undefined;
  /** Every key bound anywhere in this body, which spares most searches. */
  readonly keys: Set<string>;
}

/** The action, hook or example that a statement stands in. */
export interface Body {
  readonly is: "action" | "before" | "after" | "other" | "example";
  readonly action?: Action | undefined;
  /** It is a hook on the action of another sheet than its holder. */
  readonly isAnothers?: boolean;
  /** The parameters, which are all that `do as before` sees. */
  readonly locals: Locals | undefined;
  /** For each `let` of `none`, `list()` or 0: the type that later lines show it to have. */
  readonly openLets: Map<Span, Type | undefined>;
  readonly last: Statement | undefined;
}

export interface Scope {
  readonly game: Game;
  readonly findings: Findings;
  readonly mode: Mode;
  /** The kind or sheet of `this`. */
  readonly self: KindSymbol | undefined;
  /** Set where `this` is known and bare, as in an entry's prose. */
  readonly entry: EntrySymbol | undefined;
  /** The sheet of `me`. In a sheet's own lines it is `self`. */
  readonly holder: KindSymbol | undefined;
  readonly encounter: EncounterSymbol | undefined;
  readonly binding: FamilyBinding | undefined;
  readonly locals: Locals | undefined;
  readonly it: Local | undefined;
  /** The paths of the optionals that a test has shown to be there. */
  readonly present: readonly string[];
  /** Examples and queries read optionals untested, and fail as they run if one is none. */
  readonly trusting: boolean;
  /** False where messages are thrown away unread, so that no near name is sought for them. */
  readonly suggests: boolean;
  readonly body: Body | undefined;
  /** Reads the earlier value that `as before` stands for, by the type of its field. */
  readonly readEarlier: ((value: Value, scope: Scope) => Expression) | undefined;
  /** In a `when`: the field or action of the line under it. */
  readonly guarded: Named | undefined;
  /** The function whose type is being inferred, and what its calls to itself are taken to give. */
  readonly recursion: Recursion | undefined;
}

export interface Recursion {
  readonly function: FunctionSymbol;
  readonly type: Type;
  met: boolean;
}

export function openScope(game: Game, mode: Mode, settings: Partial<Scope> = {}): Scope {
  return {
    game,
    findings: new Findings(),
    mode,
    self: settings.self,
    entry: settings.entry,
    holder: settings.holder,
    encounter: settings.encounter,
    binding: settings.binding,
    locals: settings.locals,
    it: undefined,
    present: settings.present ?? [],
    trusting: settings.trusting ?? false,
    suggests: settings.suggests ?? true,
    body: undefined,
    readEarlier: settings.readEarlier,
    guarded: undefined,
    recursion: settings.recursion,
  };
}

/** The same scope, for a reading that may be thrown away. */
export function trial(scope: Scope): Scope {
  return { ...scope, findings: new Findings() };
}

export function newLocal({ text, span }: Pick<Name, "text" | "span">, type: Type): Local {
  return { is: "local", name: text, type, span };
}

export function bindAs(key: string, local: Local, outer: Locals | undefined): Locals {
  return { key, local, outer, keys: (outer?.keys ?? new Set<string>()).add(key) };
}

export function bindLocals(locals: readonly Local[], outer?: Locals): Locals | undefined {
  return locals.reduce((bound, local) => bindAs(nameKey(local.name), local, bound), outer);
}

export function withLocal(scope: Scope, local: Local): Scope {
  return { ...scope, locals: bindLocals([local], scope.locals) };
}

export function findLocal(scope: Scope, key: string): Local | undefined {
  if (!scope.locals?.keys.has(key)) return undefined;
  for (let at: Locals | undefined = scope.locals; at !== undefined; at = at.outer) {
    if (at.key === key) return at.local;
  }
  return undefined;
}

export function localsOf(scope: Scope): Local[] {
  const found: Local[] = [];
  for (let at = scope.locals; at !== undefined; at = at.outer) found.push(at.local);
  return found;
}

export function refer(
  scope: Scope,
  { span }: Pick<Name, "span">,
  target: Reference["target"],
): void {
  if (scope.game.refers) scope.findings.references.push({ span, target });
}

export function unknown(span: Span): Expression {
  return { is: "unknown", type: unknownType, span };
}

/** Gives a stand-in that causes no further errors. */
export function report<C extends Code>(
  scope: Scope,
  code: C,
  span: Span,
  details: Details<C>,
  extras?: Extras,
): Expression {
  scope.findings.diagnostics.push(diagnostic(code, span, details, extras));
  return unknown(span);
}

/** The designer's own words, short enough for a sentence. */
export function wordsOf({ span }: { readonly span: Span }): string {
  return shortened(textOf(span));
}

export function reportMisplaced(member: Member, place: string, scope: Scope): void {
  const line =
    member.is === "hook"
      ? member.trigger.on
      : member.is === "when" && member.each
        ? "among"
        : member.is;
  report(scope, "line-out-of-place", member.span, { line, place });
}

/** The kind or sheet of an entry or sheet. The checker's kinds are all symbols. */
export function kindOf(type: Type): KindSymbol | undefined {
  return type.is === "entry" || type.is === "sheet" ? (type.kind as KindSymbol) : undefined;
}
