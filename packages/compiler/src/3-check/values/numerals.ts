/** Numbers as people type them. */
import { gcd } from "@houserule/dice";

export interface Numeral {
  readonly numerator: number;
  readonly denominator: number;
}

export type DecimalMark = "." | ",";

/** An amount, cut up but not yet read: `-`, `$` and `1,200`; or `1/4` and `lb.`. */
export interface Amount {
  readonly isNegative: boolean;
  readonly before: string;
  readonly digits: string;
  readonly after: string;
  /** No space parts the digits from what comes after. */
  readonly isAttached: boolean;
}

const vulgar = "[¼-¾⅐-⅞]";
const vulgarSign = new RegExp(` ?(${vulgar})`);
const forms = [
  String.raw`(?:\d+[ -])?\d+ ?[/⁄] ?\d+(?:,\d{3})*`,
  String.raw`\d* ?${vulgar}`,
  String.raw`\d(?:[.,]\d+)?[eE][-+]\d+`,
  String.raw`\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?`,
  String.raw`\d+(?:[.,]\d+)*`,
  String.raw`\.\d+`,
];

/** A currency sign, a word, or the sign of a multiplier. A lone `d` is a die. */
const prefix = String.raw`[A-Z]{0,2}\p{Sc}|\p{L}{2,12}\.?|[x*]`;
const amount = new RegExp(
  String.raw`^([-+]?) ?(?:(${prefix}) ?([-+]?))?(${forms.join("|")})(?:[.,]-{1,2}(?!\d))? ?(.*)$`,
  "su",
);

/** Where a reader is sent to a note under the table. */
const footnote = /(?<=[\d\p{L}.)%]) ?(?:\*{1,3}|[†‡§¹²³⁴-⁹]{1,2}|\[\^\w+\]|<sup>\w+<\/sup>)$/u;

export function withoutFootnote(text: string): string {
  // `10²` is no footnote.
  return /\d[²³]$/.test(text) ? text : text.replace(footnote, "");
}

export function amountIn(text: string): Amount | undefined {
  const [, sign, before = "", laterSign, digits, after = ""] = amount.exec(text) ?? [];
  if (digits === undefined || (sign && laterSign)) return undefined;
  return {
    isNegative: (sign || laterSign) === "-",
    before,
    digits: digits.trim(),
    after,
    isAttached: text.endsWith(digits + after),
  };
}

/** `1,500` and `1.500`: fifteen hundred to some, one and a half to others. */
export function readsTwoWays(digits: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits);
}

/** The numbers on each side of a lone slash. */
export function slashedIn(digits: string): [above: string, below: string] | undefined {
  const [, above, below] = /^(\d{1,15}) ?\/ ?(\d{1,15})$/.exec(digits) ?? [];
  return above && below ? [above, below] : undefined;
}

/** A range of `20/60` is two numbers, since a third would have been written `1/3`. */
export function looksLikePair(digits: string): boolean {
  const parts = slashedIn(digits);
  return parts !== undefined && gcd(BigInt(parts[0]), BigInt(parts[1])) > 1n;
}

const byPoint = /^(?:\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/;
const byComma = /^(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d+)?$/;

/** The decimal mark under which alone the digits make sense. */
export function markIn(digits: string): DecimalMark | undefined {
  const mantissa = digits.replace(/e.*/i, "");
  if (byPoint.test(mantissa) === byComma.test(mantissa)) return undefined;
  return byPoint.test(mantissa) ? "." : ",";
}

/** `doubted` is the decimal mark of digits that read two ways. */
export function parseNumeral(digits: string, doubted: DecimalMark = "."): Numeral | undefined {
  if (/^\d+$/.test(digits)) return { numerator: Number(digits), denominator: 1 };
  const spelt = digits.replace(vulgarSign, (_, sign) => ` ${sign.normalize("NFKD")}`);
  const fraction = /^(?:(\d*)[ -])?(\d+) ?[/⁄] ?([\d,]+)$/.exec(spelt);
  if (fraction !== null) {
    const denominator = Number(fraction[3]?.replaceAll(",", ""));
    const numerator = Number(fraction[1] ?? 0) * denominator + Number(fraction[2]);
    return denominator === 0 ? undefined : { numerator, denominator };
  }
  const [mantissa = "", exponent = "0"] = digits.split(/e/i);
  const mark = markIn(digits) ?? (mantissa === digits || !mantissa.includes(",") ? doubted : ",");
  if (!(mark === "." ? byPoint : byComma).test(mantissa)) return undefined;
  const [units = "", decimals = ""] = mantissa.split(mark);
  const significant = decimals.replace(/0+$/, "");
  const shift = Number(exponent) - significant.length;
  const numerator = Number(units.replace(/\D/g, "") + significant) * 10 ** Math.max(0, shift);
  return { numerator, denominator: 10 ** Math.max(0, -shift) };
}

/** What follows the digits of `1st`, `3rd-level`, `2e`, `4º` or `5.`. */
export function isOrdinalEnding(after: string): boolean {
  return /^(?:st|nd|rd|th|er|re|e|ème|\.?[ºª]|\.)(?:[ -]level)?$/i.test(after);
}

/** Words that change the amount before them, and so can never be passed over. */
const arithmeticWord =
  /^(?:per|each|every|times|twice|thrice|plus|minus|less|more|over|half|halved|crit|critical|doubled?|tripled?|dozen|hundred|thousand|[mb]illion|mio|bn|drop|keep|reroll|explode|exploding|open|(?:dis)?adv|(?:dis)?advantage|highest|lowest|best|worst|max|maximum|minimum|kh|kl|dh|dl|ro|rr|cs|cf|xo)s?$/i;

/** Whether words only say what is counted: `lb.`, `sq ft`, `fire damage`, `B/P`. */
export function isLabel(words: string): boolean {
  const each = words.split(/[ /.,()-]+/).filter(Boolean);
  const isNoun = (word: string): boolean => /^\p{L}+$/u.test(word) && !arithmeticWord.test(word);
  return each.length > 0 && each.length <= 4 && each.every(isNoun);
}

export function isCurrencySign(text: string): boolean {
  return /^[A-Z]{0,2}\p{Sc}$/u.test(text);
}

const month = String.raw`(?:jan|feb|f[ée]v|m[aä]r|apr|avr|ma[iy]|ju[nl]|jui[nl]|aug|sep|o[ck]t|nov|d[eé][cz])(?:uary?|ruary?|ch|z|il|[eiy]|ust|t|tember|ober|ember|v|r|s)?\.?`;
const dates = [
  String.raw`\d{4}-\d\d-\d\d.*`,
  String.raw`\d{1,4}([-/.])\d\d?\1\d{2,4}`,
  String.raw`\d\d?[-. ]+${month}(?:[- ]\d+)?`,
  String.raw`${month}[- ]\d+`,
];
const date = new RegExp(`^(?:${dates.join("|")})$`, "iu");

/** What a spreadsheet makes of `1/4` or `2-12`. */
export function looksLikeDate(text: string): boolean {
  return date.test(text);
}
