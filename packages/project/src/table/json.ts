/** Replies as programs get them. */
import { tell } from "@houserule/engine";
import type { JournalEntry } from "@houserule/packs/table";
import { stepsAsJson } from "../looking-up/evaluate.ts";
import { foundAsJson } from "../looking-up/look-up.ts";
import type { Reply } from "./referee.ts";

export function entryAsJson({
  number,
  title,
  seed,
  answers = [],
  events,
  changes,
}: JournalEntry): object {
  return { number, command: title, seed, answers, log: events.map(tell), events, changes };
}

export function replyAsJson(reply: Reply): object {
  switch (reply.is) {
    case "who":
      return { ...reply.status, board: reply.board };
    case "show":
      return foundAsJson(reply.found);
    case "actions":
      return { actor: reply.actor, actions: reply.menu };
    case "eval":
      return { value: reply.value, shown: reply.shown, steps: stepsAsJson(reply.steps) };
    case "why":
      return { number: reply.number, command: reply.title, steps: stepsAsJson(reply.steps) };
    case "hint":
      return { fighter: reply.fighter ?? null, choice: reply.choice, options: reply.options };
    case "journal":
      return { entries: reply.entries.map(entryAsJson) };
    case "dice":
      return { realDice: reply.real };
    case "help":
      return { commands: reply.groups.flat().map(([usage, meaning]) => ({ usage, meaning })) };
    case "cancelled":
      return { status: "cancelled" };
    case "asks": {
      const { site: _, ...question } = reply.question;
      const { actor = null, events } = reply;
      return { status: "waiting", actor, question, log: events.map(tell) };
    }
    case "done": {
      const { entry, turn, waiting, withdrawn } = reply;
      return { status: "done", ...entryAsJson(entry), fight: turn ?? null, waiting, withdrawn };
    }
  }
}
