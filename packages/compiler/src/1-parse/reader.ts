import type { Code, Details } from "../diagnostics/catalogue.ts";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import type { Fix } from "../diagnostics/message.ts";
import type { SourceFile, Span } from "../source.ts";
import { DEEPEST } from "./limits.ts";
import { Marks, type Role } from "./marks.ts";
import type { Range } from "./text/scanner.ts";
import { type Source, sourceOf } from "./text/typography.ts";

/** Abandons a line. It is no `Error`, because a stack trace for each would be slow and useless. */
class Refusal {
  readonly diagnostic: Diagnostic;

  constructor(found: Diagnostic) {
    this.diagnostic = found;
  }
}

/** What reading one file gathers besides its tree. */
export class Reader implements Source {
  readonly file: SourceFile;
  readonly text: string;
  readonly marks = new Marks();
  /** By the words as they are typed, so that all uses of a name share its texts. */
  readonly spellings = new Map<string, { readonly text: string; readonly key: string }>();
  diagnostics: Diagnostic[] = [];
  /** How deep the present line has nested, and how many operators its formula has had. */
  depth = 0;
  operators = 0;

  constructor(file: SourceFile) {
    this.file = file;
    this.text = sourceOf(file).text;
  }

  span(start: number, end: number): Span {
    return { file: this.file, start, end };
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  mark(role: Role, start: number, end: number): void {
    if (start < end) this.marks.add(role, start, end);
  }

  fix({ start, end }: Range, replacement: string): Fix {
    return { span: this.span(start, end), replacement };
  }

  report<C extends Code>(code: C, at: Range, details: Details<C>, fix?: Fix): void {
    this.diagnostics.push(diagnostic(code, this.span(at.start, at.end), details, fix && { fix }));
  }

  /** Gives up as far as the nearest `attempt`. */
  refuse<C extends Code>(code: C, at: Range, details: Details<C>, fix?: Fix): never {
    throw new Refusal(diagnostic(code, this.span(at.start, at.end), details, fix && { fix }));
  }

  /** Reports a refusal inside `read`, and then gives nothing. */
  attempt<T>(read: () => T): T | undefined {
    const { depth } = this;
    try {
      return read();
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.diagnostics.push(thrown.diagnostic);
      this.depth = depth;
      return undefined;
    }
  }

  /** Runs `read` and keeps what it reports apart from the file's diagnostics. */
  apart<T>(read: () => T): { result: T; diagnostics: Diagnostic[] } {
    const outer = this.diagnostics;
    const diagnostics: Diagnostic[] = [];
    this.diagnostics = diagnostics;
    try {
      return { result: read(), diagnostics };
    } finally {
      this.diagnostics = outer;
    }
  }

  nested<T>(at: Range, read: () => T): T {
    if (++this.depth > DEEPEST) this.refuse("nested-too-deep", at, { limit: DEEPEST });
    const result = read();
    this.depth--;
    return result;
  }
}
