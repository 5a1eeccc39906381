/** The contents and the index, which the site, the studio and the printed book share. */
import { groupBy } from "@houserule/compiler";
import type { Book, Chapter, Heading } from "../book.ts";
import type { Place, Places } from "../places.ts";
import { capital } from "../words/rich.ts";
import { BlockWriter } from "./blocks.ts";
import { type Content, html, type Markup } from "./markup.ts";

export type AddressOf = (id: string) => string;

export function sectionLinks({ blocks }: Chapter, addressOf: AddressOf): Content {
  const sections = blocks.flatMap((block) =>
    block.is === "heading" && block.number ? html`<li>${linkTo(block, addressOf)}</li>` : [],
  );
  return sections.length > 0 && html`<ol>${sections}</ol>`;
}

export function linkTo(
  { anchor, number, title }: Chapter | Heading,
  addressOf: AddressOf,
): Content {
  return html`<a href="${addressOf(anchor.id)}"><span class="number">${number}</span> ${title}</a>`;
}

export function contentsOf({ chapters }: Book, addressOf: AddressOf): Content {
  const items = chapters.map(
    (chapter) => html`<li>${linkTo(chapter, addressOf)}${sectionLinks(chapter, addressOf)}</li>\n`,
  );
  return html`<ol class="contents">${items}</ol>`;
}

export function coverOf({
  title,
  subtitle,
  version,
}: Pick<Book, "title" | "subtitle" | "version">): Content {
  return html`<header class="cover"><h1>${title}</h1>${subtitle && html`<p>${subtitle}</p>`}${version && html`<p class="version">Version ${version}</p>`}</header>`;
}

export function chapterTitle({ anchor, number, title }: Chapter): Content {
  return html`<h1 id="${anchor.id}"><span class="number">${number}</span> ${title}</h1>\n`;
}

/** What is read on a screen, whatever frame it is put in. */
export interface Screens {
  /** The cover, the book's first words and the contents. */
  readonly front: Markup;
  readonly index: Markup;
  chapter(chapter: Chapter): Markup;
}

export function screensOf(book: Book, places: Places, addressOf: AddressOf): Screens {
  const writer = new BlockWriter({
    folds: true,
    link: (to, text) => (places.has(to) ? html`<a href="${addressOf(to)}">${text}</a>` : undefined),
  });
  const opening = book.chapters[0]?.blocks[0];
  const blurb = opening?.is === "paragraph" && writer.blocks([opening]);
  return {
    front: html`${coverOf(book)}${blurb}<h2>Contents</h2>${contentsOf(book, addressOf)}`,
    index: html`<h1>Index</h1>${indexOf(places, addressOf)}`,
    chapter: (chapter) => html`${chapterTitle(chapter)}${writer.blocks(chapter.blocks, 1)}`,
  };
}

interface Term {
  readonly name: string;
  readonly place: Place;
}

export function indexOf(places: Places, addressOf: AddressOf): Content {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const terms = [...places.values()]
    .filter(
      ({ anchor, chapter }) => !chapter.isAppendix && !["example", "chapter"].includes(anchor.what),
    )
    .flatMap((place) =>
      [place.anchor.name, ...place.anchor.aliases].map((name) => ({ name: capital(name), place })),
    );
  // A section that is named after the thing in it needs no line of its own.
  const keyOf = ({ name, place }: Term): string => `${place.section} ${name.toLowerCase()}`;
  const isSection = ({ place }: Term): boolean => place.anchor.what === "section";
  const things = new Set(terms.filter((term) => !isSection(term)).map(keyOf));
  const kept = terms.filter((term) => !isSection(term) || !things.has(keyOf(term)));

  const lineOf = (term: Term): Content => {
    const { anchor, section } = term.place;
    const what =
      !isSection(term) &&
      anchor.what !== "rule" &&
      html` <span class="note">${anchor.what.toLowerCase()}</span>`;
    return html`<li><a href="${addressOf(anchor.id)}"><span>${term.name}${what}</span> <span class="number place">${section}</span></a></li>\n`;
  };
  const byLetter = groupBy(
    kept.sort((a, b) => compare(a.name, b.name)),
    ({ name }) => /^\p{L}/u.exec(name.normalize("NFD"))?.[0].toUpperCase() ?? "#",
  );
  return html`<div class="index">${[...byLetter].map(([letter, terms]) => html`<h2>${letter}</h2><ul>${terms.map(lineOf)}</ul>`)}</div>`;
}
