/** The lines that have no name: modifiers, hooks, requirements, and the `when`s and gates over them. */
import { type FamilyBinding, groupBy, type LayeredMember } from "@houserule/compiler";
import { indented } from "@houserule/text";
import { type Change, changeOf, type Quote, type Subject } from "./change.ts";
import { type Likeness, latest, type Pair, pairUp } from "./pairing.ts";
import { quoteBody, quoteLine, quoteSpan } from "./quoting.ts";
import type { Version } from "./version.ts";

interface EffectLine extends Quote {
  readonly is: LayeredMember["is"];
  /** Lines with one key are the same line, as in a `change`. */
  readonly key: string;
  /** All that it says, but for the lines under it. */
  readonly shape: string;
  readonly field: string;
  readonly binding?: FamilyBinding | undefined;
  /** Present for a `when` or gate. */
  readonly lines?: readonly EffectLine[];
}

export function effectLinesOf(version: Version, members: readonly LayeredMember[]): EffectLine[] {
  const lines = members.flatMap((member) => lineOf(version, member) ?? []);
  // It makes no difference whether lines stand under one `when` or under two that say the same.
  const blocks = groupBy(lines, (line) => (line.lines ? line.shape : line));
  return [...blocks.values()].flatMap(([first, ...rest]) => {
    if (first?.lines === undefined) return first ?? [];
    return { ...first, lines: [first, ...rest].flatMap((block) => block.lines ?? []) };
  });
}

/** As they are written, each with the `when`s and gates over it. */
export function hooksOf(version: Version, members: readonly LayeredMember[]): EffectLine[] {
  return members.flatMap((member): EffectLine | EffectLine[] => {
    const isGuard = member.is === "when" || member.is === "gate";
    const line = isGuard
      ? lineOf(version, { ...member, members: [] })
      : member.is === "hook" && lineOf(version, member);
    if (!line || !isGuard) return line || [];
    return hooksOf(version, member.members).map((hook) => ({
      ...hook,
      shape: line.shape + hook.shape,
      text: `${line.text}: ${hook.text}`,
    }));
  });
}

function lineOf(version: Version, member: LayeredMember): EffectLine | undefined {
  const { is, span, binding } = member;
  const line = (field: string, key: unknown, rest: unknown, text = quoteLine(member)) => {
    const family = binding && version.shapeOf(binding.entry);
    const identity = version.shapeOf([is, key, family]);
    const shape = identity + version.shapeOf(rest);
    return { is, key: identity, shape, field, text, span, binding };
  };
  switch (member.is) {
    case "modifier":
      return line(
        member.target.name.text,
        [member.verb, member.target, member.owner],
        [member.amount, member.label],
      );
    case "hook": {
      const heading = quoteSpan(span);
      const text = [heading, ...indented(quoteBody(member.body))].join("\n");
      return line(heading, member.trigger, member.body, text);
    }
    case "when": {
      const opening = member.each ? `for each ${member.each.text} in` : "when";
      const text = `${opening} ${quoteLine(member.condition)}`;
      return {
        ...line(text, [member.each, member.condition], null, text),
        lines: effectLinesOf(version, member.members),
      };
    }
    case "gate": {
      const { field, threshold, replaces } = member;
      const gate = `${quoteSpan(field.span)} ${threshold}`;
      const text = replaces.length > 0 ? `${gate} replaces ${replaces.join(", ")}` : gate;
      const own = line(gate, [field, threshold], replaces.toSorted(), text);
      return { ...own, lines: effectLinesOf(version, member.members) };
    }
    case "require":
      return line(is, member.condition, member.message);
    case "layout": {
      const [place, items] =
        member.verb === "show" ? [member.place, member.items] : [member.onlyFromCard, member.names];
      return line(is, [member.verb, place ?? null], items);
    }
    case "effects from": {
      // A removal takes a name out of the line, and leaves its text.
      const names = member.fields.map((name) => quoteSpan(name.span)).join(", ");
      return names === "" ? undefined : line(is, null, member.fields, `${is} ${names}`);
    }
    case "applies when":
    case "out when":
      return line(is, null, member.condition);
    case "new":
    case "broken":
    case "stored":
    case "pool":
    case "worked":
    case "value":
    case "action":
    case "family":
    case "prose":
    case "remove":
      return undefined;
  }
}

