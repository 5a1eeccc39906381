import type { Cast, SheetField, SheetView, Who } from "@houserule/project/editing";
import { ArrowBigUp, Copy, Plus, Printer, Trash2, UserRound, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Answered, FailureNotice } from "../../shell/answers.tsx";
import { Confirm } from "../../shell/confirm.tsx";
import { Contents, type ContentsItem } from "../../shell/contents.tsx";
import { go, linkTo, parameter } from "../../shell/route.ts";
import { useJob, useStudio } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Check } from "../../ui/fields.tsx";
import { Empty, Scroller } from "../../ui/parts.tsx";
import { announce } from "../../ui/toast.tsx";
import { ActionsDialog } from "../table/actions-dialog.tsx";
import { Asked } from "../table/asked.tsx";
import { textOf } from "../table/lines.tsx";
import { type Play, usePlay } from "../table/use-play.ts";
import { NewCharacter } from "./new-character.tsx";
import { SheetPage } from "./sheet.tsx";
import { WhyDialog } from "./why.tsx";

export function Characters(): VNode {
  return <Answered answer={useJob("cast", null)}>{(cast) => <Roster cast={cast} />}</Answered>;
}

function Roster({ cast }: { readonly cast: Cast }): VNode {
  const { characters, readyMade, kinds } = cast;
  const name = parameter("name") ?? characters[0]?.name;
  const [making, setMaking] = useState<{ like?: string }>();
  const play = usePlay("characters", ({ lines, command }) => {
    setMaking(undefined);
    const gist = lines.findLast(({ is }) => is === "say") ?? lines.at(-1);
    if (command.is === "create") go(linkTo("characters", { name: command.name.trim() }));
    else announce(gist ? textOf(gist) : "Nothing changed.");
  });
  useEffect(play.dismiss, [name]);
  if (kinds.length === 0) {
    return (
      <Empty icon={UserRound} title="These rules have no sheet">
        <p class="soft">
          Declare one, such as <code>sheet Hero</code>. Its <code>action create</code> becomes the
          character builder.
        </p>
      </Empty>
    );
  }
  const item = (label: string): ContentsItem => ({
    label,
    link: linkTo("characters", { name: label }),
    current: label === name,
  });
  const groups = [
    {
      title: "Your characters",
      items: characters.map((each) => ({
        ...item(each.name),
        note: each.trouble && <span class="tag bad">unreadable</span>,
      })),
    },
    ...readyMade.map(({ kind, names }) => ({
      title: readyMade.length > 1 ? `Ready-made: ${kind}` : "Ready-made",
      items: names.filter((each) => !characters.some((own) => own.name === each)).map(item),
    })),
  ];
  const sample = cast.sides?.[0] ?? readyMade[0]?.names[0];
  return (
    <div class="indexed">
      <Contents label="Sheets" groups={groups}>
        <Button primary icon={Plus} label="New character" onClick={() => setMaking({})} />
      </Contents>
      <Scroller label="Sheet" class="leaf">
        {play.asks ? (
          <Asked play={play} asks={play.asks} builder />
        ) : name === undefined ? (
          <Empty icon={UserRound} title="No characters yet">
            <p class="soft">
              Make one step by step, as the rules lay down, or let the dice decide everything.
            </p>
            <div class="row">
              <Button primary label="Make a character" onClick={() => setMaking({})} />
              {sample && (
                <a class="button" href={linkTo("characters", { name: sample })}>
                  Look at {sample}
                </a>
              )}
            </div>
          </Empty>
        ) : (
          <OpenSheet
            key={name}
            who={{ name, inPlay: parameter("inPlay") !== undefined }}
            play={play}
            quiet={!!making}
            onCopy={() => setMaking({ like: name })}
          />
        )}
      </Scroller>
      {making && !play.asks && (
        <NewCharacter
          kinds={kinds}
          like={making.like}
          play={play}
          onClose={() => setMaking(undefined)}
        />
      )}
    </div>
  );
}

interface OpenSheetProps {
  readonly who: Who;
  readonly play: Play;
  /** A dialog is showing the failures. */
  readonly quiet: boolean;
  readonly onCopy: () => void;
}

function OpenSheet({ who, play, quiet, onCopy }: OpenSheetProps): VNode {
  const { desk } = useStudio();
  const answer = useJob("sheet", who);
  const [everything, setEverything] = useState(false);
  const [asked, setAsked] = useState<SheetField>();
  const [dialog, setDialog] = useState<"actions" | "retire">();
  const close = (): void => setDialog(undefined);
  const { name } = who;

  async function retire(): Promise<void> {
    await desk.run("retire", name);
    go(linkTo("characters"));
  }
  const tools = ({ isCharacter, canAdvance }: SheetView): VNode => (
    <div class="row sheet-tools screen-only">
      {isCharacter && canAdvance && (
        <Button
          icon={ArrowBigUp}
          label="Advance"
          onClick={() => play.start({ is: "act", actor: name, action: "advance", guided: true })}
        />
      )}
      {isCharacter || who.inPlay ? (
        <Button icon={Zap} label="Act" onClick={() => setDialog("actions")} />
      ) : (
        <Button icon={Copy} label="Copy as a character" onClick={onCopy} />
      )}
      <Button icon={Printer} label="Print" onClick={() => print()} />
      {isCharacter && (
        <Button
          quiet
          icon={Trash2}
          aria-label={`Retire ${name}`}
          title="Retire"
          onClick={() => setDialog("retire")}
        />
      )}
      <span class="soft small hint">Press any value to see why.</span>
      <Check label="Every field" value={everything} onChange={setEverything} />
    </div>
  );

  return (
    <div class="stack sheet-desk">
      {answer.value && !answer.failure && tools(answer.value)}
      {!quiet && <FailureNotice failure={play.failure} isNews />}
      <Answered answer={answer}>
        {(sheet) => <SheetPage sheet={sheet} everything={everything} onAsk={setAsked} />}
      </Answered>
      {answer.failure?.place?.file.startsWith("characters/") && (
        <div class="row">
          <Button
            label="Set aside what the rules have dropped"
            onClick={() => play.start({ is: "mend" })}
          />
        </div>
      )}
      {asked && (
        <WhyDialog
          who={who}
          field={asked}
          editable={answer.value?.isCharacter || who.inPlay}
          onClose={() => setAsked(undefined)}
        />
      )}
      {dialog === "actions" && <ActionsDialog actor={name} play={play} onClose={close} />}
      {dialog === "retire" && (
        <Confirm title={`Retire ${name}?`} verb="Retire" onClose={close} onConfirm={retire}>
          <p>Their file is removed. Undo, at the table, brings it back.</p>
        </Confirm>
      )}
    </div>
  );
}
