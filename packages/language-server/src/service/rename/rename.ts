/** Renames by editing text, and proves by compiling the result that the game means the same. */

import {
  type Compilation,
  cite,
  compile,
  nameKey,
  nameText,
  type Pack,
  textOf,
  withFiles,
} from "@houserule/compiler";
import { fillHole } from "@houserule/compiler/editing";
import { edited, remembered } from "@houserule/text";
import { distinct } from "../distinct.ts";
import { allNamesOf, type NameIndex } from "../names/name-index.ts";
import { homeOf, identityOf, type Occurrence } from "../names/subject.ts";
import { type Edit, type Place, placeOf, type Range } from "../places.ts";
import { bareRangeOf, editFor, keyOf, renameLineFor, subjectWords } from "./wording.ts";

export interface Refused {
  /** A whole sentence or two, for the user. */
  readonly refusal: string;
}

export interface RenameSettings {
  /** Which packs are the user's to edit. By default, only the one that was compiled. */
  readonly owns?: ((pack: string) => boolean) | undefined;
  /** Adds a `rename` line, so that saved characters and others' house rules find the old name. */
  readonly keepsOldName?: boolean | undefined;
}

interface Target {
  readonly at: Occurrence;
  /** Those spelt as the one at the cursor; its other names stay as they are. */
  readonly occurrences: readonly Occurrence[];
}

/** The name that would be renamed, without its brackets. */
export interface Renameable extends Range {
  readonly name: string;
  /** Where that very name is given, from which any pack that sees it can be asked to rename it. */
  readonly home: Place;
}

export function renameRangeAt(
  compilation: Compilation,
  path: string,
  offset: number,
  settings: RenameSettings = {},
): Renameable | Refused {
  const target = targetAt(allNamesOf(compilation), path, offset, settings);
  if ("refusal" in target) return target;
  const { start, end } = bareRangeOf(target.at);
  const home = placeOf((target.occurrences.find(({ declares }) => declares) ?? target.at).span);
  return { start, end, name: target.at.span.file.text.slice(start, end), home };
}

