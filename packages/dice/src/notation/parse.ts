import {
  divideDice,
  fractionDice,
  keepDice,
  multiplyDice,
  negateDice,
  roundDice,
  sumDice,
} from "../arithmetic.ts";
import type { Dice, Rounding } from "../dice.ts";
import { DICE_LIMIT, DiceError, NESTING_LIMIT, tooDeep, tooManyDice } from "../errors.ts";
import { ROUNDING_NAMES } from "./format.ts";
import { aboutTheTotal, COMPARISON, readKeep, readPool } from "./parse-pool.ts";
import { located, Scanner } from "./scanner.ts";

const LENGTH_LIMIT = 2_000_000;
const END = /$/y;
const SIGN = /[+-]/y;
const DIE = /d(?![a-eg-z])/y;

/** Reads dice as players type them. Throws a `DiceError` with the offset of the cause. */
export function parseDice(text: string): Dice {
  if (text.length > LENGTH_LIMIT) {
    throw new DiceError("These dice pass the limit of 2,000,000 characters.", LENGTH_LIMIT);
  }
  const scanner = new Scanner(text);
  scanner.take(/\/r(oll)?\s/y);
  if (scanner.sees(END)) throw new DiceError("There are no dice here. Write some, like 2d6+3.", 0);
  const dice = readSum(scanner, 0);
  if (!scanner.sees(END)) throw leftOver(scanner);
  return dice;
}

function readSum(scanner: Scanner, depth: number): Dice {
  const start = scanner.start();
  if (depth > NESTING_LIMIT) throw new DiceError(tooDeep().message, start);
  const parts: Dice[] = [];
  let throws = 0;
  do {
    const part = readSigned(scanner, () => readProduct(scanner, depth));
    parts.push(part);
    throws += part.throws;
    if (throws > DICE_LIMIT) throw new DiceError(tooManyDice().message, start);
  } while (scanner.sees(SIGN));
  if (scanner.sees(COMPARISON)) {
    const advice = aboutTheTotal(scanner.typed(start));
    throw new DiceError(
      `A comparison counts dice, so it comes straight after them, as in 5d10>=7. ${advice}`,
      scanner.start(),
    );
  }
  return located(start, () => sumDice(parts));
}

function readSigned(scanner: Scanner, read: () => Dice): Dice {
  let negative = false;
  for (let sign = scanner.take(SIGN); sign; sign = scanner.take(SIGN)) {
    if (sign === "-") negative = !negative;
  }
  return negative ? negateDice(read()) : read();
}

function readProduct(scanner: Scanner, depth: number): Dice {
  let product = readOperand(scanner, depth);
  for (let sign = scanner.take(/[*x/]/y); sign; sign = scanner.take(/[*x/]/y)) {
    const operate = sign === "/" ? divideDice : multiplyDice;
    product = located(scanner.offset - 1, () =>
      operate(
        product,
        readSigned(scanner, () => readOperand(scanner, depth)),
      ),
    );
  }
  return product;
}

function readOperand(scanner: Scanner, depth: number): Dice {
  skipLabels(scanner, /\[(?!\[)/y);
  const operand = located(scanner.start(), () => readUnlabelled(scanner, depth));
  skipLabels(scanner, /\[/y);
  return operand;
}

function readUnlabelled(scanner: Scanner, depth: number): Dice {
  const start = scanner.offset;
  const digits = scanner.take(/\d*\.\d+|\d+/y);
  if (scanner.take(DIE)) {
    if (digits?.includes(".")) {
      throw new DiceError(`The number of dice must be whole, and ${digits} is not.`, start);
    }
    return readPool(scanner, Number(digits ?? 1), start);
  }
  if (digits) {
    const [whole, decimals = ""] = digits.split(".");
    return fractionDice(Number(whole + decimals), 10 ** decimals.length);
  }
  const bracket = scanner.take(/\(|\[\[|\{|(floor|ceil|round|min|max)\s*\(/y);
  if (!bracket) throw missingOperand(scanner);
  return readBracketed(scanner, bracket.replace(/\s*\($/, ""), depth + 1);
}

/** `opener` is a function's name, `{`, `[[`, or empty for a plain parenthesis. */
function readBracketed(scanner: Scanner, opener: string, depth: number): Dice {
  const opened = scanner.offset - (opener === "[[" ? 2 : 1);
  const close = (closer: RegExp, what: string): void => {
    if (scanner.take(closer)) return;
    throw scanner.sees(END) ? new DiceError(`This ${what}.`, opened) : leftOver(scanner);
  };
  const first = readSum(scanner, depth);
  const members = [first];
  if (opener === "{" || opener === "min" || opener === "max") {
    while (scanner.take(/,/y)) members.push(readSum(scanner, depth));
  }
  if (opener === "[[") {
    close(/\]\]/y, 'inline roll is never closed: add "]]"');
    return roundDice(first, "down");
  }
  if (opener === "{") {
    close(/\}/y, 'group is never closed: add "}"');
    const keep = readKeep(scanner, members.length);
    if (keep && members.length === 1) {
      throw new DiceError("A group keeps among two or more totals, like {1d8,1d6}kh1.", opened);
    }
    return keep ? keepDice(members, keep) : sumDice(members);
  }
  close(/\)/y, 'parenthesis is never closed: add ")"');
  if (opener === "min" || opener === "max") {
    return keepDice(members, { end: opener === "max" ? "highest" : "lowest", count: 1 });
  }
  const roundings: Rounding[] = ["down", "up", "nearest"];
  const rounding = roundings.find((name) => ROUNDING_NAMES[name] === opener);
  return rounding ? roundDice(first, rounding) : first;
}

/** Labels such as `[fire]` are for the reader, and change nothing. */
function skipLabels(scanner: Scanner, opener: RegExp): void {
  while (scanner.take(opener)) {
    const opened = scanner.offset - 1;
    if (!scanner.takeAttached(/[^[\]]*\]/y)) {
      throw new DiceError('This label is never closed: add "]".', opened);
    }
  }
}

function missingOperand(scanner: Scanner): DiceError {
  const start = scanner.start();
  if (scanner.sees(END)) {
    const before = scanner.typed(Math.max(0, start - 20)).slice(-1);
    const what = { "+": "plus", "-": "minus" }[before];
    const after = what ? `the ${what} sign "${before}"` : `"${before}"`;
    return new DiceError(`Nothing follows ${after}. Add a number or dice, or remove it.`, start);
  }
  if (scanner.sees(/[li]\s*d[\d%f]/y)) {
    const letter = scanner.typed(start, start + 1);
    return new DiceError(`The letter "${letter}" stands where the digit 1 should be.`, start);
  }
  return new DiceError(`Expected a number or dice like 2d6, but found "${word(scanner)}".`, start);
}

function leftOver(scanner: Scanner): DiceError {
  const start = scanner.start();
  if (scanner.sees(/[)\]}]/y)) {
    return new DiceError(`This "${word(scanner)}" closes nothing that was opened.`, start);
  }
  if (scanner.sees(/[\d(]|d[\d%f]/y)) {
    return new DiceError(`A sign such as + or * is missing before "${word(scanner)}".`, start);
  }
  const found = word(scanner);
  const advice = /^\p{L}{3}/u.test(found) ? ` A label goes in brackets: [${found}].` : "";
  return new DiceError(`"${found}" is not dice notation here.${advice}`, start);
}

function word(scanner: Scanner): string {
  const start = scanner.start();
  scanner.take(/[\p{L}\d]+|./suy);
  return scanner.typed(start);
}
