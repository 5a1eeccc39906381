/** A first look at a spreadsheet, to propose the lines that make a table of it. */
import {
  type Compilation,
  headerKey,
  type Kind,
  nameKey,
  type Spreadsheet,
  surveyTable,
  type TableSurvey,
} from "@houserule/compiler";
import { Mistake } from "@houserule/engine/reference";
import { spelt } from "../editing/passages.ts";
import {
  doubtOn,
  isHeadedName,
  nameColumnOf,
  soundType,
  tellingApart,
  withFields,
} from "./columns.ts";
import { isQuotable, stemOf } from "./formats.ts";
import { fieldsFor, kindFor, Names, titleWords } from "./names.ts";
import {
  BUILT_IN,
  COMMON,
  type ColumnOffer,
  type KindOffer,
  matchesOf,
  type SheetOffer,
} from "./table-lines.ts";

/** The sheets of a file that are shown and hold anything, each with its survey. */
export function surveysOf(game: Compilation, file: Spreadsheet): [Spreadsheet, TableSurvey][] {
  const all = [file, ...(file.otherSheets ?? [])];
  const sheets = all.some(({ isHidden }) => !isHidden)
    ? all.filter(({ isHidden }) => !isHidden)
    : all;
  const surveys = sheets
    .map((sheet): [Spreadsheet, TableSurvey] => [sheet, surveyTable(game, sheet)])
    .filter(([, { groups }]) => groups.length > 0);
  if (surveys.length > 0) return surveys;
  throw new Mistake(
    "bad-file",
    `${file.path} needs a row of headers, and at least one row under it.`,
  );
}

/** One for each sheet, as it would be read in this game. */
export function offersFor(game: Compilation, file: Spreadsheet): SheetOffer[] {
  const surveys = surveysOf(game, file);
  return surveys.map(([{ path, sheet }, survey]) => {
    const isUnnamed = sheet === undefined || (surveys.length === 1 && /^\p{L}+ ?1$/u.test(sheet));
    const title = isUnnamed ? stemOf(path) : sheet;
    const names = nameColumnOf(survey);
    const named = withFields(survey.columns, names);
    const keys = named.map(({ header }) => headerKey(header));
    const columns = named.map((column, at): ColumnOffer => {
      const { header, position, field, cells } = column;
      const isPlain = isQuotable(header) && keys.filter((key) => key === keys[at]).length === 1;
      return {
        header,
        reference: isPlain ? `"${header}"` : `${position}`,
        field: spelt(field),
        type: soundType(column),
        doubt: BUILT_IN.includes(field) ? undefined : doubtOn(column, path),
        sample: cells.filter(Boolean).slice(0, 3).join(", "),
      };
    });
    const telling = names && tellingApart(names, named);
    const wanted = kindFor(title) || "Thing";
    const entries = new Set(names?.cells.map(nameKey));
    const kinds = game.checked.program.kinds.map((kind) =>
      offerOf(kind, named, entries, game.pack.name),
    );
    const fit = (kind: KindOffer): number =>
      matchesOf(kind) +
      Number(kind.overlaps) +
      Number(nameKey(title).includes(nameKey(kind.name))) / 2;
    return {
      sheet: file.otherSheets?.length ? sheet : undefined,
      rows: survey.groups.length,
      columns,
      apart: telling && columns[named.indexOf(telling)]?.reference,
      newKind: spelt(
        new Names(kinds.map(({ name }) => name)).take(wanted, `Other ${wanted.toLowerCase()}`),
      ),
      lookup:
        survey.keys === "names" || columns.length < 2
          ? undefined
          : spelt(titleWords(title) || "chart"),
      isLookup:
        survey.keys === "rolled" ||
        (survey.keys === "numbers" && !survey.columns.some(isHeadedName)),
      kinds: kinds.sort((a, b) => fit(b) - fit(a)),
    };
  });
}

function offerOf(
  kind: Kind,
  columns: readonly { header: string; field: string }[],
  entries: ReadonlySet<string>,
  pack: string,
): KindOffer {
  const all = fieldsOf(kind);
  const stored = all.filter(({ storage }) => storage === "stored");
  const common = COMMON.filter((name) => !all.some((field) => nameKey(field.name) === name));
  const guesses = columns.map(({ header, field }) => {
    const keys = [field, header, fieldsFor(header)[1]].map(headerKey);
    const isMeant = (name: string) => keys.includes(headerKey(name));
    const found = stored.find(({ name, aliases, formerNames }) =>
      [name, ...aliases, ...formerNames].some(isMeant),
    );
    return field === "name" ? field : found ? spelt(found.name) : (common.find(isMeant) ?? "");
  });
  return {
    name: spelt(kind.name),
    fields: ["name", ...stored.map(({ name }) => spelt(name)), ...common],
    guesses: guesses.map((guess, at) => (guesses.indexOf(guess) === at ? guess : "")),
    overlaps: kind.entries.some(
      ({ name, span }) => entries.has(nameKey(name)) && span.file.pack !== pack,
    ),
  };
}

function fieldsOf({ fields, parent }: Kind): Kind["fields"] {
  return parent ? [...fields, ...fieldsOf(parent)] : fields;
}
