import { type Counted, MOST } from "../../source.ts";
import type { Messages, Wording } from "../message.ts";

type Two = readonly [string, string];

export interface Guess {
  readonly guess?: string | undefined;
}

export interface Collision {
  readonly what: string;
  readonly packs: Two;
  /** The `uses` line that would settle it. */
  readonly over: string;
}

function orOver(line: string): string {
  return `or let one pack win all their collisions: ${line}`;
}

function didYouMean(guess: string | undefined): string | undefined {
  return guess && `Did you mean "${guess}"?`;
}

function quoted(names: readonly string[]): string {
  return names.map((name) => `"${name}"`).join(", ");
}

function unmatchedHelp(sort: string, removing: boolean, elsewhere: boolean): string {
  if (sort === "effects from" && removing) return 'Name only fields that its "effects from" has.';
  if (elsewhere && sort === "field") return "It comes from a broader kind, so remove it there.";
  const adding = removing ? "" : ' To add a line, start it with "new".';
  if (elsewhere && sort === "require")
    return `It must keep the earlier line's condition or its message, and stand under the same "when" and gate.${adding}`;
  if (elsewhere) return `Put it under the same "when" and gate as the earlier line.${adding}`;
  if (removing) return "Copy the line as the earlier pack has it, or delete this one.";
  return `In a change, a line replaces an earlier one.${adding}`;
}

