/** `>` lines as paragraphs and lists, with `**bold**`, `*italics*`, links, images and their formulas worked out. */
import { type Entry, positionOf, type Syntax } from "@houserule/compiler";
import { isImageName } from "@houserule/packs/portable";
import { type Block, type Inline, listOf, plainText, type Rich } from "../book.ts";
import { joined } from "../words/rich.ts";
import type { Source } from "./source.ts";

/** Stands for a formula while the marks are read, so that no value is taken for one. */
const HOLE = "\uffff";

const ITEM = /^(?:([-*•])|\d+[.)]) +/;

/** A star inside a word or between spaces, as in `2*level` and `2 * level`, is a star. */
const MARKED = /(?<![\p{L}\p{N}*])(\*\*?)(?![\s*])([^*]*[^\s*])\1(?![\p{L}\p{N}*])/gu;

const LINK = /(!?)\[([^\][]*)\]\((<[^<>]+>|[^\s()]+(?:\([^\s()]*\))?)(?: +"[^"]*")?\)/g;

interface Passage {
  readonly style: "paragraph" | "bullets" | "numbered";
  readonly items: Syntax.Text[][];
}

export function proseBlocks(source: Source, lines: readonly Syntax.Text[], entry?: Entry): Block[] {
  return passagesOf(lines).flatMap(({ style, items }): Block[] => {
    const texts = items.map((item) => proseWords(source, item, entry, style !== "paragraph"));
    if (style === "paragraph") return texts.map((text) => ({ is: "paragraph", text }));
    return listOf(
      style,
      texts.map((text) => ({ text })),
    );
  });
}

/** All of it on one line. */
export function proseLine(source: Source, lines: readonly Syntax.Text[], entry?: Entry): Rich {
  const items = passagesOf(lines).flatMap(({ items }) => items);
  return joined(
    items.map((item) => proseWords(source, item, entry)),
    " ",
  );
}

/** As it was typed, marks and all, but for its formulas. A blank line parts its paragraphs. */
export function proseAsTyped(source: Source, lines: readonly Syntax.Text[], entry?: Entry): string {
  const typed = (item: readonly Syntax.Text[]): string => {
    const { text, fill } = withHoles(source, item, entry);
    return fill(text);
  };
  return passagesOf(lines)
    .map(({ items }) => items.map(typed).join("\n"))
    .join("\n\n");
}

function passagesOf(lines: readonly Syntax.Text[]): Passage[] {
  const passages: Passage[] = [];
  let last: Syntax.Text | undefined;
  for (const line of lines) {
    if (line.parts.every((part) => typeof part === "string" && part.trim() === "")) {
      last = undefined;
      continue;
    }
    const open = last && follows(line, last) ? passages.at(-1) : undefined;
    const [first] = line.parts;
    const marker = ITEM.exec(typeof first === "string" ? first.trimStart() : "");
    const style = marker?.[1] ? "bullets" : "numbered";
    // A wrapped line may happen to start with "20. ".
    const isItem =
      marker && (style === "bullets" || open?.style === style || /^1\D/.test(marker[0]));
    if (isItem && open?.style === style) open.items.push([line]);
    else if (open && !isItem) open.items.at(-1)?.push(line);
    else passages.push({ style: isItem ? style : "paragraph", items: [[line]] });
    last = line;
  }
  return passages;
}

function follows({ span }: Syntax.Text, { span: before }: Syntax.Text): boolean {
  if (span.file !== before.file) return false;
  return positionOf(span.file, span.start).line === positionOf(before.file, before.start).line + 1;
}

function withHoles(source: Source, lines: readonly Syntax.Text[], entry: Entry | undefined) {
  const values: string[] = [];
  const pieceOf = (line: Syntax.Text, part: string | Syntax.Formula): string => {
    if (typeof part === "string") return part.replaceAll(HOLE, "");
    const quoted = source.compilation.checked.prose({ ...line, parts: [part] }, entry);
    const words = (): string => plainText(source.wording.phrase(part));
    values.push(source.work(quoted, entry)?.shown ?? words());
    return HOLE;
  };
  const text = lines
    .map((line) =>
      line.parts
        .map((part) => pieceOf(line, part))
        .join("")
        .trim(),
    )
    .join(" ");
  return { text, fill: (piece: string) => piece.replaceAll(HOLE, () => values.shift() ?? "") };
}

function proseWords(
  source: Source,
  lines: readonly Syntax.Text[],
  entry: Entry | undefined,
  isItem = false,
): Rich {
  const { text, fill } = withHoles(source, lines, entry);
  const linked = new Set(entry ? [entry] : []);
  const marked = (stretch: string): Rich =>
    stretch.split(MARKED).flatMap((piece, at, pieces): Rich | Inline => {
      if (at % 3 === 0) return source.mentions.in(fill(piece), linked);
      if (at % 3 === 1) return [];
      return { is: pieces[at - 1] === "**" ? "strong" : "emphasis", text: fill(piece) };
    });
  const pack = lines[0]?.span.file.pack ?? "";
  return (isItem ? text.replace(ITEM, "") : text).split(LINK).flatMap((piece, at, pieces) => {
    if (at % 4 === 0) return marked(piece);
    if (at % 4 !== 2) return [];
    const words = fill(piece.replaceAll("*", ""));
    return linkTo(source, pack, words, fill(pieces[at + 1] ?? ""), pieces[at - 1] === "!");
  });
}

/** Only a pack's own pictures are shown, so that opening a book fetches nothing from elsewhere. */
function linkTo(
  source: Source,
  pack: string,
  text: string,
  written: string,
  isImage: boolean,
): Inline {
  const to = written.replace(/^<(.*)>$/, "$1");
  if (/^(?:https?:\/\/|mailto:)/i.test(to)) return { is: "address", text: text || to, to };
  if (to.startsWith("#")) return { is: "link", text, to: source.names.anchorFor(to.slice(1)) };
  if (!isImage || !isImageName(to)) return `${isImage ? "!" : ""}[${text}](${written})`;
  const image = source.image(pack, to);
  return image ? { is: "image", text, to: image } : text;
}
