/** A document as headings, paragraphs and tables. Markdown and Word both come here by way of HTML. */
import { Mistake } from "@houserule/engine/reference";
import { DomUtils, parseDocument } from "htmlparser2";

export type Block =
  | { readonly is: "heading"; readonly level: number; readonly text: string }
  /** Its lines have `**bold**` and `*italics*`. In a list, each is an item with its marker. */
  | { readonly is: "prose"; readonly lines: readonly string[] }
  | { readonly is: "picture"; readonly name: string }
  | {
      readonly is: "table";
      readonly caption: string | undefined;
      readonly rows: readonly (readonly string[])[];
    };

type Node = ReturnType<typeof parseDocument>["children"][number];
export type Element = Extract<Node, { attribs: unknown }>;

const UNREAD = /^(?:style|script|head|template)$/;
const BLOCK =
  /^(?:p|div|section|article|aside|blockquote|figure|figcaption|details|summary|center|body|html|dl|dt|dd|hr|pre|[uo]l|table|h[1-6])$/;
const MARKS = new Map(Object.entries({ b: "**", strong: "**", i: "*", em: "*" }));
const WIDEST_SPAN = 100;
const DEEPEST = 500;

export function isElement(node: Node): node is Element {
  return "attribs" in node;
}

export function blocksIn(html: string): Block[] {
  const { children } = parseDocument(html);
  let level = children;
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEEPEST)
      throw new Mistake(
        "bad-file",
        `The document's HTML is past the limit of ${DEEPEST} tags inside each other.`,
        'Look for tags such as "<div>" that are never closed.',
      );
    level = level.flatMap((node) => (isElement(node) ? node.children : []));
  }
  return blocksAmong(children);
}

function blocksAmong(nodes: readonly Node[]): Block[] {
  const runs: (Element | Node[])[] = [];
  for (const node of nodes) {
    const last = runs.at(-1);
    if (isElement(node) && BLOCK.test(node.name)) runs.push(node);
    else if (Array.isArray(last)) last.push(node);
    else runs.push([node]);
  }
  return runs.flatMap((run) => (Array.isArray(run) ? paragraphsOf(run) : blocksOf(run)));
}

function blocksOf(element: Element): Block[] {
  const { name, children } = element;
  if (/^h\d$/.test(name)) {
    const text = oneLine(textOf(children, false));
    return text ? [{ is: "heading", level: Number(name[1]), text }] : [];
  }
  if (name === "pre") return paragraphs(DomUtils.textContent(element));
  if (name === "table") return tableOf(element);
  return name === "ul" || name === "ol" ? listOf(element) : blocksAmong(children);
}

function paragraphsOf(nodes: readonly Node[]): Block[] {
  const pictures = DomUtils.findAll(({ name }) => name === "img", [...nodes]).map(
    ({ attribs }): Block => ({
      is: "picture",
      name: oneLine(attribs.alt || attribs.src?.slice(0, 80) || ""),
    }),
  );
  return [...paragraphs(textOf(nodes, true)), ...pictures];
}

/** The book knows no line break, so each line is a paragraph. */
function paragraphs(text: string): Block[] {
  return text
    .split("\n")
    .map(oneLine)
    .filter(Boolean)
    .map((line) => ({ is: "prose", lines: [line] }));
}

/** The book knows no list within a list either. */
function listOf(list: Element): Block[] {
  const start = Number.parseInt(list.attribs.start ?? "", 10) || 1;
  const written = list.children.filter(isElement);
  const numberOf = ({ attribs }: Element, at: number) => Number(attribs.value) || start + at;
  const items = written.flatMap((item, at) => {
    const [first, ...rest] = item.name === "li" ? blocksAmong(item.children) : blocksOf(item);
    if (first?.is !== "prose" || item.name !== "li") return first ? [first, ...rest] : [];
    const marker = list.name === "ol" ? `${numberOf(item, at)}.` : "-";
    return [{ ...first, lines: first.lines.with(0, `${marker} ${first.lines[0]}`) }, ...rest];
  });
  // The book's lists count from 1, so the items of one that goes on, or has others between, are paragraphs.
  const isPlain =
    items.length <= written.length && written.every((item, at) => numberOf(item, at) === at + 1);
  if (list.name === "ol" && !isPlain) return items;
  const blocks: Block[] = [];
  let lines: string[] | undefined;
  for (const item of items) {
    if (item.is === "prose" && lines) for (const line of item.lines) lines.push(line);
    else if (item.is === "prose") blocks.push({ is: "prose", lines: (lines = [...item.lines]) });
    else {
      blocks.push(item);
      lines = undefined;
    }
  }
  return blocks;
}

