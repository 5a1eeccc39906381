import type { FieldDescription, Section } from "@houserule/engine/reference";
import type { Found, RulesLine } from "@houserule/project";
import { widthOf } from "@houserule/text";
import { definitions, paragraphs, sideBySide, titled, wrap } from "./layout.ts";
import { colours } from "./output.ts";

function titleLine(kind: string, name: string): string {
  return `${colours.dim(`${kind}:`)} ${colours.bold(name)}`;
}

/** On a terminal, a sheet of so many fields has its short values in columns, to fit on a screen. */
const LONG_SHEET = 16;
const LONG_SECTION = 4;
const SHORT_VALUE = 16;

function fieldLines(fields: readonly FieldDescription[], long = LONG_SHEET): string[] {
  const pairs = fields.map(({ name, shown, fault }): [string, string] => [
    name,
    fault ? colours.red(fault) : shown || "—",
  ]);
  if (pairs.length < long || !process.stdout.isTTY) return definitions(pairs);
  const isShort = ([, value]: [string, string]): boolean => widthOf(value) <= SHORT_VALUE;
  return [
    ...sideBySide(definitions(pairs.filter(isShort))),
    ...definitions(pairs.filter((pair) => !isShort(pair))),
  ];
}

export function problemLines(problems: readonly string[]): string[] {
  return problems.flatMap((problem) => wrap(`${colours.yellow("Problem:")} ${problem}`));
}

function sectionLines({ title, fields }: Section): string[] {
  return [...(title ? [colours.bold(title)] : []), ...fieldLines(fields, LONG_SECTION)];
}

function descriptionLines(found: Found, all: boolean): string[] {
  const { kind, name, aliases, prose, problems } = found;
  const layout = all ? undefined : found.layout;
  const fields = found.fields.filter(({ name }) => layout?.unplaced.includes(name) ?? true);
  const stored = fieldLines(fields.filter(({ worked }) => !worked));
  const worked = fieldLines(fields.filter(({ worked }) => worked));
  return paragraphs(
    [
      titleLine(kind, name),
      ...(aliases.length > 0 ? [colours.dim(`Also called ${aliases.join(", ")}`)] : []),
    ],
    prose ? wrap(prose, "  ") : [],
    ...(layout?.sections.map(sectionLines) ?? []),
    layout?.sections.length ? titled("Other", stored) : stored,
    titled("Worked out", worked),
    layout ? [colours.dim('Blank and internal fields are left out; "show --all" has them.')] : [],
    problemLines(problems),
  );
}

/** Lines of rules text, under the name of each file that they come from. */
function quotedRules(lines: readonly RulesLine[]): string[] {
  const width = lines.reduce((widest, { line }) => Math.max(widest, String(line).length), 0);
  return lines.flatMap(({ file, line, text }, at) => [
    ...(lines[at - 1]?.file === file ? [] : [colours.dim(`  ${file}`)]),
    `  ${colours.dim(`${String(line).padStart(width)} |`)} ${text}`,
  ]);
}

/** With `all`, a sheet has every field, however the rules lay it out. */
export function foundLines(found: readonly Found[], all = false): string[] {
  return paragraphs(
    ...found.flatMap((each) => {
      const kept = definitions(each.stored?.kept.map(({ field, value }) => [field, value]) ?? []);
      const title = "Kept, though the rules have no place for it";
      return [descriptionLines(each, all), quotedRules(each.lines), titled(title, kept)];
    }),
  );
}