function deepShape({ shape, lines }: EffectLine): string {
  return shape + (lines ? contents(lines) : "");
}

function contents(lines: readonly EffectLine[]): string {
  return `[${lines.map(deepShape).sort().join("\n")}]`;
}

const likenesses: Likeness<EffectLine>[] = [
  deepShape,
  // A gate that has moved keeps its lines, even where another has taken its number.
  ({ is, lines }) => lines && is + contents(lines),
  ({ key }) => key,
  ({ is, lines, field }) =>
    lines ? is + JSON.stringify(lines.map(({ key }) => key).sort()) : is + field,
];

interface EffectChange {
  readonly change: Change;
  readonly pair: Pair<EffectLine>;
}

export function compareEffects(
  subject: Subject,
  before: readonly EffectLine[],
  after: readonly EffectLine[],
): EffectChange[] {
  const all = compareUnder(subject, before, after);
  // A line that leaves one gate or `when` and turns up under another has moved.
  const moves = pairUp(
    all.filter(({ pair }) => pair[1] === undefined),
    all.filter(({ pair }) => pair[1] !== undefined),
    ({ pair }) => (pair[0] && pair[1] ? undefined : latest(pair).shape),
  );
  return moves.map((move) => {
    const [gone, come] = move;
    if (!gone || !come) return latest(move);
    const [old, now] = [gone, come].map(({ change: { under }, pair }) => {
      const line = latest(pair);
      return { ...line, text: [...under, line.text].join(": ") };
    });
    const change = changeOf(subject, old, now, { field: come.change.field, isLine: true });
    return { change, pair: [latest(gone.pair), latest(come.pair)] };
  });
}

/** Hooks on one trigger run as they are written, so two that have changed places have changed. */
function inTurn(before: readonly EffectLine[], pairs: Pair<EffectLine>[]): Pair<EffectLine>[] {
  const kept = new Set(
    pairs.flatMap(([old, now]) => (old?.is === "hook" && old.key === now?.key ? old : [])),
  );
  const waiting = groupBy(
    before.filter((line) => kept.has(line)),
    ({ key }) => key,
  );
  return pairs.map((pair) => {
    const [old, now] = pair;
    return old && kept.has(old) ? [waiting.get(old.key)?.shift() ?? old, now] : pair;
  });
}

/** The same for hooks under different guards. */
export function compareTurns(
  subject: Subject,
  before: readonly EffectLine[],
  after: readonly EffectLine[],
): EffectChange[] {
  const [was, is] = [hooksAlsoIn(before, after), hooksAlsoIn(after, before)];
  return [...is].flatMap(([key, hooks]) =>
    hooks.flatMap((now, at): EffectChange | [] => {
      const old = was.get(key)?.[at];
      if (old === undefined || old.shape === now.shape) return [];
      return {
        pair: [old, now],
        change: changeOf(subject, old, now, { field: now.field, isLine: true }),
      };
    }),
  );
}

function hooksAlsoIn(
  hooks: readonly EffectLine[],
  others: readonly EffectLine[],
): Map<string, EffectLine[]> {
  const twins = groupBy(others, ({ shape }) => shape);
  return groupBy(
    hooks.filter(({ shape }) => twins.get(shape)?.pop()),
    ({ key }) => key,
  );
}

function compareUnder(
  subject: Subject,
  before: readonly EffectLine[],
  after: readonly EffectLine[],
  under: readonly string[] = [],
): EffectChange[] {
  return inTurn(before, pairUp(before, after, ...likenesses)).flatMap((pair) => {
    const [old, now] = pair;
    const { is, field, text, lines } = latest(pair);
    const inner = lines
      ? compareUnder(subject, old?.lines ?? [], now?.lines ?? [], [...under, text])
      : [];
    // A `when` or gate that comes or goes is told by its lines.
    const isTold = old?.shape === now?.shape || (inner.length > 0 && !(old && now));
    if (isTold) return inner;
    // A layout changes what a player sees, and nothing in play.
    const details = {
      field,
      under,
      isLine: true,
      ...(is === "layout" && { bump: "patch" as const }),
    };
    return [{ pair, change: changeOf(subject, old, now, details) }, ...inner];
  });
}
