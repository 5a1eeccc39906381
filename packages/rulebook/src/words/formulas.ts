/** Formulas in plain words: `max(1, x's level * 2)` is "x's level × 2 (at least 1)". */
import { type Declared, type Syntax, textOf } from "@houserule/compiler";
import { plainText, type Rich } from "../book.ts";
import { builtinWords } from "./builtins.ts";
import { conditionWords } from "./conditions.ts";
import type { Names } from "./names.ts";
import { emphasis, joined, rich } from "./rich.ts";

type Formula = Syntax.Formula;
type Binary = Extract<Formula, { is: "binary" }>;
export type Named = Syntax.Reference | Syntax.Possessive;

export const SIGNS: Partial<Record<Syntax.BinaryOperator, string>> = {
  "+": "+",
  "-": "−",
  "*": "×",
  "/": "÷",
  per: "per",
};

export class Wording {
  readonly names: Names;
  /** What `this` is called. */
  readonly self: Rich;
  /** Words the prose that stands among a `when`'s or a gate's lines. */
  readonly prose: (line: Syntax.Text) => Rich;

  constructor(names: Names, self: Rich, prose: Wording["prose"]) {
    this.names = names;
    this.self = self;
    this.prose = prose;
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
      case "unit": {
        const unit = this.names.at(formula.unit.span);
        // In `take 5 Ration`, what is counted is no unit.
        if (unit && unit.is !== "unit")
          return rich`${this.operand(formula.amount)} × ${this.name(formula.unit)}`;
        const form = textOf(formula.amount.span) === "1" ? "name" : "plural";
        return rich`${this.operand(formula.amount)} ${unit ? unit[form] : formula.unit.text}`;
      }
      case "unary":
        return this.#unary(formula);
      case "binary":
        return this.#binary(formula);
      case "percent":
        return rich`${this.operand(formula.rate)}%${formula.of ? rich` of ${this.operand(formula.of)}` : ""}`;
      case "if": {
        const { condition, whenTrue, whenFalse } = formula;
        const first = this.operand(whenTrue);
        const rest = rich`${whenFalse.is === "if" ? "" : "otherwise "}${this.phrase(whenFalse)}`;
        return rich`${first} if ${this.condition(condition)}; ${rest}`;
      }
      case "where":
        return rich`${this.phrase(formula.list)} ${this.#restriction(formula.condition)}`;
      case "sorted": {
        const keys = formula.keys.map(({ order, key }) => rich`${order} ${this.#sortKey(key)}`);
        return rich`${this.phrase(formula.list)}, by ${joined(keys, ", then ")}`;
      }
      case "all":
        return [`every ${plainText(this.name(formula.name)).toLowerCase()}`];
      case "new":
        if (formula.name.key === "me") return ["a copy of yourself"];
        return this.names.at(formula.name.span)?.is === "local"
          ? rich`a copy of ${this.name(formula.name)}`
          : rich`a new ${this.name(formula.name)}`;
      case "made": {
        const { sheet, called, duration } = formula;
        const name = called ? rich`, named ${this.quoted(called)}` : [];
        const time = duration ? rich`, which lasts ${this.operand(duration)}` : [];
        return rich`${this.phrase(sheet)}${name}${time}`;
      }
      case "pick":
        return rich`${formula.verb === "roll on" ? "a roll on" : "a draw from"} ${this.operand(formula.from)}`;
      case "built dice":
        return formula.parts.flatMap((part, at): Rich => {
          if (typeof part === "string") return [part === "," ? ", " : part];
          const isMember = formula.parts[at - 1] === "{" || formula.parts[at - 1] === ",";
          return isMember ? this.phrase(part) : rich`(${this.phrase(part)})`;
        });
      case "as before": {
        const { earlier } = formula;
        if (earlier === undefined) return ["as before"];
        return "is" in earlier ? this.phrase(earlier) : this.value(earlier);
      }
      case "chance of": {
        const word = this.targetOf(formula.of)?.is === "local" ? "of" : "that";
        return rich`the chance ${word} ${this.condition(formula.of)}`;
      }
      case "average of":
        return rich`the average of ${this.operand(formula.of)}`;
      case "number":
      case "broken":
      case "dice":
      case "yes":
      case "no":
      case "none":
      case "it":
        return [textOf(formula.span)];
    }
  }

  /** A formula inside another, in brackets where its words could run into their neighbours. */
  operand(formula: Formula): Rich {
    const words = this.phrase(formula);
    return isLoose(formula) ? rich`(${words})` : words;
  }

  /** The same, with brackets round arithmetic too. */
  enclosed(formula: Formula): Rich {
    return formula.is === "binary" ? rich`(${this.phrase(formula)})` : this.operand(formula);
  }

  /** The one that something is done to. */
  object(formula: Formula): Rich {
    return formula.is === "me" ? ["yourself"] : this.operand(formula);
  }

  /** A formula that gives yes or no, as a clause. */
  condition(formula: Formula, negated = false): Rich {
    return conditionWords(this, formula, negated);
  }

  /** A cell, or what follows `field:`. */
  value({ text, span, formula }: Syntax.Value): Rich {
    if (formula) return this.phrase(formula);
    const named = this.names.at(span);
    const isWhole = named?.is === "entry" && [named.name, ...named.formerNames].includes(text);
    if (isWhole) return [this.names.link(named)];
    const renamed = this.names.within(span).filter((each) => each.is !== "local");
    const spelt = renamed.reduce(
      (words, { name, formerNames }) =>
        formerNames.reduce(
          (each, former) => (each.includes(name) ? each : each.replace(former, () => name)),
          words,
        ),
      text,
    );
    return [spelt.replace(/^"(.+)"$/s, "$1")];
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
      const words =
        pattern.hole.is === "it" ? "value for it" : plainText(this.phrase(pattern.hole));
      const hole = words.replace(/^the /, "");
      return [pattern.before, emphasis(hole), pattern.after]
        .filter((piece) => piece !== "")
        .flatMap((piece, at) => (at > 0 ? [" ", piece] : [piece]));
    }
    const target = this.names.at(span);
    if (target === undefined) return [this.names.spell({ text, span })];
    if (target.is !== "local") return [this.names.link(target)];
    if (/^\p{Lu}/u.test(target.name)) return [target.name];
    const isNoun = target.type.is !== "truth" && target.type.is !== "list";
    return [isNoun ? `the ${this.names.of(target)}` : emphasis(this.names.of(target))];
  }

  /** `(a, b)` after a name. */
  given(values: readonly Formula[] = []): Rich {
    // "For which you have no shortfalls" has said whose they are.
    if (values.length === 1 && values[0]?.is === "it") return [];
    return values.length > 0 ? rich` (${joined(values.map((each) => this.phrase(each)))})` : [];
  }

  targetOf(formula: Formula): Declared | undefined {
    if (formula.is === "brackets") return this.targetOf(formula.inner);
    const isNamed = formula.is === "name" || formula.is === "possessive";
    return isNamed && !formula.name.pattern ? this.names.at(formula.name.span) : undefined;
  }

  #isList(formula: Formula): boolean {
    if (formula.is === "brackets") return this.#isList(formula.inner);
    if (formula.is === "binary") {
      return (formula.operator === "+" || formula.operator === "-") && this.#isList(formula.left);
    }
    const target = this.targetOf(formula);
    if (target)
      return "type" in target && (target.type.is === "list" || target.type.is === "ranks");
    if (formula.is === "name")
      return ["list", "foes", "allies", "standing", "present"].includes(formula.name.key);
    return formula.is === "all" || formula.is === "where" || formula.is === "sorted";
  }

  /** "whose level is 1", or "for which you have no shortfalls". */
  #restriction(condition: Formula): Rich {
    const words = this.condition(condition);
    const [first, ...rest] = words;
    const pronoun = typeof first === "string" ? /^its?\b/.exec(first)?.[0] : undefined;
    if (pronoun === undefined) return rich`for which ${words}`;
    return rich`${pronoun === "its" ? "whose" : "that"}${String(first).slice(pronoun.length)}${rest}`;
  }

  #sortKey(key: Formula): Rich {
    return this.operand(key.is === "name" ? { ...key, prefix: undefined } : key);
  }

  #named(formula: Named): Rich {
    const mayBeBuiltIn = formula.is === "name" && !formula.prefix && !this.targetOf(formula);
    const builtIn = mayBeBuiltIn ? builtinWords(this, formula) : undefined;
    if (builtIn) return builtIn;
    const own = rich`${this.name(formula.name)}${this.given(formula.arguments)}`;
    if (formula.is === "name")
      return formula.prefix ? rich`${formula.prefix === "my" ? "your" : "its"} ${own}` : own;
    const { owner, name } = formula;
    if (owner.is === "me") return rich`your ${own}`;
    if (owner.is === "it") return rich`its ${own}`;
    const target = this.targetOf(owner);
    if (target?.is === "lookup") return rich`${this.names.spell(name)} from ${this.phrase(owner)}`;
    if (target?.is === "field" && target.pool && name.key === "top") {
      return rich`the maximum of ${this.operand(owner)}`;
    }
    return rich`${this.operand(owner)}'s ${own}`;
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
    if (this.#isList(formula)) {
      return rich`${this.operand(formula.left)} ${sign === "+" ? "with" : "without"} ${this.operand(formula.right)}`;
    }
    if (sign === "÷" && formula.left.is === "number" && formula.right.is === "number") {
      return [textOf(formula.span).replaceAll(" ", "")];
    }
    return rich`${this.operand(formula.left)} ${sign} ${this.operand(formula.right)}`;
  }
}

const LOOSE_BUILTINS =
  /^(min|max|round|round up|round down|join|collect|sum|highest|lowest|remainder)$/;

function isLoose(formula: Formula): boolean {
  if (formula.is === "brackets")
    return formula.inner.is === "binary" || formula.inner.is === "unary" || isLoose(formula.inner);
  if (formula.is === "as before") {
    const { earlier } = formula;
    const inner = earlier && ("is" in earlier ? earlier : earlier.formula);
    if (earlier && !inner) return /.[-+*/]/.test(textOf(earlier.span));
    return inner !== undefined && (inner.is === "binary" || isLoose(inner));
  }
  if (formula.is === "name")
    return formula.arguments !== undefined && LOOSE_BUILTINS.test(formula.name.key);
  return formula.is === "if" || formula.is === "where" || formula.is === "sorted";
}
