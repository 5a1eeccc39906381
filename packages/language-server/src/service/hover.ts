import {
  type Compilation,
  lineText,
  nameKey,
  positionOf,
  type Span,
  textOf,
} from "@houserule/compiler";
import {
  builtinParameters,
  FieldSymbol,
  NamedSymbol,
  readingOf,
} from "@houserule/compiler/editing";
import { oneLine } from "@houserule/text";
import { glossary } from "./glossary.ts";
import { namesOf } from "./names/name-index.ts";
import { homeOf, type Subject, signatureOf, writtenProse } from "./names/subject.ts";
import { fileIn, type Place, placeOf, type Range } from "./places.ts";
import { type Valued, Valuer } from "./values.ts";

/** All of it is plain text, and most of it the author's own: show it as text, never as markup. */
export interface Hover extends Range {
  /** One line of rules, such as `Fighter's armour class: number`. */
  readonly signature: string;
  /** The line that works it out or starts it off, as it stands after house rules. */
  readonly rule: string | undefined;
  /** A blank line separates paragraphs. */
  readonly prose: string;
  readonly aliases: readonly string[];
  /** An entry's fields, an option's value, or a field's value in ready-made sheets and entries. */
  readonly values: readonly Valued[];
  /** The lines of other packs that change it. */
  readonly changes: readonly (Place & {
    readonly pack: string;
    readonly line: number;
    readonly text: string;
  })[];
}

export function hoverAt(given: Compilation, path: string, offset: number): Hover | undefined {
  const names = namesOf(given);
  const [found] = names.at(path, offset);
  if (found === undefined) return builtinAt(given, path, offset);
  const { span, subject } = found;
  const valuer = new Valuer(given, names);
  return {
    start: span.start,
    end: span.end,
    signature: signatureOf(subject),
    rule: ruleOf(subject),
    prose: subject instanceof NamedSymbol ? (valuer.prose(subject) ?? writtenProse(subject)) : "",
    aliases: "aliases" in subject ? subject.aliases : [],
    values: valuer.valuesOf(subject, span),
    changes: names.changesTo(subject).map((change) => {
      const { line } = positionOf(change.file, change.start);
      return { ...placeOf(change), pack: change.file.pack, line, text: lineOf(change) };
    }),
  };
}

function lineOf({ file, start }: Span): string {
  return oneLine(lineText(file, positionOf(file, start).line));
}

function ruleOf(subject: Subject): string | undefined {
  if (!(subject instanceof NamedSymbol) || homeOf(subject) === undefined) return undefined;
  const line = subject instanceof FieldSymbol ? subject.lines[0]?.member : subject.syntax;
  const says = line && ["formula", "top", "initial", "size"].some((key) => Reflect.get(line, key));
  return says && "span" in line ? textOf(line.span as Span).replace(/\s+/g, " ") : undefined;
}

function builtinAt({ pack }: Compilation, path: string, offset: number): Hover | undefined {
  const file = fileIn(pack, path);
  const token = file && readingOf(file).marks.at(offset);
  if (!token || !["name", "keyword", "prefix", "constant"].includes(token.role)) return undefined;
  const key = nameKey(file.text.slice(token.start, token.end));
  const prose = glossary.get(key);
  if (prose === undefined) return undefined;
  const parameters = builtinParameters(key);
  const signature = parameters ? `${key}(${parameters.join(", ")})` : key;
  const { start, end } = token;
  return { start, end, signature, rule: undefined, prose, aliases: [], values: [], changes: [] };
}
