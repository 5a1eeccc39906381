/** What an upgrade, a removal or an undo would do, before it is done. */
import type { NumberChange } from "@houserule/release";
import { capitalised, counted } from "@houserule/text";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Preview, Wish } from "../../jobs/packs/upgrading.ts";
import { ActionRow, useAction } from "../../shell/action.tsx";
import { FailureNotice } from "../../shell/answers.tsx";
import { go, linkTo } from "../../shell/route.ts";
import { useJob, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Paragraphs, Scroller, Table, Waiting } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
import { carryOut, wishOf } from "./actions.ts";
import { DisputeCard } from "./disputes.tsx";
import { ChangeTable, OddsPart, PageTitle, Part, titled } from "./parts.tsx";

const WORDS = {
  upgrade: { title: "Upgrade", verb: "Upgrade", done: "Upgraded. You can undo it here." },
  remove: { title: "Remove a pack", verb: "Remove", done: "Removed. You can undo it here." },
  undo: { title: "Go back", verb: "Go back", done: "The packs are as they were." },
};

export function PreviewPage({ wish }: { readonly wish: Wish }): VNode {
  const studio = useStudio();
  const action = useAction();
  // While it is being done, the odds are no longer wanted, and what was agreed to stays in view.
  const [agreed, setAgreed] = useState<Preview>();
  const answer = useJob("upgradePreview", action.isBusy ? undefined : wish, { on: "lab" });
  const preview = answer.failure ? undefined : (answer.value?.preview ?? agreed);
  const { title, verb, done } = WORDS[wish.to];
  const isIdle = preview?.moves.length === 0;
  const isHindered = !!preview && preview.hindrances.length + preview.disputes.length > 0;
  const standing = isHindered
    ? "This waits until what is marked in red is settled."
    : "Nothing has been changed yet.";
  const forget = (): void => void (wishOf(studio).value = undefined);
  const isOver = isIdle || answer.failure !== undefined;
  useEffect(() => {
    if (isOver) addEventListener("hashchange", forget);
    return () => removeEventListener("hashchange", forget);
  }, [isOver]);

  function leave(): void {
    forget();
    go(linkTo("packs"), { replace: true });
  }
  async function agree(shown: Preview): Promise<void> {
    setAgreed(shown);
    await carryOut(studio, "upgrade", { wish, shown });
    announce(done);
    leave();
  }
  return (
    <div class="stack page">
      <PageTitle>{isIdle ? "Nothing to upgrade" : title}</PageTitle>
      <FailureNotice failure={answer.failure} />
      {!preview && !answer.failure && <Waiting>Working out what it would do…</Waiting>}
      {preview && <Findings preview={preview} />}
      <OddsPart odds={answer.value?.odds} isPending={answer.isGuess && !!preview?.changes.length} />
      <footer class="stack tight decision">
        <ActionRow action={action} busy="Changing the packs…" idle={standing}>
          <Button label={isOver ? "Close" : "Cancel"} onClick={leave} />
          {preview && !isIdle && (
            <Button
              primary
              label={verb}
              disabled={isHindered}
              onClick={() => action.run(() => agree(preview))}
            />
          )}
        </ActionRow>
      </footer>
    </div>
  );
}

function Findings({ preview }: { readonly preview: Preview }): VNode {
  const { moves, notes, changes, overridden, examples, characters, disputes, hindrances } = preview;
  return (
    <>
      <ul class="moves">
        {moves.map((move) => (
          <li key={move}>{titled(move)}</li>
        ))}
      </ul>
      {moves.length === 0 && notes.length === 0 && <p>You have the newest of each pack.</p>}
      <Paragraphs class="notice" texts={notes.map(titled)} />
      {hindrances.length + disputes.length > 0 && (
        <Part title="What no longer fits">
          <p class="soft small">No house rule is dropped. Change each, and come back here.</p>
          {hindrances.map((failure) => (
            <FailureNotice key={JSON.stringify(failure)} failure={failure} />
          ))}
          {disputes.map((dispute) => (
            <DisputeCard key={dispute.packs.join()} {...dispute} />
          ))}
        </Part>
      )}
      {characters.length > 0 && (
        <Part title="Your characters">
          {characters.map((character) => (
            <CharacterCard key={`${character.file} ${character.name}`} character={character} />
          ))}
        </Part>
      )}
      {preview.news?.map(({ name, version, text }) => (
        <Part
          key={`${name} ${version}`}
          title={titled(`What its maker says of ${name} ${version}`)}
        >
          <Scroller label={`The changelog of ${name} ${version}`}>
            <p class="card small news">{withoutMarkdown(text)}</p>
          </Scroller>
        </Part>
      ))}
      {changes.length > 0 && (
        <Part title={`${counted(changes.length, "change")} to the rules`}>
          <ChangeTable label="Changes to the rules" changes={changes} isLinked={false} />
        </Part>
      )}
      {overridden.length > 0 && (
        <Part title="Also changed, but your house rules say otherwise">
          <ChangeTable label="Overridden changes" changes={overridden} isLinked={false} />
        </Part>
      )}
      {examples.length > 0 && (
        <Part title="Your examples that would no longer pass">
          {examples.map(({ name, place, message }) => (
            <p key={place} class="notice changed">
              {name} ({place}): {message}
            </p>
          ))}
        </Part>
      )}
    </>
  );
}

function withoutMarkdown(text: string): string {
  return text
    .replace(/^#+ +/gm, "")
    .replace(/^( *)[-*] /gm, "$1• ")
    .replace(/\\(\W)|\*\*|`/g, "$1");
}

function CharacterCard({ character }: { character: Preview["characters"][number] }): VNode {
  const { name, changes, longRuns, kept, problems } = character;
  const [inFull, setInFull] = useState(false);
  const shown = changes.filter(({ aside = "" }) => inFull || !longRuns.includes(aside));
  const cell = (side: NumberChange["before"], lack: string): VNode | string =>
    side ? side.shown || "nothing" : <span class="tag">{lack}</span>;
  const warnings = [
    ...kept.map(
      ({ field, text, why }) =>
        `“${field}: ${text}” is kept aside, and comes back when the rules have a place for it. ${why}`,
    ),
    ...problems.map((problem) => `Would break a rule: ${problem}`),
  ];
  return (
    <section class="card stack tight" aria-label={name}>
      <h3>{name}</h3>
      {changes.length + warnings.length === 0 && <p class="soft">No change.</p>}
      {shown.length > 0 && (
        <Table label={`${name}’s values`} class="compared" heads={["Value", "Was", "Would be"]}>
          {shown.map(({ field, before, after }) => (
            <tr key={field}>
              <th scope="row">{capitalised(field)}</th>
              <td class="soft">{cell(before, "new")}</td>
              <td>{cell(after, "gone")}</td>
            </tr>
          ))}
        </Table>
      )}
      {shown.length < changes.length && (
        <Button
          link
          small
          label={`Show ${changes.length - shown.length} more, for things that ${name} does not have`}
          onClick={() => setInFull(true)}
        />
      )}
      <Paragraphs class="notice changed" texts={warnings} />
    </section>
  );
}
