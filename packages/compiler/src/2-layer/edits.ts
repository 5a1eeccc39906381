/** The lines of a `change`, as separate edits. */
import type { Name } from "../1-parse/syntax.ts";
import { groupBy, pushAll } from "../collections.ts";
import type { Span } from "../source.ts";
import { fieldNameOf } from "./fields.ts";
import { type Author, outranks, Stage, type Write } from "./history.ts";
import type { LayeredMember } from "./layered.ts";
import { type Container, isContainer } from "./line-keys.ts";

export interface Edit extends Author {
  /** `reword` changes a gate's first line alone. */
  readonly verb: "remove" | "add" | "reword" | "replace";
  readonly span: Span;
  /** The `when`s and gates that it stands under, outermost first. */
  readonly under: readonly Container[];
  readonly line: LayeredMember;
}

/** The edits of all layers, each after those that it outranks. */
export function inOrder(changes: readonly Write<readonly LayeredMember[]>[]): Edit[] {
  const isSweep = ({ stage }: Author) => stage === Stage.swept;
  const batches = [changes.filter(isSweep), changes.filter((change) => !isSweep(change))];
  const waiting = batches.flatMap((batch) => [...groupBy(batch, ({ layer }) => layer).values()]);
  const isOver = ([a]: readonly Author[], [b]: readonly Author[]) => a && b && outranks(a, b);
  const edits: Edit[] = [];
  while (waiting.length > 0) {
    const lowest = waiting.findIndex((batch) => !waiting.some((other) => isOver(batch, other)));
    pushAll(edits, waiting.splice(Math.max(lowest, 0), 1).flatMap(editsOf));
  }
  return edits;
}

/** One layer's edits, in an order that makes the written one irrelevant. */
function editsOf(changes: readonly Write<readonly LayeredMember[]>[]): Edit[] {
  const verbs = ["remove", "add", "reword", "replace"];
  return changes
    .flatMap((change) => flatten(change, change.value, []))
    .sort((a, b) => verbs.indexOf(a.verb) - verbs.indexOf(b.verb) || a.stage - b.stage);
}

function flatten(author: Author, lines: readonly LayeredMember[], under: Container[]): Edit[] {
  const edit = (verb: Edit["verb"], span: Span, line: LayeredMember): Edit => {
    return {
      verb,
      span,
      under,
      line,
      layer: author.layer,
      stage: Math.min(author.stage, stageOf(verb, line)),
    };
  };
  return lines.flatMap((line): Edit | Edit[] => {
    const { span } = line;
    if (line.is === "new") return edit("add", span, line.member);
    if (line.is === "remove") {
      const removed = subjectOf(line);
      return removed ? edit("remove", span, removed) : [];
    }
    if (line.is === "prose" || line.is === "layout" || (line.is === "broken" && !line.declares)) {
      return edit("add", span, line);
    }
    if (!isContainer(line) || (line.is === "gate" && !holdsEdits(line))) {
      return edit("replace", span, line);
    }
    const inside = flatten(author, line.members, [...under, line]);
    const isReworded = line.is === "gate" && line.replaces.length > 0;
    return isReworded ? [edit("reword", span, line), ...inside] : inside;
  });
}

/** A pack may change a field that it has added, or single out one field of a changed family. */
function stageOf(verb: Edit["verb"], line: LayeredMember): number {
  if (verb === "add" && fieldNameOf(line)) return Stage.added;
  return verb === "replace" && line.binding ? Stage.bulk : Stage.changed;
}

/** A gate is replaced whole, unless it holds `new` or `remove` lines. */
function holdsEdits({ members }: Container): boolean {
  return members.some(
    (line) => line.is === "new" || line.is === "remove" || (isContainer(line) && holdsEdits(line)),
  );
}

/** The line that a `new` or `remove` speaks of. */
export function subjectOf(line: LayeredMember): LayeredMember | undefined {
  if (line.is === "remove") return line.member ?? (line.name && mention(line.name));
  return line.is === "new" ? line.member : undefined;
}

/** A line that does no more than name a field. */
function mention(name: Name): LayeredMember {
  return { is: "value", span: name.span, name, value: { text: "", span: name.span } };
}
