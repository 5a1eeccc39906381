/** Everything that a game declares, in the one form in which any two can be compared. */
import {
  type Entry,
  type Kind,
  type LayeredMember,
  type Named,
  nameKey,
  type Span,
  syntaxOf,
} from "@houserule/compiler";
import { indented } from "@houserule/text";
import { Body } from "./bodies.ts";
import type { Subject } from "./change.ts";
import { type Grid, gridOf } from "./lookups.ts";
import { quoteBody, quoteLine, quoteSpan } from "./quoting.ts";
import { type Signature, signatureOf } from "./signatures.ts";
import { type Reading, readValue } from "./values.ts";
import type { Version } from "./version.ts";
import type { Described } from "./wording.ts";

export interface Thing {
  readonly subject: Subject;
  /** The same for its counterpart in the other version. */
  readonly key: string;
  /** The same for an entry that has only moved to another sort of its kind. */
  readonly looseKey?: string;
  readonly named?: Named;
  readonly span: Span;
  readonly syntax: Described;
  /** What it says under its name, for when it comes or goes. */
  summary(): string;
  /** That of an option or function, or the size of a unit. */
  readonly value?: Reading | undefined;
  readonly signature?: Signature;
  /** The kinds that it is one of, the narrowest first. */
  readonly lineage?: readonly { readonly key: string; readonly name: string }[];
  readonly like?: Reading | undefined;
  readonly body?: Body;
  readonly grid?: Grid;
}

export function thingsOf(version: Version): Thing[] {
  const { layered, checked } = version.compilation;
  const { program } = checked;
  const bodies = new Map<Kind | undefined, Body>();

  function thingOf(named: Parameters<typeof syntaxOf>[0], details: Partial<Thing>): Thing {
    const syntax: Described = syntaxOf(named);
    const subject = { kind: named.is, name: named.name, isEntry: false };
    const key = `${named.is} ${version.keyOf(named)}`;
    const summary = () => details.value?.text ?? quoteMembers(syntax.members ?? []).join("\n");
    return { subject, key, named, span: named.span, syntax, summary, ...details };
  }

  const lineageOf = (kind: Kind | undefined): { key: string; name: string }[] =>
    kind ? [{ key: version.keyOf(kind), name: kind.name }, ...lineageOf(kind.parent)] : [];
  const entries = new Map(program.entries.map((entry): [Span, Entry] => [entry.span, entry]));
  const [_round, ...units] = program.units;

  return [
    ...units.map((unit) => {
      const { size } = syntaxOf(unit);
      return thingOf(unit, {
        value: size
          ? readValue(version, size, unit.size)
          : { text: "", span: unit.span, shapes: [""] },
        signature: { text: unit.base.plural, shape: version.keyOf(unit.base), choices: [] },
      });
    }),
    ...program.options.map((option) =>
      thingOf(option, {
        value: readValue(version, syntaxOf(option).value, option.value),
        signature: signatureOf(version, option),
      }),
    ),
    ...program.functions.map((func) => {
      const { parameters, formula } = syntaxOf(func);
      // Callers go by a parameter's place, and the formula by its name.
      const shape = version.shapeOf([parameters.map(({ name }) => name), formula]);
      return thingOf(func, {
        value: { ...readValue(version, formula, undefined), shapes: [shape] },
        signature: signatureOf(version, func),
      });
    }),
    ...program.lookups.map((lookup) => {
      const grid = gridOf(version, lookup);
      return thingOf(lookup, { grid, summary: () => grid.rows.map(({ text }) => text).join("\n") });
    }),
    ...program.kinds.map((kind) => {
      const body = new Body(version, kind, syntaxOf(kind).members, bodies.get(kind.parent));
      bodies.set(kind, body);
      return thingOf(kind, { body, lineage: lineageOf(kind.parent) });
    }),
    ...program.entries.map((entry) => {
      const { members, like } = syntaxOf(entry);
      const lineage = lineageOf(entry.kind);
      const model = like && entries.get(like.model.span);
      const copied = model && syntaxOf(model).members;
      const body = new Body(version, entry, members, bodies.get(entry.kind), copied);
      const own = () => quoteMembers(members.filter(({ span }) => body.owns(span)));
      return thingOf(entry, {
        subject: { kind: entry.kind.name, name: entry.name, isEntry: true },
        key: `${lineage[0]?.key}: ${version.keyOf(entry)}`,
        looseKey: `${lineage.at(-1)?.key}: ${version.keyOf(entry)}`,
        lineage,
        like: model && { text: model.name, span: like.span, shapes: [version.keyOf(model)] },
        body,
        summary: () => [...(model ? [`like: ${model.name}`] : []), ...own()].join("\n"),
      });
    }),
    ...program.encounters.flatMap(({ sheet, state, span }) => {
      const syntax = layered.encounters.find((each) => each.sheet?.key === nameKey(sheet.name));
      if (syntax === undefined) return [];
      return {
        subject: { kind: "encounter", name: sheet.name, isEntry: false },
        key: `encounter ${version.keyOf(sheet)}`,
        span,
        syntax,
        body: new Body(version, state, syntax.members),
        summary: () => quoteMembers(syntax.members).join("\n"),
      };
    }),
  ];
}

function quoteMembers(members: readonly LayeredMember[]): string[] {
  const distinct = new Map(
    members.map((member) => [member.binding ? member.span : member, member]),
  );
  return [...distinct.values()].flatMap((member) => {
    if (member.is === "prose") return [];
    if (member.is === "value") return `${member.name.text}: ${quoteLine(member.value)}`;
    if ("body" in member) return [quoteSpan(member.span), ...indented(quoteBody(member.body))];
    if (!("members" in member)) return quoteLine(member);
    const heading =
      member.is === "gate" ? quoteSpan(member.span).replace(/:.*/, ":") : quoteSpan(member.span);
    return [heading, ...indented(quoteMembers(member.members))];
  });
}
