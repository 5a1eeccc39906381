/**
 * Groups a formula's words into names and keywords. Which is which depends only on whether a value
 * or an operator is due, so the grammar needs one token of lookahead and no declared names.
 */
import type { TokenType } from "chevrotain";
import type { Cursor } from "../cursor.ts";
import { MOST_OPERATORS } from "../limits.ts";
import type { Role } from "../marks.ts";
import { readBracketed, readName, seesBrackets } from "../names.ts";
import { refuseUnclosed } from "../slips.ts";
import type { Formula, Name, Reference } from "../syntax.ts";
import type { Token } from "../text/scanner.ts";
import { constantNamed, endsName, mayBeginName } from "../text/words.ts";
import { readDice, readNumber, readQuoted } from "./literals.ts";
import * as T from "./vocabulary.ts";

/** After a number, dice or `)`, a word is a unit. */
type Due = "value" | "operator" | "operator or unit" | "nothing";

const INFIXES = new Set("or and is has per < <= > >= + - * /".split(" "));
const NO_SEPARATORS: readonly string[] = [];

/** Reads up to the end of the line, one of `separators`, or the first token that fits nowhere. */
export function readPhrases(cursor: Cursor, separators: readonly string[]): T.Phrase[] {
  return new Phrasing(cursor, separators).read();
}

class Phrasing {
  private readonly cursor: Cursor;
  private readonly outerSeparators: readonly string[];
  private readonly phrases: T.Phrase[] = [];
  private readonly open: Token[] = [];
  /** By depth of brackets: whether a `then` there would add a second sort key. */
  private readonly sorting: boolean[] = [];
  /** The index of the first token of the phrase being read. */
  private first = 0;

  constructor(cursor: Cursor, separators: readonly string[]) {
    this.cursor = cursor;
    this.outerSeparators = separators;
  }

  private get separators(): readonly string[] {
    return this.open.length === 0 ? this.outerSeparators : NO_SEPARATORS;
  }

  read(): T.Phrase[] {
    const { cursor } = this;
    let due: Due = "value";
    for (let token = cursor.token(); token !== undefined; token = cursor.token()) {
      this.first = cursor.index;
      if (due !== "value" && cursor.seesAny(this.separators)) break;
      due = due === "value" ? this.value(token) : this.operator(token, due);
      if (due === "nothing") return this.phrases;
    }
    const unclosed = this.open.pop();
    return unclosed === undefined ? this.phrases : refuseUnclosed(cursor, unclosed);
  }

  /** Ends a phrase at the cursor. */
  private add(tokenType: TokenType, due: Due, payload?: unknown): Due {
    const { cursor, first } = this;
    this.phrases.push({
      image: "",
      startOffset: cursor.tokens[first]?.start ?? 0,
      endOffset: cursor.passed(),
      tokenType,
      tokenTypeIdx: tokenType.tokenTypeIdx ?? 0,
      payload,
      index: first,
    });
    return due;
  }

  private countOperator(): void {
    const { cursor } = this;
    if (++cursor.reader.operators <= MOST_OPERATORS) return;
    cursor.reader.refuse("chain-too-long", cursor.spanOf(1), {
      limit: MOST_OPERATORS,
      of: "operator",
    });
  }

  /** Takes an operator of `length` tokens, which a value must follow. */
  private joiner(tokenType: TokenType, role: Role, length: number, operator?: string): Due {
    this.countOperator();
    this.cursor.take(role, length);
    return this.add(tokenType, "value", operator);
  }

  private value(token: Token): Due {
    const { cursor } = this;
    switch (token.kind) {
      case "number":
        return this.add(T.Atom, "operator or unit", readNumber(cursor));
      case "dice":
        return this.add(T.Atom, "operator or unit", readDice(cursor));
      case "quoted":
        return this.add(T.Atom, "operator", readQuoted(cursor));
      case "bracketed":
        return this.reference();
      case "word":
        return this.valueWord(token);
    }
    switch (token.key) {
      case "[":
      case "{":
        return this.reference();
      case "-":
        return this.joiner(T.Prefix, "prefix", 1, "-");
      case "+":
        // Rulebooks write a bonus as +2.
        if (cursor.token(1)?.start !== token.end) return this.add(T.Stray, "nothing");
        cursor.take("prefix");
        return "value";
      case ")":
        if (this.phrases.at(-1)?.tokenType !== T.Open) return this.add(T.Stray, "nothing");
    }
    return this.bracket(token);
  }

