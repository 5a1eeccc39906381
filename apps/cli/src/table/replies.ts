/** What the table says back, laid out for the terminal. */
import type { FighterState } from "@houserule/engine/reference";
import { type Turn, tellAbsence } from "@houserule/packs/table";
import {
  type Absentee,
  type Reply,
  replyAsJson,
  USAGES,
  type Usage,
} from "@houserule/project/table";
import { foundLines } from "../terminal/descriptions.ts";
import { eventLines, fighterLine } from "../terminal/events.ts";
import { definitions, paragraphs, titled } from "../terminal/layout.ts";
import { colours, print } from "../terminal/output.ts";
import { stepTree } from "../terminal/steps.ts";
import { warn } from "../warnings.ts";
import { boardLines } from "./board-view.ts";
import { changeLines, journalLines } from "./journal-view.ts";
import { hintLines, questionLines } from "./question-view.ts";

function replyLines(reply: Reply): string[] {
  const { bold, dim, cyan } = colours;
  switch (reply.is) {
    case "who":
      return whoLines(reply);
    case "show":
      return foundLines(reply.found);
    case "actions":
      return menuLines(reply);
    case "eval":
      return paragraphs([bold(reply.shown)], stepTree(reply.steps));
    case "why": {
      const { number, title, steps, rolls } = reply;
      return paragraphs(
        [bold(`${number}. ${title}`)],
        ...(rolls?.map((roll) => [cyan(roll.line), ...stepTree(roll.steps, "")]) ?? []),
        rolls ? [dim('"why all" shows every step in full.')] : stepTree(steps),
      );
    }
    case "hint":
      return hintLines(reply);
    case "journal":
      return journalLines(reply.told);
    case "dice":
      return [
        reply.real
          ? "You roll the dice, and type in what they show."
          : "The dice are rolled for you.",
      ];
    case "help":
      return helpLines();
    case "cancelled":
      return ["Cancelled. Nothing has been changed."];
    case "asks": {
      const how = dim(
        `Go on with: houserule play answer TEXT  (or ${reply.isTactical ? '"hint", ' : ""}"back", or "cancel")`,
      );
      return [...questionLines(reply), how];
    }
    case "done": {
      const { entry, news, caveat, turn, board, waiting, withdrawn } = reply;
      const lines = [
        ...(entry.reverses ? [bold(entry.title)] : []),
        ...eventLines(news),
        ...changeLines(reply),
        ...(caveat ? [colours.yellow(`  ${caveat}`)] : []),
      ];
      return [
        ...(lines.length > 0
          ? lines
          : [Object.keys(entry.patches).length > 0 ? "  Done." : "  Nothing has changed."]),
        ...boardLines(board),
        ...turnLine(turn),
        ...withdrawn.map((title) => colours.yellow(`The question of "${title}" is withdrawn.`)),
        ...waiting.map((title) =>
          dim(`"${title}" still waits: "answer" goes on with it, and "cancel" gives it up.`),
        ),
      ];
    }
  }
}

/** Prints a reply; or, for `--json`, gives it to be printed. */
export function tellReply(reply: Reply, json = false): object | undefined {
  if ("absent" in reply) warnOfAbsent(reply.absent);
  if (json) return replyAsJson(reply);
  print(replyLines(reply));
  return undefined;
}

export const QUIT = /^(quit|exit|q)$/i;

export function warnOfAbsent(absent: readonly Absentee[]): void {
  for (const absentee of absent) warn(tellAbsence(absentee));
}

const AT_A_TERMINAL: readonly Usage[] = [
  ["answer TEXT, back, cancel", "for a question that is waiting"],
  ["quit", "leave; all is saved already"],
];

export function helpLines(): string[] {
  const groups = [...USAGES, AT_A_TERMINAL];
  return definitions(groups.flatMap((group, at) => [...(at ? [["", ""] as const] : []), ...group]));
}

function turnLine(turn: Turn | undefined): string[] {
  return turn
    ? [colours.dim(`Round ${turn.round}.${turn.next === undefined ? "" : ` Next: ${turn.next}.`}`)]
    : [];
}

function whoLines({ status, board, absent, stalled }: Reply & { is: "who" }): string[] {
  const { characters, extras, fight, clock, time } = status;
  const fighting = new Set(fight?.sides.flat().map(({ name }) => name));
  const group = (title: string, sheets: readonly FighterState[]): string[] =>
    titled(title, sheets.map(fighterLine));
  const isIdle = ({ name }: FighterState): boolean => !fighting.has(name);
  const isEmpty = characters.length + extras.length + absent.length === 0 && !fight;
  return [
    ...group("Characters", characters.filter(isIdle)),
    ...group("On the table", extras.filter(isIdle)),
    ...(fight?.sides.flatMap((side, place) => group(`Side ${place + 1}`, side)) ?? []),
    ...(isEmpty ? ['Nobody is here yet. "houserule character new" makes a character.'] : []),
    ...titled("Who is where", boardLines(board)),
    ...(stalled ? [colours.yellow(stalled.message)] : turnLine(fight)),
    ...(clock > 0 ? [colours.dim(`Time gone by: ${time}.`)] : []),
  ];
}

function menuLines({ actor, menu }: Reply & { is: "actions" }): string[] {
  const open = menu.filter(({ allowed }) => allowed);
  const closed = menu.filter(({ allowed }) => !allowed).map(({ name }) => name);
  const usages = open.map(
    ({ name, parameters, prose }): Usage => [
      `${name} ${parameters.map((parameter) => parameter.name.toUpperCase()).join(", ")}`.trim(),
      prose.split("\n\n")[0]?.replace(/\s+/g, " ") ?? "",
    ],
  );
  return [
    colours.bold(`${actor} can`),
    ...definitions(usages),
    ...definitions(closed.length > 0 ? [["not now:", closed.join(", ")]] : []),
  ];
}
