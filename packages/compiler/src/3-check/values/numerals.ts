/** Numbers as people type them. */

export interface Numeral {
  readonly numerator: number;
  readonly denominator: number;
  /** `1.500`, which is one and a half in some countries and fifteen hundred in others. */
  readonly isAmbiguous: boolean;
}

const vulgar = "[¼-¾⅐-⅞]";
const forms = [
  String.raw`(?:\d+ )?\d+ ?/ ?\d+`,
  String.raw`\d* ?${vulgar}`,
  String.raw`\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?`,
  String.raw`\d+(?:[.,]\d+)*`,
  String.raw`\.\d+`,
];

/** Matches the signed numeral that a text starts with. */
export const leadingNumeral = new RegExp(`^[-+−]? ?(?:${forms.join("|")})`);

function decimal(units: string, digits = ""): Numeral {
  const significant = digits.replace(/0+$/, "");
  const numerator = Number(units.replace(/\D/g, "") + significant);
  return { numerator, denominator: 10 ** significant.length, isAmbiguous: false };
}

function unsigned(text: string): Numeral | undefined {
  if (/^\d+$/.test(text)) return decimal(text);
  const spelt = text.replace(
    new RegExp(` ?${vulgar}`),
    (sign) => ` ${sign.trim().normalize("NFKD").replace("⁄", "/")}`,
  );
  const fraction = /^(?:(\d*) )?(\d+) ?\/ ?(\d+)$/.exec(spelt);
  if (fraction !== null) {
    const denominator = Number(fraction[3]);
    const numerator = Number(fraction[1] ?? 0) * denominator + Number(fraction[2]);
    return denominator === 0 ? undefined : { numerator, denominator, isAmbiguous: false };
  }
  const [, units = "", digits] =
    /^([1-9]\d{0,2}(?:[, ']\d{3})+|\d*)(?:\.(\d+))?$/.exec(text) ??
    /^([1-9]\d{0,2}(?:[. ']\d{3})+|\d+)(?:,(\d+))?$/.exec(text) ??
    [];
  if (units === "" && digits === undefined) return undefined;
  return { ...decimal(units, digits), isAmbiguous: /^[1-9]\d{0,2}\.\d{3}$/.test(text) };
}

export function parseNumeral(text: string): Numeral | undefined {
  const numeral = unsigned(text.replace(/^[-+−]? ?/, ""));
  return numeral && /^[-−]/.test(text) ? { ...numeral, numerator: -numeral.numerator } : numeral;
}

const month = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const date = new RegExp(
  String.raw`^(?:\d{1,4}([-/.])\d{1,2}\1\d{2,4}|\d{4}-\d\d-\d\d\b.*|\d{1,2}[-. ]+${month}(?:[- ]\d+)?|${month}[- ]\d+)$`,
  "i",
);

/** What a spreadsheet makes of `1/4` or `2-12`. */
export function looksLikeDate(text: string): boolean {
  return date.test(text) && parseNumeral(text) === undefined;
}
