/** From a line that a referee types to a command. */
import type { Game, ParameterInfo, Sheet, ValueType } from "@houserule/engine/internal";
import {
  attempt,
  bareName,
  didYouMean,
  Mistake,
  QUOTED,
  readyMadeNames,
  sheetCalled,
  splitOutside,
} from "@houserule/engine/reference";
import type { Command } from "../journal/command.ts";
import type { Seating } from "../stored/seating.ts";
import { readerFor } from "./asking.ts";
import { findAction } from "./menus.ts";

type Form = readonly [
  usage: string,
  meaning: string,
  pattern: RegExp,
  make: (...parts: string[]) => Command,
];

/** The commands that start with a word of their own, for `help` too. */
// biome-ignore format: one line a form
export const FORMS: readonly Form[] = [
  ["fight A, B against C", `start the game's encounter; add "60 apart" to start at a distance`, /^fight (.+?)(?:,? (\d+) apart)?$/i, (all = "", gap) => ({ is: "fight", sides: all.split(/ (?:against|versus|vs\.?) /i), ...(gap && { gap: Number(gap) }) })],
  ["party is A, B", 'name those whom "party" stands for in a fight', /^party(?: is |: ?| ?= ?)(.+)$/i, (fighters = "") => ({ is: "party", fighters })],
  ["next", "play the next turn", /^next(?: turn)?$/i, () => ({ is: "next", until: "turn" })],
  ["go on", "play up to the next turn of someone who is asked", /^go on$/i, () => ({ is: "next", until: "player" })],
  ["round", "play the rest of the round", /^(?:next )?round$/i, () => ({ is: "next", until: "round" })],
  ["auto [turn|round]", "let everyone play themselves; alone, to the end", /^auto(?: (turn|round))?$/i, (until = "end") => ({ is: "next", until: until.toLowerCase() as "end", auto: true })],
  ["auto A, B", "let them play themselves in this fight", /^auto (.+)$/i, (fighters = "") => ({ is: "control", fighters, automatic: true })],
  ["ask A, B", "ask for their choices in this fight", /^ask (.+)$/i, (fighters = "") => ({ is: "control", fighters, automatic: false })],
  ["skip", "pass over the next turn, as after an action by hand", /^skip$/i, () => ({ is: "skip" })],
  ["join A with B", "bring A into the fight on B's side", /^join (.+) with (.+)$/i, (fighters = "", ally = "") => ({ is: "join", fighters, ally })],
  ["put NAME at 30", "place someone on the line, or at 3, 4 on a grid", /^put (.+) at (-?\d+(?:, ?-?\d+)?)$/i, (name = "", at = "") => ({ is: "place", name, at: at.split(",").map(Number) })],
  ["end", "break off the fight", /^end(?: fight)?$/i, () => ({ is: "end" })],
  ["pass 2 rounds", "let time go by, in any of the game's units", /^pass (.+)$/i, (time = "") => ({ is: "pass", time })],
  ["enter NAME [as NAME]", "put a ready-made sheet on the table", /^enter (.+?)(?: as (.+))?$/i, (like = "", name) => ({ is: "enter", like, name })],
  ["dismiss NAME", "take it off again", /^dismiss (.+)$/i, (name = "") => ({ is: "dismiss", name })],
  ["roll DICE", "roll, for the journal", /^roll (.+)$/i, (dice = "") => ({ is: "roll", dice })],
  ["note TEXT", "write in the journal", /^note (.+)$/is, (text = "") => ({ is: "note", text })],
  ["undo", "take back the last command", /^undo$/i, () => ({ is: "undo" })],
  ["redo", "bring it back", /^redo$/i, () => ({ is: "redo" })],
];

const QUOTED_OR_GAP = new RegExp(String.raw`(${QUOTED})|[ \t\u00a0]+`, "g");

/** No name has more words than this. */
const LONGEST = 12;

function firstWordOf([usage]: Form): string {
  return usage.replace(/ .*/, "");
}

/** The words that a line may start with, other than a name. */
export function openingWords({ statementWords }: Game, others: readonly string[]): string[] {
  return [...FORMS.map(firstWordOf), ...statementWords, ...others];
}

