import type { Described, Member, Name } from "../1-parse/syntax.ts";
import { remembered } from "../collections.ts";
import { Body } from "./body.ts";
import type { Context } from "./context.ts";
import { subjectOf } from "./edits.ts";
import type { Entries, Entry } from "./entries.ts";
import { expandFamilies } from "./families.ts";
import { fieldNameOf } from "./fields.ts";
import { descriptionOf, Stage, type Write } from "./history.ts";
import type { Kinds } from "./kinds.ts";
import type { LayeredEntry, LayeredMember, RemovedModifier } from "./layered.ts";
import { findModel, inherit, isLikeLine, modelNameOf } from "./likeness.ts";
import { keyOf } from "./line-keys.ts";
import { type Sweeps, type Swept, type SweptLine, writesOf } from "./sweeps.ts";

type Lines = readonly LayeredMember[];

interface Draft extends Described {
  readonly entry: Entry;
  readonly writes: readonly Write<Lines>[];
  /** What its `like:` says. */
  readonly like: Name | undefined;
}

/** Each entry's final text. An entry is written after its model, whose changes it shares. */
export function writeEntries(
  context: Context,
  kinds: Kinds,
  entries: Entries,
  standing: readonly Entry[],
  sweeps: Sweeps,
): LayeredEntry[] {
  for (const { original } of standing)
    context.sizes.count("values", original.value.kind.fields.size, original.span);
  const drafts = new Map(standing.map((entry) => [entry, draftOf(entry)]));
  /** By the lines of `change every` that went into them. */
  const written = new Map<string, Map<Entry, Lines>>();
  const removed = new Map<Entry, readonly RemovedModifier[]>();
  const models = new Map<Entry, Entry | undefined>();

  function expanderOf({ original }: Entry): (members: readonly Member[]) => Lines {
    const owner = original.value.kind;
    return (members) =>
      expandFamilies({ context, kinds, entries, owner, origins: new Map() }, members);
  }

  function draftOf(entry: Entry): Draft {
    const { kind } = entry.original.value;
    const texts = entry.writes.map((write) => ({
      ...write,
      value: { ...write.value.read(), aliases: write.value.aliases },
    }));
    const expand = expanderOf(entry);
    const writes = texts.map((text) => ({ ...text, value: expand(text.value.members) }));
    return { entry, writes, like: modelNameOf(writes, kind), ...descriptionOf(texts) };
  }

  function write({ entry, writes, like }: Draft, copied: Lines | undefined, swept: Swept): Lines {
    const { kind } = entry.original.value;
    const { fields } = kind;
    if (copied === undefined && like === undefined && swept.length === 0 && writes.length === 1)
      return writes[0]?.value ?? [];
    context.sizes.count("copied", (copied?.length ?? 0) + swept.length, entry.original.span);
    const from = models.get(entry)?.original.value.kind;
    const seeded = writes.map((each) => {
      if (!copied || !from || each.stage !== Stage.declared) return each;
      return { ...each, value: inherit(context, { kind: from, lines: copied }, kind, each.value) };
    });
    const describe = () => entries.register.describe(entry);
    const owner = { describe, fields, inherited: fields, onSwept: sweeps.note };
    const body = new Body(context, owner);
    const lines = body.fold([...seeded, ...writesOf(swept)]);
    if (body.removedModifiers.length > 0) removed.set(entry, body.removedModifiers);
    const members = like ? lines.filter((line) => !isLikeLine(line, kind)) : lines;
    // Without its model an entry seems to lack values, which is no further fault.
    const excuses = like && !copied ? fields.names().map((name) => excuse(like, name)) : [];
    return excuses.length > 0 ? inherit(context, { kind, lines: excuses }, kind, members) : members;
  }

  /** A line that is copied is swept in the model, where a change to that entry has the last word. */
  function share({ entry, writes }: Draft, model: Entry | undefined, swept: Swept): [Swept, Swept] {
    if (model === undefined || swept.length === 0) return [swept, []];
    const { fields } = entry.original.value.kind;
    const key = (line: LayeredMember) => keyOf(line, fields, context.spellings);
    const stated = writes.filter(({ stage }) => stage === Stage.declared);
    const given = new Set(stated.flatMap(({ value }) => value.map(key)));
    const isCopied = (each: SweptLine) => {
      const line = subjectOf(each.line) ?? each.line;
      const name = fieldNameOf(line);
      return !given.has(key(line)) && (!name || model.original.value.kind.fields.find(name));
    };
    return [swept.filter((each) => !isCopied(each)), swept.filter(isCopied)];
  }

  /** A chain of likenesses may be as long as a table, so it is followed without recursion. */
  function linesOf(start: Draft): Lines {
    const chain = new Map<Draft, { own: Swept; variant: string }>();
    let swept = sweeps.over(start.entry, expanderOf(start.entry));
    let lines: Lines | undefined;
    for (let draft: Draft | undefined = start; draft; ) {
      const { entry, like }: Draft = draft;
      const variant = swept.map(({ id }) => id).join();
      lines = written.get(variant)?.get(entry);
      if (lines) break;
      if (!models.has(entry)) models.set(entry, like && findModel(entries, entry, like));
      const model = models.get(entry);
      const [own, copied] = share(draft, model, swept);
      chain.set(draft, { own, variant });
      swept = copied;
      draft = model && drafts.get(model);
      if (draft && chain.has(draft)) {
        reportLoop(context, [...chain.keys()], draft);
        break;
      }
    }
    for (const [draft, { own, variant }] of [...chain].reverse()) {
      lines = write(draft, lines, own);
      remembered(written, variant, () => new Map()).set(draft.entry, lines);
    }
    return lines ?? [];
  }

  const finished = [...drafts.values()].map((draft): LayeredEntry => {
    const { entry, prose, aliases, like: typed } = draft;
    const { kind, kindName, span, importedAt } = entry.original.value;
    const members = kind.fields.updated(linesOf(draft), false);
    const present = kind.thing.nameAt(kindName.span);
    const model = models.get(entry)?.name;
    const like = typed && model && { span: typed.span, model };
    return {
      is: "entry",
      span,
      kind: present,
      ...entry.names(),
      prose,
      aliases,
      members,
      removedModifiers: removed.get(entry),
      like,
      importedAt,
    };
  });
  sweeps.reportIdle(entries.register.things);
  return finished;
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
