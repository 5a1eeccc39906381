/** A journal for each chapter, with a page for each section and for each entry's block. */
import type { Anchor, Block, Book, Chapter } from "../../book.ts";
import { BlockWriter } from "../../html/blocks.ts";
import { html } from "../../html/markup.ts";
import { anchorsIn } from "../../places.ts";
import { defuse, type Ids, type Stored, stored } from "./ids.ts";

interface Draft {
  readonly id: string;
  readonly anchor: Anchor;
  readonly level: number;
  readonly blocks: Block[];
}

/** Foundry's own spacing, which leaves room to drag one document between two others. */
const SORT_STEP = 100_000;

/** `compendium` is `MODULE.PACK`. The writer's links lead to these journals' pages. */
export function journalsOf(
  { chapters }: Book,
  compendium: string,
  ids: Ids,
): { journals: Stored[]; writer: BlockWriter } {
  const uuids = new Map<string, string>();
  const drafts = chapters.map((chapter) => {
    const id = ids.of(`journal/${chapter.anchor.identity}`);
    const pages = pagesOf(chapter, ids);
    for (const page of pages) {
      const uuid = `Compendium.${compendium}.JournalEntry.${id}.JournalEntryPage.${page.id}`;
      for (const anchor of [page.anchor, ...page.blocks.flatMap(anchorsIn)])
        uuids.set(anchor.id, uuid);
    }
    const number = chapter.isAppendix ? "Appendix:" : `${chapter.number.padStart(2, "0")}.`;
    return { id, name: `${number} ${chapter.title}`, pages };
  });
  const writer = new BlockWriter({
    defuse,
    folds: true,
    link: (to, text) =>
      uuids.has(to) && !/[{}]/.test(text) ? `@UUID[${uuids.get(to)}]{${text}}` : undefined,
  });
  const journals = drafts.map(({ id, name, pages }, place) => ({
    ...stored("journal", id),
    name,
    categories: [],
    sort: (place + 1) * SORT_STEP,
    pages: pages.map((page, at) => ({
      ...stored("journal.pages", page.id, id),
      name: page.anchor.name.trim() || "Untitled",
      type: "text",
      title: { show: true, level: page.level },
      text: { format: 1, content: html`${writer.blocks(page.blocks)}`.source },
      sort: (at + 1) * SORT_STEP,
    })),
  }));
  return { journals, writer };
}

function pagesOf(chapter: Chapter, ids: Ids): Draft[] {
  const pages = [{ anchor: chapter.anchor, level: 1, blocks: [] as Block[] }];
  let level = 1;
  for (const block of chapter.blocks) {
    if (block.is === "heading" && block.level === 2) {
      level = 2;
      pages.push({ anchor: block.anchor, level, blocks: [] });
    } else if (block.is === "card" && block.role === "entry" && block.anchor) {
      pages.push({ anchor: block.anchor, level: level + 1, blocks: [...block.blocks] });
    } else {
      pages.at(-1)?.blocks.push(block);
    }
  }
  return pages.map((page) => ({ ...page, id: ids.of(`page/${page.anchor.identity}`) }));
}
