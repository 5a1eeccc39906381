import {
  type Compilation,
  groupBy,
  type Kind,
  type LayeredMember,
  memberOf,
  nameKey,
  type Span,
  type Syntax,
  syntaxOf,
  textOf,
} from "@houserule/compiler";
import { averageOf, parseDice, ratioToNumber } from "@houserule/dice";
import {
  type FieldInfo,
  type Json,
  type KindView,
  showType,
  Table,
} from "@houserule/engine/internal";
import {
  describeEntry,
  findKind,
  namesOf,
  proseFor,
  unknownName,
} from "@houserule/engine/reference";
import { quoteLine } from "../diff/quoting.ts";
import { type Place, placeOf } from "../rules/failure.ts";
import type { Project } from "../rules/project.ts";
import { called, chapterAt, passageAt } from "./passages.ts";

export interface Shelf {
  readonly is: "kind" | "sheet" | "lookup" | "options";
  readonly name: string;
  readonly count: number;
  /** The names of the entries that are listed under it. */
  readonly entries?: readonly string[];
}

export interface Cell {
  readonly shown: string;
  /** What it sorts by, where that is not its text. */
  readonly order?: number | undefined;
}

export interface Row {
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly prose?: string;
  /** The house rules add or change it. */
  readonly houseRuled: boolean;
}

export interface Grid {
  readonly headers: readonly string[];
  readonly rows: readonly Row[];
}

export interface Listing extends Grid {
  readonly prose: string;
  readonly chapter?: string | undefined;
  readonly place?: Place | undefined;
  /** What each entry gains at each degree, level or rank. */
  readonly gates: readonly (Grid & { readonly field: string })[];
}

export async function shelves(project: Project): Promise<Shelf[]> {
  const rules = await project.compilation();
  const { catalogue, game } = new Table(rules.game());
  return [
    ...game.kinds.map(
      (kind): Shelf => ({
        is: kind.sheet ? "sheet" : "kind",
        name: kind.name,
        count: catalogue.kind(kind).entries.all.length,
        entries: game.entries.filter((entry) => entry.kind === kind.name).map(({ name }) => name),
      }),
    ),
    ...rules.layered.lookups.map(
      ({ name, rows }): Shelf => ({ is: "lookup", name: name.text, count: rows.length }),
    ),
    { is: "options" as const, name: "Options", count: game.options.length },
  ]
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.name.localeCompare(b.name));
}

export async function listing(
  project: Project,
  { is, name }: Pick<Shelf, "is" | "name">,
): Promise<Listing> {
  const rules = await project.compilation();
  const table = new Table(rules.game());
  const isOurs = ({ span }: { span: Span }): boolean =>
    project.pack.uses.size > 0 && span.file.pack === project.pack.name;
  if (is === "options") return optionListing(rules, table, isOurs);
  if (is === "lookup") return lookupListing(rules, name, isOurs);
  return kindListing(rules, table, findKind(table.catalogue, name), isOurs);
}

type IsOurs = (piece: { span: Span }) => boolean;

/** As it is written, but with `as before` spelt out. */
function shownOf(value: Syntax.Value): string {
  return value.formula ? quoteLine(value) : value.text;
}

function optionListing({ layered }: Compilation, table: Table, isOurs: IsOurs): Listing {
  const rows = table.game.options.map((option): Row => {
    const declared = layered.options.find(called(option.name));
    const cells = [
      declared ? shownOf(declared.value) : "",
      showType(option.type),
      proseFor(table, option),
    ];
    return {
      name: option.name,
      cells: cells.map((shown) => ({ shown })),
      houseRuled: !!declared && isOurs(declared.value),
    };
  });
  return { prose: "", headers: ["option", "set to", "takes", "meaning"], rows, gates: [] };
}

function lookupListing(rules: Compilation, name: string, isOurs: IsOurs): Listing {
  const { lookups } = rules.checked.program;
  const checked = lookups.find((each) => nameKey(each.name) === nameKey(name));
  if (checked === undefined) throw unknownName("lookup", name, namesOf(lookups));
  const lookup = syntaxOf(checked);
  // Only the checker has read the keys, and so knows where a new row belongs.
  const written = new Map(lookup.rows.map((row) => [row.span, row]));
  const inOrder = new Set(checked.rows.flatMap(({ span }) => written.get(span) ?? []));
  const rows = [...inOrder].map((row): Row => {
    const [key, ...cells] = row.cells.map(shownOf).map(
      (text): Cell => ({
        shown: text,
        order: /^[-+]?\d+$/.test(text) ? Number(text) : undefined,
      }),
    );
    return { name: key?.shown ?? "", cells, houseRuled: isOurs(row) };
  });
  return {
    prose: lookup.prose.map(({ span }) => textOf(span).replace(/^>\s*/, "")).join("\n"),
    chapter: chapterAt(rules, lookup.span),
    place: placeOf(lookup.span),
    headers: lookup.header.map(({ text }) => text),
    rows,
    gates: [],
  };
}

