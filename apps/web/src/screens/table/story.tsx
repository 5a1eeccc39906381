import type { Passage } from "@houserule/project/table";
import { capitalised } from "@houserule/text";
import { ChevronsDown, ChevronsUp, Download, MessageCircleQuestion } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Answered, FailureNotice } from "../../shell/answers.tsx";
import { Steps } from "../../shell/steps.tsx";
import { useJob, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Check } from "../../ui/fields.tsx";
import { download } from "../../ui/transfer.ts";
import { Lines } from "./lines.tsx";

/** In commands. Each call for more trebles it. */
const FIRST_PAGE = 40;

/** The journal from its start to its end, which stays in view as it grows. */
export function Story(): VNode {
  const { desk } = useStudio();
  const [length, setLength] = useState(FIRST_PAGE);
  const [asking, setAsking] = useState<{ upTo?: number }>();
  const [isDetailed, setDetailed] = useState(false);
  const [isTall, setTall] = useState(false);
  const { value, failure } = useJob("story", length);
  const known = useRef(value);
  known.current = value ?? known.current;
  const { passages = [], hasEarlier } = known.current ?? {};
  const page = useRef<HTMLDivElement>(null);
  // The page is laid out from its foot, so that is where 0 is, and earlier text moves nothing.
  useLayoutEffect(() => void page.current?.scrollTo({ top: 0 }), [passages.at(-1)?.number]);
  const save = async (): Promise<void> =>
    download("journal.md", await desk.run("transcript", null), "text/markdown");
  return (
    <section class={isTall ? "story tall" : "story"} aria-label="Journal">
      <header class="row">
        <h2 class="rubric">Journal</h2>
        <Check label="Details" value={isDetailed} onChange={setDetailed} />
        <Button
          quiet
          small
          icon={MessageCircleQuestion}
          label="Why?"
          disabled={!passages.some((passage) => hasRolls(passage, true))}
          onClick={() => setAsking({})}
        />
        <Button
          quiet
          small
          icon={Download}
          label="Save"
          disabled={passages.length === 0}
          onClick={save}
        />
        <Button
          quiet
          small
          class="unfold"
          icon={isTall ? ChevronsDown : ChevronsUp}
          aria-label="More room for the journal"
          aria-pressed={isTall}
          onClick={() => setTall(!isTall)}
        />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus */}
      <div ref={page} class="story-page" role="log" aria-label="The story so far" tabIndex={0}>
        <div>
          {hasEarlier && <Button small label="Earlier" onClick={() => setLength(3 * length)} />}
          {value?.passages.length === 0 && (
            <p class="waiting">Every roll and every blow is written down here.</p>
          )}
          <Passages
            passages={passages}
            isDetailed={isDetailed}
            onWhy={(upTo) => setAsking({ upTo })}
          />
          <FailureNotice failure={failure} />
        </div>
      </div>
      {asking && <WhyRolled upTo={asking.upTo} onClose={() => setAsking(undefined)} />}
    </section>
  );
}

function hasRolls({ paragraphs }: Pick<Passage, "paragraphs">, isDetailed = false): boolean {
  return paragraphs.flat().some(({ is, isDetail }) => is === "roll" && (isDetailed || !isDetail));
}

interface PassagesProps {
  readonly passages: readonly Passage[];
  readonly isDetailed?: boolean;
  readonly onWhy?: (number: number) => void;
}

export function Passages({ passages, isDetailed, onWhy }: PassagesProps): VNode {
  return (
    <>
      {passages.map(({ number, title, isSelfEvident, paragraphs }) => (
        <div key={number} class="passage">
          {onWhy && hasRolls({ paragraphs }, isDetailed) && (
            <Button
              quiet
              small
              class="why"
              icon={MessageCircleQuestion}
              aria-label={`Explain ${number}, ${title}`}
              title="Why?"
              onClick={() => onWhy(number)}
            />
          )}
          {(isDetailed || !isSelfEvident) && <h3 class="ruled">{capitalised(title)}</h3>}
          {paragraphs.map((lines, place) => (
            <Lines key={place} lines={lines.filter(({ isDetail }) => isDetailed || !isDetail)} />
          ))}
        </div>
      ))}
    </>
  );
}

function WhyRolled({ upTo, onClose }: { upTo: number | undefined; onClose: () => void }): VNode {
  return (
    <Dialog title={upTo ? "Behind these rolls" : "Behind the last roll"} wide onClose={onClose}>
      <Answered answer={useJob("whyRolled", { all: true, upTo })}>
        {({ steps }) => <Steps steps={steps} depth={2} />}
      </Answered>
    </Dialog>
  );
}