/** Each way to cut a phrase in two between words, the longest first part first. */
function* cuts(text: string, gap: RegExp): Generator<[head: string, rest: string]> {
  const gaps = [...text.matchAll(gap)].slice(0, LONGEST);
  if (gaps.length < LONGEST) yield [text, ""];
  for (const { index, 0: between } of gaps.reverse())
    yield [text.slice(0, index), text.slice(index + between.length)];
}

/** The sheet that a line starts with, as `Ada's attack` and `Ada attack` do, and what follows it. */
export function leadingSheet(
  seating: Seating,
  line: string,
): { sheet: Sheet; rest: string } | undefined {
  for (const [head, rest] of cuts(line, /(?:['’]s?|:)?\s+/g)) {
    const sheet = sheetCalled(seating.table, head, seating);
    if (sheet) return { sheet, rest };
  }
  return undefined;
}

/** The action that a phrase starts with, and the text of its arguments. */
export function leadingAction(
  { table, kind }: Sheet,
  text: string,
): { name: string; rest: string } | undefined {
  for (const [head, rest] of cuts(text, /\s+|(?=\()/g)) {
    const action = table.catalogue.kind(kind).actions.find(bareName(head));
    if (action) return { name: action.name, rest: rest.replace(/^\((.*)\)$/s, "$1").trim() };
  }
  return undefined;
}

/** Whether a line opens as a line of an action does, and not with an actor such as `Stop Sign`. */
export function isStatement(
  seating: Seating,
  line: string,
  openers = seating.table.game.statementWords,
): boolean {
  const words = line.toLowerCase().replace(/\s+/g, " ");
  if (!openers.some((opener) => words.startsWith(`${opener} `))) return false;
  const { sheet, rest = "" } = leadingSheet(seating, line) ?? {};
  return !(sheet && leadingAction(sheet, rest));
}

function readsAs(seating: Seating, text: string, type: ValueType): boolean {
  return !(attempt(() => readerFor(seating).read(text, type)) instanceof Mistake);
}

/** Commas between arguments may be left out, as in `cast Sleep on Goblin`: their types tell them apart. */
function splitArguments(
  seating: Seating,
  text: string,
  [first, ...others]: readonly ParameterInfo[],
): string[] | undefined {
  if (text === "") return [];
  if (first === undefined) return undefined;
  const commasFirst = [...cuts(text, /\s*,\s*/g)].slice(
    others.length > 0 && first.type.is === "text" ? -1 : 0,
  );
  for (const [head, rest] of [...commasFirst, ...cuts(text, /\s+(?:(?:on|at|to|with) )?/gi)]) {
    if (!readsAs(seating, head, first.type)) continue;
    const later = splitArguments(seating, rest, others);
    if (later) return [head, ...later];
  }
  return undefined;
}

function actionIn(seating: Seating, line: string): Command | undefined {
  const { sheet, rest = "" } = leadingSheet(seating, line) ?? {};
  if (!sheet) return undefined;
  const actor = seating.nameOf(sheet);
  if (rest === "")
    throw new Mistake(
      "no-action",
      `What does ${actor} do?`,
      `"actions ${actor}" lists what they can.`,
    );
  const called = leadingAction(sheet, rest);
  const { name: action, parameters } = findAction(sheet, called?.name ?? rest.replace(/\(.*/s, ""));
  const typed = called?.rest ?? "";
  const pieces = splitOutside(typed, ",").map((each) => each.trim());
  // In brackets, each comma parts two arguments, and an argument may be a formula.
  const isBracketed = typed !== "" && rest.endsWith(`(${typed})`);
  const isOneEach =
    isBracketed &&
    pieces.length === parameters.length &&
    parameters.every(({ type }, at) => readsAs(seating, pieces[at] ?? "", type));
  const given = isOneEach ? pieces : splitArguments(seating, typed, parameters);
  const isFormula = (text: string, at: number): boolean =>
    parameters[at]?.type.is === "text" && isFormulaOfText(seating, text);
  const hasFormula = !given || (isBracketed && given.some(isFormula));
  if (hasFormula && /['’]s? .*\)$/s.test(line)) return { is: "statements", text: `do ${line}` };
  return { is: "act", actor, action, given: given ?? pieces };
}

/** Any words can be read as a text, so a formula that gives one is known by its shape. */
function isFormulaOfText(seating: Seating, typed: string): boolean {
  const unquoted = typed.replace(/["“][^"”]*["”]/g, '""');
  const isCall = /^\p{L}[\p{L} ]*(?<! )\(.*\)$/u.test(unquoted);
  if (isCall || /"" ?[-+]|[-+] ?""|^if .* then /i.test(unquoted) || /["“].*\{/.test(typed))
    return true;
  const { sheet, rest = "" } = leadingSheet(seating, typed) ?? {};
  if (!sheet || !/['’]/.test(typed)) return false;
  const { fields } = seating.table.catalogue.kind(sheet.kind);
  return [...cuts(rest, /\s*[-+]\s*|['’]s? /g)].some(
    ([name]) => /^name$/i.test(name) || fields.find(bareName(name)),
  );
}

/** `set Ada's skills to Sword 5, Bow 2`: a plain value needs no compiler, and no `list(…)`. */
function settingIn(seating: Seating, text: string): Command | undefined {
  const { sheet, rest = "" } = leadingSheet(seating, text) ?? {};
  if (!sheet) return undefined;
  for (const [name, value] of cuts(rest, /\s+to\s+|\s*=\s*/gi)) {
    const field = seating.table.catalogue.kind(sheet.kind).fields.find(bareName(name));
    if (!field?.storage || value === "") continue;
    const read = attempt(() => readerFor(seating).read(value, field.type));
    const isText = [read].flat().some((item) => typeof item === "string");
    if (isText && isFormulaOfText(seating, value)) continue;
    const isPlain = !(read instanceof Mistake);
    const couldBeFormula = /[-+*/()]|['’]s? /.test(value) || field.type.is === "number";
    if (isPlain || !couldBeFormula)
      return { is: "set", sheet: seating.nameOf(sheet), field: field.name, value };
  }
  return undefined;
}

/** `Note Taker's train` is no note. Other lines are read without seating anyone. */
function isPossessiveAction(seat: () => Seating, line: string): boolean {
  const found = /['’]s? /.test(line) && attempt(() => leadingSheet(seat(), line));
  return !!found && !(found instanceof Mistake) && !!leadingAction(found.sheet, found.rest);
}

/** `others` are the caller's own commands, to suggest for a slip. */
export function readCommand(
  typed: string,
  seat: () => Seating,
  others: readonly string[] = [],
): Command {
  const line = typed
    .trim()
    .replace(QUOTED_OR_GAP, (all, quoted) => (quoted || typed.includes("\n") ? all : " "));
  if (/^(?:roll on|draw from) /i.test(line)) return { is: "statements", text: `say "{${line}}"` };
  for (const [, , pattern, make] of FORMS) {
    const match = pattern.exec(line);
    if (match && !isPossessiveAction(seat, line)) return make(...match.slice(1));
  }
  const seating = seat();
  const [, word = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
  if (isStatement(seating, line)) {
    const read = new Map([
      ["set", settingIn],
      ["do", actionIn],
    ]).get(word.toLowerCase());
    return (
      (line.includes("\n") ? undefined : read?.(seating, rest)) ?? { is: "statements", text: line }
    );
  }
  const action = actionIn(seating, line);
  if (action) return action;
  const form = FORMS.find((each) => firstWordOf(each) === word.toLowerCase());
  if (form) throw new Mistake("bad-command", `This is written as: ${form[0]}`);
  const { game } = seating.table;
  const known = [...seating.names, ...openingWords(game, others), ...readyMadeNames(game)];
  const subject = /^(.+?)['’]s? /.exec(line)?.[1] ?? word;
  const help = didYouMean(subject, known) ?? 'Type "help" for the commands.';
  throw new Mistake(
    "bad-command",
    `"${subject}" is neither a command nor anyone at the table.`,
    help,
  );
}
