/** The book beside the editor: the page that the line at the cursor makes or changes, or the handout. */
import type { VNode } from "preact";
import { type Answer, useJob } from "../../shell/studio.ts";
import { Scroller, Waiting } from "../../ui/parts.tsx";
import { PieceOfBook } from "../book/piece.tsx";
import { FOLLOWING, useBook } from "../book/use-book.ts";
import { cursorLine } from "./editor/cursor.ts";

/** While the rules have an error, the last page stays, in grey. */
function Proof({
  answer,
  children,
}: {
  answer: Answer<unknown>;
  children: VNode | string | undefined;
}): VNode {
  const { value, failure } = answer;
  const lack = failure?.brokenRules ? "This appears once the errors are mended." : failure?.message;
  return (
    <Scroller label="As players read it" class={`notebook proof ${failure ? "stale" : ""}`}>
      {value === undefined ? (
        <Waiting>{lack ?? "Setting the book…"}</Waiting>
      ) : typeof children === "string" ? (
        <p class="soft">{children}</p>
      ) : (
        children
      )}
    </Scroller>
  );
}

export function BookBeside({ path }: { readonly path: string }): VNode {
  const answer = useBook();
  const { pages = [], passages = [], signposts = [] } = answer.value ?? {};
  const own = signposts.filter(({ file }) => file === path);
  const at = (own.findLast(({ line }) => line <= cursorLine.value) ?? own[0])?.id;
  const home = passages.find(({ id }) => id === at)?.page;
  const page = pages.find(({ id }) => id === home);
  return (
    <Proof answer={answer}>
      {page ? <PieceOfBook piece={page} at={at} /> : "Nothing in this file is in the book yet."}
    </Proof>
  );
}

export function HandoutBeside(): VNode {
  const answer = useJob("handout", "packs", FOLLOWING);
  return (
    <Proof answer={answer}>
      {answer.value ? (
        <PieceOfBook piece={answer.value} />
      ) : (
        "There is no game or release to compare with."
      )}
    </Proof>
  );
}
