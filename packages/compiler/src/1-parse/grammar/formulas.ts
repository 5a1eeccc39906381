/** Formulas. Which words are keywords depends only on whether a value or an operator is due. */

import { spanning } from "../../source.ts";
import type { Cursor } from "../cursor.ts";
import { seesPick, wordsOfDraw } from "../formula/drawing.ts";
import { ascend, countArguments, countFilter, countOperator, descend } from "../limits.ts";
import { abandoning } from "../lines/blocks.ts";
import type { Role } from "../marks.ts";
import { continuesName } from "../names.ts";
import { Parser } from "../parser/parser.ts";
import * as P from "../parser/pieces.ts";
import type { BinaryOperator, Formula, Name, UnaryOperator } from "../syntax.ts";
import { CONSTANTS } from "../text/words.ts";

/** How tightly each operator binds: the table of formulas in the language guide. */
const LOOSEST = 0;
const LIST = 5;
const TIGHTEST = 9;
const INFIX: Record<BinaryOperator, number> = {
  or: 1,
  and: 2,
  ...{ "is not": 4, is: 4, "<": 4, "<=": 4, ">": 4, ">=": 4, has: 4 },
  ...{ "+": 7, "-": 7 },
  ...{ "*": 8, "/": 8, per: 8 },
};
const PREFIX: Record<UnaryOperator, number> = {
  not: 3,
  ...{ "roll each": 6, roll: 6 },
  ...{ "-": TIGHTEST, "half of": TIGHTEST, twice: TIGHTEST },
};

const INFIXES = Object.keys(INFIX) as BinaryOperator[];
const PREFIXES = Object.keys(PREFIX) as UnaryOperator[];
const BINDINGS = new Map(Object.entries(INFIX));
const ORDERS = ["highest", "lowest"] as const;
const SORTED = "LIST sorted by highest its speed";
const IF = "if CONDITION then VALUE else VALUE";

export abstract class FormulaRules extends Parser {
  readonly separators = new Set<string>();

  /** A formula that runs to the end of the line, or to one of the line's own keywords. */
  protected formula(...until: string[]): Formula {
    if (this.RECORDING_PHASE) {
      for (const phrase of until) this.separators.add(phrase.replace(/ .*/, ""));
      return this.enclosed();
    }
    const { cursor } = this;
    if (cursor.reader.depth === 0) cursor.reader.operators = 0;
    const { form } = cursor;
    const formula = this.enclosed(until);
    if (until.length === 0) cursor.finish();
    cursor.form = form;
    return formula;
  }

  /** The formula that may end a line. A fault in it leaves the rest of the line standing. */
  protected lastFormula(...until: string[]): Formula {
    if (this.RECORDING_PHASE) return this.formula(...until);
    const span = this.cursor.rest();
    return abandoning(this.cursor, () => this.formula(...until)) ?? { is: "broken", span };
  }

  readonly wholeFormula = this.RULE("wholeFormula", () => this.formula());
  readonly lenientFormula = this.RULE("lenientFormula", () => this.lastFormula());

  /** A value, and then operators for as long as they bind more tightly than `floor`. */
  private readonly expression = this.RULE("expression", (floor: number): Formula => {
    let left = this.mind(descend).value.decide();
    this.mind(ascend).MANY({
      GATE: () => bindingAt(this.cursor) > floor,
      DEF: () => (left = this.SUBRULE(this.operation, { ARGS: [left] })),
    });
    return left;
  });

  readonly value = this.choice<Formula>("value", () => [
    ...[P.BuiltDice, P.Numeral, P.Dice, P.Quoted],
    ...[
      this.brackets,
      this.made,
      this.named,
      this.pick,
      this.unary,
      this.bonus,
      this.conditional,
      this.statistic,
    ],
    ...[this.asBefore, this.constant, this.prefixed, this.reference],
  ]);

  readonly operation = this.choice<Formula>("operation", () => [
    ...[this.binary, this.where, this.sorted, this.possessive, this.percent, this.measure],
  ]);

