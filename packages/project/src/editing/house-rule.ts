/** Writes the start of a house rule: a `change` that restates a thing as it is, ready to be edited. */
import {
  type Kind,
  type LayeredMember,
  memberOf,
  type Span,
  type Syntax,
  syntaxOf,
  textOf,
  withInnerLines,
} from "@houserule/compiler";
import { Table } from "@houserule/engine/internal";
import {
  describeEntry,
  type FieldDescription,
  findKind,
  unknownName,
} from "@houserule/engine/reference";
import { constantOf } from "../diff/values.ts";
import { type Place, placeOf } from "../rules/failure.ts";
import type { Project } from "../rules/project.ts";
import type { Shelf } from "./listings.ts";
import { called, passageAt, spelt } from "./passages.ts";

export interface Target {
  readonly is: Shelf["is"];
  readonly shelf: string;
  /** An entry's name, an option's name, or the key of a lookup's row. */
  readonly name: string;
}

/** What these rules already speak of is edited where it stands, unless that is in a spreadsheet. */
export type HouseRule = { readonly block: string } | { readonly place: Place };

const AS_BEFORE = "as before";
/** Said a second time, such a line would count twice. */
const BUILDS_ON_EARLIER = /\bas\s+before\b/i;
/** In rules text, these are a formula, a quotation, a comment or another line. */
const MISREAD = /^=|"|\/\/|\n/;

export async function houseRule(project: Project, { is, shelf, name }: Target): Promise<HouseRule> {
  const rules = await project.compilation();
  const { layered } = rules;
  const unlessOurs = (spans: readonly Span[], lines: readonly string[]): HouseRule => {
    const ours = spans.find(({ file }) => file.pack === project.pack.name && !file.cells);
    return ours ? { place: placeOf(ours) } : { block: lines.join("\n  ") };
  };
  if (is === "options") {
    const option = layered.options.find(called(name));
    if (option)
      return unlessOurs(
        [option.value.span],
        [
          `change option ${spelt(option.name.text)} = ${standsAlone(option.value) ? option.value.text : AS_BEFORE}`,
        ],
      );
  } else if (is === "lookup") {
    const lookup = layered.lookups.find(called(shelf));
    const row = lookup?.rows.find(({ cells }) => cells[0]?.text === name);
    if (lookup?.isList && row) {
      const item = `| ${row.cells[1]?.text} |`;
      const lines = [`change lookup ${spelt(lookup.name.text)}`, `remove ${item}`, `new ${item}`];
      return unlessOurs([row.span], lines);
    }
    if (lookup && row) {
      // An empty cell changes nothing.
      const results = row.cells.slice(1).map((cell) => (standsAlone(cell) ? cell.text : ""));
      const grid = [lookup.header.map(({ text }) => text), [name, ...results]].map(
        (cells) => `| ${cells.join(" | ")} |`,
      );
      return unlessOurs([row.span], [`change lookup ${spelt(lookup.name.text)}`, ...grid]);
    }
  } else {
    const table = new Table(rules.game());
    const info = findKind(table.catalogue, shelf).entries.find(name);
    const found = info && rules.checked.program.entries[table.catalogue.idOf(info)];
    if (info && found) {
      const entry = syntaxOf(found);
      const { fields } = describeEntry(table, info);
      const lines = entry.members.flatMap((member) => {
        const field = isReadByColumn(member) && memberOf(found.kind, member.name);
        const described = field && fields.find(({ name }) => name === field.name);
        return described && described.top === undefined ? valueLine(described) : restated(member);
      });
      const spans = [entry, ...entry.members].map(({ span }) => span);
      return unlessOurs(spans, [
        `change ${entry.kind.text}: ${entry.name.text}`,
        ...(lines.length > 0 ? lines : defaultLines(found.kind, fields)),
      ]);
    }
  }
  throw unknownName(shelf, name, []);
}

/** Whether a value, written out again, means what it does where it is. */
function standsAlone({ text, span }: Syntax.Value): boolean {
  // A spreadsheet's cells are only data, and it may have other decimal marks.
  const isMisread = span.file.cells && (MISREAD.test(text) || /\||\d[.,]\d{3}/.test(text));
  return !isMisread && !BUILDS_ON_EARLIER.test(text);
}

/** `30 ft.`, `1d8 slashing` and `1.500` may be read only among the other cells of their column. */
function isReadByColumn(member: LayeredMember): member is LayeredMember & { is: "value" } {
  if (member.is !== "value" || member.value.formula) return false;
  const isCell = member.span === member.value.span;
  return isCell && (/^[^"]*\d/.test(member.value.text) || !standsAlone(member.value));
}

function valueLine({ name, shown }: FieldDescription): string {
  return `${spelt(name)}: ${MISREAD.test(shown) ? AS_BEFORE : shown}`;
}

/** An entry that says nothing of its own still needs a line to edit. */
function defaultLines(kind: Kind, fields: readonly FieldDescription[]): string[] {
  const given = fields.filter(
    ({ name, shown, worked, top }) =>
      !worked && top === undefined && shown !== "" && !hasFormula(kind, name),
  );
  if (given.length === 0)
    return ["> Say here what is different, and add its lines under this one."];
  return given.map(valueLine);
}

/** Such a default follows options and other fields, as its present value would not. */
function hasFormula(kind: Kind, name: string): boolean {
  const field = kind.fields.find((each) => each.name === name);
  if (field === undefined) return kind.parent !== undefined && hasFormula(kind.parent, name);
  return field.definitions.some(
    ({ owner, body }) => owner.is !== "entry" && constantOf(body, () => "") === undefined,
  );
}

function restated(member: LayeredMember): string[] {
  // A line that a `for each` makes is written with a hole, which means nothing outside it.
  const isMade = withInnerLines([member]).some(({ is, binding }) => binding && is !== "value");
  if (isMade) return [];
  const lines = linesOf(member);
  return lines.some((line) => BUILDS_ON_EARLIER.test(line)) ? [] : lines;
}

/** A gate's lines are all replaced, its prose too. Any other prose stays without being restated. */
function linesOf(member: LayeredMember, isInGate = false): string[] {
  if (member.is === "value")
    return [`${spelt(member.name.text)}: ${member.value.text.replace(/\s+/g, " ")}`];
  if (member.is === "prose" && !isInGate) return [];
  if (member.is !== "when" && member.is !== "gate") return passageAt(member.span);
  // Their lines may come from several layers, so they are gathered one by one.
  const inner = member.members.flatMap((line) => linesOf(line, isInGate || member.is === "gate"));
  if (inner.length === 0) return [];
  if (member.is === "when") return [textOf(member.span), ...inner.map((line) => `  ${line}`)];
  const replaces = member.replaces.length > 0 ? ` replaces ${member.replaces.join(", ")}` : "";
  const opening = `${textOf(member.field.span)} ${member.threshold}${replaces}:`;
  return inner.length === 1 && member.members[0]?.is !== "prose"
    ? [`${opening} ${inner[0]}`]
    : [opening, ...inner.map((line) => `  ${line}`)];
}
