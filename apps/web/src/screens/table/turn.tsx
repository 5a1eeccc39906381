/** What carries a fight on. */
import type { Seated } from "@houserule/project/table";
import { FastForward, Flag, Play as PlayIcon, SkipForward, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../../jobs/play.ts";
import { Button } from "../../ui/button.tsx";
import { type MusterProps, Reinforcements } from "./muster.tsx";
import type { Play } from "./use-play.ts";

/** What a press on a fighter does. */
export interface Aim {
  readonly label: string;
  readonly isTarget?: boolean;
  take(): void;
}

/** By fighter: a move of the offered turn that is aimed at them, or their being an option of the choice in view. */
export function aimsOf({ asks, answer }: Play, seated: readonly Seated[]): Map<string, Aim> {
  const options = asks?.question.is === "choice" ? asks.question.options : [];
  const aims = new Map<string, Aim>();
  for (const { target, answers } of asks?.aims ?? [])
    if (!aims.has(target))
      aims.set(target, { label: answers[0] ?? "", isTarget: true, take: () => answer(...answers) });
  for (const { name } of options)
    if (seated.some((each) => each.name === name))
      aims.set(name, { label: "Choose", isTarget: true, take: () => answer(name) });
  return aims;
}

/** For a turn that opens with no offer: one that rolls first, or that of someone who plays themselves. */
export function NextTurn({ scene: { next }, play }: { scene: Scene; play: Play }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="row next-turn">
      <Button
        ref={button}
        primary
        icon={PlayIcon}
        label={next ? `Play ${next}’s turn` : "Play on"}
        aria-disabled={play.isBusy}
        onClick={() => play.isBusy || play.start({ is: "next", until: "turn" })}
      />
    </div>
  );
}

export function Pace(props: MusterProps): VNode {
  const { scene, play } = props;
  const [isJoining, setJoining] = useState(false);
  return (
    <fieldset class="row pace" aria-label="The fight" disabled={play.isWaiting}>
      {!scene.stalled && (
        <>
          <Button
            small
            icon={SkipForward}
            label="Skip"
            title="Pass over this turn"
            onClick={() => play.start({ is: "skip" })}
          />
          <Button
            small
            icon={FastForward}
            label="Round"
            title="Play the rest of the round"
            onClick={() => play.start({ is: "next", until: "round" })}
          />
          <Button
            small
            label="To the end"
            title="Everyone plays themselves, as well as they can"
            onClick={() => play.start({ is: "next", until: "end", auto: true })}
          />
          <Button quiet small icon={UserPlus} label="Bring in" onClick={() => setJoining(true)} />
        </>
      )}
      <Button quiet small icon={Flag} label="Break off" onClick={() => play.start({ is: "end" })} />
      {isJoining && <Reinforcements {...props} onClose={() => setJoining(false)} />}
    </fieldset>
  );
}
