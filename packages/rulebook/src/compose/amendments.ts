/** What house rules have changed, in a box where the rule stands. */

import { type Compilation, compile, type SourceFile, type Span } from "@houserule/compiler";
import type { Change } from "@houserule/project/diff";
import { append } from "@houserule/text";
import { type Block, type Line, listOf, plainText, type Rich } from "../book.ts";
import { lineText } from "../places.ts";
import { capital, joined, listed, rich, sentence, strong } from "../words/rich.ts";
import { type Difference, differencesFrom } from "./edition.ts";
import type { Source } from "./source.ts";

export class Amendments {
  /** Each with where the game under the house rules has it. */
  readonly #waiting = new Set<Difference & { readonly place: Span }>();

  constructor(source: Source) {
    const { compilation, base } = source;
    const old = base.pack === compilation.pack ? undefined : compile(base.pack);
    if (!old?.runnable) return;
    for (const { change, words } of differencesFrom(old, source)) {
      // The book has a new name wherever it had the old one.
      const isReworded =
        change.change === "renamed" ||
        (change.isEntry && isSamePlace(change.before?.span, change.after?.span));
      const place = isReworded ? undefined : placeOf(change, old);
      if (place) this.#waiting.add({ change, words, place });
    }
  }

  at({ file, start, end }: Span): Block[] {
    const here = [...this.#waiting].filter(
      ({ place }) => isSameFile(place.file, file) && start <= place.start && place.start < end,
    );
    for (const each of here) this.#waiting.delete(each);
    const lines = linesOf(here);
    const blocks = listOf("rules", lines);
    return lines.length > 0 ? [{ is: "card", role: "amendment", title: "House rule", blocks }] : [];
  }
}

function linesOf(differences: readonly Difference[]): Line[] {
  const gone: Rich[] = [];
  const values = new Map<string, Rich[]>();
  const lines: Line[] = [];
  for (const { change, words } of differences) {
    const { isEntry, isLine, name, field, member, after } = change;
    const { was, now } = words();
    const isValue = isEntry && !isLine && !member?.endsWith("action");
    if (after === undefined && !isLine && (field === undefined || !isEntry)) {
      gone.push([field ?? name]);
    } else if (isValue && field !== undefined && was.length <= 1 && now.length === 1) {
      const told = rich`${name} ${now[0]?.text ?? []}, was ${was[0]?.text ?? ["not given"]}`;
      append(values, field, told);
    } else {
      for (const line of differenceOf(titleOf(change), was, now)) lines.push(line);
    }
  }
  return [
    ...lines,
    ...[...values].map(([field, all]) => ({
      text: sentence(rich`${strong(`${field}:`)} ${joined(all, "; ")}`),
    })),
    ...(gone.length > 0
      ? [{ text: sentence(rich`${strong("No longer in the game:")} ${listed(gone)}`) }]
      : []),
  ];
}

/** The two games are compiled apart, and one may come from a cache, so they share no objects. */
function isSameFile(one: SourceFile, other: SourceFile): boolean {
  return one.pack === other.pack && one.path === other.path;
}

function isSamePlace(one: Span | undefined, other: Span | undefined): boolean {
  return one && other
    ? isSameFile(one.file, other.file) && one.start === other.start && one.end === other.end
    : one === other;
}

function titleOf({ kind, name, field, member, under, isEntry }: Change): string {
  const isMember = kind === "sheet" || kind === "encounter";
  const subject = isMember && field ? [] : [kind === "encounter" ? "a fight" : name];
  return [...subject, ...under, ...(field && (member || !isEntry) ? [field] : [])].join(", ");
}

/** One value beside another, or else only the sentences that came and went. */
function differenceOf(title: string, was: readonly Line[], now: readonly Line[]): Line[] {
  const label = strong(`${capital(title)}:`);
  const isValue = ([only, second]: readonly Line[]) =>
    only && !second && !only.under?.length && !/[.!?]”?$/.test(plainText(only.text));
  if (isValue(was) && isValue(now)) {
    return [{ text: rich`${label} now ${now[0]?.text ?? []}; was ${was[0]?.text ?? []}.` }];
  }
  const [came, went] = [without(now, was), without(was, now)];
  const isReordered =
    came.length + went.length === 0 && was.map(lineText).join() !== now.map(lineText).join();
  const under = [
    ...(isReordered ? now : came).map((line) => ({
      ...line,
      text: rich`${isReordered ? "Now, in this order" : "Now"}: ${line.text}`,
    })),
    ...went.map((line) => ({ ...line, text: rich`No longer: ${line.text}` })),
  ];
  return under.length > 0 ? [{ text: [label], under }] : [];
}

/** The lines that the others lack, each under the conditions that lead to it. */
function without(lines: readonly Line[], others: readonly Line[]): Line[] {
  const unmatched = [...others];
  const lacking = lines.filter((line) => {
    const place = unmatched.findIndex((other) => lineText(other) === lineText(line));
    if (place >= 0) unmatched.splice(place, 1);
    return place < 0;
  });
  return lacking.flatMap((line) => {
    const twin = unmatched.find(({ text }) => plainText(text) === plainText(line.text));
    const under = without(line.under ?? [], twin?.under ?? []);
    return twin && under.length === 0 ? [] : { text: line.text, under };
  });
}

/** A new line belongs where its entry, or the field or action that it acts on, stands. */
function placeOf(
  { before, kind, name, field, isEntry }: Change,
  old: Compilation,
): Span | undefined {
  const { layered, checked } = old;
  const isCalled = (thing: { readonly name: { readonly text: string } }) =>
    thing.name.text === name;
  const entry = isEntry
    ? layered.entries.find((each) => isCalled(each) && each.kind.text === kind)
    : undefined;
  if (entry) return entry.importedAt ?? entry.span;
  if (before || isEntry) return before?.span;
  if (kind === "encounter")
    return layered.encounters.find(({ sheet }) => sheet?.text === name)?.span;
  if (kind === "lookup") return layered.lookups.find(isCalled)?.span;
  const owner = checked.program.kinds.find((each) => each.name === name);
  const target = field?.replace(/^(?:before|after)(?: rolling .* in)? /, "");
  return [...(owner?.fields ?? []), ...(owner?.actions ?? [])].find((each) => each.name === target)
    ?.span;
}
