import {
  EmbeddedActionsParser,
  type IOrAlt,
  type IParserErrorMessageProvider,
  type IToken,
} from "chevrotain";
import { compact } from "../../collections.ts";
import { type Span, spanning } from "../../source.ts";
import { DEEPEST } from "../limits.ts";
import type { Reader } from "../reader.ts";
import type { BinaryOperator, Formula, Reference, SortKey, UnaryOperator } from "../syntax.ts";
import * as T from "./vocabulary.ts";

/** How tightly each operator binds: the table of formulas in the language guide. */
const LOOSEST = 0;
const LIST = 5;
const TIGHTEST = 9;
const INFIX: Record<BinaryOperator, number> = {
  or: 1,
  and: 2,
  ...{ is: 4, "is not": 4, "<": 4, "<=": 4, ">": 4, ">=": 4, has: 4 },
  ...{ "+": 7, "-": 7 },
  ...{ "*": 8, "/": 8, per: 8 },
};
const PREFIX: Record<UnaryOperator, number> = {
  not: 3,
  ...{ roll: 6, "roll each": 6 },
  ...{ "-": TIGHTEST, "half of": TIGHTEST, twice: TIGHTEST },
};

/** Each message says only what was wanted; the sentence around it is the catalogue's. */
const errorMessageProvider: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.LABEL ?? "",
  buildNoViableAltMessage: () => "a value",
  buildEarlyExitMessage: () => "a value",
  buildNotAllInputParsedMessage: () => "",
};

interface Branch {
  readonly keyword: IToken;
  readonly condition: Formula;
  readonly whenTrue: Formula;
}

interface Arguments {
  readonly values: readonly Formula[];
  readonly close: IToken;
}

/** Chevrotain first runs each rule on dummies to record it, and skips only what is in an `ACTION`. */
export class FormulaGrammar extends EmbeddedActionsParser {
  private reader!: Reader;
  private depth = 0;
  /** In the condition of a `where`, which the next `where` or `sorted by` ends. */
  private filtering = false;

  constructor({ validate }: { validate: boolean }) {
    super(T.vocabulary, { maxLookahead: 1, skipValidations: !validate, errorMessageProvider });
    this.performSelfAnalysis();
  }

  /** The result means nothing if there are `errors`. */
  read(reader: Reader, phrases: T.Phrase[]): Formula {
    this.input = phrases;
    this.reader = reader;
    this.depth = reader.depth;
    this.filtering = false;
    return this.formula(LOOSEST);
  }

  private spanOf({ startOffset, endOffset = startOffset }: IToken): Span {
    return this.reader.span(startOffset, endOffset);
  }

  private binding({ tokenType, payload }: IToken): number {
    if (tokenType === T.Infix) return INFIX[payload as BinaryOperator];
    return this.filtering ? LOOSEST : LIST;
  }

  /** Takes operators for as long as they bind more tightly than `floor`. */
  private readonly formula = this.RULE("formula", (floor: number): Formula => {
    let left = this.SUBRULE(this.operand);
    this.MANY({
      GATE: () => this.binding(this.LA(1)) > floor,
      DEF: () => {
        left = this.OR([
          { ALT: () => this.SUBRULE(this.binary, { ARGS: [left] }) },
          { ALT: () => this.SUBRULE(this.filter, { ARGS: [left] }) },
          { ALT: () => this.SUBRULE(this.sort, { ARGS: [left] }) },
        ]);
      },
    });
    return left;
  });

  private readonly binary = this.RULE("binary", (left: Formula): Formula => {
    const operator: BinaryOperator = this.CONSUME(T.Infix).payload;
    const right = this.SUBRULE(this.formula, { ARGS: [INFIX[operator]] });
    const span = this.ACTION(() => spanning(left.span, right.span));
    return { is: "binary", span, operator, left, right };
  });

  private readonly filter = this.RULE("filter", (list: Formula): Formula => {
    this.CONSUME(T.Where);
    this.filtering = true;
    const condition = this.SUBRULE(this.formula, { ARGS: [LOOSEST] });
    this.filtering = false;
    const span = this.ACTION(() => spanning(list.span, condition.span));
    return { is: "where", span, list, condition };
  });

  private readonly sort = this.RULE("sort", (list: Formula): Formula => {
    const order = this.CONSUME(T.SortedBy).payload;
    let key = this.SUBRULE(this.formula, { ARGS: [LIST] });
    const keys: SortKey[] = [{ order, key }];
    this.MANY(() => {
      const order = this.CONSUME(T.ThenBy).payload;
      key = this.SUBRULE1(this.formula, { ARGS: [LIST] });
      keys.push({ order, key });
    });
    return { is: "sorted", span: this.ACTION(() => spanning(list.span, key.span)), list, keys };
  });

  private readonly operands: IOrAlt<Formula>[] = [
    { ALT: () => this.SUBRULE(this.term) },
    { ALT: () => this.SUBRULE(this.unary) },
    { ALT: () => this.SUBRULE(this.conditional) },
  ];

  private readonly operand = this.RULE("operand", (): Formula => {
    if (!this.RECORDING_PHASE && this.depth++ > DEEPEST) {
      this.reader.refuse("nested-too-deep", this.spanOf(this.LA(0)), { limit: DEEPEST });
    }
    const operand = this.OR(this.operands);
    this.depth--;
    return operand;
  });

