/** How a new name is written in the place of an old one. */
import { nameKey, plain, textOf } from "@houserule/compiler";
import { readingOf } from "@houserule/compiler/editing";
import { spellInFormula, spellInValue } from "../names/spelling.ts";
import { homeOf, type Occurrence, type Subject } from "../names/subject.ts";
import { type Edit, placeOf, type Range } from "../places.ts";

/** The name alone, without any brackets, quotes or `Kind:` that its span takes in. */
export function bareRangeOf({ span, subject }: Occurrence): Range {
  const written = plain(textOf(span));
  const [, opening = "", inner = written] = /^(\[ *|")(.*?)(?: *\]|")$/s.exec(written) ?? [];
  const hasKind = subject.is === "entry" && !subject.name.includes(":");
  const kind = (hasKind && /^[^:]*: */.exec(inner)?.[0]) || "";
  const start = span.start + opening.length + kind.length;
  return { start, end: start + inner.length - kind.length };
}

export function keyOf(occurrence: Occurrence): string {
  const { start, end } = bareRangeOf(occurrence);
  return nameKey(occurrence.span.file.text.slice(start, end));
}

/** A default may be a value or a formula, so where plain words fail, `bracketsAll` is tried. */
export function editFor(occurrence: Occurrence, name: string, bracketsAll: boolean): Edit {
  const { span, subject, declares } = occurrence;
  const bare = bareRangeOf(occurrence);
  const lead = span.file.text.slice(Math.max(0, span.start - 80), span.start);
  const isEnclosed = bare.start > span.start || /\[(?:[^\]:]*:)? *$/.test(lead);
  if (isEnclosed) return { path: span.file.path, ...bare, text: name };

  const role = readingOf(span.file).marks.at(span.start)?.role;
  const isHeader = role === "declared" && /\|\s*$/.test(lead);
  if (isHeader) return { ...placeOf(span), text: name };
  const isValue = role === "value" && (subject.is === "entry" || subject.is === "word");
  const isVerbatim = isValue || (role === "declared" && subject.is === "entry");
  const spell = isVerbatim && (declares || !bracketsAll) ? spellInValue : spellInFormula;
  return { ...placeOf(span), text: spell(name) };
}

/** How a `rename` line names the thing; a `let` has no such line. */
export function subjectWords(subject: Subject): string | undefined {
  const name = spellInFormula(subject.name);
  switch (subject.is) {
    case "entry":
      return `${subject.kind.name}: ${name}`;
    case "field":
    case "action":
      return subject.owner.name === "encounter"
        ? undefined
        : `${spellInFormula(subject.owner.name)}'s ${name}`;
    case "local":
    case "word":
    case "column":
      return undefined;
    case "function":
    case "option":
    case "unit":
    case "sheet":
    case "kind":
    case "lookup":
      return `${subject.is} ${name}`;
  }
}

/** A `rename` line at the end of the file that declares the thing, if it is one that has them. */
export function renameLineFor(at: Occurrence, name: string): Edit[] {
  const { subject } = at;
  const [words, home] = [subjectWords(subject), homeOf(subject)];
  const isOwnName = keyOf(at) === nameKey(subject.name) && nameKey(name) !== keyOf(at);
  if (words === undefined || home === undefined || !isOwnName) return [];
  const { path, text } = home.file;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const gap = text.endsWith("\n") ? newline : newline + newline;
  const line = `rename ${words} to ${spellInFormula(name)}`;
  return [{ path, start: text.length, end: text.length, text: gap + line + newline }];
}
