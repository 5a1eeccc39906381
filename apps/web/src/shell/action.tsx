/** Something that the user has asked for, which takes a while and may fail. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../ui/toast.tsx";
import { type Failure, failureOf } from "../workers/protocol.ts";
import { FailureNotice } from "./answers.tsx";

export interface Action {
  readonly isBusy: boolean;
  readonly failure: Failure | undefined;
  /** A second press, while the first is at work, does nothing. */
  run(work: () => Promise<unknown>): void;
}

export function useAction(): Action {
  const [state, setState] = useState<{ isBusy?: boolean; failure?: Failure }>({});
  const isRunning = useRef(false);
  function run(work: () => Promise<unknown>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    void work()
      .then(
        () => setState({}),
        (thrown) => setState({ failure: failureOf(thrown) }),
      )
      .finally(() => (isRunning.current = false));
  }
  return { isBusy: state.isBusy ?? false, failure: state.failure, run };
}

export function Outcome({ action: { failure } }: { readonly action: Action }): VNode | null {
  if (failure === undefined) return null;
  return (
    <div class="outcome">
      <FailureNotice failure={failure} isNews />
    </div>
  );
}

interface ActionRowProps {
  readonly action: Action;
  /** What is said while it is at work, and otherwise. */
  readonly busy: string;
  readonly idle?: string;
  readonly children: ComponentChildren;
}

/** The buttons that start an action, and how it stands. */
export function ActionRow({ action, busy, idle, children }: ActionRowProps): VNode {
  return (
    <>
      <Outcome action={action} />
      <div class="row actions">
        <p class="soft small" role="status">
          {action.isBusy ? busy : idle}
        </p>
        {children}
      </div>
    </>
  );
}

/** For work that leaves no place on the page to say why it failed. */
export function announceFailure(thrown: unknown): void {
  announce(failureOf(thrown).message);
}

interface Settled<Value> {
  readonly value?: Value;
  readonly failure?: Failure;
}

/** What some work that nobody had to ask for comes to. It is done afresh when `subject` changes. */
export function useWork<Value>(work: () => Promise<Value>, subject: unknown): Settled<Value> {
  const [settled, setSettled] = useState<Settled<Value>>({});
  useEffect(() => {
    let isWanted = true;
    setSettled({});
    work().then(
      (value) => isWanted && setSettled({ value }),
      (thrown) => isWanted && setSettled({ failure: failureOf(thrown) }),
    );
    return () => void (isWanted = false);
  }, [subject]);
  return settled;
}
