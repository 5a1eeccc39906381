/** The whole book on one page, laid out for paper. */
import type { Block, Book, Card, Chapter } from "../book.ts";
import { placesOf, textOf } from "../places.ts";
import { sectionsOf } from "../runs.ts";
import { BlockWriter, isWide } from "./blocks.ts";
import { cssString, documentOf, html, Markup } from "./markup.ts";
import { chapterTitle, contentsOf, coverOf, indexOf } from "./navigation.ts";
import { PAGE_NUMBERING, type Paper, pageStyle } from "./pages.ts";
import { COMMON_STYLE } from "./styles/common.ts";
import { PAPER_STYLE } from "./styles/paper.ts";

export const exampleChoices = ["some", "all", "none"] as const;

export interface PrintSettings {
  /** `some` is the most telling one of each section. */
  readonly examples?: (typeof exampleChoices)[number] | undefined;
  readonly paper?: Paper | undefined;
}

/** In characters; a longer example is a test more than a lesson. */
const LONGEST_EXAMPLE = 700;

const LONGEST_OPENING = 500;

export function printedBook(
  whole: Book,
  { examples = "some", paper = "a4" }: PrintSettings,
): string {
  const chapters = whole.chapters.map((chapter) => ({
    ...chapter,
    blocks: examples === "all" ? chapter.blocks : thinned(chapter.blocks, examples === "some"),
  }));
  const book = { ...whole, chapters };
  const places = placesOf(book);
  const addressOf = (id: string): string => `#${id}`;
  const writer = new BlockWriter({
    link(to, text) {
      const place = places.get(to);
      return (
        place &&
        html`<a href="#${to}">${text}</a>${place.chapter.isAppendix && html`<sup>${place.section}</sup>`}`
      );
    },
  });
  const chapterOf = (chapter: Chapter) =>
    html`<article class="chapter${chapter.isAppendix && " appendix"}${chapter.isLooseLeaf && " leaf"}">
${chapterTitle(chapter)}${bandsOf(chapter.blocks).map((band) => html`<div class="${band.isWide ? "band" : "band columns"}">${writer.blocks(band.blocks)}</div>`)}
</article>\n`;
  const footer = `@page { @bottom-left { content: ${cssString(book.title)}; } }`;
  return documentOf(
    book.title,
    html`<style>${new Markup(COMMON_STYLE + PAPER_STYLE + pageStyle(paper) + footer)}</style>`,
    html`<body>
<p class="advice">Use your browser’s Print command to print this or to save it as a PDF. <a href="index.html">Back to the site</a></p>
<div class="pages"><div class="${chapters.length > 2 ? "front" : "front brief"}">${coverOf(book)}
<nav><h1>Contents</h1>${contentsOf(book, addressOf)}${chapters.some(({ isAppendix }) => isAppendix) && html`<p class="note">A name marked <sup>A</sup> is explained in the appendix.</p>`}</nav></div>
${chapters.filter(({ isLooseLeaf }) => !isLooseLeaf).map(chapterOf)}
<nav class="back"><h1>Index</h1>${indexOf(places, addressOf)}</nav>
${chapters.filter(({ isLooseLeaf }) => isLooseLeaf).map(chapterOf)}</div>
<script>${new Markup(PAGE_NUMBERING)}</script>
</body>`,
  );
}

/** Stretches in columns, between wide tables. Each of those takes its heading and opening words along. */
function bandsOf(blocks: readonly Block[]): { isWide: boolean; blocks: Block[] }[] {
  const bands = [{ isWide: false, blocks: [] as Block[] }];
  for (const block of blocks) {
    const run = bands.at(-1)?.blocks ?? [];
    if (!isWide(block)) {
      run.push(block);
      continue;
    }
    const start = Math.max(
      0,
      run.findLastIndex(({ is }) => is === "heading"),
    );
    const opening = run.slice(start);
    const isBrief =
      opening.every(({ is }) => is !== "card" && is !== "grid") &&
      opening.map(textOf).join("").length <= LONGEST_OPENING;
    bands.push(
      { isWide: true, blocks: [...(isBrief ? run.splice(start) : []), block] },
      { isWide: false, blocks: [] },
    );
  }
  return bands.filter((band) => band.blocks.length > 0);
}

function isExample(block: Block): block is Card {
  return block.is === "card" && block.role === "example";
}

function thinned(blocks: readonly Block[], keepsOne: boolean): Block[] {
  return sectionsOf(blocks).flatMap((section) => {
    const examples = section.filter(isExample);
    const brief = examples.filter((card) => textOf(card).length <= LONGEST_EXAMPLE);
    // An example's note is its dice.
    const best =
      keepsOne && (brief.find(({ note }) => note) ?? brief[0] ?? examples.find(({ note }) => note));
    const kept = section.filter((block) => block === best || !isExample(block));
    return examples.length > 0 && kept.every(({ is }) => is === "heading") ? [] : kept;
  });
}
