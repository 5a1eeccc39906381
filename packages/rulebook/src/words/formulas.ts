/** Formulas in plain words: `max(1, x's level * 2)` is "x's level × 2 (at least 1)". */
import { type Declared, type Syntax, textOf } from "@houserule/compiler";
import { plainText, type Rich } from "../book.ts";
import { builtinWords } from "./builtins.ts";
import type { Names } from "./names.ts";
import { article, emphasis, joined, rich } from "./rich.ts";

type Formula = Syntax.Formula;
type Binary = Extract<Formula, { is: "binary" }>;
type Named = Syntax.Reference | Syntax.Possessive;

const SIGNS: Partial<Record<Syntax.BinaryOperator, string>> = {
  "+": "+",
  "-": "−",
  "*": "×",
  "/": "÷",
  per: "per",
};

/** Each comparison, and its opposite. */
const COMPARISONS: Partial<Record<Syntax.BinaryOperator, readonly [string, string]>> = {
  is: ["", "not "],
  "is not": ["not ", ""],
  "<": ["less than ", "at least "],
  "<=": ["at most ", "more than "],
  ">": ["more than ", "at most "],
  ">=": ["at least ", "less than "],
};

const VERB = /^(may|can|must|has|is|needs|knows)\b/i;

export class Wording {
  readonly names: Names;
  /** What `this` is called. */
  readonly self: Rich;

  constructor(names: Names, self: Rich = ["this"]) {
    this.names = names;
    this.self = self;
  }

  /** A formula that stands alone. */
  phrase(formula: Formula): Rich {
    switch (formula.is) {
      case "brackets":
        return this.phrase(formula.inner);
      case "text":
        return this.quoted(formula);
      case "me":
        return ["you"];
      case "this":
        return this.self;
      case "name":
      case "possessive":
        return this.#named(formula);
      case "unit":
        return rich`${this.operand(formula.amount)} ${formula.unit.text}`;
      case "unary":
        return this.#unary(formula);
      case "binary":
        return this.#binary(formula);
      case "percent":
        return rich`${this.operand(formula.rate)}%${formula.of ? rich` of ${this.operand(formula.of)}` : ""}`;
      case "if": {
        const { condition, whenTrue, whenFalse } = formula;
        const first = whenTrue.is === "if" ? this.operand(whenTrue) : this.phrase(whenTrue);
        const rest = rich`${whenFalse.is === "if" ? "" : "otherwise "}${this.phrase(whenFalse)}`;
        return rich`${first} if ${this.condition(condition)}; ${rest}`;
      }
      case "where":
        return rich`${this.phrase(formula.list)} where ${this.condition(formula.condition)}`;
      case "sorted": {
        const keys = formula.keys.map(({ order, key }) => rich`${order} ${this.#sortKey(key)}`);
        return rich`${this.phrase(formula.list)}, by ${joined(keys, ", then ")}`;
      }
      case "all":
        return rich`every ${this.name(formula.name)}`;
      case "new":
        return rich`a new ${this.name(formula.name)}`;
      case "roll on":
        return rich`a roll on ${this.name(formula.name)}`;
      case "as before": {
        const { earlier } = formula;
        if (earlier === undefined) return ["as before"];
        return "is" in earlier ? this.phrase(earlier) : this.value(earlier);
      }
      case "chance of":
        return rich`the chance that ${this.condition(formula.of)}`;
      case "average of":
        return rich`the average of ${this.operand(formula.of)}`;
      default:
        return [textOf(formula.span)];
    }
  }

  /** A formula inside another, in brackets where its words could run into their neighbours. */
  operand(formula: Formula): Rich {
    const words = this.phrase(formula);
    return isLoose(formula) ? rich`(${words})` : words;
  }

  /** A formula that gives yes or no, as a clause. */
  condition(formula: Formula, negated = false): Rich {
    if (formula.is === "brackets") return this.condition(formula.inner, negated);
    if (formula.is === "unary" && formula.operator === "not") {
      return this.condition(formula.operand, !negated);
    }
    if (formula.is === "binary") return this.#test(formula, negated);
    if (formula.is === "name" || formula.is === "possessive") return this.#flag(formula, negated);
    return negated ? rich`not ${this.operand(formula)}` : this.operand(formula);
  }

