/** `for each attribute in all Attribute`: a field for each entry of a kind. */

import { nameKey } from "../1-parse/index.ts";
import type { FieldFamily, Member, Name } from "../1-parse/syntax.ts";
import { pushAll } from "../collections.ts";
import type { Context } from "./context.ts";
import type { Entries, Entry } from "./entries.ts";
import { fieldNameOf } from "./fields.ts";
import type { Kind, Kinds } from "./kinds.ts";
import type { LayeredMember } from "./layered.ts";

/** Where a generated line came from, so that its field can follow the entry's renames. */
export interface Origin {
  readonly template: Name;
  readonly entry: Entry;
}

export interface Expansion {
  readonly context: Context;
  readonly kinds: Kinds;
  readonly entries: Entries;
  /** The kind whose lines these are. */
  readonly owner: Kind;
  readonly origins: Map<Name, Origin>;
}

/** `base {attribute}` for Strength is `base strength`. */
export function fillHole(template: Name, entry: Pick<Name, "text">): Name {
  const { before = "", after = "" } = template.pattern ?? {};
  const text = [before, entry.text.toLowerCase(), after].filter(Boolean).join(" ");
  return { text, key: nameKey(text), span: template.span };
}

/** Puts each family's lines in its place, once for each entry. */
export function expandFamilies(
  expansion: Expansion,
  members: readonly Member[],
): readonly LayeredMember[] {
  if (!members.some(holdsFamily)) return members;
  return members.flatMap((member): LayeredMember | readonly LayeredMember[] => {
    switch (member.is) {
      case "family":
        return expand(expansion, member);
      case "when":
      case "gate": {
        const lines = expandFamilies(expansion, member.members);
        return lines === member.members ? member : { ...member, members: lines };
      }
      case "new":
      case "remove": {
        const lines = member.member && expandFamilies(expansion, [member.member]);
        return lines?.map((line) => ({ ...member, member: line })) ?? member;
      }
      case "layout":
      case "effects from":
      case "applies when":
      case "out when":
      case "broken":
      case "stored":
      case "pool":
      case "worked":
      case "value":
      case "action":
      case "modifier":
      case "hook":
      case "require":
      case "prose":
        return member;
    }
  });
}

function holdsFamily(line: Member): boolean {
  if (line.is === "when" || line.is === "gate") return line.members.some(holdsFamily);
  if (line.is === "new" || line.is === "remove") return !!line.member && holdsFamily(line.member);
  return line.is === "family";
}

function expand(expansion: Expansion, family: FieldFamily): LayeredMember[] {
  const { kinds, entries, owner } = expansion;
  const kind = kinds.find(family.kind);
  const goesWithKind = kind?.thing.removal()?.layer.isImplied;
  if (kind === undefined || !(goesWithKind || kinds.register.isStanding(kind.thing, family.kind))) {
    expansion.context.incomplete = true;
    return [];
  }
  const skipped = new Set(family.except.flatMap((name) => entries.need(kind, name) ?? []));
  const templates = family.members.flatMap(templateOf);
  const lines: LayeredMember[] = family.members.filter(({ is }) => is === "prose");
  const covered = [...entries.register.things].filter(({ original }) =>
    original.value.kind.isA(kind),
  );
  expansion.context.sizes.count("declared", covered.length * family.members.length, family.span);
  const living = new Set(covered.filter((entry) => !entry.removal()).map(({ name }) => name.key));

  for (const entry of covered) {
    const removal = entry.removal();
    const keys = templates.map((template) => fillHole(template, entry.name).key);
    if (removal) {
      if (!living.has(entry.name.key))
        for (const key of keys) owner.fields.removals.set(key, removal);
    } else if (skipped.has(entry)) {
      for (const key of keys) owner.skippedFields.add(key);
    } else {
      for (const line of family.members) pushAll(lines, generate(expansion, family, entry, line));
    }
  }
  return lines;
}

function templateOf(line: Member): Name[] {
  const name = fieldNameOf(line.is === "new" ? line.member : line);
  return name?.pattern ? [name] : [];
}

function generate(
  expansion: Expansion,
  family: FieldFamily,
  entry: Entry,
  line: Member,
): LayeredMember[] {
  const { context, origins } = expansion;
  const binding = { name: family.name, kind: family.kind, entry: entry.name };
  if (line.is === "prose") return [];
  if (line.is === "family") {
    context.report("family-in-family", line.span, {});
    return [];
  }
  if ((line.is === "new" || line.is === "remove") && line.member) {
    return generate(expansion, family, entry, line.member).map((member) => ({ ...line, member }));
  }
  const template = line.is === "remove" ? line.name : fieldNameOf(line);
  if (template === undefined) return [{ ...line, binding }];

  const hole = template.pattern?.hole;
  if (hole?.is !== "name" || hole.name.key !== family.name.key) {
    const details = { name: family.name.text, field: template.text };
    if (line.is !== "broken") context.report("family-needs-hole", template.span, details);
    context.broken.add(template.key);
    return [];
  }
  const name = fillHole(template, entry.name);
  origins.set(name, { template, entry });
  const named = line.is === "broken" ? { declares: name } : { name, binding };
  return [{ ...line, ...named }];
}
