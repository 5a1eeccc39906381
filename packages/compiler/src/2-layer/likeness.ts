/** `like: Club`. */
import type { FieldValue, Name } from "../1-parse/syntax.ts";
import { isBlank } from "../source.ts";
import { nameIn } from "./cells.ts";
import type { Context } from "./context.ts";
import type { Entries, Entry } from "./entries.ts";
import { fieldNameOf } from "./fields.ts";
import { latest, type Write } from "./history.ts";
import type { Kind } from "./kinds.ts";
import type { LayeredMember } from "./layered.ts";
import { closest, keyOf } from "./line-keys.ts";

export function isLikeLine(line: LayeredMember, kind: Kind): line is FieldValue {
  return line.is === "value" && line.name.key === "like" && !kind.fields.find(line.name);
}

/** The name in the `like:` that stands when every change is made. */
export function modelNameOf(
  writes: readonly Write<readonly LayeredMember[]>[],
  kind: Kind,
): Name | undefined {
  const stated = writes.flatMap((write) =>
    write.value.flatMap((outer) => {
      const line = outer.is === "new" || outer.is === "remove" ? outer.member : outer;
      const isLike = line !== undefined && isLikeLine(line, kind);
      if (outer.is !== "remove") return isLike ? { ...write, like: line.value } : [];
      return isLike || outer.name?.key === "like" ? { ...write, like: undefined } : [];
    }),
  );
  const like = stated.length > 0 ? latest(stated).find((each) => each.like)?.like : undefined;
  return like && nameIn(like);
}

/** Looks among the entry's own kind first, and then ever more broadly. */
export function findModel(entries: Entries, entry: Entry, like: Name): Entry | undefined {
  if (isBlank(like.text)) return undefined;
  const lineage = [...entry.original.value.kind.lineage()];
  const found = lineage.flatMap((kind) => entries.find(kind, like) ?? []);
  const model =
    found[0] ?? entries.need(lineage.at(-1) ?? entry.original.value.kind, like, "be like");
  return model && entries.register.isStanding(model, like) ? model : undefined;
}

/** The model's lines, but for those that the entry gives, and then the entry's own. */
export function inherit(
  { spellings }: Context,
  model: { readonly kind: Kind; readonly lines: readonly LayeredMember[] },
  kind: Kind,
  own: readonly LayeredMember[],
): LayeredMember[] {
  const key = (line: LayeredMember) => keyOf(line, kind.fields, spellings);

  function without(
    lines: readonly LayeredMember[],
    given: readonly LayeredMember[],
  ): LayeredMember[] {
    const keys = given.map(key);
    return lines.flatMap((line) => {
      const lineKey = key(line);
      const rivals = given.filter((_, index) => keys[index] === lineKey);
      if (line.is !== "when") {
        return closest(line, rivals, (rival) => rival, spellings).length > 0 ? [] : line;
      }
      const inner = rivals.flatMap((rival) => (rival.is === "when" ? rival.members : []));
      const members = without(line.members, inner);
      return members.length > 0 ? { ...line, members } : [];
    });
  }

  // A model of another sort may have fields that this entry has no place for.
  const fitting = model.lines.filter((line) => {
    const name = kind.isA(model.kind) ? undefined : fieldNameOf(line);
    return name === undefined || kind.fields.find(name) !== undefined;
  });
  return [...without(fitting, own), ...own];
}