  /** A cell, or what follows `field:`. */
  value({ text, span, formula }: Syntax.Value): Rich {
    if (formula) return this.phrase(formula);
    const named = this.names.at(span);
    const isWhole = named?.is === "entry" && [named.name, ...named.formerNames].includes(text);
    return [isWhole ? this.names.link(named) : text.replace(/^"(.*)"$/s, "$1")];
  }

  /** Quoted text, with each formula in it as a blank to be filled. */
  quoted({ parts }: Syntax.Text): Rich {
    const pieces = parts.map((part) =>
      typeof part === "string"
        ? part
        : emphasis(`[${part.is === "me" ? "name" : plainText(this.phrase(part))}]`),
    );
    return rich`“${pieces}”`;
  }

  /** By its present name, and linked to where it is explained. */
  name({ text, span, pattern }: Syntax.Name): Rich {
    if (pattern) {
      const hole = plainText(this.phrase(pattern.hole)).replace(/^the /, "");
      return [pattern.before, emphasis(hole), pattern.after]
        .filter((piece) => piece !== "")
        .flatMap((piece, at) => (at > 0 ? [" ", piece] : [piece]));
    }
    const target = this.names.at(span);
    if (target === undefined) return [text];
    if (target.is !== "local") return [this.names.link(target)];
    const isProper = /^\p{Lu}/u.test(target.name) || target.type.is === "truth";
    return [isProper ? target.name : `the ${target.name}`];
  }

  /** `(a, b)` after a name. */
  given(values: readonly Formula[] = []): Rich {
    return values.length > 0 ? rich` (${joined(values.map((each) => this.phrase(each)))})` : [];
  }

  targetOf(formula: Formula): Declared | undefined {
    if (formula.is === "brackets") return this.targetOf(formula.inner);
    const isNamed = formula.is === "name" || formula.is === "possessive";
    return isNamed && !formula.name.pattern ? this.names.at(formula.name.span) : undefined;
  }

  /** As `operand`, but a sheet's own field is "your" field. */
  possession(formula: Formula): Rich {
    const isYours = formula.is === "name" && !formula.prefix && this.#isOfSheet(formula);
    return rich`${isYours ? "your " : ""}${this.operand(formula)}`;
  }

