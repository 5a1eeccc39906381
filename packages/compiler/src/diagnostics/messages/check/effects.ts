import type { Span } from "../../../source.ts";
import type { Messages, Wording } from "../../message.ts";
import { indentOf } from "../../offer.ts";
import { quoted, series, withArticle } from "./words.ts";

export const effectMessages = {
  "no-receiver": ({
    kind,
    sheet,
    field,
  }: {
    kind: string;
    sheet: string | undefined;
    field: string | undefined;
  }) => ({
    message: `No sheet takes effects from ${withArticle(kind)}, so this could never apply.`,
    help:
      sheet && field
        ? `Add "${field}" to the "effects from" line of ${sheet}.`
        : `Give a sheet a field that holds ${withArticle(kind)}, and name that field in its "effects from".`,
  }),
  "nothing-to-reroll": ({ name }: { name: string }) => ({
    message: `Only a hook on its holder's own roll "${name}" can reroll it.`,
    help: 'Set it to a new roll, or move this line under an "after rolling" hook.',
  }),
  "skips-hooks": (details: {
    word: string;
    action: string;
    names: readonly string[];
  }): Wording => ({
    severity: "warning",
    message: `This "${details.word}" also skips ${series(details.names, "and")}.`,
    help: `To keep those, use "after ${details.action}", or change the action and "do as before".`,
  }),
  "target-is-the-entrys": ({
    name,
    kind,
    sheet,
    isOwn,
  }: {
    name: string;
    kind: string;
    sheet: string;
    /** Otherwise it is the holder's, and was written with `its`. */
    isOwn: boolean;
  }) => ({
    message: `${isOwn ? `"${name}" belongs to` : '"its" means'} the ${kind}, but modifiers and hooks act on the ${sheet} who holds it.`,
    help: isOwn
      ? `To give this entry another "${name}", state it in the entry.`
      : `For the ${sheet}'s ${name}, write the name alone.`,
  }),
  "target-is-not-the-item": (
    { item, name, target }: { item: string; name: string; target: Span },
    offer,
  ) => ({
    message: `Lines under this "for each" act on each ${item}, and must say so.`,
    help: `Write ${offer.instead(`${item}'s ${name}`, target)}, or move the line out of the "for each".`,
  }),
  "modifier-on-stored": ({ name, declared }: { name: string; declared: Span }, offer) => ({
    message: `"${name}" is stored, and modifiers change only worked-out fields and pool tops.`,
    help: `Store it as "base ${name}", and add the line ${offer.edit({ ...declared, end: declared.start }, `${name} = base ${name}\n${indentOf(declared)}base `, `${name} = base ${name}`)}.`,
  }),
  "modifier-does-not-fit": ({
    verb,
    name,
    type,
    verbs,
  }: {
    verb: string;
    name: string;
    type: string;
    verbs: readonly string[];
  }) => ({
    message: `"${verb}" cannot change "${name}", which is ${type}.`,
    help:
      verbs.length > 0
        ? `Use ${series(verbs.map(quoted), "or")}.`
        : "Modifiers change numbers, dice and yes-or-no fields.",
  }),
  "label-on-dice": ({ name }: { name: string }) => ({
    message: `A label keeps only the largest bonus, and this one adds dice to "${name}", which have no order.`,
    help: 'Leave out the label, and keep the lines apart with "when".',
  }),
  "no-gate-to-replace": ({
    field,
    number,
    owner,
  }: {
    field: string;
    number: number;
    owner: string;
  }) => ({
    message: `${owner} has no gate "${field} ${number}:" for this one to replace.`,
  }),
  "source-without-entries": ({
    name,
    type,
    hasParameters,
  }: {
    name: string;
    type: string;
    hasParameters: boolean;
  }) => ({
    message: `"${name}" is named in "effects from", but it ${hasParameters ? "has parameters" : `is ${type}`}.`,
    help: "Effects come from a field that holds entries, or a sheet.",
  }),
  "not-a-unit-of-time": ({ name }: { name: string }) => ({
    message: `"${name}" is not a unit of time.`,
    help: `A unit of time has a size in rounds: "unit ${name} = 10 rounds".`,
  }),
  "period-too-short": () => ({ message: '"every" needs a time of at least 1 round.' }),
} satisfies Messages;
