import {
  nameColumnOf,
  parseFile,
  type SourceFile,
  type Span,
  type Syntax,
  textOf,
} from "@houserule/compiler";
import { type Block, blocksOf } from "./blocks.ts";
import type { Sort } from "./names/subject.ts";
import type { Range } from "./places.ts";

/** Its range takes in all the lines under it. */
export interface OutlineItem extends Range {
  readonly name: string;
  readonly detail: string;
  readonly sort: Sort | "heading" | "table" | "example" | "encounter" | "hook";
  /** What to select on going to it. */
  readonly selection: Range;
  readonly children: readonly OutlineItem[];
}

type Label = Pick<OutlineItem, "name" | "detail" | "sort"> & { readonly span: Span };
type Node = Syntax.Declaration | Syntax.Member;

export function outlineOf(file: SourceFile): OutlineItem[] {
  const labels = new Map<number, Label>();
  for (const declaration of parseFile(file).declarations) gather(declaration, labels, true);
  const itemsIn = ({ line, end, children }: Block): OutlineItem[] => {
    const inner = children.flatMap(itemsIn);
    const label = labels.get(line.start);
    if (label === undefined || label.name === "") return inner;
    const { span, ...rest } = label;
    const selection = { start: span.start, end: Math.min(span.end, end) };
    return [{ ...rest, start: line.start, end, selection, children: inner }];
  };
  return blocksOf(file).flatMap(itemsIn);
}

function gather(outer: Node, labels: Map<number, Label>, isTop: boolean): void {
  const node = unwrapped(outer);
  const label = labelOf(node, isTop);
  const verb = node === outer ? "" : outer.is;
  if (label) labels.set(outer.span.start, { ...label, detail: `${verb} ${label.detail}`.trim() });
  if ("members" in node) for (const member of node.members) gather(member, labels, false);
  if (node.is !== "table") return;
  const column = nameColumnOf(node.header, node) ?? 0;
  for (const { span, cells } of node.rows) {
    const cell = cells[column];
    if (cell) labels.set(span.start, named(cell, "entry", node.kind.text));
  }
}

function unwrapped(node: Node): Node {
  if (node.is === "change") return node.changed;
  if (node.is === "extend") return node.extension;
  return node.is === "new" ? node.member : node;
}

function named({ text, span }: { text: string; span: Span }, sort: Label["sort"], detail = "") {
  return { name: text, span, sort, detail };
}

function labelOf(node: Node, isTop: boolean): Label | undefined {
  const { span } = node;
  switch (node.is) {
    case "heading":
      return named({ text: node.title, span }, "heading");
    case "example":
      return named({ text: node.title, span }, "example", "example");
    case "kind":
    case "sheet":
    case "option":
    case "lookup":
    case "action":
      return named(node.name, node.is, node.is);
    case "unit":
      return node.names[0] && named(node.names[0], "unit", "unit");
    case "entry":
      return named(node.name, "entry", node.kind.text);
    case "table":
    case "spreadsheet":
      return named(node.kind, "table", "table");
    case "stored":
      return named(node.name, "field", textOf(node.type.span));
    case "pool":
      return named(node.name, "field", "pool");
    case "worked":
      return named(node.name, isTop ? "function" : "field");
    case "change every":
      return named(node.kind, "table", "change every");
    case "change section":
      return named(node.subject.name, "hook", `change ${node.subject.is}`);
    case "encounter":
    case "hook":
      return named({ text: textOf(span), span }, node.is);
    case "label":
    case "reword":
    case "layout":
    case "effects from":
    case "applies when":
    case "out when":
    case "new":
    case "broken":
    case "value":
    case "modifier":
    case "when":
    case "gate":
    case "family":
    case "require":
    case "prose":
    case "remove":
    case "change":
    case "extend":
    case "rename":
    case "uses":
      return undefined;
  }
}
