/** Where each anchor stands in a book, and what is said there. */
import { type Anchor, type Block, type Book, type Chapter, type Line, plainText } from "./book.ts";

export interface Place {
  readonly anchor: Anchor;
  readonly chapter: Chapter;
  /** The number of its section, or else of its chapter. */
  readonly section: string;
  readonly text: string;
}

export type Places = ReadonlyMap<string, Place>;

interface Passage {
  readonly anchor: Anchor;
  text(): string;
}

export function placesOf({ chapters }: Book): Places {
  const places = new Map<string, Place>();
  for (const chapter of chapters) {
    let section = chapter.number;
    let opening = { anchor: chapter.anchor, chapter, section, text: "" };
    places.set(chapter.anchor.id, opening);
    for (const block of chapter.blocks) {
      if (block.is === "heading") {
        section = block.number ?? section;
        opening = { anchor: block.anchor, chapter, section, text: "" };
        places.set(block.anchor.id, opening);
      } else if (block.is === "paragraph" || (block.is === "list" && block.style !== "rules")) {
        opening.text += `${textOf(block)} `;
      }
      for (const { anchor, text } of passagesIn(block)) {
        places.set(anchor.id, { anchor, text: text(), chapter, section });
      }
    }
  }
  return places;
}

export function anchorsIn(block: Block): Anchor[] {
  return passagesIn(block).map(({ anchor }) => anchor);
}

function passagesIn(block: Block): Passage[] {
  switch (block.is) {
    case "card":
      return [...passage(block.anchor, () => textOf(block)), ...block.blocks.flatMap(passagesIn)];
    case "grid":
      return block.rows.flatMap(({ anchor, cells }) =>
        passage(anchor, () =>
          cells
            .map((cell, at) =>
              at > 0 && cell.length > 0 ? `${block.header[at]} ${plainText(cell)}` : "",
            )
            .filter(Boolean)
            .join(" · "),
        ),
      );
    case "list":
      return block.lines.flatMap((line) => passage(line.anchor, () => lineText(line)));
    case "heading":
    case "paragraph":
    case "facts":
    case "figures":
    case "form":
      return [];
  }
}

function passage(anchor: Anchor | undefined, text: () => string): Passage[] {
  return anchor ? [{ anchor, text }] : [];
}

export function lineText({ text, under = [] }: Line): string {
  return [plainText(text), ...under.map(lineText)].join(" ");
}

export function textOf(block: Block): string {
  switch (block.is) {
    case "heading":
      return block.title;
    case "paragraph":
      return plainText(block.text);
    case "list":
      return block.lines.map(lineText).join(" ");
    case "facts":
    case "figures":
      return block.facts.map(({ label, value }) => `${label} ${plainText(value)}`).join(" · ");
    case "grid":
      return block.rows.map(({ cells }) => cells.map(plainText).join(" ")).join(" · ");
    case "form":
      return block.groups.flatMap(({ labels }) => labels).join(" · ");
    case "card":
      return block.blocks.map(textOf).join(" ");
  }
}