  // Operators

  private readonly binary = this.RULE("binary", (value?: Formula): Formula => {
    const left = value as Formula;
    const operator = this.mind(countOperator).oneOf(INFIXES, "operator");
    const right = this.tighterThan(INFIX[operator]);
    return { is: "binary", span: this.since(left), operator, left, right };
  });

  private readonly where = this.part("where", (list) => {
    this.mind((at) => countFilter(at, list))
      .word("where")
      .mind((at) => (at.isFiltering = true));
    const condition = this.tighterThan(LOOSEST);
    this.mind((at) => (at.isFiltering = false));
    return { list, condition };
  });

  private readonly sorted = this.part("sorted", (list) => {
    const keyAfter = (words: string) => ({
      order: this.mind((at) => countFilter(at, list))
        .word(words)
        .hint(SORTED)
        .oneOf(ORDERS),
      key: this.tighterThan(LIST),
    });
    const keys = [keyAfter("sorted by")];
    this.MANY(() => this.given((at) => at.seesAny(ORDERS, 1)) && keys.push(keyAfter("then")));
    return { list, keys };
  });

  // Values

  private readonly brackets = this.part("brackets", () => ({
    inner: this.ending(this.word("(").enclosed([]), ")"),
  }));

  private readonly named = this.part("named", () => ({
    is: this.oneOf(["all", "new"], "prefix"),
    name: this.read(P.Words),
  }));

  private readonly pick = this.part("pick", () => ({
    words: this.given(seesPick).ACTION(() => wordsOfDraw(this.cursor)),
    verb: this.oneOf(["roll on", "draw from"], "prefix"),
    from: this.tighterThan(TIGHTEST),
  }));

  /** `new spell's creature named "Fang" for 3 rounds` */
  private readonly made = this.part("made", () => {
    const until = this.given((at) => !!afterModel(at)).ACTION(() => this.cursor.until);
    this.mind((at) => (at.until = [...until, afterModel(at) ?? ""]));
    let sheet: Formula = this.SUBRULE(this.named);
    this.MANY(() => (sheet = this.SUBRULE(this.possessive, { ARGS: [sheet] })));
    this.mind((at) => (at.until = until));
    return {
      sheet,
      called: this.OPTION(() => this.word("named").read(P.Quoted)),
      duration: this.OPTION1(() =>
        this.given((at) => !at.until.includes("for"))
          .word("for")
          .tighterThan(LIST),
      ),
    };
  });

  private readonly unary = this.part("unary", () => {
    const operator = this.mind(countOperator).oneOf(PREFIXES, "prefix");
    return { operator, operand: this.tighterThan(PREFIX[operator]) };
  });

  /** Rulebooks write a bonus as +2. */
  private readonly bonus = this.RULE("bonus", (): Formula => {
    this.given((at) => at.token(1)?.start === at.token()?.end);
    return this.word("+", "prefix").tighterThan(TIGHTEST);
  });

  /** A chain of `else if` is read by a loop, so that its length does not count as nesting. */
  private readonly conditional = this.RULE("conditional", (): Formula => {
    const branch = (opener: string, role: Role) => ({
      span: this.ACTION(() => this.cursor.spanOf(1)),
      condition: this.mind(countOperator).word(opener, role).enclosed(),
      whenTrue: this.hint(IF).word("then").enclosed(),
    });
    const branches = [branch("if", "prefix")];
    this.MANY(() => branches.push(branch("else if", "keyword")));
    let whenFalse = this.hint(IF).word("else").tighterThan(LOOSEST);
    this.mind(() => {
      for (const each of branches.reverse())
        whenFalse = { is: "if", ...each, span: spanning(each.span, whenFalse.span), whenFalse };
    });
    return whenFalse;
  });

  private readonly statistic = this.part("statistic", () => ({
    is: this.given(opensExpectation).oneOf(["chance of", "average of"]),
    of: this.SUBRULE(this.brackets),
  }));