export function rename(
  compilation: Compilation,
  path: string,
  offset: number,
  typed: string,
  settings: RenameSettings = {},
): { readonly edits: readonly Edit[] } | Refused {
  const names = allNamesOf(compilation);
  const target = targetAt(names, path, offset, settings);
  if ("refusal" in target) return target;
  const name = nameText(typed.trim().replace(/^\[(.*)\]$/, "$1"));
  if (name === "") return { refusal: "The new name is empty." };
  const sign = /[[\]{}|"]|\/\//.exec(name)?.[0];
  if (sign) return { refusal: `A name cannot hold ${sign}.` };

  const renamings = [
    ...target.occurrences.map((occurrence) => ({ occurrence, name })),
    ...familyRenamings(names, target, name),
  ];
  const occurrences = renamings.map(({ occurrence }) => occurrence);
  const refusal = refusalOf(occurrences, target.at, names, settings);
  if (refusal) return refusal;

  const kept = settings.keepsOldName ? renameLineFor(asDeclared(target, names), name) : [];
  let fault = "";
  for (const bracketsAll of [false, true]) {
    const edits = distinct(
      renamings.map((each) => editFor(each.occurrence, each.name, bracketsAll)),
      ({ path, start }) => [path, start],
    );
    const found = faultAfter(edits, names);
    if (found === undefined) return { edits: [...edits, ...kept] };
    fault ||= found;
  }
  return { refusal: `It cannot be called "${name}". ${fault}` };
}

function targetAt(
  names: NameIndex,
  path: string,
  offset: number,
  settings: RenameSettings,
): Target | Refused {
  const here = names.at(path, offset);
  const [at] = here;
  if (at === undefined) return { refusal: "There is no name of the game's own here to rename." };
  const { subject } = at;
  const [made] = madeFieldsIn(names).filter(
    ({ field }) => identityOf(field) === identityOf(subject),
  );
  if (made) {
    const { entry, kind } = made.binding;
    return {
      refusal: `"${subject.name}" is named after the ${kind.text} ${entry.text}. Rename that instead.`,
    };
  }
  if (subject.is !== "word" && homeOf(subject) === undefined)
    return { refusal: `"${subject.name}" is built in.` };

  // A line that is checked for two sheets names a field of each, so those go together.
  let subjects = here.map((each) => each.subject);
  let occurrences: Occurrence[] = [];
  for (let known = 0; known < subjects.length; ) {
    known = subjects.length;
    occurrences = names.of(subjects).filter((each) => keyOf(each) === keyOf(at));
    const sharing = occurrences.flatMap(({ span }) =>
      names
        .at(span.file.path, span.start)
        .filter((each) => each.span.start === span.start && each.subject.is === subject.is),
    );
    subjects = distinct([...subjects, ...sharing.map((each) => each.subject)], identityOf);
  }
  if (subject.is === "local" && !occurrences.some(({ declares }) => declares))
    return { refusal: `"${subject.name}" is built in.` };
  return refusalOf(occurrences, at, names, settings) ?? { at, occurrences };
}

/** As the pack that gives the name sees it. House rules may call it or its kind something else. */
function asDeclared({ at, occurrences }: Target, { under }: NameIndex): Occurrence {
  const home = occurrences.find(({ declares }) => declares) ?? at;
  const { file, start } = home.span;
  const names = under.find(({ compilation }) => compilation.pack.name === file.pack);
  return names?.at(file.path, start)[0] ?? home;
}

/** The fields that a `for each` makes, even where a house rule has since restated one by its name. */
function madeFieldsIn(names: NameIndex) {
  return [names, ...names.under]
    .flatMap(({ symbols }) => symbols.kinds.flatMap(({ fields }) => fields))
    .flatMap((field) => {
      const binding = field.lines[0]?.member.binding;
      return binding ? { field, binding } : [];
    });
}

/** Renaming Strength renames `base strength` too. */
function familyRenamings(names: NameIndex, { at, occurrences }: Target, name: string) {
  if (at.subject.is !== "entry") return [];
  return madeFieldsIn(names).flatMap(({ field, binding }) => {
    if (!occurrences.some(({ span }) => span === binding.entry.span)) return [];
    const { span } = field;
    const [before = "", after = ""] = textOf(span)
      .replace(/^\[|\]$/g, "")
      .split(/\{.*\}/);
    const pattern = {
      before: before.trim(),
      after: after.trim(),
      hole: { is: "broken", span } as const,
    };
    const filled = fillHole({ ...field.syntax.name, pattern }, { ...binding.entry, text: name });
    return names
      .of([field])
      .filter((each) => keyOf(each) === nameKey(field.name))
      .map((occurrence) => ({ occurrence, name: filled.text }));
  });
}

function refusalOf(
  occurrences: readonly Occurrence[],
  at: Occurrence,
  names: NameIndex,
  { owns = (pack) => pack === names.compilation.pack.name }: RenameSettings,
): Refused | undefined {
  const { subject } = at;
  const foreign = occurrences.find(({ span }) => !owns(span.file.pack));
  const words = subjectWords(subject);
  const advice = words ? ` To give it another name in your game, write: rename ${words} to …` : "";
  if (foreign) {
    const home = names.declarationOf(subject) ?? foreign.span;
    return { refusal: `"${subject.name}" belongs to the pack "${home.file.pack}".${advice}` };
  }
  const answer = names.unclearAnswers.find(({ key }) => key === keyOf(at));
  if (answer && (subject.is === "entry" || subject.is === "word")) {
    const clearer = `[Kind: ${answer.text}]`;
    return {
      refusal: `The choice at ${cite(answer.span)} does not say which "${answer.text}" it means. Write it as ${clearer} first.`,
    };
  }
  const cell = occurrences.find(({ span }) => span.file.cells);
  return (
    cell && {
      refusal: `"${subject.name}" is named in the spreadsheet "${cell.span.file.path}", which cannot be edited from here.${advice}`,
    }
  );
}

function withEdits(pack: Pack, edits: readonly Edit[]): Pack {
  return withFiles(pack, (file) => {
    const own = edits.filter(({ path }) => path === file.path);
    return own.length === 0 ? file : { ...file, text: edited(file.text, own) };
  });
}

/** A new error, or a name or a header that would come to stand for something else. */
function faultAfter(edits: readonly Edit[], before: NameIndex): string | undefined {
  const after = allNamesOf(compile(withEdits(before.compilation.pack, edits)));
  const errors = (names: NameIndex) =>
    [names, ...names.under]
      .flatMap(({ compilation }) => [
        ...compilation.ruleDiagnostics(),
        ...compilation.examples.flatMap(({ diagnostics }) => diagnostics),
      ])
      .filter(({ severity }) => severity === "error");
  const [old, now] = [errors(before), errors(after)];
  const count = (all: typeof old, code: string) => all.filter((each) => each.code === code).length;
  const added = now.find(
    ({ code, message }) =>
      count(now, code) > count(old, code) && !old.some((each) => each.message === message),
  );
  if (added) return added.message;
  const [read, readNow] = [cellsReadIn(before), cellsReadIn(after)];
  const [, path] = [...read, ...readNow].find(([at]) => read.has(at) !== readNow.has(at)) ?? [];
  if (path)
    return `The spreadsheet "${path}", which cannot be edited from here, would then be read differently.`;
  return shapeOf(before) === shapeOf(after)
    ? undefined
    : "Some line would then mean another thing of that name.";
}

/** Each with its spreadsheet's path. A column that no field takes is skipped, and so is no error. */
function cellsReadIn({ symbols }: NameIndex): Map<string, string> {
  return new Map(
    symbols.layered.entries
      .flatMap(({ name, members, prose }) => [name, ...members, ...prose])
      .filter(({ span }) => span.file.cells)
      .map(({ span: { file, start } }) => [
        `${start} ${file.cells?.sheet} ${file.path}`,
        file.path,
      ]),
  );
}

/** Which names stand for the same thing, whatever they are called. */
function shapeOf(names: NameIndex): string {
  const numbers = new Map<string, number>();
  return names.symbols.layered.layers
    .flatMap(({ pack }) => pack.files)
    .flatMap(({ path }) => names.inFile(path))
    .filter(({ span }) => !textOf(span).includes("{"))
    .map(({ subject }) => remembered(numbers, identityOf(subject), () => numbers.size))
    .join();
}
