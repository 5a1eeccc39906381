/** Narrows all that could fill a gap to what has been typed, and puts the likeliest first. */
import { keywords, nameKey, plain } from "@houserule/compiler";
import type { Gap, Symbols } from "@houserule/compiler/editing";
import { type Completion, type Completions, itemOf, keyword, matcherFor } from "./items.ts";
import { type Offer, offersFor } from "./offers.ts";
import { formulaWords, joiningWords, poolWords } from "./snippets.ts";
import { isHeaderRow, startsHead, type Typing } from "./typing.ts";
import { wishAt } from "./wishes.ts";

/** `parsedStart` is where the parser takes the name to start. */
export function namesFor(
  gaps: readonly Gap[],
  symbols: Symbols,
  typing: Typing,
  parsedStart: number,
): Completions {
  const { file, offset } = typing;
  const offers = offersFor(gaps, symbols);
  const start = startOfLongerName(offers, typing, parsedStart) ?? parsedStart;
  const written = plain(file.text.slice(start, offset));
  const isBracketed = written.startsWith("[");
  const closing = isBracketed ? (/^[^[\]]*\]/.exec(typing.after)?.[0].length ?? 0) : 0;
  const match = matcherFor(written.replace(/^[["]/, ""));

  const names = itemsFor(offers, match, typing, start, isBracketed);
  const words = isBracketed ? [] : keywordsFor(gaps, typing).filter((word) => match(word) === 2);
  const items = [...names, ...words.map(keyword)];
  if (items.length > 0 || gaps.some(({ literal }) => literal))
    return { start, end: offset + closing, items };

  // `strength an` is no name, but the start of `strength and`.
  const word = /(?<=[\p{L}\p{N})\]] +)\p{L}*$/u.exec(typing.before)?.[0];
  if (word === undefined || gaps.every(({ scope }) => !scope) || startsHead(typing))
    return { start, end: offset, items };
  const joiners = joiningWords().filter((each) => each.startsWith(word.toLowerCase()));
  return { start: offset - word.length, end: offset, items: joiners.map(keyword) };
}

const longestName = 80;

/** In `Ball and ch`, the parser sees a name start at `ch`. */
function startOfLongerName(offers: readonly Offer[], typing: Typing, start: number) {
  const from = Math.max(typing.start, typing.offset - longestName);
  const text = typing.before.slice(from - typing.start);
  for (const { index } of text.matchAll(/(?<![\p{L}\p{N}])\p{L}/gu)) {
    if (from + index >= start) break;
    const match = matcherFor(text.slice(index));
    if (offers.some(({ name }) => match(name) === 2)) return from + index;
  }
  return undefined;
}

function itemsFor(
  offers: readonly Offer[],
  match: (name: string) => number,
  typing: Typing,
  start: number,
  isBracketed: boolean,
): Completion[] {
  const heads = startsHead(typing);
  const isHeader = isHeaderRow(typing);
  const wish = wishAt(typing, start);
  const given = heads ? typing.siblings.map((line) => line.split(":")[0] ?? "") : [];
  const headed = isHeader ? (typing.before + typing.after).split("|") : [];
  const taken = new Set([...given, ...headed].map(nameKey));

  const ranked = offers.flatMap((offer) => {
    const { name, subject, fits } = offer;
    const matched = match(name);
    if (matched === 0 || (subject?.is === "field" && taken.has(nameKey(name)))) return [];
    const isWanted = wish && subject && wish.wants(subject);
    if (wish?.only && subject && !isWanted) return [];
    return { offer, score: matched * 4 + (isWanted ? 2 : 0) + Number(fits) };
  });
  ranked.sort((a, b) => b.score - a.score);

  // Of the things that share a name only the nearest can be meant, but for entries of other kinds.
  const byName = new Map<string, Offer[]>();
  for (const { offer } of ranked) {
    const same = byName.get(nameKey(offer.name));
    const isRival =
      offer.subject?.is === "entry" && same?.every(({ subject }) => subject !== offer.subject);
    if (same === undefined) byName.set(nameKey(offer.name), [offer]);
    else if (isRival) same.push(offer);
  }
  return [...byName.values()].flatMap((same) =>
    same.map((offer) => {
      const { gap, subject, fits } = offer;
      const isVerbatim = gap.literal || isHeader || (!gap.scope && subject?.is === "entry");
      const rivals = same.filter((each) => each.subject?.is === "entry" && (each.fits || !fits));
      return itemOf(offer, {
        spelling: isBracketed ? "bracketed" : isVerbatim ? "verbatim" : "formula",
        calls: gap.scope !== undefined && !wish?.only && !typing.after.startsWith("("),
        heads: heads && !typing.after.includes(":"),
        isAmbiguous: gap.scope !== undefined && rivals.length > 1,
      });
    }),
  );
}

function keywordsFor(gaps: readonly Gap[], { before }: Typing): readonly string[] {
  const opening = gaps.find(({ opensFormula }) => opensFormula);
  if (opening) return opening.hint?.is === "owner" ? ["my", "its", "as before"] : formulaWords();
  const wantsType = gaps.some((gap) =>
    [...gap.candidates()].some(({ text, span }) => text === "fraction" && span === undefined),
  );
  if (!wantsType) return [];
  const { types } = keywords();
  return /^[^(]*: *\S*$/.test(before) ? [...types, ...poolWords] : types;
}