  #isOfSheet(formula: Formula): boolean {
    const target = this.targetOf(formula);
    return target?.is === "field" && target.owner.is === "sheet";
  }

  #sortKey(key: Formula): Rich {
    return this.operand(key.is === "name" ? { ...key, prefix: undefined } : key);
  }

  #named(formula: Named): Rich {
    const own = rich`${this.name(formula.name)}${this.given(formula.arguments)}`;
    if (formula.is === "name") {
      if (formula.prefix) return rich`${formula.prefix === "my" ? "your" : "its"} ${own}`;
      return (this.targetOf(formula) ? undefined : builtinWords(this, formula)) ?? own;
    }
    const { owner, name } = formula;
    if (owner.is === "me") return rich`your ${own}`;
    if (owner.is === "it") return rich`its ${own}`;
    const target = this.targetOf(owner);
    if (target?.is === "lookup") return rich`${name.text} from ${this.phrase(owner)}`;
    if (target?.is === "field" && target.pool && name.key === "top") {
      return rich`the maximum of ${this.operand(owner)}`;
    }
    return rich`${this.operand(owner)}’s ${own}`;
  }

  #unary(formula: Extract<Formula, { is: "unary" }>): Rich {
    const { operator, operand } = formula;
    if (operator === "not") return this.condition(formula);
    if (operator === "-") return rich`−${this.operand(operand)}`;
    if (operator === "roll") return rich`a roll of ${this.phrase(operand)}`;
    if (operator === "roll each") return rich`the dice of ${this.operand(operand)}`;
    return rich`${operator} ${this.operand(operand)}`;
  }

  #binary(formula: Binary): Rich {
    const sign = SIGNS[formula.operator];
    if (sign === undefined) return this.condition(formula);
    return rich`${this.operand(formula.left)} ${sign} ${this.operand(formula.right)}`;
  }

  #test({ operator, left, right }: Binary, negated: boolean): Rich {
    if (operator === "and" || operator === "or") {
      const side = (inner: Formula): Rich => {
        const words = this.condition(inner, negated);
        return mixesWith(inner, operator) ? rich`(${words})` : words;
      };
      return rich`${side(left)} ${(operator === "and") === negated ? "or" : "and"} ${side(right)}`;
    }
    if (operator === "has") {
      return rich`${this.#being(right)} ${negated ? "not " : ""}among ${this.possession(left)}`;
    }
    if (right.is === "none") return this.#presence(left, (operator === "is not") !== negated);
    const counted = left.is === "name" && left.name.key === "count" && left.arguments?.[0];
    if (counted && textOf(right.span) === "0" && ["is", "is not", ">"].includes(operator)) {
      const some = (operator !== "is") !== negated;
      return rich`there is ${some ? "at least one" : "none"} among ${this.possession(counted)}`;
    }
    const comparison = COMPARISONS[operator]?.[Number(negated)] ?? "";
    return rich`${this.#being(left)} ${comparison}${this.operand(right)}`;
  }

  #being(subject: Formula): Rich {
    return subject.is === "me" ? ["you are"] : rich`${this.operand(subject)} is`;
  }

  #presence(formula: Formula, present: boolean): Rich {
    if ((formula.is !== "name" && formula.is !== "possessive") || formula.arguments) {
      return rich`${this.#being(formula)} ${present ? "not " : ""}none`;
    }
    const target = this.targetOf(formula);
    const name = target && target.is !== "local" ? this.names.link(target) : formula.name.text;
    const some = present ? article(plainText([name])).split(" ")[0] : "no";
    const holder = this.#holderOf(formula);
    const verb = holder ? rich`${holder} ${holder[0] === "you" ? "have" : "has"}` : "there is";
    return rich`${verb} ${some ?? ""} ${name}`;
  }

  #holderOf(formula: Named): Rich | undefined {
    if (formula.is === "possessive") return this.operand(formula.owner);
    if (formula.prefix) return [formula.prefix === "my" ? "you" : "it"];
    if (this.#isOfSheet(formula)) return ["you"];
    return this.targetOf(formula)?.is === "field" ? this.self : undefined;
  }

  /** A yes-or-no field. Its name may be an adjective, a noun or a whole predicate. */
  #flag(formula: Named, negated: boolean): Rich {
    const target = this.targetOf(formula);
    const [holder, not] = [this.#holderOf(formula), negated ? "not " : ""];
    if (target?.is !== "field" || holder === undefined) return rich`${not}${this.phrase(formula)}`;
    const isYou = holder[0] === "you";
    const given = this.given(formula.arguments);
    const verb = VERB.exec(target.name)?.[0].toLowerCase();
    if (verb === "may" || verb === "can" || verb === "must") {
      const rest = this.names.link(target, target.name.slice(verb.length + 1));
      return rich`${holder} ${verb} ${not}${rest}${given}`;
    }
    const own = rich`${this.names.link(target)}${given}`;
    if (verb || target.name.includes(" ") || given.length > 0) {
      const whose = formula.is === "name" && !formula.prefix ? [] : rich` for ${holder}`;
      return rich`“${this.names.link(target)}”${given} ${negated ? "does not hold" : "holds"}${whose}`;
    }
    return rich`${holder} ${isYou ? "are" : "is"} ${not}${own}`;
  }
}

const LOOSE_BUILTINS = new Set([
  "min",
  "max",
  "round",
  "round up",
  "round down",
  "join",
  "collect",
]);

function isLoose(formula: Formula): boolean {
  switch (formula.is) {
    case "brackets":
      return (
        formula.inner.is === "binary" || formula.inner.is === "unary" || isLoose(formula.inner)
      );
    case "as before": {
      const { earlier } = formula;
      const inner = earlier && ("is" in earlier ? earlier : earlier.formula);
      return inner !== undefined && (inner.is === "binary" || isLoose(inner));
    }
    case "name":
      return formula.arguments !== undefined && LOOSE_BUILTINS.has(formula.name.key);
    default:
      return formula.is === "if" || formula.is === "where" || formula.is === "sorted";
  }
}

/** Whether, inside an `and` or an `or`, a clause would read as the other of the two. */
function mixesWith(formula: Formula, outer: "and" | "or", negated = false): boolean {
  if (formula.is === "brackets") return mixesWith(formula.inner, outer, negated);
  if (formula.is === "unary" && formula.operator === "not") {
    return mixesWith(formula.operand, outer, !negated);
  }
  if (formula.is !== "binary" || (formula.operator !== "and" && formula.operator !== "or")) {
    return false;
  }
  return (formula.operator === outer) === negated;
}
