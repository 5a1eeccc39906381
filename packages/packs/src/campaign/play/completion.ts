/** The names that could go on from a half-typed line. */
import { foldName, type ValueType } from "@houserule/engine/internal";
import { attempt, Mistake, namesOf, readyMadeNames } from "@houserule/engine/reference";
import type { Seating } from "../stored/seating.ts";
import { actionsOf, findAction } from "./menus.ts";
import { timeUnits } from "./status.ts";
import { leadingAction, leadingSheet, openingWords } from "./typed-command.ts";

export interface Completion {
  /** The end of the line, which each of `names` would take the place of. */
  readonly partial: string;
  readonly names: readonly string[];
}

/** Of the names that some end of the line begins, those that take the most of it. */
function completeFrom(line: string, names: readonly string[]): Completion {
  for (const { index } of line.matchAll(/(?<=^|[\s(,[])(?!\s)/g)) {
    const partial = line.slice(index);
    const start = foldName(`${partial}.`).slice(0, -1);
    const fitting = names.filter((name) => foldName(name).startsWith(start));
    if (fitting.length > 0) return { partial, names: [...new Set(fitting)] };
  }
  return { partial: "", names: [] };
}

export function complete(
  seating: Seating,
  line: string,
  others: readonly string[] = [],
): Completion {
  const groups = attempt(() => candidates(seating, line, others));
  const found = groups instanceof Mistake ? [] : groups.map((names) => completeFrom(line, names));
  return found.reduce(
    (best, each) =>
      each.partial.length > best.partial.length || best.names.length === 0 ? each : best,
    completeFrom(line, []),
  );
}

/** In groups, the likeliest first. */
function candidates(seating: Seating, line: string, others: readonly string[]): string[][] {
  const { game, catalogue } = seating.table;
  const people = [seating.names, readyMadeNames(game)];
  const words = openingWords(game, others);
  const [, word = "", after] = /^(\S*)(?:\s+(.*))?$/s.exec(line.trimStart()) ?? [];
  if (after === undefined) return [[...seating.names, ...words], ...people];
  const verb = words.includes(word.toLowerCase()) ? word.toLowerCase() : "do";
  if (verb === "pass") return [timeUnits(game).map(({ plural }) => plural)];
  if (verb === "ask") return [[...seating.names, "everyone"]];
  if (verb === "auto") return [[...seating.names, "everyone", "turn", "round"]];
  if (verb === "party") return [["is"], ...people];
  if (verb === "fight" || verb === "join")
    return [...people, [verb === "join" ? "with" : "against"]];
  const phrase = words.includes(word.toLowerCase()) ? after : line.trimStart();
  const { sheet, rest = "" } = leadingSheet(seating, phrase) ?? {};
  if (!sheet || (rest === "" && !/\s$/.test(line))) return [...people, namesOf(game.entries)];
  if (verb !== "do") return [namesOf(sheet.kind.fields), ...people, namesOf(game.entries)];
  const namesFor = (type: ValueType): string[][] => {
    if (type.is === "optional" || type.is === "list") return namesFor(type.of);
    if (type.is === "sheet") return people;
    if ("kind" in type) return [namesOf(catalogue.kind(type.kind).entries.all)];
    return type.is === "one of" ? [[...type.options]] : type.is === "truth" ? [["yes", "no"]] : [];
  };
  const actions = namesOf(actionsOf(sheet));
  const called = leadingAction(sheet, rest);
  if (!called || (called.rest === "" && !/[\s(]$/.test(line))) return [actions, ...people];
  const { parameters } = findAction(sheet, called.name);
  const remaining = parameters.slice(called.rest.split(",").length - 1);
  return [
    ...remaining.flatMap(({ type }) => namesFor(type)),
    actions.filter((name) => name !== called.name),
  ];
}