  private valueWord({ key, start }: Token): Due {
    const { cursor } = this;
    const next = cursor.key(1);
    switch (key) {
      case "if":
        this.sorting[this.open.length] = false;
        return this.joiner(T.If, "prefix", 1);
      case "not":
      case "twice":
        return this.joiner(T.Prefix, "prefix", 1, key);
      case "roll":
        if (next === "each") return this.joiner(T.Prefix, "prefix", 2, "roll each");
        return next === "on" ? this.named("roll on", 2) : this.joiner(T.Prefix, "prefix", 1, key);
      case "all":
      case "new":
        return this.named(key, 1);
      case "my":
      case "its": {
        cursor.take("prefix");
        const name = this.name("name");
        const span = cursor.reader.span(start, cursor.passed());
        return this.add(T.Named, "operator", {
          is: "name",
          span,
          name,
          prefix: key,
        } satisfies Reference);
      }
      case "half":
        if (next === "of") return this.joiner(T.Prefix, "prefix", 2, "half of");
        break;
      case "as":
        if (next === "before")
          return this.atom({ is: "as before", span: cursor.take("constant", 2) });
        break;
      case "chance":
      case "average":
        if (cursor.index === 1 && cursor.tokens[0]?.key === "expect" && cursor.sees("of (", 1)) {
          return this.joiner(T.Statistic, "keyword", 2, `${key} of`);
        }
    }
    if (!mayBeginName(key, next)) return this.add(T.Stray, "nothing");
    const constant = constantNamed(key);
    if (constant === undefined || this.continuesName(1)) return this.reference();
    return this.atom({ is: constant, span: cursor.take("constant") });
  }

  private continuesName(ahead: number): boolean {
    const { cursor } = this;
    return (
      cursor.token(ahead)?.kind === "word" &&
      !endsName(cursor.key(ahead), cursor.key(ahead + 1)) &&
      !cursor.seesAny(this.separators, ahead)
    );
  }

  private name(role: Role): Name {
    return readName(this.cursor, this.separators, role);
  }

  private atom(formula: Formula): Due {
    return this.add(T.Atom, "operator", formula);
  }

  private named(is: "all" | "new" | "roll on", length: number): Due {
    const { cursor } = this;
    const { start } = cursor.take("prefix", length);
    const name = this.name("name");
    return this.atom({ is, span: cursor.reader.span(start, cursor.passed()), name });
  }

  private reference(): Due {
    const { cursor } = this;
    if (!seesBrackets(cursor)) {
      const name = this.name("name");
      return this.add(T.Named, "operator", {
        is: "name",
        span: name.span,
        name,
      } satisfies Reference);
    }
    const { start } = cursor.spanOf(1);
    const qualified = readBracketed(cursor, "name", true);
    const span = cursor.reader.span(start, cursor.passed());
    return this.add(T.Named, "operator", { is: "name", span, ...qualified } satisfies Reference);
  }

  private bracket(token: Token): Due {
    if (token.key === "(") {
      this.sorting[this.open.push(token)] = false;
      this.cursor.take("punctuation");
      return this.add(T.Open, "value");
    }
    if (token.key !== ")" || this.open.pop() === undefined) return this.add(T.Stray, "nothing");
    this.cursor.take("punctuation");
    return this.add(T.Close, "operator or unit");
  }

  private operator(token: Token, due: Due): Due {
    const { cursor } = this;
    const { key } = token;
    const next = cursor.key(1);
    if (key === "is" && next === "not") return this.joiner(T.Infix, "keyword", 2, "is not");
    if (INFIXES.has(key)) {
      return this.joiner(T.Infix, token.kind === "word" ? "keyword" : "operator", 1, key);
    }
    switch (key) {
      case "'s":
        this.countOperator();
        cursor.take("punctuation");
        return this.add(T.Field, "operator", this.name("name"));
      case ",":
        if (this.splitsThousands(token)) return this.add(T.Stray, "nothing");
        cursor.take("punctuation");
        return this.add(T.Comma, "value");
      case "%":
        this.countOperator();
        cursor.take("punctuation");
        return cursor.accept("of")
          ? this.add(T.PercentOf, "value")
          : this.add(T.Percent, "operator");
      case "where":
        return this.joiner(T.Where, "keyword", 1);
      case "sorted":
        if (next === "by") return this.sortOrder(T.SortedBy, 2);
        break;
      case "then":
        if (this.sorting[this.open.length] && isOrder(next)) return this.sortOrder(T.ThenBy, 1);
        cursor.take("keyword");
        return this.add(T.Then, "value");
      case "else":
        if (next === "if") return this.joiner(T.ElseIf, "keyword", 2);
        cursor.take("keyword");
        return this.add(T.Else, "value");
    }
    if (due === "operator or unit" && (token.kind === "word" || token.kind === "bracketed")) {
      return this.add(T.Unit, "operator", this.name("unit"));
    }
    return this.bracket(token);
  }

  /** `max(x, 1,000)` would otherwise pass as three numbers. */
  private splitsThousands({ start }: Token): boolean {
    return /^\d,0\d\d/.test(this.cursor.reader.text.slice(start - 1, start + 4));
  }

  private sortOrder(tokenType: TokenType, length: number): Due {
    const { cursor } = this;
    cursor.take("keyword", length);
    const order = cursor.key();
    if (!isOrder(order)) cursor.refuse('"highest" or "lowest"', "LIST sorted by highest its speed");
    this.sorting[this.open.length] = true;
    return this.joiner(tokenType, "keyword", 1, order);
  }
}

function isOrder(word: string): boolean {
  return word === "highest" || word === "lowest";
}
