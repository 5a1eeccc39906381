/** The book and the handout as pieces for another page to show, in a shadow root. */
import type { Book, Written } from "../book.ts";
import type { Handout } from "../compose/handout.ts";
import { placesOf } from "../places.ts";
import { handoutBody } from "./handout.ts";
import type { Markup } from "./markup.ts";
import { type AddressOf, screensOf } from "./navigation.ts";
import { COMMON_STYLE } from "./styles/common.ts";
import { HANDOUT_STYLE } from "./styles/paper.ts";
import { SCREEN_STYLE } from "./styles/screen.ts";

/** Its colours and fonts are those that the page around it gives to the style's variables. */
export interface Piece {
  readonly style: string;
  readonly html: string;
}

export interface ReadingPage extends Piece {
  readonly id: string;
  readonly number: string;
  readonly title: string;
  readonly written?: Written | undefined;
}

export interface Passage {
  readonly id: string;
  readonly names: readonly string[];
  readonly what: string;
  readonly text: string;
  /** The id of the page that it is on. */
  readonly page: string;
}

export interface Reading {
  /** The contents, each chapter, and the index. */
  readonly pages: readonly ReadingPage[];
  readonly passages: readonly Passage[];
  /** The passage that each stretch of the rules' text makes or changes, from its first line. */
  readonly signposts: readonly (Written & { readonly id: string })[];
}

export function readingOf(book: Book, addressOf: AddressOf): Reading {
  const places = placesOf(book);
  const style = COMMON_STYLE + SCREEN_STYLE;
  const screens = screensOf(book, places, addressOf);
  // No anchor's id has a capital.
  const extra = (title: string, { source }: Markup): ReadingPage => {
    return { id: title, number: "", title, style, html: source };
  };
  const chapters = book.chapters.map((chapter): ReadingPage => {
    const { anchor, number, title, written } = chapter;
    return { id: anchor.id, number, title, written, style, html: screens.chapter(chapter).source };
  });
  return {
    pages: [extra("Contents", screens.front), ...chapters, extra("Index", screens.index)],
    passages: [...places.values()].map(({ anchor: { id, name, aliases, what }, chapter, text }) => {
      return { id, names: [name, ...aliases], what, text, page: chapter.anchor.id };
    }),
    signposts: book.signposts.map(({ file, line, ids }) => {
      return { file, line, id: ids.find((id) => places.has(id)) ?? "" };
    }),
  };
}

export function handoutPiece(handout: Handout): Piece {
  return { style: COMMON_STYLE + HANDOUT_STYLE, html: handoutBody(handout).source };
}
