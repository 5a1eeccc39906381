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
import { diceWarnings } from "./describe.ts";
import { ROUNDING_NAMES } from "./format.ts";
import { COMPARISON, readDie, readKeep, readPool, sidedDie } from "./parse-pool.ts";
import { aboutTheTotal } from "./refusals.ts";
import { located, Scanner } from "./scanner.ts";

const LENGTH_LIMIT = 2_000_000;
const END = /$/y;
const SIGN = /[+-]/y;
const DIE = /d(?![a-eg-z])/y;

/** What stands for the `d` in German, Swedish, Polish, Czech and Russian. */
export const OTHER_DIE_LETTERS = "wtkкд";
const OTHER_DIE = new RegExp(`[${OTHER_DIE_LETTERS}](?=[\\d%])`, "y");
/** With no count, `T1` and `K9` are sooner names than dice. */
const LONE_OTHER_DIE = new RegExp(
  `[${OTHER_DIE_LETTERS}](?=%|([3468]|10|12|20|666?|100)(?!\\d))`,
  "y",
);

/** Where a sum stands. */
interface Within {
  readonly depth: number;
  /** In `floor(…)` and its like, where a slash can only divide. */
  readonly isRounded: boolean;
}

/** Reads dice as players type them. Throws a `DiceError` with the offset of the cause. */
export function parseDice(text: string): Dice {
  return read(text).dice;
}

/** For notation whose numbers were worked out in play: a count may then be one that no die meets. */
export function parseBuiltDice(text: string): Dice {
  return read(text, true).dice;
}

/** The dice, with all that may not be what was meant: by the dice, or by their spelling. */
export function readDice(text: string): { dice: Dice; warnings: string[] } {
  const { dice, doubts } = read(text);
  return { dice, warnings: [...doubts, ...diceWarnings(dice)] };
}

function read(text: string, isBuilt = false): { dice: Dice; doubts: Iterable<string> } {
  if (text.length > LENGTH_LIMIT) {
    throw new DiceError("These dice pass the limit of 2,000,000 characters.", LENGTH_LIMIT);
  }
  const scanner = new Scanner(text, isBuilt);
  scanner.take(/(\/r(oll)?|output)\s/y);
  if (scanner.sees(END)) throw new DiceError("There are no dice here. Write some, like 2d6+3.", 0);
  const dice = readSum(scanner, { depth: 0, isRounded: false });
  if (!scanner.sees(END)) throw leftOver(scanner);
  return { dice, doubts: scanner.doubts };
}