function tableOf(table: Element): Block[] {
  const within = (parent: Element, names: RegExp): Element[] =>
    parent.children.filter(isElement).filter(({ name }) => names.test(name));
  const lines = [table, ...within(table, /^t(?:head|body|foot)$/)].flatMap((part) =>
    within(part, /^tr$/),
  );
  const cells = lines.map((line) => within(line, /^t[dh]$/));
  // A table of one row, or one that holds another, only frames its text or sets it in columns.
  const isFrame =
    cells.length < 2 || DomUtils.existsOne(({ name }) => name === "table", table.children);
  if (isFrame) return cells.flat().flatMap(({ children }) => blocksAmong(children));

  const rows = cells.map((): string[] => []);
  // Word spans columns that only uneven widths have made, and in which no cell starts.
  const started = new Set<number>();
  let headerRows = 1;
  for (const [row, each] of cells.entries()) {
    let column = 0;
    for (const { attribs, children } of each) {
      while (rows[row]?.[column] !== undefined) column++;
      const [down, across] = [attribs.rowspan, attribs.colspan].map((span) =>
        Math.min(Math.max(1, Number.parseInt(span ?? "", 10) || 1), WIDEST_SPAN),
      ) as [number, number];
      // The marks of a row's only text tell a heading from an entry.
      const isAlone = each.filter((cell) => DomUtils.textContent(cell).trim()).length === 1;
      const words = oneLine(textOf(children, isAlone));
      const text =
        isAlone && words && across > 1 && !words.startsWith("*") ? `**${words}**` : words;
      for (const spanned of rows.slice(row, row + down)) {
        for (let at = 0; at < across; at++) spanned[column + at] = at === 0 || !isAlone ? text : "";
      }
      started.add(column);
      if (row === 0 && down < cells.length) headerRows = Math.max(headerRows, down);
      column += across;
    }
  }
  const caption = oneLine(textOf(within(table, /^caption$/), false)) || undefined;
  const columns = [...started].sort((a, b) => a - b);
  // `Range`, over `Short` and `Long`, heads both.
  const isTiered = cells[0]?.some(({ attribs }) => Number(attribs.colspan) > 1);
  const tiers = rows.splice(0, isTiered ? headerRows : 1);
  const header = columns.map((at) => oneLine([...new Set(tiers.map((row) => row[at]))].join(" ")));
  const body = rows.map((row) => columns.map((at) => row[at] ?? ""));
  return [{ is: "table", caption, rows: [header, ...body] }];
}

/** With a line break for each that the page would show. The book has no marks within marks. */
function textOf(nodes: readonly Node[], isMarked: boolean): string {
  const pieces = nodes.map((node) => {
    if (!isElement(node)) return node.type === "text" ? node.data.replace(/\s+/g, " ") : "";
    const { name, children } = node;
    if (UNREAD.test(name)) return "";
    if (name === "br") return "\n";
    const mark = isMarked && MARKS.get(name);
    const inner = textOf(children, isMarked && !mark);
    if (name === "sup")
      return /^(?:[-−]?\d|[*†])/.test(inner)
        ? inner.replace(/^[-−]/, "⁻").replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "")
        : inner;
    if (name === "del" || name === "s") return `~~${inner}~~`;
    if (BLOCK.test(name) || /^(?:li|t[dh])$/.test(name)) return `\n${inner}\n`;
    return mark ? inner.replace(/\S(?:.*\S)?/g, (words) => mark + words + mark) : inner;
  });
  return pieces.join("");
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
