import type { Code, Details } from "../diagnostics/catalogue.ts";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import type { Fix } from "../diagnostics/message.ts";
import type { SourceFile, Span } from "../source.ts";
import type { Grammar } from "./grammar/declarations.ts";
import { Marks, type Role } from "./marks.ts";
import type { Range } from "./text/scanner.ts";
import { type Source, sourceOf } from "./text/typography.ts";

/** Abandons a line. It is no `Error`, because a stack trace for each would be slow and useless. */
const REFUSAL = Symbol("refusal");

/** What reading one file gathers besides its tree. */
export class Reader implements Source {
  readonly file: SourceFile;
  readonly wording: string;
  readonly text: string;
  readonly grammar: Grammar;
  readonly marks = new Marks();
  /** By the words as they are typed, so that all uses of a name share its texts. */
  readonly spellings = new Map<string, { readonly text: string; readonly key: string }>();
  diagnostics: Diagnostic[] = [];
  /** How deep the present line has nested, and how many operators its formula has had. */
  depth = 0;
  operators = 0;

  constructor(file: SourceFile, grammar: Grammar) {
    this.grammar = grammar;
    this.file = file;
    ({ wording: this.wording, text: this.text } = sourceOf(file));
  }

  span(start: number, end: number): Span {
    return { file: this.file, start, end };
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  /** As `slice`, but with full-width characters as they were typed. */
  words({ start, end }: Range): string {
    return this.wording.slice(start, end);
  }

  mark(role: Role, start: number, end: number): void {
    this.marks.add(role, start, end);
  }

  /** A `fix` that is only text takes the place of `at`. */
  report<C extends Code>(code: C, at: Range, details: Details<C>, fix?: string | Fix): void {
    const span = this.span(at.start, at.end);
    const extras = { fix: typeof fix === "string" ? { span, replacement: fix } : fix };
    this.diagnostics.push(diagnostic(code, span, details, extras));
  }

  /** Reports, and gives up as far as the nearest `attempt`. */
  refuse<C extends Code>(code: C, at: Range, details: Details<C>, fix?: string | Fix): never {
    this.report(code, at, details, fix);
    throw REFUSAL;
  }

  /** Gives nothing if `read` refuses. */
  attempt<T>(read: () => T): T | undefined {
    const { depth } = this;
    try {
      return read();
    } catch (thrown) {
      if (thrown !== REFUSAL) throw thrown;
      this.depth = depth;
      return undefined;
    }
  }
}
