import { Refusal, type Table } from "@houserule/engine";
import { Mistake, namesOf } from "@houserule/engine/reference";
import type { InferOutput } from "valibot";
import { titleOf } from "../journal/command.ts";
import { fingerprint } from "../journal/patch.ts";
import type { attemptShape } from "../journal/shapes.ts";
import type { CampaignState } from "../journal/state.ts";
import type { AskingSettings } from "./asking.ts";

/** A command on its way through its questions, as plain data that can wait for another day. */
export type Attempt = Readonly<InferOutput<typeof attemptShape>>;

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** Sees to it that each answer goes to the very question that it was given for, and only once. */
export function asLeft<Outcome>(
  attempt: Attempt,
  state: CampaignState,
  run: (onQuestion: AskingSettings["onQuestion"]) => Outcome,
): { outcome: Outcome; asked: string[] } {
  const { command, answers = [] } = attempt;
  const withdrawn = (cause = "Nothing has been changed."): Mistake =>
    new Mistake(
      "withdrawn",
      `Play has moved on, so the question of "${titleOf(command)}" is withdrawn.`,
      cause,
    );
  if (isOvertaken(attempt, state)) throw withdrawn();
  const due = attempt.asked?.slice(0, answers.length + 1) ?? [];
  const asked: string[] = [];
  const isOfTurn = command.is === "next" || command.is === "skip";
  try {
    const outcome = run((question, table) => {
      const mark = fingerprint(question + (isOfTurn ? momentOn(table) : "")) ?? "";
      if (mark !== (due[asked.length] ?? mark)) throw withdrawn();
      asked.push(mark);
    });
    if (asked.length < due.length) throw withdrawn();
    return { outcome, asked };
  } catch (thrown) {
    // A slip in a file is no reason to give up the answers: it can be put right.
    const isFinal = thrown instanceof Mistake ? !thrown.place : thrown instanceof Refusal;
    if (!isFinal || asked.length >= due.length) throw thrown;
    throw (thrown as Mistake).code === "withdrawn" ? thrown : withdrawn((thrown as Error).message);
  }
}

function momentOn({ clock, fight }: Table): string {
  return JSON.stringify([
    clock,
    fight?.round,
    fight?.phase,
    fight?.turn,
    namesOf(fight?.fighters ?? []),
  ]);
}

/** Whether it was answered to its end elsewhere, or has no marks by which to outlast other play. */
function isOvertaken({ command, after, asked }: Attempt, { history }: CampaignState): boolean {
  if (after === undefined) return false;
  for (const { number, begun, title } of history()) {
    if (number <= after) break;
    if (!asked || (begun === after && title === titleOf(command))) return true;
  }
  return false;
}
