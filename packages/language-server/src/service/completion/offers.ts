/** From what the compiler says could fill a gap to the things themselves, and how well each fits. */
import { nameKey, type Type } from "@houserule/compiler";
import {
  builtinParameters,
  expectedType,
  type Gap,
  heldKind,
  isNumeric,
  itemHint,
  localsOf,
  required,
  type Symbols,
  suits,
} from "@houserule/compiler/editing";
import type { Subject } from "../names/subject.ts";

export interface Offer {
  readonly name: string;
  readonly gap: Gap;
  /** Absent for what is built in. */
  readonly subject: Subject | undefined;
  /** The names of what it must be given in brackets. */
  readonly parameters: readonly string[];
  /** Its type is the one that the place expects. */
  readonly fits: boolean;
}

export function offersFor(gaps: readonly Gap[], symbols: Symbols): Offer[] {
  const subjects = subjectsBySpelling(symbols);
  return gaps.flatMap((gap) => offersIn(gap, symbols, subjects));
}

function offersIn(gap: Gap, symbols: Symbols, subjects: ReadonlyMap<object, Subject>): Offer[] {
  const locals = gap.scope ? localsOf(gap.scope) : [];
  return [...gap.candidates()].flatMap((candidate): Offer | Offer[] => {
    const { text: name, span } = candidate;
    const subject =
      subjects.get(candidate) ??
      locals.find((local) => local.span === span && local.name === name) ??
      (symbols.words.withKey(nameKey(name)).length > 0 ? { is: "word", name } : undefined);
    const fits = fitOf(subject, gap);
    if (fits === "never") return [];
    return {
      name,
      gap,
      subject,
      fits: fits === "well",
      parameters: parametersOf(subject, name, gap),
    };
  });
}

function subjectsBySpelling(symbols: Symbols): Map<object, Subject> {
  const { typeNames, optionNames, callableNames, entryNames, kinds, encounters } = symbols;
  const members = [...kinds, ...encounters.map(({ state }) => state)].flatMap(
    ({ fieldNames, actionNames }) => [fieldNames, actionNames],
  );
  const subjects = new Map<object, Subject>();
  for (const { spellings } of [typeNames, optionNames, callableNames, entryNames, ...members])
    for (const { name, target } of spellings) subjects.set(name, target);
  return subjects;
}

function parametersOf(subject: Subject | undefined, name: string, gap: Gap): readonly string[] {
  if (subject === undefined) return (gap.opensFormula && builtinParameters(name)) || [];
  if (subject.is === "lookup") return gap.opensFormula ? [subject.key.name] : [];
  return "parameters" in subject ? subject.parameters.map((each) => each.name) : [];
}

export function typeOf(subject: Subject | undefined): Type | undefined {
  if (subject?.is === "entry")
    return { is: subject.kind.is === "sheet" ? "sheet" : "entry", kind: subject.kind };
  if (subject?.is === "word") return { is: "one of", options: [subject.name] };
  return subject && "type" in subject ? subject.type : undefined;
}

/** What does not fit may still lead somewhere, as `weapon` does in `weapon's damage`. */
function fitOf(
  subject: Subject | undefined,
  { hint, opensFormula }: Gap,
): "well" | "maybe" | "never" {
  if (!opensFormula) return subject ? "well" : "maybe";
  const type = typeOf(subject);
  if (hint?.is === "owner") {
    if (type === undefined)
      return subject === undefined || subject.is === "lookup" ? "maybe" : "never";
    if (required(type).is === "sheet") return "well";
    return heldKind(type) || (subject?.is === "field" && subject.pool) ? "maybe" : "never";
  }
  if (hint === undefined || hint.is === "unknown" || type === undefined) return "maybe";
  const expected = itemHint(hint) ?? expectedType(hint);
  if (suits(hint, type) || (expected && isNumeric(expected) && isNumeric(type))) return "well";
  const wantsConstant = expected !== undefined && (heldKind(expected) || expected.is === "one of");
  if (!wantsConstant) return "maybe";
  const leadsOn = subject?.is === "entry" ? type.is === "sheet" : heldKind(type) !== undefined;
  return leadsOn ? "maybe" : "never";
}
