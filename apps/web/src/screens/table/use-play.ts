import { useEffect, useRef, useState } from "preact/hooks";
import type { Asks, Done, Heard, Move } from "../../jobs/play.ts";
import { useStudio } from "../../shell/studio.ts";
import { announce } from "../../ui/toast.tsx";
import { type Failure, failureOf } from "../../workers/protocol.ts";
import { remembered } from "../../workspace/remembered.ts";

export const realDice = remembered<boolean>("real dice");

/** A command on its way through its questions. Nothing is saved until the last is answered. */
export interface Play {
  /** The question in view: that of a command that waits, or else the offer. */
  readonly asks: Asks | undefined;
  /** A command has been begun, and waits for an answer. */
  readonly isWaiting: boolean;
  readonly isBusy: boolean;
  /** The answer to a line that only looks. */
  readonly heard: Heard | undefined;
  readonly failure: Failure | undefined;
  readonly answered: number;
  start(command: Move["command"]): void;
  answer(...texts: readonly string[]): void;
  back(): void;
  cancel(): void;
  dismiss(): void;
}

/**
 * `place` names where the command was given. One that is left half answered there outlasts a reload
 * and other commands, until play has moved on from its question. `offer` is a question that nobody
 * has asked for, and that binds nobody until it is answered.
 */
export function usePlay(place: string, onDone?: (done: Done) => void, offer?: Asks): Play {
  const { desk, workspace } = useStudio();
  const kept = remembered<Move | Move[]>(`move:${workspace.info.id}:${place}`);
  const [asks, setAsks] = useState<Asks>();
  const [failure, setFailure] = useState<Failure>();
  const [heard, setHeard] = useState<Heard>();
  const [queued, setQueued] = useState(0);
  const queue = useRef<Promise<void>>(Promise.resolve());
  const shown = useRef<Asks | undefined>(undefined);
  const taken = useRef<Asks | undefined>(undefined);
  const waiting = (): Move[] => [kept.peek() ?? []].flat();

  function show(next: Asks | undefined): void {
    if (JSON.stringify(next) !== JSON.stringify(shown.current)) setAsks((shown.current = next));
  }
  /** Takes a move out of those that wait, and puts it back at the front if it still does. */
  function replace(move: Move, next?: Asks): void {
    const gone = [move, next?.unfinished].map((each) => JSON.stringify(each?.command));
    const others = waiting().filter(({ command }) => !gone.includes(JSON.stringify(command)));
    const all = next ? [next.unfinished, ...others] : others;
    kept.value = all.length > 0 ? all : undefined;
    show(next);
  }
  async function attempt(move: Move, isReview = false): Promise<void> {
    try {
      // Another tab, or the command line, may have played since.
      await workspace.sync(true);
      const outcome = await desk.run("play", { ...move, rollsRest: !realDice.peek() });
      if (!isReview) setFailure(undefined);
      if (outcome.is === "dice") realDice.value = outcome.real;
      if (outcome.is !== "asks" && outcome.is !== "done") return setHeard(outcome);
      setHeard(undefined);
      replace(move, outcome.is === "asks" ? outcome : undefined);
      if (outcome.is === "asks") return;
      if (outcome.caveat) announce(outcome.caveat);
      onDone?.(outcome);
    } catch (thrown) {
      const failed = failureOf(thrown);
      taken.current = undefined;
      setFailure(failed);
      // A slip in a file, or a file that has gone, can be put right, and the answers are good again.
      if (failed.code !== "withdrawn") return;
      replace(move);
    }
    await review();
  }
  /** Puts the newest question that waits, if it still stands. */
  async function review(): Promise<void> {
    const [move] = waiting();
    if (move) return attempt(move, true);
    show(undefined);
    // Its figures would stand on the options of whatever turn is offered now.
    setHeard((last) => (last?.is === "hint" ? undefined : last));
  }
  /** One at a time, so that quick presses of "Next turn" each start from the turn before. */
  function inTurn(work: () => Promise<void> | undefined): void {
    queue.current = queue.current.then(work);
  }
  function busily(work: () => Promise<void> | undefined): void {
    setQueued((count) => count + 1);
    inTurn(async () => {
      await work();
      setQueued((count) => count - 1);
    });
  }
  /** An answer is to the question in view, so a second press on that one is dropped. */
  function reanswer(change: (answers: readonly string[]) => readonly string[]): void {
    const question = asks ?? offer;
    if (question === undefined || question === taken.current) return;
    if (question === offer) taken.current = offer;
    const { unfinished, events } = question;
    // Real dice can be taken up until the first has been rolled.
    const isReal =
      unfinished.realDice || (realDice.peek() && !events.some(({ is }) => is === "roll"));
    const move = { ...unfinished, realDice: isReal, answers: change(unfinished.answers ?? []) };
    busily(() => (shown.current === asks ? attempt(move) : undefined));
  }
  function cancel(): void {
    if (asks) replace(asks.unfinished);
    taken.current = undefined;
    setFailure(undefined);
    setHeard(undefined);
    inTurn(review);
  }
  useEffect(() => inTurn(review), [workspace.files.value, realDice.value]);

  const answered = asks?.unfinished.answers?.length ?? 0;
  return {
    asks: asks ?? offer,
    isWaiting: asks !== undefined,
    isBusy: queued > 0,
    heard,
    failure,
    answered,
    start(command) {
      const byLot = typeof command !== "string" && "random" in command && command.random;
      const about = asks?.unfinished;
      busily(() => attempt({ command, about, realDice: !byLot && realDice.peek() === true }));
    },
    answer: (...texts) => reanswer((answers) => [...answers, ...texts]),
    back() {
      const isBackAtOffer = answered === 1 && asks?.title === offer?.title;
      if (isBackAtOffer) cancel();
      else reanswer((answers) => answers.slice(0, -1));
    },
    cancel,
    dismiss: () => setFailure(undefined),
  };
}
