import type { Span } from "../source.ts";
import type { Role } from "./marks.ts";
import type { Reader } from "./reader.ts";
import { refuseToken } from "./slips.ts";
import { nestingOf, type Range, type Token } from "./text/scanner.ts";

/** A place among the tokens of one line. A phrase is a sign, or keywords such as "at rank". */
export class Cursor {
  readonly reader: Reader;
  readonly tokens: readonly Token[];
  readonly limit: number;
  /** Where the line is, for when it has no tokens. */
  private readonly range: Range;
  index: number;

  constructor(reader: Reader, tokens: readonly Token[], range: Range, index = 0, limit?: number) {
    this.reader = reader;
    this.tokens = tokens;
    this.range = range;
    this.index = index;
    this.limit = limit ?? tokens.length;
  }

  get done(): boolean {
    return this.index >= this.limit;
  }

  token(ahead = 0): Token | undefined {
    const index = this.index + ahead;
    return index < this.limit ? this.tokens[index] : undefined;
  }

  key(ahead = 0): string {
    return this.token(ahead)?.key ?? "";
  }

  /** From here to the end of the line. */
  rest(): Span {
    return this.spanOf(this.limit - this.index);
  }

  /** The next `count` tokens. */
  spanOf(count: number): Span {
    const start = this.token()?.start ?? this.passed();
    return this.reader.span(start, count > 0 ? (this.token(count - 1)?.end ?? start) : start);
  }

  /** Where the latest token ended. */
  passed(): number {
    return this.tokens[this.index - 1]?.end ?? this.range.start;
  }

  /** Hands the next `count` tokens to a cursor of their own. */
  split(count: number): Cursor {
    this.index += count;
    return new Cursor(this.reader, this.tokens, this.range, this.index - count, this.index);
  }

  /** How many tokens `phrase` takes up, if it stands there, and otherwise 0. */
  private measure(phrase: string, ahead: number): number {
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
    return phrases.length > 0 && phrases.some((phrase) => this.sees(phrase, ahead));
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
    this.reader.mark(role, span.start, span.end);
    this.index += count;
    return span;
  }

  accept(phrase: string, role?: Role): boolean {
    const count = this.measure(phrase, 0);
    if (count === 0) return false;
    this.take(role ?? (this.token()?.kind === "word" ? "keyword" : "punctuation"), count);
    return true;
  }

  /** `form` shows how the whole line is written. */
  expect(phrase: string, form?: string): void {
    if (!this.accept(phrase)) this.refuse(`"${phrase}"`, form);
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
  }

  /** One or more of something, with commas between. */
  list<T>(item: () => T): T[] {
    const items = [item()];
    while (this.accept(",")) items.push(item());
    return items;
  }
}
