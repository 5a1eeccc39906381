import { type Compilation, groupBy, nameKey } from "@houserule/compiler";
import { compareBodies, type LineChange, withoutEchoes } from "./bodies.ts";
import { type Change, changeOf, type Diff, largest } from "./change.ts";
import { compareGrids } from "./lookups.ts";
import { compareNames } from "./names.ts";
import { latest, type Pair, pairUp } from "./pairing.ts";
import { findRenames } from "./renames.ts";
import { retyping } from "./signatures.ts";
import { type Thing, thingsOf } from "./things.ts";
import { agree } from "./values.ts";
import { Version } from "./version.ts";
import { comparePassages, passagesIn, passagesOfBook } from "./wording.ts";

/** What was changed between two games that compile, and not what merely follows from it. */
export function diff(old: Compilation, now: Compilation): Diff {
  const before = new Version(old, findRenames(old, now));
  const after = new Version(now);
  const pairs = pairUp(
    thingsOf(before),
    thingsOf(after),
    ({ key }) => key,
    ({ looseKey }) => looseKey,
  );

  const found = pairs.flatMap(compareThings);
  const newcomers = found.flatMap(({ change: { change, isEntry, field, name } }) =>
    isEntry && field === undefined && change !== "changed" ? nameKey(name) : [],
  );
  const told = withoutEchoes(found, new Set(newcomers));
  const grouped = [...groupBy(told, ({ kind, name }) => `${kind}: ${name}`).values()].flat();
  const changes = [...grouped, ...compareLabels(old, now)];

  const wording = [
    ...pairs.flatMap(([was, is]) =>
      was && is
        ? comparePassages(passagesIn(before, was.syntax), passagesIn(after, is.syntax), is.subject)
        : [],
    ),
    ...comparePassages(passagesOfBook(before), passagesOfBook(after)),
  ];
  return { bump: largest([...changes, ...wording].map(({ bump }) => bump)), changes, wording };
}

/** A label with no line of its own does not stack. */
function compareLabels(...games: Compilation[]): Change[] {
  const [old = [], now = []] = games.map(({ layered }) => layered.labelRules);
  const rules = new Map([...old, ...now].map((rule) => [rule.name.key, rule]));
  return [...rules.values()].flatMap(({ name, span }) => {
    const [before, after] = [old, now].map((all) => {
      const stacks = all.some((rule) => rule.name.key === name.key && rule.stacks);
      return { text: stacks ? "stacks" : "does not stack", span };
    });
    const subject = { kind: "label", name: name.text, isEntry: false };
    return before?.text === after?.text ? [] : changeOf(subject, before, after);
  });
}

function compareThings(pair: Pair<Thing>): LineChange[] {
  const [before, after] = pair;
  const { subject } = latest(pair);
  const own = (change: Change): LineChange => ({ change, isCopy: false });
  if (before === undefined || after === undefined) {
    const [old, now] = pair.map(
      (thing) => thing && { text: thing.summary(), value: thing.value?.value, span: thing.span },
    );
    return [own(changeOf(subject, old, now))];
  }
  const hasNewModel = before.like?.shapes[0] !== after.like?.shapes[0];
  const changes = [
    ...(before.named && after.named ? compareNames(subject, before.named, after.named) : []),
    ...compareLineages(before, after),
    ...compareValues(before, after),
    ...(hasNewModel
      ? [changeOf(subject, before.like, after.like, { field: "like", bump: "minor" })]
      : []),
    ...(before.grid && after.grid ? compareGrids(subject, before.grid, after.grid) : []),
  ];
  const lines = before.body && after.body ? compareBodies(subject, before.body, after.body) : [];
  return [...changes.map(own), ...lines.map((line) => ({ ...line, isImplied: hasNewModel }))];
}

function compareLineages(before: Thing, after: Thing): Change[] {
  const [old, now] = [before.lineage?.[0], after.lineage?.[0]];
  if (old?.key === now?.key) return [];
  const stillFits = old === undefined || after.lineage?.some(({ key }) => key === old.key);
  const was = old && { text: old.name, span: before.span };
  const is = now && { text: now.name, span: after.span };
  return [changeOf(after.subject, was, is, { field: "is a", bump: stillFits ? "minor" : "major" })];
}

function compareValues({ value: old, signature: was }: Thing, after: Thing): Change[] {
  const { value: now, signature: is, subject } = after;
  if (!(old && now && was && is)) return [];
  const bump = retyping(was, is);
  if (bump === undefined) return agree(old, now) ? [] : [changeOf(subject, old, now)];
  const typed = (type: string, { text, span }: typeof old) => ({
    text: text ? `${type} = ${text}` : type,
    span,
  });
  return [changeOf(subject, typed(was.text, old), typed(is.text, now), { bump })];
}
