/** The fields and actions of a kind, sheet, entry or encounter. */
import {
  type Action,
  type Entry,
  type Field,
  isNamed,
  type Kind,
  type LayeredMember,
  memberOf,
  type NamedLine,
} from "@houserule/compiler";
import { indented } from "@houserule/text";
import { type Change, changeOf, type Quote, type Subject } from "./change.ts";
import { compareNames } from "./names.ts";
import { latest, type Pair } from "./pairing.ts";
import { quoteBody, quoteLine } from "./quoting.ts";
import { retyping, signatureOf } from "./signatures.ts";
import { agree, type Reading, readValue } from "./values.ts";
import type { Version } from "./version.ts";

/** A line that declares a field or action, or gives it a value or body. */
export interface FieldLine {
  readonly version: Version;
  readonly owner: Kind | Entry;
  readonly symbol: Field | Action;
  readonly member: NamedLine;
}

/** By the key that each is known by in both versions. */
export function fieldLinesOf(
  version: Version,
  owner: Kind | Entry,
  members: readonly LayeredMember[],
): Map<string, FieldLine> {
  const lines = new Map<string, FieldLine>();
  for (const member of members.filter(isNamed)) {
    const symbol = memberOf(owner.is === "entry" ? owner.kind : owner, member.name);
    if (symbol) lines.set(version.keyOf(symbol), { version, owner, symbol, member });
  }
  return lines;
}

function declares({ owner, symbol }: FieldLine): boolean {
  return symbol.owner === owner;
}

function sortOf({ symbol }: FieldLine): Change["member"] {
  return symbol.is === "action" && symbol.hidden ? "hidden action" : symbol.is;
}

/** Each line is the one in force: the owner's own, which `own` holds, or else its kind's. */
export function compareField(
  subject: Subject,
  pair: Pair<FieldLine>,
  own: readonly FieldLine[],
): Change[] {
  const [before, after] = pair;
  const field = latest(pair).symbol.name;
  const about = { field, member: sortOf(latest(pair)) };
  if (before === undefined || after === undefined) {
    // The values of a field go with it.
    if (before && !declares(before)) return [];
    const [old, now] = pair.map((line) => line && inFull(line));
    return [changeOf(subject, old, now, { ...about, isLine: true })];
  }
  const [old, now] = [read(before), read(after)];
  const bump = retyping(
    signatureOf(before.version, before.symbol),
    signatureOf(after.version, after.symbol),
  );
  const changes: Change[] = [];
  // One that gives or drops a value has no part in what became of the field's name and type.
  if (own.some(declares) || (declares(before) && declares(after))) {
    changes.push(...compareNames(subject, before.symbol, after.symbol, field));
    const isStated =
      after.member.is !== "worked" || !agree(old, now) || statedBy(before) !== statedBy(after);
    const isHidden = (line: FieldLine) => sortOf(line) === "hidden action";
    if ((bump && isStated) || isHidden(before) !== isHidden(after)) {
      const details = { ...about, isLine: true, bump: bump ?? "minor" };
      return [...changes, changeOf(subject, inFull(before), inFull(after), details)];
    }
  }
  // The same words under a new type are told by that.
  const isSame = agree(old, now) || (bump !== undefined && old.text === now.text);
  return isSame ? changes : [...changes, changeOf(subject, old, now, about)];
}

/** A worked-out field's type may merely follow from that of another. */
function statedBy({ version, member }: FieldLine): string {
  return member.is === "worked" ? version.shapeOf([member.parameters, member.type]) : member.is;
}

function read({ version, owner, symbol, member }: FieldLine): Reading {
  const { span } = member;
  const meaning = symbol.is === "field" ? version.valueOf(symbol, owner) : undefined;
  switch (member.is) {
    case "action": {
      const text = quoteBody(member.body).join("\n");
      return { text, span, shapes: [version.shapeOf(member.body)] };
    }
    case "pool": {
      const text = `pool ${member.floor ? `from ${quoteLine(member.floor)} ` : ""}up to ${quoteLine(member.top)}`;
      return { text, span, shapes: [version.shapeOf([member.floor, member.top])] };
    }
    case "worked":
      return readValue(version, member.formula, meaning);
    case "value":
      return readValue(version, member.value, meaning);
    case "stored": {
      if (member.initial) return readValue(version, member.initial, meaning);
      const type = symbol.is === "field" ? symbol.type.is : undefined;
      const value = type === "list" ? [] : type === "ranks" ? {} : null;
      return { text: "", value, span, shapes: ["", JSON.stringify(type === "ranks" ? [] : value)] };
    }
  }
}

/** The whole line, with its name and type. */
function inFull(line: FieldLine): Quote {
  const { version, symbol, member } = line;
  const { text, value } = read(line);
  const { name } = symbol;
  const signature = signatureOf(version, symbol).text;
  const quote = (whole: string): Quote => ({ text: whole, span: member.span });
  switch (member.is) {
    case "action": {
      const heading = `${member.hidden ? "hidden " : ""}action ${name}${signature === "()" ? "" : signature}`;
      return quote([heading, ...(text ? indented([text]) : [])].join("\n"));
    }
    case "worked": {
      const stated = member.type
        ? signature.replace("worked-out ", "")
        : signature.replace(/(: )?worked-out .*$/, "");
      return quote(
        `${name}${member.type && member.parameters.length === 0 ? ": " : ""}${stated} = ${text}`,
      );
    }
    case "stored":
      return quote(`${name}: ${signature}${text && ` = ${text}`}`);
    case "pool":
      return quote(`${name}: ${text}`);
    case "value":
      return { ...quote(`${name}: ${text}`), value };
  }
}
