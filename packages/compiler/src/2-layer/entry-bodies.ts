import type { Member, Name, Text } from "../1-parse/syntax.ts";
import { compact } from "../collections.ts";
import { Body } from "./body.ts";
import type { Context } from "./context.ts";
import type { Entries, Entry } from "./entries.ts";
import { expandFamilies } from "./families.ts";
import { descriptionOf, Stage, type Write } from "./history.ts";
import type { Kinds } from "./kinds.ts";
import type { LayeredEntry, LayeredMember } from "./layered.ts";
import { findModel, inherit, isLikeLine, modelNameOf } from "./likeness.ts";

interface Draft {
  readonly entry: Entry;
  readonly writes: readonly Write<readonly LayeredMember[]>[];
  readonly prose: readonly Text[];
  readonly aliases: readonly Name[];
  /** What its `like:` says. */
  readonly like: Name | undefined;
}

/** Each entry's final text. An entry is written after its model, whose changes it shares. */
export function writeEntries(
  context: Context,
  kinds: Kinds,
  entries: Entries,
  standing: readonly Entry[],
): LayeredEntry[] {
  const drafts = new Map(standing.map((entry) => [entry, draftOf(entry)]));
  const written = new Map<Entry, readonly LayeredMember[]>();
  const models = new Map<Entry, Entry | undefined>();

  function draftOf(entry: Entry): Draft {
    const { kind } = entry.original.value;
    const texts = entry.writes.map((write) => ({
      ...write,
      value: { ...write.value.read(), aliases: write.value.aliases },
    }));
    const expand = (members: readonly Member[]) =>
      members.every(({ is }) => is === "value")
        ? members
        : expandFamilies({ context, kinds, entries, owner: kind, origins: new Map() }, members);
    const writes = texts.map((text) => ({ ...text, value: expand(text.value.members) }));
    return { entry, writes, like: modelNameOf(writes, kind), ...descriptionOf(texts) };
  }

  function write({ entry, writes, like }: Draft, model: Entry | undefined): void {
    const { kind } = entry.original.value;
    const { fields } = kind;
    models.set(entry, model);
    const copied = model && written.get(model);
    const seeded = writes.map((each) => {
      if (!copied || each.stage !== Stage.declared) return each;
      const from = model.original.value.kind;
      return { ...each, value: inherit(context, { kind: from, lines: copied }, kind, each.value) };
    });
    const describe = () => entries.register.describe(entry);
    const lines = new Body(context, { describe, fields, inherited: fields }).fold(seeded);
    const members = like ? lines.filter((line) => !isLikeLine(line, kind)) : lines;
    // Without its model an entry seems to lack values, which is no further fault.
    const excuses = like && !copied ? fields.names().map((name) => excuse(like, name)) : [];
    written.set(
      entry,
      excuses.length > 0 ? inherit(context, { kind, lines: excuses }, kind, members) : members,
    );
  }

  // A chain of likenesses may be as long as a table, so it is followed without recursion.
  for (const start of drafts.values()) {
    const chain = new Map<Draft, Entry | undefined>();
    for (let draft: Draft | undefined = start; draft && !written.has(draft.entry); ) {
      const model: Entry | undefined =
        draft.like && findModel(context, entries, draft.entry, draft.like);
      chain.set(draft, model);
      draft = model && drafts.get(model);
      if (draft && chain.has(draft)) {
        reportLoop(context, [...chain.keys()], draft);
        break;
      }
    }
    for (const [draft, model] of [...chain].reverse()) write(draft, model);
  }

  return [...drafts.values()].map(({ entry, prose, aliases, like: typed }) => {
    const { kind, kindName, span } = entry.original.value;
    const members = kind.fields.updated(written.get(entry) ?? [], false);
    for (const member of members) context.reportIfFaulty(member);
    const present = kinds.register.nameAt(kind.thing, kindName.span);
    const model = models.get(entry)?.name;
    const like = typed && model && { span: typed.span, model };
    return {
      is: "entry",
      span,
      kind: present,
      ...entry.names(),
      prose: compact(prose),
      aliases,
      members: compact(members),
      like,
    };
  });
}

function excuse({ span }: Name, declares: Name): LayeredMember {
  return { is: "broken", span, declares };
}

function reportLoop(context: Context, chain: readonly Draft[], first: Draft): void {
  const circle = chain.slice(chain.indexOf(first));
  const loop = [...circle, first].map(({ entry }) => entry.name.text);
  const related = circle.slice(1).flatMap(({ entry, like }) => {
    return like ? { span: like.span, label: `${entry.name.text} is like ${like.text}` } : [];
  });
  if (first.like) context.report("like-itself", first.like.span, { loop }, { related });
}
