/** What a form of line wants of a name, where a type alone does not say. */
import { heldKind, required } from "@houserule/compiler/editing";
import type { Subject } from "../names/subject.ts";
import { typeOf } from "./offers.ts";
import { isHeaderRow, namesMember, startsHead, type Typing } from "./typing.ts";

interface Wish {
  readonly wants: (subject: Subject) => boolean;
  /** Nothing else can stand there, and the name takes no arguments. */
  readonly only?: true;
}

function holds(sort: "entry" | "sheet"): Wish["wants"] {
  return (subject) => {
    const type = typeOf(subject);
    return type !== undefined && required(type).is === sort;
  };
}

function isStored(subject: Subject): boolean {
  return subject.is === "field" && subject.storage !== "worked";
}

/** `lead` matches the line up to the name. */
const wishes: readonly (Wish & { readonly lead: RegExp })[] = [
  {
    lead: /(?:^|: )(?:new )?(?:(?:allow|forbid|multiply|raise|lower)|add .* to|subtract .* from) +$/i,
    wants: (subject) => subject.is === "field" && subject.storage !== "stored",
    only: true,
  },
  {
    lead: /^(?:new )?effects from /i,
    wants: (subject) => subject.is === "field" && heldKind(subject.type) !== undefined,
    only: true,
  },
  { lead: /^(?:new )?(?:before|after|action) +$/i, wants: () => true, only: true },
  { lead: /(?:^|= )do +$/i, wants: ({ is }) => is === "action" },
  { lead: /^(?:give|take) +$/i, wants: holds("entry") },
  {
    lead: /^(?:give .* (?:to|by)|take .* from|fight(?: .*(?:,|against))?) +$/i,
    wants: holds("sheet"),
  },
  {
    lead: /^(?:set|increase|decrease) +(?:(?:(?! to | by ).)*'s +|my +)?$/i,
    wants: isStored,
  },
];

/** The fields that an entry or a table's header gives values to. */
const givenField: Wish = {
  wants: (subject) => subject.is !== "field" || isStored(subject),
  only: true,
};

const changedField: Wish = { wants: ({ is }) => is === "field", only: true };

/** For a name that starts at that place in the file. */
export function wishAt(typing: Typing, start: number): Wish | undefined {
  if (startsHead(typing) || isHeaderRow(typing)) return givenField;
  if (namesMember(typing)) return changedField;
  const lead = typing.before.slice(0, start - typing.start);
  return wishes.find((wish) => wish.lead.test(lead));
}
