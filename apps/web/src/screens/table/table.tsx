import "./table.css";
import type { Cast } from "@houserule/project/editing";
import type { Seated } from "@houserule/project/table";
import { Redo2, Trophy, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Done, Scene } from "../../jobs/play.ts";
import { Answered, FailureNotice } from "../../shell/answers.tsx";
import { useJob } from "../../shell/studio.ts";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/dialog.tsx";
import { Switch, TextField } from "../../ui/fields.tsx";
import { Paragraphs, Scroller } from "../../ui/parts.tsx";
import { ActionsDialog } from "./actions-dialog.tsx";
import { Asked } from "./asked.tsx";
import { BoardView } from "./board.tsx";
import { Fighter } from "./fighter.tsx";
import { HeardCard } from "./heard.tsx";
import { Muster } from "./muster.tsx";
import { Story } from "./story.tsx";
import { aimsOf, NextTurn, Pace } from "./turn.tsx";
import { type Play, realDice, usePlay } from "./use-play.ts";

export function TableScreen(): VNode {
  const scene = useJob("scene", null);
  const cast = useJob("cast", null);
  return (
    <Answered answer={scene}>
      {(now) => (
        <Answered answer={cast}>
          {(known) => <Table scene={now} isStale={scene.pending} cast={known} />}
        </Answered>
      )}
    </Answered>
  );
}

function Table({ scene, isStale, cast }: { scene: Scene; isStale: boolean; cast: Cast }): VNode {
  const [typed, setTyped] = useState("");
  // A line stays in the box until it is done. It is selected, so that the next can be typed over it.
  const sent = useRef("");
  const clear = (): void => setTyped((now) => (now === sent.current ? "" : now));
  function send(): void {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    play.start((sent.current = typed));
  }
  function onDone({ isTyped, othersAreUp }: Done): void {
    if (isTyped) clear();
    else if (othersAreUp) play.start({ is: "next", until: "player" });
  }
  const play = usePlay("table", onDone, scene.offer);
  useEffect(clear, [play.heard, play.isWaiting && play.asks?.title]);
  const [actor, setActor] = useState<string>();
  const { round, stalled, time, verdict } = scene;
  const { seated, board } = play.asks?.glance ?? scene;
  const isFighting = round !== undefined;
  const fighting = seated.filter(({ side }) => side > 0);
  const others = seated.filter(({ side }) => side === 0);
  const aims = aimsOf(play, seated);
  const muster = <Muster scene={scene} cast={cast} play={play} />;
  const list = (title: string, those: readonly Seated[]): VNode | false =>
    those.length > 0 && (
      <section class="stack tight" aria-label={title}>
        <h2 class="rubric">{title}</h2>
        <ol class="fighters">
          {those.map((each) => (
            <Fighter
              key={each.name}
              fighter={each}
              aim={aims.get(each.name)}
              play={play}
              onAct={() => setActor(each.name)}
            />
          ))}
        </ol>
      </section>
    );
  return (
    <div class="table-screen" aria-busy={play.isBusy || isStale}>
      <Scroller label="The table" class="leaf stack">
        <header class="row spread table-header">
          <p class="rubric">{time ? `${time} gone by` : "Play"}</p>
          <h1>{isFighting ? `Round ${round}` : "The table"}</h1>
          <Tools scene={scene} play={play} />
        </header>
        {scene.absent.map(({ name, why }) => (
          <FailureNotice
            key={name}
            failure={{ ...why, message: `${name} takes no part. ${why.message}` }}
          />
        ))}
        {verdict && (
          <p class="card victory">
            <Trophy /> {verdict}
          </p>
        )}
        {play.asks ? (
          <Asked play={play} asks={play.asks} />
        ) : (
          <>
            {isFighting && <NextTurn scene={scene} play={play} />}
            <FailureNotice failure={play.failure ?? stalled} isNews />
            {!isFighting && !stalled && !verdict && muster}
          </>
        )}
        {(isFighting || stalled) && <Pace scene={scene} cast={cast} play={play} />}
        {board && <BoardView board={board} mover={scene.mover} aims={aims} play={play} />}
        {list("Order of play", fighting)}
        {list(isFighting ? "Looking on" : "At the table", others)}
        {verdict && !play.asks && muster}
        <Paragraphs class="notice" texts={scene.warnings} />
        <Form class="setter command" onSubmit={send}>
          <TextField
            unlabelled
            label="Or say what happens"
            placeholder="Or say what happens: pass 2 rounds, roll 2d6, help"
            code
            required
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit" label="Do it" />
        </Form>
        <div role="status">
          {play.heard && !(play.asks && play.heard.is === "hint") && (
            <HeardCard heard={play.heard} />
          )}
        </div>
      </Scroller>
      <Story />
      {actor !== undefined && (
        <ActionsDialog actor={actor} play={play} onClose={() => setActor(undefined)} />
      )}
    </div>
  );
}

function Tools({ scene: { undo, redo }, play }: { scene: Scene; play: Play }): VNode {
  return (
    <div class="row table-tools" data-repeats>
      <Switch
        label="Dice"
        value={realDice.value ? "real" : "rolled"}
        onChange={(dice) => (realDice.value = dice === "real")}
        choices={[
          ["rolled", "Roll for me"],
          ["real", "Real dice"],
        ]}
      />
      <Button
        icon={Undo2}
        aria-label="Undo"
        title={undo && `Undo: ${undo}`}
        disabled={!undo || play.isWaiting}
        onClick={() => play.start({ is: "undo" })}
      />
      <Button
        icon={Redo2}
        aria-label="Redo"
        title="Redo"
        disabled={!redo || play.isWaiting}
        onClick={() => play.start({ is: "redo" })}
      />
    </div>
  );
}
