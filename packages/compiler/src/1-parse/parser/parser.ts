/**
 * What the rules of `grammar/` are written with, besides chevrotain's `RULE`, `SUBRULE`, `OR`, `OPTION`
 * and `MANY`. Chevrotain first runs each rule on dummies to record it, so a rule looks into what it
 * has read only inside `ACTION`, `given` or `mind`.
 */
import { EmbeddedActionsParser, EOF, type IOrAlt, type ParserMethod } from "chevrotain";
import { compact, NONE, remembered } from "../../collections.ts";
import type { Span } from "../../source.ts";
import type { Cursor } from "../cursor.ts";
import type { Role } from "../marks.ts";
import type { Formula } from "../syntax.ts";
import { openingsOf, type Test, TextLookahead, type Token, token } from "./lookahead.ts";
import { Remarks } from "./pieces.ts";

export type Rule<T> = ParserMethod<[], T>;

/** A node is called after its rule, unless it gives an `is` of its own. */
type Node<Is, Fields> = { readonly span: Span } & (Fields extends { is: string }
  ? Fields
  : Fields & { readonly is: Is });

/** What the hand-written lexer reads as a whole, such as a name, or the lines under this one. */
export interface Piece<T> extends Token {
  readonly read: (cursor: Cursor, until: readonly string[]) => T;
}

type Way<T> = Rule<T> | Piece<T>;

/** Chevrotain tells a rule's productions apart by number, and leaves these to helpers. */
const LIST = 10;
const UNLESS = 11;
const FIRST_FREE = 12;

/** Adds to the fields, since copying objects of so many shapes is slow. */
function named(fields: { is?: string; span?: Span }, is: string, span: Span): never {
  fields.is ??= is;
  fields.span = span;
  return fields as never;
}

const isClosing: Test = (cursor) => cursor.key() === ")";

export abstract class Parser extends EmbeddedActionsParser {
  cursor!: Cursor;
  /** By the name of a line's rule: how it is written, with `<blanks>`. */
  readonly forms = new Map<string, readonly string[]>();
  private readonly keywords = new Map<string, Token>();
  private readonly openings = new Map<string, readonly string[]>();
  private readonly waysOf = new Map<Way<unknown>, () => readonly Way<unknown>[]>();
  private recorded = 0;

  constructor({ validate }: { validate: boolean }) {
    const lookaheadStrategy = new TextLookahead({ maxLookahead: 1 });
    super([EOF], { lookaheadStrategy, skipValidations: !validate });
  }

  /** Runs a rule, perhaps in the middle of another, as for a `{hole}` or an indented line. */
  parse<T>(rule: Rule<T>, cursor: Cursor): T {
    const outer = this.cursor;
    this.cursor = cursor;
    try {
      return this.SUBRULE(rule);
    } finally {
      this.cursor = outer;
    }
  }

  /** The keywords with which a rule can begin. */
  openers(name: keyof this & string): readonly string[] {
    return remembered(this.openings, name, () => {
      const openings = openingsOf(this.getGAstProductions()[name]?.definition ?? []);
      return [...new Set(openings.flatMap(({ phrase }) => phrase ?? []))];
    });
  }

  /** Chevrotain asks this to see that a repetition gets somewhere. */
  protected getLexerPosition(): number {
    return this.cursor.index;
  }

  /** Chevrotain would delete its ninety recording methods, and V8 rebuild the parser after each. */
  protected disableRecording(): void {
    this.RECORDING_PHASE = false;
    const usual = Object.getPrototypeOf(this);
    for (const name of Object.keys(this))
      if (name in usual && !name.startsWith("cst")) Reflect.set(this, name, usual[name]);
  }

  // Rules

  /** A sort of line. Editors offer its forms, and a message shows them if a keyword is missing. */
  protected line<const Is extends string, const Fields extends object>(
    is: Is,
    written: string | readonly string[],
    read: () => Fields,
  ): Rule<Node<Is, Fields>> {
    const forms = typeof written === "string" ? [written] : written;
    this.forms.set(`${is} line`, forms);
    return this.RULE(`${is} line`, () => {
      const span = this.RECORDING_PHASE ? undefined : this.cursor.begin(forms);
      return span ? named(read(), is, span) : (read() as never);
    });
  }

  /** A part of a line. One that follows a value, as `'s speed` does, is handed that value. */
  protected part<const Is extends string, const Fields extends object>(
    is: Is,
    read: (value: Formula) => Fields,
  ): ParserMethod<[value?: Formula], Node<Is, Fields>> {
    return this.RULE(`${is} part`, (value?: Formula) => {
      if (this.RECORDING_PHASE) return read(value as Formula) as never;
      const { cursor } = this;
      const start = value?.span.start ?? cursor.offset();
      return named(read(value as Formula), is, cursor.reader.span(start, cursor.passed()));
    });
  }

