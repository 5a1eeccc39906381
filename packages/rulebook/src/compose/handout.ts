/** What house rules change, in the words of the book. */
import type { Compilation } from "@houserule/compiler";
import { type Change, partOf } from "@houserule/project/diff";
import type { Block, Card, Line } from "../book.ts";
import { capital } from "../words/rich.ts";
import { differencesFrom } from "./edition.ts";
import { entryCard } from "./entries.ts";
import { lookupCard } from "./lookups.ts";
import { proseBlocks } from "./prose.ts";
import { type Settings, Source } from "./source.ts";
import { titleOf } from "./titles.ts";

export interface Comparison {
  readonly subject: string;
  /** Which part of it. */
  readonly part: string;
  readonly was: readonly Line[];
  readonly now: readonly Line[];
}

export interface Handout {
  readonly title: string;
  readonly subtitle: string;
  readonly version: string | undefined;
  /** The house rules' own prose. */
  readonly notes: readonly Block[];
  readonly changed: readonly Comparison[];
  readonly added: readonly Block[];
  readonly removed: readonly string[];
}

export function composeHandout(
  old: Compilation,
  now: Compilation,
  settings: Settings = {},
): Handout {
  const source = new Source(now, settings);
  const changed: Comparison[] = [];
  const added: Block[] = [];
  const removed: string[] = [];
  for (const { change, words } of differencesFrom(old, source)) {
    const isWhole = change.field === undefined;
    const card = isWhole && change.change === "added" && cardOf(source, change);
    if (card) added.push(card);
    else if (isWhole && change.change === "removed")
      removed.push(
        `${change.name} (${change.kind === "lookup" ? "table" : change.kind.toLowerCase()})`,
      );
    else changed.push({ ...headingOf(change), ...words() });
  }

  const top = now.layered.layers.at(-1);
  const bases = old.layered.layers.filter(({ files }) =>
    files.some(({ declarations }) => declarations.some(({ is }) => is !== "uses")),
  );
  const isOver = bases.every(({ pack }) => pack.name !== now.pack.name);
  const prose = (top?.files ?? []).flatMap(({ declarations }) =>
    declarations.flatMap((line) => (isOver && line.is === "prose" ? line.text : [])),
  );
  const base = new Intl.ListFormat("en-GB").format(bases.map(titleOf));
  return {
    title: settings.title ?? (top ? titleOf(top) : now.pack.name),
    subtitle: isOver
      ? `What changes from ${base}`
      : `What has changed since ${old.pack.version ?? "the earlier version"}`,
    version: now.pack.version,
    notes: proseBlocks(source, prose),
    changed,
    added,
    removed,
  };
}

/** A whole new entry or table. */
function cardOf(source: Source, { isEntry, kind, name }: Change): Card | undefined {
  const entry = isEntry && source.entryCalled(kind, name);
  if (entry) return entryCard(source, entry);
  const lookup = kind === "lookup" && source.program.lookups.find((each) => each.name === name);
  return lookup ? lookupCard(source, lookup) : undefined;
}

function headingOf(change: Change): Pick<Comparison, "subject" | "part"> {
  const { kind, name, field, member, under, isEntry } = change;
  // Players know a sheet's fields by their own names.
  if (kind === "sheet" && field !== undefined && under.length === 0) {
    return {
      subject: capital(field),
      part: change.change === "renamed" ? "name" : name.toLowerCase(),
    };
  }
  const subject = kind === "encounter" ? "The order of a fight" : capital(name);
  if (change.change === "renamed") return { subject, part: field ? "name of a field" : "name" };
  const whole = isEntry || kind === "encounter" ? "" : kind.replace("lookup", "table");
  // A field's line names it, but the words for that line do not.
  return { subject, part: partOf(member ? { ...change, isLine: false } : change) || whole };
}
