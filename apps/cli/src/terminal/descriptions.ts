import type { Description, FieldDescription, RulesLine } from "@houserule/packs/reference";
import { definitions, paragraphs, wrap } from "./layout.ts";
import { colours } from "./output.ts";

export function titleLine(kind: string, name: string): string {
  return `${colours.dim(`${kind}:`)} ${colours.bold(name)}`;
}

function fieldLines(fields: readonly FieldDescription[]): string[] {
  return definitions(
    fields.map(({ name, shown, fault }) => [name, fault ? colours.red(fault) : shown || "—"]),
  );
}

export function problemLines(problems: readonly string[]): string[] {
  return problems.flatMap((problem) => wrap(`${colours.yellow("Problem:")} ${problem}`));
}

export function descriptionLines(description: Description): string[] {
  const { kind, name, aliases, prose, fields, problems } = description;
  const worked = fieldLines(fields.filter(({ worked }) => worked));
  return paragraphs(
    [
      titleLine(kind, name),
      ...(aliases.length > 0 ? [colours.dim(`Also called ${aliases.join(", ")}`)] : []),
    ],
    prose ? wrap(prose, "  ") : [],
    fieldLines(fields.filter(({ worked }) => !worked)),
    worked.length > 0 ? [colours.bold("Worked out"), ...worked] : [],
    problemLines(problems),
  );
}

/** Lines of rules text, under the name of each file that they come from. */
export function quotedRules(lines: readonly RulesLine[]): string[] {
  const width = lines.reduce((widest, { line }) => Math.max(widest, String(line).length), 0);
  return lines.flatMap(({ file, line, text }, at) => [
    ...(lines[at - 1]?.file === file ? [] : [colours.dim(`  ${file}`)]),
    `  ${colours.dim(`${String(line).padStart(width)} |`)} ${text}`,
  ]);
}
