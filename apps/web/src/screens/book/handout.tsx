import { Download, FileDiff, Printer } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Against } from "../../jobs/book.ts";
import { Answered } from "../../shell/answers.tsx";
import { useJob, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Empty } from "../../ui/parts.tsx";
import { download } from "../../ui/transfer.ts";
import { slug } from "../../workspace/files.ts";
import { PieceOfBook } from "./piece.tsx";
import { printDocument } from "./printing.ts";
import { FOLLOWING } from "./use-book.ts";

const LABELS = {
  game: "From the game",
  packs: "From the packs you use",
  release: "Since your last release",
};

export function HandoutPage(): VNode {
  const { name } = useStudio().workspace.info;
  const [against, setAgainst] = useState<Against>("game");
  return (
    <Answered answer={useJob("handout", against, FOLLOWING)}>
      {(handout) =>
        handout === null ? (
          <Empty icon={FileDiff} title="Nothing to compare with">
            <p class="soft">
              A handout tells players what your house rules change in a game, or what is new since
              your last release. These rules have neither.
            </p>
          </Empty>
        ) : (
          <div class="stack">
            <div class="row actions screen-only">
              {handout.choices.length > 1 && (
                <Switch
                  label="Compared with"
                  value={handout.against}
                  choices={handout.choices.map((each) => [each, LABELS[each]] as const)}
                  onChange={setAgainst}
                />
              )}
              <Button
                icon={Download}
                label="Download"
                onClick={() => download(`${slug(name)}-changes.html`, handout.page, "text/html")}
              />
              <Button icon={Printer} label="Print" onClick={() => printDocument(handout.page)} />
            </div>
            <PieceOfBook piece={handout} />
          </div>
        )
      }
    </Answered>
  );
}
