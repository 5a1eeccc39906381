/** The book as GitHub-flavoured Markdown, one file a chapter. */
import {
  type Anchor,
  type Block,
  type Book,
  type Card,
  type Chapter,
  type Inline,
  isOrdered,
  type Line,
  type OutputFile,
  type Rich,
} from "../book.ts";
import { placesOf } from "../places.ts";
import { Slugs } from "../slugs.ts";

export function markdownOf(book: Book): OutputFile[] {
  const slugs = new Slugs();
  const paths = new Map(
    book.chapters.map((chapter, at) => [
      chapter,
      `${String(at + 1).padStart(2, "0")}-${slugs.of(chapter.title)}.md`,
    ]),
  );
  const places = placesOf(book);
  const writer = new Writer((id) => {
    const chapter = places.get(id)?.chapter;
    return chapter && `${paths.get(chapter)}#${id}`;
  });
  const contents = [...paths].map(
    ([{ title }, path], at) => `${at + 1}. [${escaped(title)}](${path})`,
  );
  const about = [book.subtitle, book.version && `Version ${book.version}`].flatMap((line) =>
    line ? escaped(line) : [],
  );
  return [
    {
      path: "README.md",
      text: fileOf([`# ${escaped(book.title)}`, ...about, contents.join("\n")]),
    },
    ...[...paths].map(([chapter, path]) => ({ path, text: writer.chapter(chapter) })),
  ];
}

function fileOf(paragraphs: readonly string[]): string {
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/&(?=#?\w+;)/g, "&amp;")
    .replace(/[\\`*_[\]|~#$]/g, "\\$&")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

/** What would start a list or a rule, at the start of a line. */
function asLine(text: string): string {
  return text
    .trim()
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

function target(anchor: Anchor | undefined): string {
  return anchor ? `<a id="${anchor.id}"></a>` : "";
}

class Writer {
  readonly #addressOf: (id: string) => string | undefined;
  /** That of the last heading, under which cards stand. */
  #level = 1;

  constructor(addressOf: (id: string) => string | undefined) {
    this.#addressOf = addressOf;
  }

  chapter({ title, blocks }: Chapter): string {
    this.#level = 1;
    return fileOf([`# ${escaped(title)}`, ...blocks.map((block) => this.#block(block))]);
  }

  #block(block: Block): string {
    switch (block.is) {
      case "heading":
        this.#level = Math.min(block.level, 5);
        return `${"#".repeat(this.#level)} ${target(block.anchor)}${escaped(block.title)}`;
      case "paragraph":
        return asLine(this.#rich(block.text));
      case "list":
        return this.#lines(block.lines, isOrdered(block.style)).join("\n");
      case "facts":
      case "figures":
        return block.facts
          .map(({ label, value }) => `**${escaped(label)}:** ${this.#rich(value)}`)
          .join(" · ");
      case "grid": {
        const rows = block.rows.map(({ cells, anchor }) =>
          cells.map((cell, at) => (at === 0 ? target(anchor) : "") + this.#rich(cell)),
        );
        return [block.header.map(escaped), block.header.map(() => "---"), ...rows]
          .map((cells) => `| ${cells.join(" | ")} |`)
          .join("\n");
      }
      case "form":
        return block.groups
          .flatMap(({ title, labels }, at) => [
            ...(title && title !== block.groups[at - 1]?.title
              ? [`\n**${escaped(title)}**\n`]
              : []),
            ...labels.map((label) => `- ${escaped(label)}:`),
          ])
          .join("\n");
      case "card":
        return this.#card(block);
    }
  }

  #card({ role, title, note, anchor, blocks }: Card): string {
    const body = blocks.map((block) => this.#block(block));
    const aside = note ? `*${escaped(note)}*` : "";
    if (role === "example") {
      const text = fileOf([`**Example: ${escaped(title)}** ${aside}`.trim(), ...body]).trimEnd();
      return text.replace(/^(?=.)/gm, "> ").replace(/^$/gm, ">");
    }
    const heading = `${"#".repeat(this.#level + 1)} ${target(anchor)}${escaped(title)}`;
    return fileOf([heading, aside, ...body]).trimEnd();
  }

  #lines(lines: readonly Line[], isNumbered: boolean): string[] {
    return lines.flatMap(({ text, under = [], anchor }, at) => {
      const marker = isNumbered ? `${at + 1}. ` : "- ";
      const inner = this.#lines(under, false).map((line) => " ".repeat(marker.length) + line);
      return [marker + target(anchor) + asLine(this.#rich(text)), ...inner];
    });
  }

  /** A `!` before a link would make an image of it. */
  #rich(text: Rich): string {
    return text
      .map((piece) => this.#inline(piece))
      .join("")
      .replaceAll("![", "\\![");
  }

  #inline(piece: Inline): string {
    if (typeof piece === "string") return escaped(piece);
    const text = escaped(piece.text);
    if (piece.is === "link") {
      const address = this.#addressOf(piece.to);
      return address ? `[${text}](${address})` : text;
    }
    if (piece.is === "address")
      return `[${text}](<${piece.to.replace(/[<>\\]/g, encodeURIComponent)}>)`;
    if (piece.is === "image") return text;
    const mark = piece.is === "strong" ? "**" : "*";
    return text.trim() && `${mark}${text.trim()}${mark}`;
  }
}