function kindListing(rules: Compilation, table: Table, kind: KindView, isOurs: IsOurs): Listing {
  const declared = rules.checked.program.kinds.find(({ name }) => name === kind.info.name) as Kind;
  const entries = declared.entries.map((entry) => {
    const syntax = syntaxOf(entry);
    const { members } = syntax;
    const { name, prose, fields } = describeEntry(table, table.catalogue.entry(entry.id));
    const houseRuled = [syntax, ...members].some(isOurs);
    return {
      name,
      prose,
      houseRuled,
      members,
      fields: new Map(fields.map((field) => [field.name, field])),
    };
  });
  // A sheet has too many fields for one table, so it shows those that its entries give.
  const given = new Set(
    entries.flatMap(({ members }) =>
      members.flatMap((each) => (each.is === "value" ? memberOf(declared, each.name)?.name : [])),
    ),
  );
  const columns = kind.fields.all.filter(
    ({ name, top }, at, all) =>
      all.findIndex((other) => other.name === name) === at &&
      (!kind.info.sheet || top !== undefined || given.has(name)) &&
      entries.some(({ fields }) => fields.has(name)),
  );
  const rows = entries.map(({ name, prose, houseRuled, fields }): Row => {
    const cells = columns.map((column): Cell => {
      const field = fields.get(column.name);
      return { shown: field?.shown ?? "", order: orderOf(field?.value, column) };
    });
    return { name, prose, houseRuled, cells };
  });
  const { span } = syntaxOf(declared);
  return {
    prose: proseFor(table, kind.info),
    chapter: chapterAt(rules, span),
    place: placeOf(span),
    headers: ["name", ...columns.map(({ name }) => name)],
    rows,
    gates: gateGrids(entries),
  };
}

/** Dice sort by their mean. */
function orderOf(value: Json | undefined, { type }: FieldInfo): number | undefined {
  if (typeof value === "number") return value;
  if (typeof value !== "string" || type.is !== "dice") return undefined;
  try {
    return ratioToNumber(averageOf(parseDice(value)));
  } catch {
    return undefined;
  }
}

function gatesIn(members: readonly LayeredMember[]): Syntax.Gate[] {
  return members.flatMap((member) =>
    member.is === "gate" ? member : member.is === "when" ? gatesIn(member.members) : [],
  );
}

/** Past this many thresholds, a column for each would be unreadable. */
const MOST_GATE_COLUMNS = 8;

function gateGrids(
  entries: readonly (Omit<Row, "cells"> & { members: readonly LayeredMember[] })[],
): Listing["gates"] {
  const all = entries.flatMap((entry) =>
    gatesIn(entry.members).map((gate) => ({ ...gate, entry })),
  );
  return [...groupBy(all, ({ field }) => field.name.text)].map(([field, gates]) => {
    const steps = [...new Set(gates.map(({ threshold }) => threshold))].sort((a, b) => a - b);
    const spread = steps.length <= MOST_GATE_COLUMNS;
    const rows = [...groupBy(gates, ({ entry }) => entry)].map(
      ([{ name, houseRuled }, own]): Row => {
        const opened = groupBy(own, ({ threshold }) => threshold);
        const texts = steps.map((step) => opened.get(step)?.flatMap(gateLines).join("\n") ?? "");
        const together = texts
          .flatMap((text, at) => (text ? `${steps[at]}: ${text}` : []))
          .join("\n");
        return {
          name,
          houseRuled,
          cells: (spread ? texts : [together]).map((shown) => ({ shown })),
        };
      },
    );
    const headers = ["name", ...(spread ? steps.map((step) => `${field} ${step}`) : [field])];
    return { field, rows, headers };
  });
}

function gateLines({ members, replaces, field }: Syntax.Gate): string[] {
  const lines = members
    .flatMap(({ span }) => passageAt(span))
    .map((line) => line.replace(/^(\s*)>\s*/, "$1"));
  return replaces.length > 0
    ? [...lines, `(replaces ${field.name.text} ${replaces.join(", ")})`]
    : lines;
}
