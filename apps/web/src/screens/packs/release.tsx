import type { Bump } from "@houserule/project/diff";
import { counted } from "@houserule/text";
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { NextRelease, Released } from "../../jobs/packs/releasing.ts";
import type { Source } from "../../jobs/packs/workshop.ts";
import { type Action, ActionRow, useAction } from "../../shell/action.tsx";
import { Answered } from "../../shell/answers.tsx";
import { linkTo } from "../../shell/route.ts";
import { useJob, useRemembered, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { download, pickFiles } from "../../ui/transfer.ts";
import { bytesOf } from "../../workspace/files.ts";
import { carryOut, PACK_FILES, sourcesOf } from "./actions.ts";
import { ChangeTable, OddsPart, PageTitle, Part } from "./parts.tsx";

const PROMISES: Record<Bump, string> = {
  none: "As it was released. Nothing has changed since.",
  patch: "The rules play as they did.",
  minor: "Rules differ, but all that others can refer to is still there.",
  major: "Something that others’ rules or characters can refer to is gone, or of another kind.",
};

interface Wanted {
  readonly name: string;
  readonly version: string;
  readonly changelog: string;
}

function save({ fileName, tarball }: Released): void {
  download(fileName, bytesOf(tarball), "application/gzip");
}

export function ReleasePage(): VNode {
  const studio = useStudio();
  const { name: title } = studio.workspace.info;
  const action = useAction();
  const [sources, setSources] = useState<readonly Source[]>([]);
  const [released, setReleased] = useState<Released>();
  // While it is being made, the odds are no longer wanted, and the form stays as it was sent.
  const [sent, setSent] = useState<NextRelease>();
  const input = action.isBusy || released ? undefined : { title, sources };
  const answer = useJob("nextRelease", input, { on: "lab" });

  async function release(next: NextRelease, wanted: Wanted): Promise<void> {
    setSent(next);
    const made = await carryOut(studio, "releasePack", { ...wanted, sources });
    setReleased(made);
    save(made);
  }
  const compare = async (): Promise<void> =>
    setSources((await sourcesOf(await pickFiles({ accept: PACK_FILES.accept }))).slice(0, 1));

  if (released) return <Done released={released} />;
  return (
    <div class="stack page">
      <PageTitle>Release your pack</PageTitle>
      <Answered answer={{ ...answer, value: answer.value ?? sent }}>
        {(next) => (
          <ReleaseForm
            next={next}
            isPlaying={answer.isGuess}
            action={action}
            onCompare={compare}
            onRelease={(wanted) => release(next, wanted)}
          />
        )}
      </Answered>
    </div>
  );
}

interface FormProps {
  readonly next: NextRelease;
  readonly isPlaying: boolean | undefined;
  readonly action: Action;
  onCompare(): void;
  onRelease(wanted: Wanted): Promise<void>;
}

function ReleaseForm({ next, isPlaying, action, onCompare, onRelease }: FormProps): VNode {
  const { isNamed, last, versions, changes } = next;
  const notes = useId();
  const [typed, setTyped] = useState(next.name);
  const [picked, setPicked] = useState<string>();
  const { version = "", bump } =
    versions.find((each) => each.version === picked) ?? versions[0] ?? {};
  const isAgain = last !== undefined && bump === "none";
  const worded = useRemembered<{ last: string | undefined; text: string }>("changelog");
  const changelog = worded.value && worded.value.last === last ? worded.value.text : next.changelog;
  const name = isNamed ? next.name : typed.trim();
  const forgetWording = (): void => void (worded.value = undefined);
  return (
    <Form
      onSubmit={() => action.run(() => onRelease({ name, version, changelog }).then(forgetWording))}
    >
      <p>
        A release is one file that anyone can add to their game. It holds your rules and the cells
        of your spreadsheets that they read, and no character or journal.
      </p>
      {!isNamed && (
        <TextField
          label="Name"
          hint="Small letters, digits and hyphens. Later versions are known by it."
          value={typed}
          onChange={setTyped}
          required
        />
      )}
      {last === undefined ? (
        <p>
          This is the first release, so it is version <strong>{version}</strong>.{" "}
          {isNamed && (
            <Button link label="It has been released before: pick that file" onClick={onCompare} />
          )}
        </p>
      ) : (
        <fieldset class="stack tight">
          <legend class="field-label">
            The version of {name}, after {last}
          </legend>
          {versions.map((each, at) => (
            <label key={each.version} class="card version">
              <input
                type="radio"
                name="version"
                checked={each.version === version}
                onChange={() => setPicked(each.version)}
              />
              <strong>{each.version}</strong>
              <span class="small">
                {at === 0
                  ? PROMISES[each.bump]
                  : `A ${each.bump} step: more than these changes need.`}
              </span>
            </label>
          ))}
        </fieldset>
      )}
      {!isAgain && (
        <div class="field">
          <div class="row spread">
            <label class="field-label" for={notes}>
              Changelog
            </label>
            {next.changelog && changelog !== next.changelog && (
              <Button link small label="Write it afresh from the changes" onClick={forgetWording} />
            )}
          </div>
          <textarea
            id={notes}
            class="mono"
            rows={last === undefined ? 4 : 10}
            placeholder="Anything that you want to tell those who take it"
            value={changelog}
            onInput={(event) => (worded.value = { last, text: event.currentTarget.value })}
          />
        </div>
      )}
      {changes.length > 0 && (
        <Part title={`${counted(changes.length, "change")} since ${last}`}>
          <ChangeTable label="Changes since the last release" changes={changes} />
        </Part>
      )}
      <OddsPart odds={next.odds} isPending={isPlaying} />
      <footer class="stack tight decision">
        <ActionRow action={action} busy="Running the examples, and packing…">
          <Button
            type="submit"
            primary
            icon={Download}
            label={isAgain ? `Download ${version} again` : `Release ${version}`}
          />
        </ActionRow>
      </footer>
    </Form>
  );
}

function Done({ released }: { readonly released: Released }): VNode {
  return (
    <div class="stack page">
      <PageTitle>Released</PageTitle>
      <p>
        <strong>{released.fileName}</strong> is in your downloads. Send it to anyone, or put it on
        the web: they add it on their own Packs screen.
      </p>
      <p class="soft small">
        It holds {released.paths.join(", ")}, and the game as JavaScript for programs.
      </p>
      <div class="row">
        <Button icon={Download} label="Download it again" onClick={() => save(released)} />
        <a class="button" href={linkTo("book")}>
          Make its book
        </a>
      </div>
    </div>
  );
}
