/** What follows from the rules, beside them, kept up to date as they are typed. */

import { counted } from "@houserule/text";
import type { VNode } from "preact";
import type { ToldExample } from "../../../jobs/examples.ts";
import { FailureNotice, PlaceLink } from "../../../shell/answers.tsx";
import { useJob } from "../../../shell/studio.ts";
import { useFirst } from "../../../ui/first.tsx";
import { Scroller } from "../../../ui/parts.tsx";
import { ChangeList } from "./change-list.tsx";
import { Note } from "./note.tsx";
import { Odds } from "./odds.tsx";
import { WatchedSheet } from "./watched-sheet.tsx";

/** The odds and the sheet come first; the slower notes wait for a pause. */
const SLOW = { on: "lab", delayMs: 450 } as const;
const FIRST_EXAMPLES = 3;

export function Notebook(): VNode {
  const cast = useJob("cast", null, { delayMs: 300 });
  const broken = cast.failure?.brokenRules;
  return (
    <Scroller label="What the rules do" class="notebook graph-paper stack">
      {cast.value ? (
        <>
          <Odds cast={cast.value} />
          <WatchedSheet cast={cast.value} />
          <Examples />
          {cast.value.hasBase && <Changes />}
        </>
      ) : cast.failure && !broken ? (
        <FailureNotice failure={cast.failure} />
      ) : (
        <p class="waiting">
          {broken
            ? "Odds and examples appear here once the errors are mended."
            : "Reading the rules…"}
        </p>
      )}
    </Scroller>
  );
}

function Changes(): VNode {
  const answer = useJob("changes", null, SLOW);
  const changes = answer.value ?? [];
  return (
    <Note
      title="What you changed"
      answer={answer}
      aside={changes.length > 0 && <span class="tag">{changes.length}</span>}
    >
      {changes.length === 0 ? (
        <p class="soft small">
          Nothing yet. Press “Try this” on a rule in the text, or “House-rule this” on any entry in
          the reference.
        </p>
      ) : (
        <ChangeList changes={changes} />
      )}
    </Note>
  );
}

function Examples(): VNode {
  const answer = useJob("examples", null, SLOW);
  const { passed = 0, failed = 0, changed = 0, inherited = 0, outcomes = [] } = answer.value ?? {};
  const notable = outcomes
    .filter(({ outcome }) => outcome !== "passed")
    .sort((a, b) => b.outcome.localeCompare(a.outcome));
  const [shown, more] = useFirst(notable, FIRST_EXAMPLES);
  const tally = (
    <span class="row">
      {passed > 0 && <span class="tag good">{passed} passed</span>}
      {failed > 0 && <span class="tag bad">{failed} failed</span>}
      {changed > 0 && <span class="tag changed">{changed} changed</span>}
    </span>
  );
  return (
    <Note title="Examples" answer={answer} aside={tally}>
      <p class="soft small">
        {passed + failed === 0 &&
          inherited === 0 &&
          "An example pins a rule down. Start one with the word “example”."}
        {passed > 0 &&
          failed === 0 &&
          `Your ${passed === 1 ? "example passes" : `${passed} examples pass`}. `}
        {inherited > 0 &&
          `Of the game’s ${counted(inherited, "example")}, ${changed || "none"} ${changed > 1 ? "come" : "comes"} out differently.`}
      </p>
      <ul class="findings">
        {shown.map((example) => (
          <ExampleItem key={`${example.place.file} ${example.place.line}`} {...example} />
        ))}
      </ul>
      {more}
    </Note>
  );
}

function ExampleItem({ title, outcome, place, why, log }: ToldExample): VNode {
  return (
    <li>
      <details open={outcome === "failed"}>
        <summary>
          <span class={`tag ${outcome === "failed" ? "bad" : "changed"}`}>{outcome}</span> {title}
        </summary>
        <p>
          {why?.message} <PlaceLink place={why?.place ?? place} />
        </p>
        {log.length > 0 && <p class="soft rules-text">{log.join("\n")}</p>}
      </details>
    </li>
  );
}
