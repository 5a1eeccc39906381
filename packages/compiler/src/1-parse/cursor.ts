import { NONE } from "../collections.ts";
import type { Span } from "../source.ts";
import type { Grammar } from "./grammar/declarations.ts";
import type { Place } from "./lines/blocks.ts";
import type { Role } from "./marks.ts";
import type { Rule } from "./parser/parser.ts";
import type { Reader } from "./reader.ts";
import { refuseToken } from "./slips.ts";
import type { Line } from "./text/layout.ts";
import { nestingOf, type Range, scanStretch, type Token } from "./text/scanner.ts";

const NOWHERE: Place = { notes: { prose: { push: () => {} } } };

/** What the grammar's rule of this name gives. */
export type Parsed<Name extends keyof Grammar> = Grammar[Name] extends Rule<infer T> ? T : never;

/** A place among the tokens of one line. A phrase is a sign, or keywords such as "at rank". */
export class Cursor {
  readonly reader: Reader;
  readonly tokens: Token[];
  /** The whole line, of which a cursor may have only a part. */
  readonly line: Range;
  index = 0;
  limit: number;
  /** The lines that are indented under it. */
  under: readonly Line[] = NONE;
  place = NOWHERE;
  /** How the line is written, for messages: as they show it, or as forms with `<blanks>`. */
  form: string | readonly string[] = NONE;
  /** In a formula: the keywords of the line that end it, and whether a `where` is open. */
  until: readonly string[] = NONE;
  isFiltering = false;
  isAbandoned = false;
  /** The sign after the name that starts at `signAt`, for which each sort of field asks. */
  sign: ":" | "=" | undefined;
  signAt = -1;

  constructor(reader: Reader, line: Range, tokens = scanStretch(reader, line.start, line.end)) {
    this.reader = reader;
    this.tokens = tokens;
    this.line = line;
    this.limit = tokens.length;
  }

  get done(): boolean {
    return this.index >= this.limit;
  }

  token(ahead = 0): Token | undefined {
    const index = this.index + ahead;
    return index < this.limit ? this.tokens[index] : undefined;
  }

  key(ahead = 0): string {
    const index = this.index + ahead;
    return (index < this.limit && this.tokens[index]?.key) || "";
  }

  /** From here to the end of the line. */
  rest(): Span {
    return this.spanOf(this.limit - this.index);
  }

  /** Starts on a line that is written in one of `forms`. */
  begin(forms: readonly string[]): Span {
    this.form = forms;
    return this.rest();
  }

  /** The next `count` tokens. */
  spanOf(count: number): Span {
    const start = this.offset();
    const last =
      count > 0 && this.index + count <= this.limit && this.tokens[this.index + count - 1];
    return { file: this.reader.file, start, end: last ? last.end : start };
  }

  /** Where the next token starts. */
  offset(): number {
    return (this.index < this.limit ? this.tokens[this.index]?.start : undefined) ?? this.passed();
  }

  /** Where the latest token ended. */
  passed(): number {
    return this.tokens[this.index - 1]?.end ?? this.line.start;
  }

  /** Hands the next `count` tokens to a cursor of their own. */
  split(count: number): Cursor {
    const part = Object.assign(new Cursor(this.reader, this.line, this.tokens), this);
    part.limit = this.index += count;
    return part;
  }

  /** How many tokens `phrase` takes up, if it stands there, and otherwise 0. */
  private measure(phrase: string, ahead: number): number {
    const first = this.key(ahead);
    if (first === phrase) return 1;
    if (phrase[first.length] !== " ") return 0;
    let count = 0;
    for (let at = 0; at < phrase.length; at++) {
      const key = this.key(ahead + count++);
      if (key === "" || !phrase.startsWith(key, at)) return 0;
      at += key.length;
      if (at < phrase.length && phrase[at] !== " ") return 0;
    }
    return count;
  }

