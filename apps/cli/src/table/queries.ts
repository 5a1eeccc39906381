/** The commands of `play` that only look. */
import type { Sheet } from "@houserule/engine";
import { Mistake } from "@houserule/packs/reference";
import {
  Campaign,
  FORMS,
  menuOf,
  type Seating,
  statusOf,
  type Turn,
  turnOf,
} from "@houserule/packs/table";
import type { Reply } from "../invocation.ts";
import { evaluate, stepsAsJson } from "../looking-up/evaluate.ts";
import { lookUp } from "../looking-up/look-up.ts";
import { fighterLine } from "../terminal/events.ts";
import { definitions, paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";
import { stepTree } from "../terminal/steps.ts";
import { journalReply, recentEntries } from "./journal-view.ts";
import type { Sitting } from "./sitting.ts";
import { lastRolls } from "./why.ts";

type Query = readonly [
  usage: string,
  meaning: string,
  pattern: RegExp,
  answer: (sitting: Sitting, rest: string) => Promise<Reply>,
];

// biome-ignore format: one line a query
export const QUERIES: readonly Query[] = [
  ["who", "who is at the table, and how the fight stands", /^(?:who|status)\??$/i, who],
  ["show NAME", "a sheet, or anything in the rules", /^show (.+)$/i, show],
  ["actions NAME", "what they can do now", /^actions(?: (.+))?$/i, actions],
  ["eval FORMULA", "work something out", /^eval (.+)$/i, (sitting, text) => formula(sitting, text, false)],
  ["why [all]", "how the last roll, or all of its command, came about", /^why\??(?: (all))?\??$/i, why],
  ["why FORMULA", "where a number comes from", /^why\?? (.+?)\??$/i, (sitting, text) => formula(sitting, text, true)],
  ["journal [N]", "the last few commands", /^(?:journal|log)(?: (\d+))?$/i, journal],
  ["dice real|rolled", "type in real dice, or have them rolled", /^dice (real|rolled)$/i, dice],
  ["help", "this list", /^(?:help|\?)$/i, help],
];

async function seated(sitting: Sitting): Promise<Seating> {
  return (await sitting.rules.campaign()).seat();
}

export function turnLine(turn: Turn | undefined): string[] {
  return turn
    ? [colours.dim(`Round ${turn.round}.${turn.next === undefined ? "" : ` Next: ${turn.next}.`}`)]
    : [];
}

async function who(sitting: Sitting): Promise<Reply> {
  const seating = await seated(sitting);
  sitting.warnOfAbsent(seating);
  const status = statusOf(seating);
  const { characters, extras, fight, time } = status;
  const fighting = new Set(fight?.sides.flat().map(({ name }) => name));
  const group = (title: string, sheets: typeof characters): string[] =>
    sheets.length > 0 ? [colours.bold(title), ...sheets.map(fighterLine)] : [];
  const idle = (sheets: typeof characters) => sheets.filter(({ name }) => !fighting.has(name));
  return {
    json: status,
    lines: [
      ...group("Characters", idle(characters)),
      ...group("On the table", idle(extras)),
      ...(fight?.sides.flatMap((side, place) => group(`Side ${place + 1}`, side)) ?? []),
      ...(seating.names.length === 0 && !fight
        ? ['Nobody is here yet. "houserule character new" makes a character.']
        : []),
      ...(seating.stalled ? [colours.yellow(seating.stalled.message)] : turnLine(fight)),
      ...(status.clock > 0 ? [colours.dim(`Time gone by: ${time}.`)] : []),
    ],
  };
}

async function show(sitting: Sitting, name: string): Promise<Reply> {
  return lookUp(sitting.rules, await seated(sitting), name, sitting.call.json);
}

async function actions(sitting: Sitting, name: string): Promise<Reply> {
  const seating = await seated(sitting);
  const meant =
    name || (turnOf(seating)?.next ?? (seating.names.length === 1 ? seating.names[0] : undefined));
  if (meant === undefined) throw new Mistake("bad-command", "This is written as: actions NAME");
  const sheet: Sheet = seating.sheet(meant);
  const menu = menuOf(seating, sheet);
  const open = menu.filter(({ allowed }) => allowed);
  const closed = menu.filter(({ allowed }) => !allowed).map(({ name }) => name);
  const usages = open.map(({ name, parameters, prose }): [string, string] => [
    `${name} ${parameters.map((parameter) => parameter.name.toUpperCase()).join(", ")}`.trim(),
    prose.split("\n\n")[0]?.replace(/\s+/g, " ") ?? "",
  ]);
  return {
    json: { actor: sheet.name, actions: menu },
    lines: [
      colours.bold(`${sheet.name} can`),
      ...definitions(usages),
      ...definitions(closed.length > 0 ? [["not now:", closed.join(", ")]] : []),
    ],
  };
}

async function formula(
  { rules, call }: Sitting,
  text: string,
  explaining: boolean,
): Promise<Reply> {
  const [campaign, compilation] = [await rules.campaign(), await rules.compilation()];
  const game = explaining ? compilation.explainingGame() : campaign.rules.game;
  const seating = new Campaign({ ...campaign.rules, game }, campaign.state).seat();
  const reply = evaluate(call, compilation, {
    table: seating.table,
    text,
    sheets: seating.mentionedIn(text),
    explaining,
  });
  if ("seed" in reply.json)
    throw new Mistake("bad-command", 'Dice go in the journal, so roll them with "roll".');
  return reply;
}

async function why({ rules }: Sitting, all: string): Promise<Reply> {
  const [campaign, compilation] = [await rules.campaign(), await rules.compilation()];
  const { entry, steps } = new Campaign({ ...campaign.rules, compilation }, campaign.state).why();
  const rolls = lastRolls(steps).map((roll) => [
    colours.cyan(roll.line),
    ...stepTree(roll.steps, ""),
  ]);
  return {
    json: { number: entry.number, command: entry.title, steps: stepsAsJson(steps) },
    lines: paragraphs(
      [colours.bold(`${entry.number}. ${entry.title}`)],
      ...(all
        ? [stepTree(steps)]
        : [...rolls, [colours.dim('"why all" shows every step in full.')]]),
    ),
  };
}

async function journal({ folder }: Sitting, count: string): Promise<Reply> {
  return journalReply(recentEntries(await folder.read(), { last: Number(count) || 5 }));
}

async function dice(sitting: Sitting, mode: string): Promise<Reply> {
  sitting.realDice = mode.toLowerCase() === "real";
  const lines = [
    sitting.realDice
      ? "You roll the dice, and type in what they show."
      : "The dice are rolled for you.",
  ];
  return { json: { realDice: sitting.realDice }, lines };
}

export const USAGES: readonly (readonly (readonly [string, string])[])[] = [
  [
    ["NAME ACTION [A, B]", "run an action; what is left out is asked for"],
    ["set NAME's FIELD to V", "correct a value; increase, decrease, give and take work too"],
    ...FORMS.map(([usage, meaning]) => [usage, meaning] as const),
  ],
  QUERIES.map(([usage, meaning]) => [usage, meaning]),
  [
    ["answer TEXT, back, cancel", "for a question that is waiting"],
    ["quit", "leave; all is saved already"],
  ],
];

export function helpLines(): string[] {
  return definitions(USAGES.flatMap((group, at) => [...(at ? [["", ""] as const] : []), ...group]));
}

async function help(): Promise<Reply> {
  return {
    json: { commands: USAGES.flat().map(([usage, meaning]) => ({ usage, meaning })) },
    lines: helpLines(),
  };
}