  private readonly asBefore = this.part("as before", () =>
    this.ending({}, "as before", "constant"),
  );

  private readonly constant = this.part("constant", () => ({
    is: this.given((at) => !continuesName(at, 1)).oneOf(CONSTANTS, "constant"),
  }));

  private readonly prefixed = this.part("prefixed", () => {
    const prefix = this.oneOf(["my", "its"], "prefix");
    return { is: "name", name: this.read(P.Words), prefix, arguments: this.arguments() };
  });

  private readonly reference = this.RULE("reference", (): Formula => {
    const { name, kind, span } = this.read(P.Reference);
    const given = this.arguments(name);
    if (given === undefined && kind === undefined) return { is: "name", span: name.span, name };
    return { is: "name", span: this.since(span ? { span } : name), kind, name, arguments: given };
  });

  // What follows a value tightly

  private readonly possessive = this.part("possessive", (owner) => ({
    owner,
    name: this.mind(countOperator).word("'s").read(P.Words),
    arguments: this.arguments(),
  }));

  private readonly percent = this.part("percent", (rate) => {
    this.mind(countOperator).mind(descend).word("%");
    const of = this.OPTION(() => this.word("of").tighterThan(TIGHTEST));
    this.mind(ascend);
    return { rate, of };
  });

  private readonly measure = this.part("unit", (amount) => ({ amount, unit: this.read(P.Unit) }));

  // Their parts

  protected tighterThan(floor: number): Formula {
    return this.subrule(this.freeNumber(), this.expression, { ARGS: [floor] });
  }

  private arguments(of?: Name): readonly Formula[] | undefined {
    // Nearly every name has none, and asking chevrotain is dear.
    if (!this.RECORDING_PHASE && this.cursor.key() !== "(") return undefined;
    const given = this.OPTION(() => this.bracketedList(() => this.enclosed([]), partsArguments));
    if (of?.key !== "list") this.mind((at) => countArguments(at, given));
    return given;
  }

  /** A whole formula between two signs or words that leave no doubt where it ends. */
  protected enclosed(until?: readonly string[]): Formula {
    if (this.RECORDING_PHASE) return this.tighterThan(LOOSEST);
    const { cursor } = this;
    const { until: outer, isFiltering } = cursor;
    cursor.until = until ?? outer;
    cursor.isFiltering = false;
    const inner = this.tighterThan(LOOSEST);
    cursor.until = outer;
    cursor.isFiltering = isFiltering;
    return inner;
  }
}

/** In the condition of a `where`, the next `where` or `sorted by` ends it. */
function bindingAt(cursor: Cursor): number {
  if (cursor.done || cursor.seesAny(cursor.until)) return LOOSEST;
  const binding = BINDINGS.get(cursor.key());
  if (binding !== undefined) return binding;
  if (cursor.key() !== "where" && !cursor.sees("sorted by")) return TIGHTEST + 1;
  return cursor.isFiltering ? LOOSEST : LIST;
}

/** The `named` or `for` that follows what a `new` copies, unless the line has a `for` of its own. */
function afterModel(cursor: Cursor): string | undefined {
  if (cursor.key() !== "new") return undefined;
  for (let ahead = 1; ; ahead++) {
    const [key, next] = [cursor.key(ahead), cursor.token(ahead + 1)];
    const isWord = continuesName(cursor, ahead);
    const isDetail = key === "named" ? next?.kind === "quoted" : key === "for" && next;
    if (ahead > 1 && isWord && isDetail) return key;
    if (!isWord && key !== "'s" && cursor.token(ahead)?.kind !== "bracketed") return undefined;
  }
}

function opensExpectation(cursor: Cursor): boolean {
  return cursor.index === 1 && cursor.key(-1) === "expect" && cursor.key(2) === "(";
}

/** `max(x, 1,000)` would otherwise pass as three numbers. */
function partsArguments(cursor: Cursor): boolean {
  const comma = cursor.offset();
  return !/^\d,0\d\d/.test(cursor.reader.text.slice(comma - 1, comma + 4));
}