  sees(phrase: string, ahead = 0): boolean {
    return this.measure(phrase, ahead) > 0;
  }

  seesAny(phrases: readonly string[], ahead = 0): boolean {
    for (let at = 0; at < phrases.length; at++)
      if (this.measure(phrases[at] ?? "", ahead) > 0) return true;
    return false;
  }

  parse<Name extends keyof Grammar>(rule: Name): Parsed<Name> {
    const { grammar } = this.reader;
    return grammar.parse(grammar[rule] as Rule<Parsed<Name>>, this);
  }

  /** Whether a keyword stands here with which a rule of the grammar can begin. */
  opens(rule: keyof Grammar, ahead = 0): boolean {
    return this.seesAny(this.reader.grammar.openers(rule), ahead);
  }

  /** How far off the first of `phrases` is outside brackets, or else the end of the line. */
  distanceTo(phrases: readonly string[], from = 0): number {
    let depth = 0;
    let ahead = from;
    for (let token = this.token(ahead); token !== undefined; token = this.token(++ahead)) {
      if (depth <= 0 && this.seesAny(phrases, ahead)) break;
      depth += nestingOf(token);
    }
    return ahead;
  }

  has(phrase: string): boolean {
    return this.token(this.distanceTo([phrase])) !== undefined;
  }

  /** How far off the token after the partner of the bracket at `from` is. */
  distancePastBrackets(from: number): number | undefined {
    let depth = 0;
    let ahead = from;
    for (let token = this.token(ahead); token !== undefined; token = this.token(ahead)) {
      depth += nestingOf(token);
      ahead++;
      if (depth <= 0) return ahead;
    }
    return undefined;
  }

  take(role: Role, count = 1): Span {
    const span = this.spanOf(count);
    this.reader.marks.add(role, span.start, span.end);
    this.index += count;
    return span;
  }

  accept(phrase: string, role?: Role): boolean {
    const first = this.token();
    const count = first?.key === phrase ? 1 : this.measure(phrase, 0);
    if (first === undefined || count === 0) return false;
    const isWord = first.kind === "word";
    const usual = isWord ? "keyword" : "punctuation";
    // An operator that is a word is a keyword like any other.
    const shown = role === undefined || (isWord && role === "operator") ? usual : role;
    this.index += count;
    this.reader.marks.add(shown, first.start, this.passed());
    return true;
  }

  expect(phrase: string, role?: Role): void {
    if (this.accept(phrase, role)) return;
    if (phrase === ")") this.refuse('")"');
    this.lack(`"${phrase}"`);
  }

  expectAny<Phrase extends string>(phrases: readonly Phrase[], role?: Role): Phrase {
    const key = this.key();
    for (const phrase of phrases)
      if (phrase.startsWith(key) && this.accept(phrase, role)) return phrase;
    return this.lack(phrases.map((phrase) => `"${phrase}"`).join(" or "));
  }

  /** Refuses the next token, and shows how the line is written. */
  lack(wanted: string): never {
    const { form } = this;
    const shown = (each: string) =>
      each.replace(/\n.*/s, "").replace(/<(.*?)>/g, (_, blank) => blank.toUpperCase());
    return this.refuse(
      wanted,
      typeof form === "string" ? form : form.map(shown).join(", or ") || undefined,
    );
  }

  finish(form?: string): void {
    if (!this.done) this.refuse(undefined, form);
  }

  /** Refuses the next token. Without `wanted`, the line should have ended. */
  refuse(wanted: string | undefined, form?: string): never {
    return refuseToken(this, wanted, form);
  }

  /** Passes over what is left of a broken line. */
  abandon(): void {
    const { marks } = this.reader;
    const read = marks.get(marks.length - 1)?.end ?? 0;
    for (const { kind, start, end } of this.tokens) {
      if (start >= read) this.reader.mark(kind === "quoted" ? "text" : "unread", start, end);
    }
    this.index = this.limit;
    this.isAbandoned = true;
  }
}
