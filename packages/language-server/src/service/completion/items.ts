/** How each thing is shown in the list, and what choosing it writes. */
import { nameKey } from "@houserule/compiler";
import { NamedSymbol } from "@houserule/compiler/editing";
import { glossary } from "../glossary.ts";
import { spellInFormula, spellInValue } from "../names/spelling.ts";
import { detailOf, type Sort, writtenProse } from "../names/subject.ts";
import type { Range } from "../places.ts";
import type { Offer } from "./offers.ts";

export interface Completion {
  readonly label: string;
  readonly sort: Sort | "built-in" | "keyword" | "form";
  /** Its type, its kind, or the shape of its line. */
  readonly detail: string;
  readonly prose: string;
  /** What takes the place of the range, with brackets if it needs them there. */
  readonly text: string;
  /** The same with `${1:blanks}`, and a tab for each level of indentation, if it has any blanks. */
  readonly snippet?: string | undefined;
}

/** The range is the name typed so far, which may be several words. */
export interface Completions extends Range {
  /** Those that match what is typed, best first. */
  readonly items: readonly Completion[];
}

export interface Manner {
  readonly spelling: "bracketed" | "verbatim" | "formula";
  /** Arguments may follow, and have not been begun. */
  readonly calls: boolean;
  /** It heads a line, so a colon follows. */
  readonly heads: boolean;
  /** Another entry that could stand here has the same name. */
  readonly isAmbiguous: boolean;
}

export function itemOf(offer: Offer, manner: Manner): Completion {
  const { name, subject, parameters } = offer;
  const text = spell(offer, manner);
  const blanks = parameters.map((each, place) => `\${${place + 1}:${escaped(each)}}`);
  const listed = parameters.length > 0 ? `(${parameters.join(", ")})` : "";
  return {
    label: name,
    sort: subject?.is ?? "built-in",
    detail: subject ? detailOf(subject) : listed,
    prose: subject instanceof NamedSymbol ? writtenProse(subject) : subject ? "" : meaningOf(name),
    text: manner.heads ? `${text}: ` : text,
    snippet: manner.calls && listed ? `${escaped(text)}(${blanks.join(", ")})` : undefined,
  };
}

function spell({ name, subject }: Offer, { spelling, isAmbiguous }: Manner): string {
  if (isAmbiguous && subject?.is === "entry") return `[${subject.kind.name}: ${name}]`;
  if (spelling === "bracketed") return `[${name}]`;
  if (subject === undefined) return name;
  return spelling === "verbatim" ? spellInValue(name) : spellInFormula(name);
}

function escaped(text: string): string {
  return text.replace(/[$}\\]/g, "\\$&");
}

function meaningOf(word: string): string {
  return glossary.get(word) ?? "";
}

export function keyword(label: string): Completion {
  return { label, sort: "keyword", detail: "", prose: meaningOf(label), text: label };
}

/** 2 for a name that starts as typed, 1 for one with a later word that does, and otherwise 0. */
export function matcherFor(typed: string): (name: string) => number {
  const key = nameKey(typed) + (/\S\s$/.test(typed) ? " " : "");
  if (key === "") return () => 2;
  return (name) => {
    const whole = nameKey(name);
    return whole.startsWith(key) ? 2 : Number(whole.replaceAll("-", " ").includes(` ${key}`));
  };
}