  private readonly unary = this.RULE("unary", (): Formula => {
    const prefix = this.CONSUME(T.Prefix);
    const operator: UnaryOperator = prefix.payload;
    const operand = this.SUBRULE(this.formula, { ARGS: [PREFIX[operator]] });
    const span = this.ACTION(() => spanning(this.spanOf(prefix), operand.span));
    return { is: "unary", span, operator, operand };
  });

  /** A chain of `else if` is read by a loop, so that its length does not count as nesting. */
  private readonly conditional = this.RULE("conditional", (): Formula => {
    const branches = [this.SUBRULE(this.branch, { ARGS: [this.CONSUME(T.If)] })];
    this.MANY(() => branches.push(this.SUBRULE1(this.branch, { ARGS: [this.CONSUME(T.ElseIf)] })));
    this.CONSUME(T.Else);
    const otherwise = this.SUBRULE(this.formula, { ARGS: [LOOSEST] });
    return this.ACTION(() =>
      branches.reduceRight((whenFalse: Formula, { keyword, condition, whenTrue }): Formula => {
        const span = spanning(this.spanOf(keyword), otherwise.span);
        return { is: "if", span, condition, whenTrue, whenFalse };
      }, otherwise),
    );
  });

  private readonly branch = this.RULE("branch", (keyword: IToken): Branch => {
    const condition = this.SUBRULE(this.enclosed);
    this.CONSUME(T.Then);
    return { keyword, condition, whenTrue: this.SUBRULE1(this.enclosed) };
  });

  /** A whole formula between two signs or words that leave no doubt where it ends. */
  private readonly enclosed = this.RULE("enclosed", (): Formula => {
    const { filtering } = this;
    this.filtering = false;
    const inner = this.SUBRULE(this.formula, { ARGS: [LOOSEST] });
    this.filtering = filtering;
    return inner;
  });

  private readonly primaries: IOrAlt<Formula>[] = [
    { ALT: () => this.CONSUME(T.Atom).payload },
    { ALT: () => this.SUBRULE(this.reference) },
    { ALT: () => this.SUBRULE(this.brackets) },
    { ALT: () => this.SUBRULE(this.statistic) },
  ];

  private readonly term = this.RULE("term", (): Formula => {
    let term = this.OR(this.primaries);
    this.MANY(() => {
      term = this.OR1([
        { ALT: () => this.SUBRULE(this.possessive, { ARGS: [term] }) },
        { ALT: () => this.SUBRULE(this.measure, { ARGS: [term] }) },
        { ALT: () => this.SUBRULE(this.percent, { ARGS: [term] }) },
        { ALT: () => this.SUBRULE(this.share, { ARGS: [term] }) },
      ]);
    });
    return term;
  });

  private readonly reference = this.RULE("reference", (): Formula => {
    const reference: Reference = this.CONSUME(T.Named).payload;
    const given = this.OPTION(() => this.SUBRULE(this.argumentList));
    if (given === undefined) return reference;
    const span = this.ACTION(() => spanning(reference.span, this.spanOf(given.close)));
    return { ...reference, span, arguments: given.values };
  });

  private readonly possessive = this.RULE("possessive", (owner: Formula): Formula => {
    const field = this.CONSUME(T.Field);
    const given = this.OPTION(() => this.SUBRULE(this.argumentList));
    const span = this.ACTION(() => spanning(owner.span, this.spanOf(given?.close ?? field)));
    const read = { is: "possessive", span, owner, name: field.payload } as const;
    return given === undefined ? read : { ...read, arguments: given.values };
  });

  private readonly argumentList = this.RULE("argumentList", (): Arguments => {
    const values: Formula[] = [];
    this.CONSUME(T.Open);
    this.MANY_SEP({ SEP: T.Comma, DEF: () => values.push(this.SUBRULE(this.enclosed)) });
    return { values: compact(values), close: this.CONSUME(T.Close) };
  });

  private readonly brackets = this.RULE("brackets", (): Formula => {
    const open = this.CONSUME(T.Open);
    const inner = this.SUBRULE(this.enclosed);
    const close = this.CONSUME(T.Close);
    const span = this.ACTION(() => spanning(this.spanOf(open), this.spanOf(close)));
    return { is: "brackets", span, inner };
  });

  private readonly statistic = this.RULE("statistic", (): Formula => {
    const words = this.CONSUME(T.Statistic);
    const of = this.SUBRULE(this.brackets);
    return {
      is: words.payload,
      span: this.ACTION(() => spanning(this.spanOf(words), of.span)),
      of,
    };
  });

  private readonly measure = this.RULE("measure", (amount: Formula): Formula => {
    const unit = this.CONSUME(T.Unit).payload;
    return { is: "unit", span: this.ACTION(() => spanning(amount.span, unit.span)), amount, unit };
  });

  private readonly percent = this.RULE("percent", (rate: Formula): Formula => {
    const sign = this.CONSUME(T.Percent);
    return { is: "percent", span: this.ACTION(() => spanning(rate.span, this.spanOf(sign))), rate };
  });

  private readonly share = this.RULE("share", (rate: Formula): Formula => {
    this.CONSUME(T.PercentOf);
    const of = this.SUBRULE(this.operand);
    return { is: "percent", span: this.ACTION(() => spanning(rate.span, of.span)), rate, of };
  });
}
