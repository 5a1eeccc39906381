/** The book as a site of plain files, which needs no server. */
import type { Book, Chapter, OutputFile } from "../book.ts";
import { placesOf } from "../places.ts";
import { Slugs } from "../slugs.ts";
import { type Content, documentOf, html } from "./markup.ts";
import { type AddressOf, linkTo, screensOf, sectionLinks } from "./navigation.ts";
import { type PrintSettings, printedBook } from "./print.ts";
import { SITE_SCRIPT, searchData } from "./search.ts";
import { COMMON_STYLE } from "./styles/common.ts";
import { SCREEN_STYLE } from "./styles/screen.ts";

export function siteOf(book: Book, settings: PrintSettings = {}): OutputFile[] {
  const slugs = new Slugs();
  for (const taken of ["index", "a-z", "print", "changes"]) slugs.of(taken);
  const paths = new Map(book.chapters.map((each) => [each, `${slugs.of(each.title)}.html`]));
  const places = placesOf(book);
  const addressOf: AddressOf = (id) => {
    const chapter = places.get(id)?.chapter;
    if (chapter === undefined) return "";
    return `${paths.get(chapter)}${id === chapter.anchor.id ? "" : `#${id}`}`;
  };
  const screens = screensOf(book, places, addressOf);
  const neighbour = (other: Chapter | undefined, label: string): Content =>
    other &&
    html`<a class="${label.toLowerCase()}" href="${paths.get(other)}"><span class="note">${label}</span> ${other.title}</a>`;
  const chapters = [...paths].map(([chapter, path], at) => {
    const [previous, next] = [book.chapters[at - 1], book.chapters[at + 1]];
    const main = html`${screens.chapter(chapter)}<nav class="neighbours" aria-label="Chapters before and after">${neighbour(previous, "Previous")}${neighbour(next, "Next")}</nav>`;
    return { path, text: pageOf(book, addressOf, main, chapter.title, chapter) };
  });
  return [
    { path: "index.html", text: pageOf(book, addressOf, screens.front) },
    ...chapters,
    { path: "a-z.html", text: pageOf(book, addressOf, screens.index, "Index") },
    { path: "print.html", text: printedBook(book, settings) },
    { path: "book.css", text: COMMON_STYLE + SCREEN_STYLE },
    { path: "book.js", text: SITE_SCRIPT },
    { path: "search.js", text: searchData(places, addressOf) },
  ];
}

function pageOf(
  book: Book,
  addressOf: AddressOf,
  main: Content,
  title?: string,
  current?: Chapter,
): string {
  const chapters = book.chapters.map((chapter) =>
    chapter === current
      ? html`<li aria-current="page">${linkTo(chapter, addressOf)}${sectionLinks(chapter, addressOf)}</li>`
      : html`<li>${linkTo(chapter, addressOf)}</li>`,
  );
  const head = html`<link rel="stylesheet" href="book.css">
<script src="search.js" defer></script>
<script src="book.js" defer></script>`;
  return documentOf(
    title ? `${title} · ${book.title}` : book.title,
    head,
    html`<body>
<header class="bar">
<a class="title" href="index.html">${book.title}</a>
<search hidden><input type="search" placeholder="Search" aria-label="Search the rules" autocomplete="off"><ol class="results" aria-live="polite" hidden></ol></search>
<a href="a-z.html">Index</a>
<a href="print.html">Print</a>
</header>
<main>
${main}
</main>
<nav class="chapters" aria-label="Chapters"><ol>${chapters}</ol></nav>
</body>`,
  );
}
