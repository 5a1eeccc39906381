/** The lines of kinds, sheets, entries and encounters. What is written once is one change. */
import {
  type Entry,
  type FamilyBinding,
  groupBy,
  type Kind,
  type LayeredMember,
  type Span,
  withInnerLines,
} from "@houserule/compiler";
import type { Change, Quote, Subject } from "./change.ts";
import { compareEffects, compareTurns, effectLinesOf, hooksOf } from "./effects.ts";
import { compareField, type FieldLine, fieldLinesOf } from "./fields.ts";
import type { Pair } from "./pairing.ts";
import { quoteSpan } from "./quoting.ts";
import type { Version } from "./version.ts";

export class Body {
  readonly version: Version;
  readonly members: readonly LayeredMember[];
  readonly fields: ReadonlyMap<string, FieldLine>;
  /** That of an entry's kind, or of a kind's parent. */
  private readonly over: Body | undefined;
  private readonly copied: ReadonlySet<Span>;

  /** `model` holds the lines of the entry that this one is `like`. */
  constructor(
    version: Version,
    owner: Kind | Entry,
    members: readonly LayeredMember[],
    over?: Body,
    model: readonly LayeredMember[] = [],
  ) {
    this.version = version;
    this.members = members;
    this.fields = fieldLinesOf(version, owner, members);
    this.over = over;
    this.copied = new Set(withInnerLines(model).map(({ span }) => span));
  }

  lineInForce(key: string): FieldLine | undefined {
    return this.fields.get(key) ?? this.over?.lineInForce(key);
  }

  /** Whether the line is written here, and not in a model or kind. */
  owns(span: Span | undefined, key?: string): boolean {
    return (
      span !== undefined && !this.copied.has(span) && (key === undefined || this.fields.has(key))
    );
  }
}

export interface LineChange {
  readonly change: Change;
  /** The line is a copy, from the entry that its owner is `like`. */
  readonly isCopy: boolean;
  /** Its owner is `like` another entry now, which says it all. */
  readonly isImplied?: boolean;
  /** The line is one of several that a `for each` makes; `template` is their common name. */
  readonly family?: (FamilyBinding & { readonly template?: Span }) | undefined;
}

export function compareBodies(subject: Subject, before: Body, after: Body): LineChange[] {
  const keys = new Set([...after.fields.keys(), ...before.fields.keys()]);
  const fields = [...keys].flatMap((key) => {
    const [old, now] = [before.lineInForce(key), after.lineInForce(key)];
    const isCopy = !before.owns(old?.member.span, key) && !after.owns(now?.member.span, key);
    const member = (now ?? old)?.member;
    const family = member?.binding && { ...member.binding, template: member.name.span };
    const own = [before, after].flatMap((body) => body.fields.get(key) ?? []);
    const changes = compareField(subject, [old, now] as Pair<FieldLine>, own);
    return changes.map((change) => ({ change, isCopy, family }));
  });
  const [old = [], now = []] = [before, after].map(({ version, members }) =>
    effectLinesOf(version, members),
  );
  const edited = compareEffects(subject, old, now);
  const turns = compareTurns(
    subject,
    hooksOf(before.version, before.members),
    hooksOf(after.version, after.members),
  ).filter(({ change }) => !edited.some((each) => each.change.field === change.field));
  const effects = [...edited, ...turns].map(({ change, pair: [was, is] }) => ({
    change,
    isCopy: !before.owns(was?.span) && !after.owns(is?.span),
    family: (is ?? was)?.binding,
  }));
  return [...fields, ...effects];
}

/** `newcomers` holds the keys of entries that came, went or were renamed, and their fields with them. */
export function withoutEchoes(
  all: readonly LineChange[],
  newcomers: ReadonlySet<string>,
): Change[] {
  const told = all.filter(
    ({ change, family }) =>
      !family || change.change === "changed" || !newcomers.has(family.entry.key),
  );
  // A copy's `as before` may stand for something else than its model's does.
  const source = (quote?: Quote) =>
    quote && [quote.span.file.pack, quote.span.file.path, quote.span.start, quote.text];
  const sources = groupBy(told, ({ change: { change, before, after, field }, family }) =>
    JSON.stringify([change, ...[before, after].map(source), family ? "" : field]),
  );
  return [...sources.values()].flatMap((echoes) => {
    const originals = echoes.filter(({ isCopy }) => !isCopy);
    const [first, second] = originals;
    if (!first && echoes.some(({ isImplied }) => isImplied)) return [];
    if (first?.family && second && first.change.name === second.change.name) {
      const { template } = first.family;
      return { ...first.change, field: template ? quoteSpan(template) : first.change.field };
    }
    return (first ? originals : echoes).map(({ change }) => change);
  });
}
