import type { Passage, ReadingPage } from "@houserule/rulebook";
import { PenLine, Printer } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Answered } from "../../shell/answers.tsx";
import { Contents, type ContentsItem } from "../../shell/contents.tsx";
import { lastingParameter, linkTo, parameter } from "../../shell/route.ts";
import { Button } from "../../ui/button.tsx";
import { SearchField } from "../../ui/fields.tsx";
import { Scroller } from "../../ui/parts.tsx";
import { matches } from "../../ui/words.ts";
import type { Output } from "../../workers/protocol.ts";
import { HandoutPage } from "./handout.tsx";
import { Omissions } from "./omissions.tsx";
import { PieceOfBook } from "./piece.tsx";
import { PrintDialog } from "./print-dialog.tsx";
import { linkToPassage, useBook } from "./use-book.ts";

const MOST_FOUND = 40;
const EXCERPT = 160;

export function Book(): VNode {
  return <Answered answer={useBook()}>{(book) => <Reader book={book} />}</Answered>;
}

function Reader({ book }: { readonly book: Output<"book"> }): VNode {
  const { pages, passages, omissions } = book;
  const [sought, setSought] = useState("");
  const [isPrinting, setPrinting] = useState(false);
  const at = lastingParameter("at");
  const isHandout = parameter("handout") !== undefined;
  const home = passages.find(({ id }) => id === at)?.page ?? at;
  const place = Math.max(
    0,
    pages.findIndex(({ id }) => id === home),
  );
  const page = pages[place];
  const items = pages.map(
    (each): ContentsItem => ({
      label: each.number ? `${each.number}. ${each.title}` : each.title,
      link: linkToPassage(each.id),
      current: each === page && !isHandout,
    }),
  );
  const handout = {
    label: "What changes",
    link: linkTo("book", { handout: "" }),
    current: isHandout,
  };
  return (
    <div class="indexed">
      <Contents
        label="Chapters"
        groups={[
          { title: "Handout", items: [handout] },
          { title: "The book", items },
        ]}
        onPick={() => setSought("")}
      >
        <SearchField label="Search the book" value={sought} onChange={setSought} />
      </Contents>
      <Scroller key={isHandout || page?.id} label="The book" class="leaf book">
        {sought.trim() ? (
          <Found book={book} sought={sought} onPick={() => setSought("")} />
        ) : isHandout ? (
          <HandoutPage />
        ) : (
          page && (
            <div class="stack">
              <div class="row actions screen-only">
                {page.written && (
                  <a
                    class="button quiet"
                    href={linkTo("rules", { ...page.written, beside: "book" })}
                  >
                    <PenLine /> Open its text
                  </a>
                )}
                <Button
                  icon={Printer}
                  label="Print or download…"
                  onClick={() => setPrinting(true)}
                />
              </div>
              {place === 0 && <Omissions omissions={omissions} />}
              <PieceOfBook piece={page} at={at} isLinkedTo />
              <Neighbours before={pages[place - 1]} after={pages[place + 1]} />
            </div>
          )
        )}
      </Scroller>
      {isPrinting && <PrintDialog book={book} onClose={() => setPrinting(false)} />}
    </div>
  );
}

function Neighbours({ before, after }: Record<"before" | "after", ReadingPage | undefined>): VNode {
  return (
    <nav class="row spread neighbours screen-only" aria-label="Chapters before and after">
      {before ? <a href={linkToPassage(before.id)}>← {before.title}</a> : <span />}
      {after && <a href={linkToPassage(after.id)}>{after.title} →</a>}
    </nav>
  );
}

interface FoundProps {
  readonly book: Output<"book">;
  readonly sought: string;
  readonly onPick: () => void;
}

function Found({ book, sought, onPick }: FoundProps): VNode {
  const rankOf = ({ names, what }: Passage): number =>
    what === "example" ? 2 : matches(names.join(" "), sought) ? -1 / (names[0] ?? " ").length : 1;
  const found = book.passages
    .filter(({ names, text }) => matches(`${names.join(" ")} ${text}`, sought))
    .sort((a, b) => rankOf(a) - rankOf(b));
  return (
    <div class="stack">
      <h1>Search</h1>
      <p class="soft" role="status">
        {found.length === 0
          ? "Nothing in the book says that."
          : found.length > MOST_FOUND
            ? `The first ${MOST_FOUND} of ${found.length}.`
            : `${found.length} found.`}
      </p>
      <ul class="stack">
        {found.slice(0, MOST_FOUND).map(({ id, names, what, text, page }) => (
          <li key={id}>
            <a href={linkToPassage(id)} onClick={onPick}>
              {names[0]}
            </a>{" "}
            <span class="soft small">
              {what} · {book.pages.find((each) => each.id === page)?.title}
            </span>
            <p class="small">
              {text.slice(0, EXCERPT)}
              {text.length > EXCERPT && "…"}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