export const layerMessages = {
  // Packs

  "pack-unavailable": ({ problem }: { problem: string }) => ({ message: problem }),

  "pack-uses-itself": ({ loop }: { loop: readonly string[] }) => ({
    message: `A pack cannot use itself, but ${loop.map((name) => `"${name}"`).join(" uses ")}.`,
    help: "Move what they share into a pack of its own, or delete this line.",
  }),

  "over-contradicts": ({ packs }: { packs: Two }) => ({
    message:
      packs[0] === packs[1]
        ? `"${packs[0]}" cannot be over itself.`
        : `"${packs[0]}" cannot be over "${packs[1]}", which is over it already.`,
    help: 'A pack is over those that it uses. Name the two the other way round, or delete the "over".',
  }),

  "game-too-large": ({ what }: { what: Counted }) => {
    const limit =
      what === "characters" ? `${MOST[what] / 2 ** 20} MB` : MOST[what].toLocaleString("en");
    const things = {
      characters: "of text",
      words: "words, signs and cells, counting a line of prose as one",
      entries: "entries",
      declared: "lines of kinds and sheets, counting each that a family makes",
      copied: 'lines that are copied by "like:" or "change every"',
      values: "values, counting each field of each entry",
    }[what];
    return {
      message: `Here the game passes the limit of ${limit} ${things}.`,
      help: "The limit is for all its packs together. Leave out those that this campaign does not need.",
    };
  },

  // Names

  "declared-twice": ({ what, under }: { what: string; under: string | undefined }, offer) => ({
    message: under ? `"${what}" exists already, in "${under}".` : `"${what}" is declared twice.`,
    help: under
      ? `To alter it, write ${offer.inLine(/^/, "change ", `change ${what.replace(/^function /, "")}`)}. Otherwise give this one another name.`
      : "Delete one, or give it another name.",
  }),

  "name-taken": ({ name, holder }: { name: string; holder: string }) => ({
    message: `The name "${name}" is taken by "${holder}".`,
    help: "Choose another name, or rename or remove the other.",
  }),

  "no-such-kind": ({ name, guess }: { name: string } & Guess, offer) => ({
    message: `There is no kind or sheet called "${name}".`,
    help:
      didYouMean(guess) ??
      `Declare it with ${offer.declaring(`kind ${name}`)}, or add a "uses" line for the pack that has it.`,
  }),

  "nothing-to-extend": ({ what, home, guess }: { what: string; home?: string } & Guess, offer) => ({
    message: home
      ? `"${what}" belongs to "${home}", and a pack can extend only its own.`
      : `This pack has no "${what}" to extend.`,
    help: home
      ? `Write "change ${what}", and start each added line with "new".`
      : (didYouMean(guess) ??
        `Leave out ${offer.inLine(/^extend\s+/i, "", "extend")} to declare it here.`),
  }),

  "sort-of-itself": ({ loop }: { loop: readonly string[] }) => ({
    message: `A kind cannot be a sort of itself, but ${loop.join(" is a sort of ")}.`,
  }),

  "sorts-too-deep": ({ limit }: { limit: number }) => ({
    message: `These sorts of sorts pass the limit of ${limit} deep.`,
  }),

  "like-itself": ({ loop }: { loop: readonly string[] }) => ({
    message: `An entry cannot be like itself, but ${loop.join(" is like ")}.`,
    help: 'Give one of them its own values in place of "like".',
  }),

  "family-needs-hole": ({ name, field }: { name: string; field: string }) => ({
    message: `Each ${name} would make the same field, "${field}".`,
    help: `Put "{${name}}" in its name, or move the line out of the "for each".`,
  }),

  "family-in-family": () => ({
    message: 'A "for each" that makes fields cannot hold another.',
    help: "Give the inner fields a parameter instead.",
  }),

  // Changing, removing and renaming

  "target-missing": ({ what, verb, guess }: { what: string; verb: string } & Guess) => ({
    message: `There is no "${what}" to ${verb}.`,
    help: didYouMean(guess) ?? "It must be in this pack, or in one that this pack uses.",
  }),

  "target-removed": ({ what, verb }: { what: string; verb: string }) => ({
    message: `There is no "${what}" to ${verb}: it has been removed.`,
    help: "Delete one of the two lines.",
  }),

  "target-ambiguous": ({ what, meanings }: { what: string; meanings: readonly string[] }) => ({
    message: `"${what}" could mean any of ${quoted(meanings)}.`,
    help: "Write the one that you mean.",
  }),

  "removed-but-needed": ({ what }: { what: string }) => ({
    message: `This line needs "${what}", which has been removed.`,
    help: "Change or remove what needs it too.",
  }),

  "removal-ends-the-game": ({ vital, links }: { vital: string; links: readonly string[] }) => ({
    message: `This would take ${vital} with it. Each of these goes with the one before: ${links.join(" → ")}.`,
    help: "Remove less, or change one of those rules so that it can do without what goes.",
  }),

  "rule-in-section": () => ({
    message: 'A change to a chapter or section holds only prose and one "title:".',
    help: 'Change a rule by its own name, as in "change Weapon: Club".',
  }),

  "paragraph-left-out": (): Wording => ({
    severity: "warning",
    message: "This paragraph quotes something that has been removed, so the book leaves it out.",
    help: "Reword it, or delete it.",
  }),

  "nothing-fits": ({ kind, hasCondition }: { kind: string; hasCondition: boolean }) => ({
    message: `No ${kind} ${hasCondition ? "fits this" : "is in the game"}, so nothing is changed.`,
    help: hasCondition ? '"where" reads each value as it was before this pack.' : undefined,
  }),

  "condition-fails": ({ entry, problem }: { entry: string; problem: string }) => ({
    message: `This cannot be worked out for "${entry}". ${problem}`,
    help: 'Rule that case out first, as in "where damage is not none and …".',
  }),

  "rename-of-inherited": ({ what, original }: { what: string; original: string }, offer) => ({
    message: `${what} is ${original}, which every sort shares.`,
    help: `Write ${offer.inLine(/(?<=^rename\s+).*?(?=['’]s?\s)/i, original.replace(/'s .*/, ""), `rename ${original} to …`)}.`,
  }),

  "renamed-twice": (details: { what: string; names: Two; over: string | undefined }) => ({
    message: `"${details.what}" is renamed both to "${details.names[0]}" and to "${details.names[1]}".`,
    help: details.over
      ? `Rename it in a pack that uses both, ${orOver(details.over)}`
      : "Delete one of the two lines.",
  }),

  "line-matches-nothing": (
    details: {
      owner: string;
      line: string;
      sort: string;
      removing: boolean;
      elsewhere: boolean;
    } & Guess,
  ) => ({
    message: `"${details.owner}" has no ${details.sort === "field" ? "field or action" : "line like"} "${details.line}" to ${details.removing ? "remove" : "change"}.`,
    help:
      didYouMean(details.guess) ?? unmatchedHelp(details.sort, details.removing, details.elsewhere),
  }),

  "line-ambiguous": ({ owner, line }: { owner: string; line: string }) => ({
    message: `"${owner}" has more than one line like "${line}".`,
    help: 'Delete the one you mean with "remove" and its exact words, and add yours with "new".',
  }),

  "new-but-exists": ({ owner, name }: { owner: string; name: string }, offer) => ({
    message: `"${owner}" has "${name}" already.`,
    help: `Leave out ${offer.inLine(/\bnew\s+/i, "", "new")} to replace it.`,
  }),

  "row-matches-nothing": ({ lookup, key }: { lookup: string; key: string }) => ({
    message: `The lookup "${lookup}" has no row for ${key}.`,
    help: 'Write its key as the lookup does, or add a row with "new | … |".',
  }),

  "lookup-columns-differ": ({
    lookup,
    headers,
  }: {
    lookup: string;
    headers: readonly string[];
  }) => ({
    message: `The lookup "${lookup}" has no such column here.`,
    help: `Its columns are ${quoted(headers)}. Give the first, and then those that you change.`,
  }),

  "nothing-before": ({ body }: { body: boolean }) => ({
    message: `There is no earlier ${body ? "body" : "formula"} for "as before" to stand for.`,
    help: "Write it out in full.",
  }),

  "no-value-before": ({ owner, field }: { owner: string; field: string }) => ({
    message: `${owner} has no ${field} for "as before" to stand for.`,
    help: 'Give a value outright. A "change every" can pass over such entries with a "where".',
  }),

  "as-before-ambiguous": () => ({
    message: 'Two packs changed this in different ways, so "as before" could mean either.',
    help: "Write it out in full.",
  }),

  "as-before-parameters": ({ name }: { name: string }) => ({
    message: `The earlier line speaks of "${name}", which this one does not have.`,
    help: `Keep the name "${name}", or write the line without "as before".`,
  }),

  "changed-twice": ({ what, removal }: { what: string; removal: boolean }) => ({
    message: `This pack ${removal ? `both changes and removes ${what}` : `changes ${what} twice`}.`,
    help: "The order of lines decides nothing, so keep only one of them.",
  }),

  // Layers that do not use each other

  "layers-change-the-same": ({ what, packs, over }: Collision) => ({
    message: `Both "${packs[0]}" and "${packs[1]}" change ${what}, and neither uses the other.`,
    help: `Settle it by changing it in a pack that uses both, ${orOver(over)}`,
    collidesOn: what,
  }),

  "layers-change-and-remove": ({ what, packs, over }: Collision) => ({
    message: `"${packs[1]}" changes ${what}, but "${packs[0]}" removes it, and neither uses the other.`,
    help: `Settle it by changing or removing it in a pack that uses both, ${orOver(over)}`,
    collidesOn: what,
  }),

  "layers-add-the-same": (details: Collision & { renamed: boolean }) => ({
    message: `Both "${details.packs[0]}" and "${details.packs[1]}" have their own "${details.what}", and neither uses the other.`,
    help: details.renamed
      ? "In a pack that uses both, rename one of them, calling it by its earlier name."
      : `In a pack that uses both, "change" it to make one of the two, "remove" both, ${orOver(details.over)}`,
    collidesOn: details.renamed ? undefined : details.what,
  }),

  // Tables and spreadsheets

  "unknown-column": ({ kind, column, guess }: { kind: string; column: string } & Guess) => ({
    message: `${kind} has no field called "${column}".`,
    help: didYouMean(guess) ?? `Declare the field in ${kind}, or leave the column out.`,
  }),

  "column-twice": ({ field }: { field: string }) => ({
    message: `Two columns both give "${field}".`,
    help: "Delete one, or give it another header.",
  }),

  "row-without-name": () => ({
    message: "This row has values but no name.",
    help: "Give it a name, or delete it.",
  }),

  "row-too-long": ({ cells, columns }: { cells: number; columns: number }) => ({
    message: `This row has ${cells} cells, but the header has ${columns}.`,
    help: 'A cell that holds a comma needs quotes around it, as in "1,500 gp".',
  }),

  "rows-exist-already": ({ what, under }: { what: string; under: string }) => ({
    message: `This file has rows for entries that "${under}" has already, such as "${what}".`,
    help: 'Start this line with "change": such rows then change those entries, and the rest are added.',
  }),
} satisfies Messages;
