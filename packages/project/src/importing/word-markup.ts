/** What Word shows and mammoth passes over, said again in markup that mammoth reads. */
import { type Edit, edited } from "@houserule/text";
import { DomUtils, parseDocument } from "htmlparser2";
import { type Element, isElement } from "./blocks.ts";

/** The start of the bookmark that gives a list's item its number. */
export const ITEM = "houserule-item-";

const RAISED_HALF_POINTS = 6;

export interface WordParts {
  readonly document: string;
  readonly styles: string;
  readonly numbering: string;
}

export function restated(parts: WordParts): { document: string; hasHiddenText: boolean } {
  const [body, styles] = [parsed(parts.document), new Styles(parts.styles)];
  const paragraphs = all(body, "p");
  const hidden = paragraphs.flatMap((paragraph) => styles.hiddenIn(paragraph));
  const document = edited(parts.document, [
    ...hidden.flatMap((run) => inside(run, "t")).map((words) => replaced(words, "")),
    ...paragraphs.flatMap((paragraph) => styles.asHeading(paragraph)),
    ...itemNumbers(paragraphs, styles, parsed(parts.numbering)),
    ...all(body, "r").flatMap(asSuperscript),
    ...all(body, "tbl").flatMap(skippedCells),
  ]);
  return { document, hasHiddenText: hidden.some((run) => DomUtils.textContent(run).trim()) };
}

class Styles {
  readonly #byId: ReadonlyMap<string | undefined, Element>;

  constructor(xml: string) {
    this.#byId = new Map(all(parsed(xml), "style").map((s) => [s.attribs["w:styleId"] ?? "", s]));
  }

  /** The style that a paragraph or run names, and then those that it is based on. */
  of(element: Element | undefined, path = "pPr/pStyle"): Element[] {
    const chain = new Set([this.#byId.get(valueAt(element, path))]);
    for (const style of chain) chain.add(this.#byId.get(valueAt(style, "basedOn")));
    return [...chain].filter((style) => style !== undefined);
  }

  /** Its own runs, those of its links, and those that were put in while changes were tracked. */
  hiddenIn(paragraph: Element): Element[] {
    const runs = ["r", "hyperlink/r", "ins/r"].flatMap((path) => inside(paragraph, path));
    const outer = this.of(paragraph);
    return runs.filter((run) => {
      const sources = [run, ...this.of(run, "rPr/rStyle"), ...outer];
      const [flag] = sources.flatMap((source) => inside(source, "rPr/vanish"));
      return flag !== undefined && !/^(?:0|false|off)$/.test(flag.attribs["w:val"] ?? "");
    });
  }

  asHeading(paragraph: Element): Edit[] {
    const level = Number(firstValue(this.of(paragraph), "pPr/outlineLvl")) + 1;
    const heading = `<w:pStyle w:val="Heading${level}"/>`;
    return level <= 6 ? inside(paragraph, "pPr/pStyle").map((old) => replaced(old, heading)) : [];
  }
}

/** Lists of one design count on from each other, across other paragraphs, until one is told to restart. */
function itemNumbers(paragraphs: readonly Element[], styles: Styles, numbering: Element[]): Edit[] {
  const by = (name: string, id: string) =>
    new Map(all(numbering, name).map((each) => [each.attribs[`w:${id}`], each]));
  const [lists, designs] = [by("num", "numId"), by("abstractNum", "abstractNumId")];
  const top = (of: Element | undefined, name: string) =>
    inside(of, name).find(({ attribs }) => attribs["w:ilvl"] === "0");
  const begun = new Set<Element>();
  const last = new Map<Element, number>();
  return paragraphs.flatMap((paragraph) => {
    const sources = [paragraph, ...styles.of(paragraph)];
    const list = lists.get(firstValue(sources, "pPr/numPr/numId"));
    const design = designs.get(valueAt(list, "abstractNumId"));
    if (!list || !design || Number(firstValue(sources, "pPr/numPr/ilvl")) > 0) return [];
    const restart = begun.has(list)
      ? NaN
      : Number(valueAt(top(list, "lvlOverride"), "startOverride"));
    const first = Number(valueAt(top(design, "lvl"), "start")) || 1;
    const number = restart || (last.get(design) ?? first - 1) + 1;
    begun.add(list);
    last.set(design, number);
    const mark = `<w:bookmarkStart w:name="${ITEM}${number}"/>`;
    return inside(paragraph, "pPr").map((properties) => after(properties, mark));
  });
}

/** A mark may be raised by hand. Text that came from a PDF is often a point or two off its line. */
function asSuperscript(run: Element): Edit[] {
  return inside(run, "rPr/position")
    .filter(({ attribs }) => Number(attribs["w:val"]) >= RAISED_HALF_POINTS)
    .map((position) => replaced(position, '<w:vertAlign w:val="superscript"/>'));
}

/** A row may begin some columns in. One that is only indented within the first cell lacks none. */
function skippedCells(table: Element): Edit[] {
  const rows = inside(table, "tr");
  const skipOf = (row: Element) => Number(valueAt(row, "trPr/gridBefore")) || 0;
  const spanOf = (cell?: Element) => Number(valueAt(cell, "tcPr/gridSpan")) || 1;
  const starts = new Set<number>();
  for (const row of rows.filter((each) => skipOf(each) === 0)) {
    let column = 0;
    for (const cell of inside(row, "tc")) {
      starts.add(column);
      column += spanOf(cell);
    }
  }
  const spanning = (columns: number) => `<w:gridSpan w:val="${columns}"/>`;
  return rows.flatMap((row) => {
    const [skip, [cell]] = [skipOf(row), inside(row, "tc")];
    if (skip === 0 || cell === undefined) return [];
    const lacking = Math.max(0, ...[...starts].filter((start) => start <= skip));
    const empty = lacking > 0 ? `<w:tc><w:tcPr>${spanning(lacking)}</w:tcPr><w:p/></w:tc>` : "";
    const merge = inside(cell, "tcPr/vMerge").map((each) => DomUtils.getOuterHTML(each, XML));
    // Of two sets of properties, mammoth reads the first.
    const widened = `<w:tcPr>${spanning(skip - lacking + spanOf(cell))}${merge.join("")}</w:tcPr>`;
    const [start, end] = [cell.startIndex ?? 0, cell.children[0]?.startIndex ?? 0];
    return end > start ? { start, end, text: `${empty}<w:tc>${widened}` } : [];
  });
}

const XML = { xmlMode: true, withStartIndices: true, withEndIndices: true };

function parsed(xml: string): Element[] {
  return parseDocument(xml, XML).children.filter(isElement);
}

function all(roots: Element[], name: string): Element[] {
  return DomUtils.getElementsByTagName(`w:${name}`, roots);
}

/** By a path of children, such as `pPr/numPr`. */
function inside(parent: Element | undefined, path: string): Element[] {
  const step = (found: Element[], name: string) =>
    found.flatMap(({ children }) =>
      children.filter(isElement).filter((c) => c.name === `w:${name}`),
    );
  return path.split("/").reduce(step, parent ? [parent] : []);
}

function valueAt(parent: Element | undefined, path: string): string | undefined {
  return inside(parent, path)[0]?.attribs["w:val"];
}

function firstValue(sources: readonly Element[], path: string): string | undefined {
  return sources.map((source) => valueAt(source, path)).find(Boolean);
}

function replaced({ startIndex, endIndex }: Element, text: string): Edit {
  return { start: startIndex ?? 0, end: (endIndex ?? 0) + 1, text };
}

function after(element: Element, text: string): Edit {
  const { end } = replaced(element, text);
  return { start: end, end, text };
}