  /** From the start of `first` to here. The commonest nodes are made with it, as `part` costs more. */
  protected since(first: { readonly span: Span }): Span {
    if (this.RECORDING_PHASE) return undefined as never;
    return this.cursor.reader.span(first.span.start, this.cursor.passed());
  }

  /** The first of some rules or pieces that fits. A busy rule saves a call with `decide`. */
  protected choice<T>(
    name: string,
    rules: () => readonly Way<NoInfer<T>>[],
  ): ParserMethod<[value?: Formula], T> & { decide(): T } {
    let alternatives: IOrAlt<T>[] | undefined;
    // A choice among choices is made in one step.
    const flattened = (each: Way<T>): Way<T>[] =>
      (this.waysOf.get(each)?.() as Way<T>[] | undefined)?.flatMap(flattened) ?? [each];
    const handed = { ARGS: [undefined] as [Formula | undefined] };
    const decide = (value?: Formula): T => {
      alternatives ??= rules()
        .flatMap(flattened)
        .map((way) => ({
          ALT: "read" in way ? () => this.read(way) : () => this.SUBRULE(way, handed as never),
        }));
      handed.ARGS[0] = value;
      return this.OR(alternatives);
    };
    const choice = Object.assign(this.RULE(name, decide), { decide });
    this.waysOf.set(choice, rules);
    return choice;
  }

  // Terminals

  /** A sign, or keywords such as "at rank". */
  protected word(phrase: string, role?: Role): this {
    if (!this.RECORDING_PHASE) this.cursor.expect(phrase, role);
    else this.record(remembered(this.keywords, phrase, () => token(phrase, { phrases: [phrase] })));
    return this;
  }

  /** The first of `phrases` that stands here. */
  protected oneOf<const Phrase extends string>(phrases: readonly Phrase[], role?: Role): Phrase {
    if (!this.RECORDING_PHASE) return this.cursor.expectAny(phrases, role);
    return this.record(token(phrases.join(" | "), { phrases }));
  }

  /** A name goes on until one of `until`, if nothing else ends it. */
  protected read<T>(piece: Piece<T>, ...until: string[]): T {
    return this.RECORDING_PHASE ? this.record(piece) : piece.read(this.cursor, until);
  }

  /** Opens a rule or an option that is taken only if `test` holds, whichever rule decides that. */
  protected given(test: Test): this {
    if (this.RECORDING_PHASE) this.record(token("Given", { sees: test, isTest: true }));
    return this;
  }

  protected freeNumber(): number {
    return this.RECORDING_PHASE ? FIRST_FREE + (this.recorded++ % 200) : 0;
  }

  private record(terminal: Token): never {
    return this.consume(this.freeNumber(), terminal) as never;
  }

  // Shorthands

  /** `OR`, of plain functions. A rule can have one of the two. */
  protected either<T>(...ways: (() => T)[]): T;
  protected either<Ways extends (() => unknown)[]>(...ways: Ways): ReturnType<Ways[number]>;
  protected either(...ways: (() => unknown)[]): unknown {
    return this.OR(ways.map((ALT) => ({ ALT })));
  }

  /** One or more, with commas between. */
  protected list<T>(item: () => T, isComma?: Test): readonly T[] {
    const items = [item()];
    this.many(LIST, () => {
      (isComma ? this.given(isComma) : this).word(",");
      items.push(this.RECORDING_PHASE ? (items[0] as T) : item());
    });
    return compact(items);
  }

  /** None or more in round brackets. */
  protected bracketedList<T>(item: () => T, isComma?: Test): readonly T[] {
    const items = this.word("(").unless(isClosing, () => this.list(item, isComma));
    return this.ending(items ?? NONE, ")");
  }

  /** What has been read, once `phrase` has followed it. */
  protected ending<const T>(read: T, phrase: string, role?: Role): T {
    this.word(phrase, role);
    return read;
  }

  /** Required, but where `test` holds. */
  protected unless<T>(test: Test, read: () => T): T | undefined {
    return this.or(UNLESS, [{ ALT: () => void this.given(test) }, { ALT: read }]);
  }

  // What takes up no text

  /** Looks out for a slip that deserves a message of its own, or notes where the line stands. */
  protected mind(look: (cursor: Cursor) => void): this {
    if (!this.RECORDING_PHASE) look(this.cursor);
    return this;
  }

  /** From here on, messages show this in place of the line's forms. */
  protected hint(form: string): this {
    if (!this.RECORDING_PHASE) this.cursor.form = form;
    return this;
  }

  /** Nothing may follow on the line. If something does, the message shows `form`. */
  protected end(form?: string): this {
    if (!this.RECORDING_PHASE) this.cursor.finish(form);
    return this;
  }

  /** Like `end`, for a line that declares nothing: prose under it goes to what it stands in. */
  protected alone<T extends object>(node: T): T {
    this.end().read(Remarks);
    return node;
  }
}