function readSum(scanner: Scanner, within: Within): Dice {
  const start = scanner.start();
  if (within.depth > NESTING_LIMIT) throw new DiceError(tooDeep().message, start);
  const parts: Dice[] = [];
  let throws = 0;
  do {
    const part = readSigned(scanner, () => readProduct(scanner, within));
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

function readProduct(scanner: Scanner, within: Within): Dice {
  let product = readOperand(scanner, within);
  for (let sign = scanner.take(/[*x/]/y); sign; sign = scanner.take(/[*x/]/y)) {
    const start = scanner.offset;
    const isBracketed = scanner.sees(/\(/y);
    const right = located(start - 1, () => readSigned(scanner, () => readOperand(scanner, within)));
    if (sign === "/" && right.terms.length > 0 && !isBracketed && !within.isRounded) {
      const dividing = scanner.respelt(start, scanner.offset, `(${scanner.typed(start)})`);
      throw new DiceError(
        `A slash before dice usually parts two rolls, and only one fits here. Write one of them, or to divide, write ${dividing}.`,
        start - 1,
      );
    }
    if (sign === "x" && right.whole && right.constant === product.plain?.sides) {
      const exploding = scanner.respelt(start - 1, scanner.offset, "!");
      scanner.doubts.add(`"x" multiplies. To explode, as Foundry does, write ${exploding}.`);
    }
    product = located(start - 1, () => (sign === "/" ? divideDice : multiplyDice)(product, right));
  }
  return product;
}

function readOperand(scanner: Scanner, within: Within): Dice {
  refuseAnyDiceCall(scanner);
  skipLabels(scanner, /\[(?!\[)/y);
  const operand = located(scanner.start(), () => readUnlabelled(scanner, within));
  skipLabels(scanner, /\[/y);
  return operand;
}

function readUnlabelled(scanner: Scanner, within: Within): Dice {
  const start = scanner.offset;
  const bracket = scanner.take(/\(|\[\[|\{|(floor|ceil|round|min|max)\s*\(/y);
  const number = bracket
    ? readBracketed(scanner, bracket.replace(/\s*\($/, ""), within)
    : readNumeral(scanner, within);
  const letter = bracket
    ? scanner.takeAttached(DIE)
    : (scanner.take(DIE) ?? scanner.takeAttached(number ? OTHER_DIE : LONE_OTHER_DIE));
  if (!letter) {
    if (!number) throw missingOperand(scanner);
    return number;
  }
  const count = number ? wholeNumber(number, "dice", start) : 1;
  const sidesAt = scanner.start();
  const die = scanner.take(/\(/y)
    ? sidedDie(wholeNumber(readBracketed(scanner, "", within), "sides", sidesAt), sidesAt)
    : readDie(scanner);
  if (letter === "k" && count >= die.sides && !die.digits) {
    throw new DiceError(
      `"${scanner.typed(start)}" is ${count}d${die.sides} in Polish and Czech, and ${count}d10!kh${die.sides} in games that roll and keep. Write one of those.`,
      start,
    );
  }
  return readPool(scanner, count, die, start);
}

function readNumeral(scanner: Scanner, { depth }: Within): Dice | undefined {
  const start = scanner.offset;
  // Inside brackets, a comma may part the members of a group.
  const grouped =
    depth === 0 ? scanner.take(/[1-9]\d{0,2}([, \u00a0\u202f]\d{3})+(?![\d.d])/y) : undefined;
  const digits = grouped?.replace(/\D/g, "") ?? scanner.take(/\d*\.\d+|\d+/y);
  if (!digits) return undefined;
  if (/^[1-9]\d{0,2}\.\d00$/.test(digits)) {
    const spellings = `${digits.replace(".", "")} or ${Number(digits)}`;
    throw new DiceError(`${digits} can be read two ways. Write ${spellings}.`, start);
  }
  const [whole, decimals = ""] = digits.split(".");
  return fractionDice(Number(whole + decimals), 10 ** decimals.length);
}

function wholeNumber(number: Dice, of: "dice" | "sides", start: number): number {
  if (number.terms.length > 0) {
    throw new DiceError(`The number of ${of} cannot be a roll. Roll it first.`, start);
  }
  if (number.whole && number.constant >= 0) return number.constant;
  const rule = number.whole ? "cannot be negative" : "must be whole";
  throw new DiceError(`The number of ${of} ${rule}.`, start);
}

/** AnyDice calls its functions in square brackets, which here hold labels. */
function refuseAnyDiceCall(scanner: Scanner): void {
  const start = scanner.start();
  const call = scanner.take(/\[\s*((high|low)est\s+\d+\s+of|explode)\s+\d*d\d+\s*\]/y);
  if (!call) return;
  const [, end, count] = /([hl])\w+est\s+(\d+)/.exec(call) ?? [];
  const ours = `${/\d*d\d+/.exec(call)?.[0]}${end ? `k${end}${count}` : "!"}`;
  const spelling = scanner.respelt(start, scanner.offset, ours);
  throw new DiceError(`This is AnyDice's spelling. Write ${spelling}.`, start);
}

/** `opener` is a function's name, `{`, `[[`, or empty for a plain parenthesis. */
function readBracketed(scanner: Scanner, opener: string, outer: Within): Dice {
  const roundings: Rounding[] = ["down", "up", "nearest"];
  const rounding = roundings.find((name) => ROUNDING_NAMES[name] === opener);
  const within = { depth: outer.depth + 1, isRounded: outer.isRounded || rounding !== undefined };
  const opened = scanner.offset - (opener === "[[" ? 2 : 1);
  const close = (closer: RegExp, what: string): void => {
    if (scanner.take(closer)) return;
    throw scanner.sees(END) ? new DiceError(`This ${what}.`, opened) : leftOver(scanner);
  };
  const first = readSum(scanner, within);
  const members = [first];
  if (opener === "{" || opener === "min" || opener === "max") {
    while (scanner.take(/,/y)) members.push(readSum(scanner, within));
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
