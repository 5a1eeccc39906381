import type { Name } from "../1-parse/syntax.ts";
import { compact, grown, NONE } from "../collections.ts";
import { Body } from "./body.ts";
import type { Context } from "./context.ts";
import type { Claim } from "./duplicates.ts";
import type { Entries } from "./entries.ts";
import { expandFamilies, fillHole, type Origin } from "./families.ts";
import { type Fields, fieldNameOf } from "./fields.ts";
import { descriptionOf, outranks, Stage, viewOf, type Write } from "./history.ts";
import type { Kind, Kinds } from "./kinds.ts";
import type { Layer, LayeredKind, LayeredMember } from "./layered.ts";
import type { Request } from "./register.ts";
import type { Named } from "./thing.ts";

/** Expands a kind's families and files the names of its fields. Its parent's come first. */
export function declareFields(context: Context, kinds: Kinds, entries: Entries, kind: Kind): void {
  const origins = new Map<Name, Origin>();
  const expansion = { context, kinds, entries, owner: kind, origins };
  if (!kind.thing.removal()) {
    for (const write of kind.thing.writes) {
      kind.writes.push({ ...write, value: expandFamilies(expansion, write.value.members) });
    }
  }

  for (const layer of context.layers) {
    const requests: Request<Named>[] = [];
    for (const declaration of fieldsDeclaredIn(kind.writes, layer)) {
      const origin = origins.get(declaration.name);
      if (kind.parent?.fields.knownTo(origin ? context.top : layer, declaration.name)) continue;
      if (origin) declareGenerated(kind.fields, layer, origin);
      else requests.push({ verb: "declare", declaration });
    }
    kind.fields.register.apply(layer, [...requests, ...renamesIn(context, kind, layer)]);
  }
  kind.fields.identify();
}

export function fieldsDeclaredIn(
  writes: readonly Write<readonly LayeredMember[]>[],
  layer: Layer,
): Named[] {
  return writes
    .filter((write) => write.layer === layer)
    .flatMap(({ stage, value: lines }) =>
      stage === Stage.declared
        ? lines
        : lines.flatMap((line) => (line.is === "new" ? line.member : [])),
    )
    .flatMap((line) => {
      const name = fieldNameOf(line);
      return name ? { name, span: line.span, aliases: "aliases" in line ? line.aliases : [] } : [];
    });
}

/** A generated field is renamed whenever its entry is. */
function declareGenerated({ register }: Fields, layer: Layer, { template, entry }: Origin): void {
  const name = fillHole(template, entry.original.value.name);
  const namedIn = entry.original.layer;
  const field = register.declare({ name, span: template.span, aliases: [], namedIn }, layer);
  for (const rename of entry.renames) {
    const value = fillHole(template, rename.value);
    field.renames = grown(field.renames, { ...rename, value });
    register.index(field, value);
  }
  for (const past of entry.pastNames) {
    const name = fillHole(template, past.name);
    field.pastNames = grown(field.pastNames, { ...past, name });
    register.index(field, name);
  }
}

function renamesIn(context: Context, kind: Kind, layer: Layer): Request<Named>[] {
  const describe = (name: string) => `${kind.name.text}'s ${name}`;
  return kind.fieldRenames.flatMap(({ span, name, to }): Request<Named>[] => {
    if (context.layerOf(span) !== layer || kind.thing.removal()) return [];
    const inherited = kind.parent?.fields.knownTo(layer, name);
    makeWayFor(to, kind, layer);
    if (!inherited) return [{ verb: "rename", target: { name, describe }, span, to }];
    const original = inherited.owner.register.describe(inherited.thing);
    context.report("rename-of-inherited", name.span, { what: describe(name.text), original });
    return [];
  });
}

/** Frees a name from each field that `layer` knows to have been removed. */
function makeWayFor({ key }: Name, { writes, fields }: Kind, layer: Layer): void {
  for (const write of writes.filter((each) => outranks(viewOf(layer), each))) {
    for (const line of write.value)
      if (line.is === "remove" && line.name?.key === key) fields.vacate(line.name, write.layer);
  }
}

/** A kind's final text. Its parent's must have been written. */
export function writeKind(context: Context, kind: Kind): Claim<LayeredKind> {
  const { thing, fields } = kind;
  const describe = () => `${thing.original.value.is} ${kind.name.text}`;
  const { skippedFields } = kind;
  const body = new Body(context, { describe, fields, inherited: fields.parent, skippedFields });
  const members = fields
    .updated(body.fold(kind.writes), true)
    .map((line) => withTheRest(context, fields, line));

  for (const member of members) {
    const name = fieldNameOf(member);
    if (name === undefined) continue;
    const id = fields.knownTo(context.top, name)?.id ?? name.key;
    fields.lines.set(id, member);
    skippedFields.delete(name.key);
  }
  for (const { name, removal } of body.removedFields) {
    const field = fields.find(name);
    if (field?.owner !== fields) continue;
    fields.removals.set(field.id, removal);
    context.removed.push({ subject: { is: "member", owner: kind.name, name }, span: removal.span });
  }

  const { parent, ...declaration } = thing.original.value;
  const value = {
    ...declaration,
    ...descriptionOf(thing.writes),
    ...thing.names(),
    ...(kind.parent && {
      parent: kind.parent.thing.nameAt((parent ?? declaration).span),
    }),
    members,
    removedModifiers: compact(body.removedModifiers),
    skippedFields: skippedFields.size > 0 ? [...skippedFields] : NONE,
  };
  return { thing, describe, value };
}

/** `hide the rest` leaves alone the fields that packs over its own have added. */
function withTheRest(context: Context, { register }: Fields, line: LayeredMember): LayeredMember {
  if (line.is !== "layout" || line.verb !== "hide" || line.names.length > 0) return line;
  const { sees } = context.layerOf(line.span);
  const known = [...register.things].filter(({ original }) => sees.has(original.layer.pack.name));
  return { ...line, known: known.map(({ name }) => name.key) };
}
